//! Everything that changes during a game. Only `apply` writes it.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::Arc;

use smallvec::SmallVec;

use super::cells::ChangedCells;
use super::script::Task;
use super::turn::begin;
use crate::tower::definition::{Direction, Good, Line, Status, Symbol, TriggerId, Value};
use crate::tower::definition::{FloorSet, Kind, KindId, Monster, Pos, Resources, Thing, Tower};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) public: PublicState,
    pub(super) cells: ChangedCells,
    /// Those that differ from their first value. Few moves change any, so copies of a state share them.
    pub(super) variables: Arc<BTreeMap<Variable, Value>>,
    pub(super) changes: Arc<Changes>,
    /// Empty, unless a question is waiting for its answer.
    pub(super) agenda: Vec<Task>,
}

/// What only events change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Changes {
    pub hidden: BTreeMap<Pos, KindId>,
    pub ground: BTreeMap<Pos, Vec<KindId>>,
    pub monsters: BTreeMap<MonsterKey, Monster>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum MonsterKey {
    Kind(KindId),
    Cell(Pos),
}

/// The fields of a [`State`] that can be read directly, as in `state.hero`. A state never lends them for writing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PublicState {
    /// His figures, and his inventory of keys and tools.
    pub hero: Resources,
    pub xp: u64,
    pub pos: Pos,
    /// In a basic tower it never changes.
    pub facing: Direction,
    pub won: bool,
    /// The name of the ending, if an effect ended the game.
    pub ending: Option<Arc<Line>>,
    pub visited: FloorSet,
    /// Under chance, a game's first action sets it.
    pub seed: Option<u64>,
}

impl Deref for State {
    type Target = PublicState;

    #[inline]
    fn deref(&self) -> &PublicState {
        &self.public
    }
}

/// A value that a game remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Variable {
    /// Counted only for wares that rise in price or run out.
    Purchases {
        seller: Pos,
        ware: u8,
    },
    /// From all the sellers of one list of `shared_prices`.
    SharedPurchases(usize),
    /// One of the tower's own, perhaps with an index, or the count of a carried kind.
    Named(Symbol, Option<Value>),
    Status(Status),
    Hatred,
    Factor(Good),
    /// How far a figure is below 0.
    Debt(Good),
    /// Set when experience is taken away.
    HighestXp,
    /// The kind in a slot.
    Worn(usize),
    /// The cell from which the hero last left a floor.
    LeftAt(u16),
    /// The way that he then faced.
    LeftFacing(u16),
    Fired(TriggerId),
}

impl Variable {
    pub(super) fn initial(self) -> Value {
        if matches!(self, Self::Factor(_)) { Value::Number(1.0) } else { Value::NONE }
    }

    pub(super) fn purchases(tower: &Tower, state: &State, seller: Pos, ware: u8) -> Self {
        let list = state.kind_id_at(tower, seller).and_then(|kind| tower.price_list_of(kind));
        list.map_or(Self::Purchases { seller, ware }, Self::SharedPurchases)
    }
}

/// A state apart from the hero's HP, where he stands and faces, and where he has been.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct SearchKey(State);

impl State {
    /// A new game. If its opening triggers never end, it begins without them, and `check` says so.
    pub fn new(tower: &Tower) -> Self {
        begin(tower, |_| {}).unwrap_or_else(|_| Self::untouched(tower))
    }

    /// The tower as it is drawn, with nothing hidden and no trigger run.
    pub fn untouched(tower: &Tower) -> Self {
        let pos = tower.start();
        let public = PublicState {
            hero: tower.hero(),
            xp: 0,
            pos,
            facing: Direction::Down,
            won: false,
            ending: None,
            visited: FloorSet::only(pos.floor),
            seed: None,
        };
        Self {
            public,
            cells: ChangedCells::none(tower),
            variables: Arc::default(),
            changes: Arc::default(),
            agenda: Vec::new(),
        }
    }

    pub fn is_defeated(&self) -> bool {
        self.hero.hp == 0
    }

    pub fn is_over(&self) -> bool {
        self.won || self.is_defeated()
    }

    /// Whether a question is waiting for its answer.
    #[inline]
    pub fn is_asked(&self) -> bool {
        !self.agenda.is_empty()
    }

    /// Like `hero[good]`, but below 0 where the hero is in debt.
    #[inline]
    pub fn figure(&self, good: Good) -> i64 {
        match self.hero[good] {
            0 => -self.variable(Variable::Debt(good)).whole(),
            amount => i64::try_from(amount).unwrap_or(i64::MAX),
        }
    }

    /// A figure with its factor, as a fight takes it.
    pub fn in_force(&self, good: Good) -> i64 {
        match self.figure(good) {
            debt @ ..0 => (debt as f64 * self.factor(good)).floor() as i64,
            _ => i64::try_from(self.scaled(good, self.hero[good])).unwrap_or(i64::MAX),
        }
    }

    pub(super) fn scaled(&self, good: Good, amount: u64) -> u64 {
        let factor = self.factor(good);
        if factor == 1.0 { amount } else { (amount as f64 * factor) as u64 }
    }

    pub fn factor(&self, good: Good) -> f64 {
        self.variable(Variable::Factor(good)).number()
    }

    pub fn has_status(&self, status: Status) -> bool {
        self.variable(Variable::Status(status)).is_true()
    }

    pub fn hatred(&self) -> u64 {
        self.count(Variable::Hatred)
    }

    /// What stands on a cell now, unless it is bare floor.
    #[inline]
    pub fn occupant(&self, tower: &Tower, at: Pos) -> Option<KindId> {
        self.kind_id_at(tower, at).filter(|&kind| !matches!(tower.kind(kind).thing, Thing::Floor))
    }

    /// It is a secret: nothing may show it.
    #[inline]
    pub fn hidden_at(&self, at: Pos) -> Option<KindId> {
        self.changes.hidden.get(&at).copied()
    }

    pub(super) fn hidden_on(&self, floor: u16) -> impl Iterator<Item = (Pos, KindId)> {
        let cells = Pos { floor, row: 0, col: 0 }..=Pos { floor, row: u8::MAX, col: u8::MAX };
        self.changes.hidden.range(cells).map(|(&at, &kind)| (at, kind))
    }

    /// What stands on a cell, and what lies under that.
    pub(super) fn kinds_at(&self, tower: &Tower, at: Pos) -> SmallVec<[KindId; 4]> {
        self.occupant(tower, at).into_iter().chain(self.ground_at(tower, at).iter().copied()).collect()
    }

    /// From the bottom up.
    pub fn ground_at<'a>(&'a self, tower: &'a Tower, at: Pos) -> &'a [KindId] {
        self.changes.ground.get(&at).map_or_else(|| tower.initial_ground_at(at), Vec::as_slice)
    }

    /// What stands on a cell now; `None` where it has been cleared.
    #[inline]
    pub fn kind_id_at(&self, tower: &Tower, at: Pos) -> Option<KindId> {
        self.cells.kind_at(tower, at)
    }

    #[inline]
    pub fn kind_at<'a>(&self, tower: &'a Tower, at: Pos) -> Option<&'a Kind> {
        self.kind_id_at(tower, at).map(|kind| tower.kind(kind))
    }

    #[inline]
    pub fn thing_at<'a>(&self, tower: &'a Tower, at: Pos) -> &'a Thing {
        self.kind_at(tower, at).map_or(&Thing::Floor, |kind| &kind.thing)
    }

    /// With the figures that it has now.
    #[inline]
    pub fn monster_at<'a>(&'a self, tower: &'a Tower, at: Pos) -> Option<&'a Monster> {
        self.monster_of(tower, self.kind_id_at(tower, at)?, Some(at))
    }

    /// The figures that a kind has now, or that the one of it on a cell has.
    #[inline]
    pub fn monster_of<'a>(&'a self, tower: &'a Tower, kind: KindId, at: Option<Pos>) -> Option<&'a Monster> {
        let original = tower.kind(kind).thing.monster()?;
        let changed = &self.changes.monsters;
        let own = at.and_then(|at| changed.get(&MonsterKey::Cell(at)));
        Some(own.or_else(|| changed.get(&MonsterKey::Kind(kind))).unwrap_or(original))
    }

    /// What stood on a cell when the game began, if it stands there no longer and is no secret.
    pub fn former_kind_id_at(&self, tower: &Tower, at: Pos) -> Option<KindId> {
        let is_gone = self.cells.contains(tower, at) && self.hidden_at(at).is_none();
        is_gone.then(|| tower.initial_kind_id_at(at))
    }

    pub fn monsters_on<'a>(&self, tower: &'a Tower, floor: u16) -> impl Iterator<Item = (Pos, &'a Kind)> {
        let kinds = tower.floor(floor).cells().filter_map(|at| Some((at, self.kind_at(tower, at)?)));
        kinds.filter(|(_, kind)| kind.thing.monster().is_some())
    }

    /// The monsters that keep a gate shut.
    pub fn guards_of(&self, tower: &Tower, gate: Pos) -> Vec<Pos> {
        let Thing::Gate(symbols) = self.thing_at(tower, gate) else { return Vec::new() };
        let guards = self.monsters_on(tower, gate.floor).filter(|(_, kind)| symbols.contains(&kind.symbol));
        guards.map(|(at, _)| at).collect()
    }

    #[inline]
    pub fn variable(&self, variable: Variable) -> Value {
        self.variables.get(&variable).copied().unwrap_or_else(|| variable.initial())
    }

    pub(super) fn count(&self, variable: Variable) -> u64 {
        self.variable(variable).whole().max(0).unsigned_abs()
    }

    pub fn bought(&self, tower: &Tower, seller: Pos, ware: u8) -> u64 {
        self.count(Variable::purchases(tower, self, seller, ware))
    }

    /// Whether the hero and every thing stand where they do in another state.
    pub fn has_same_map(&self, other: &Self) -> bool {
        self.pos == other.pos && self.cells == other.cells && self.changes.ground == other.changes.ground
    }

    /// Roughly how many values a copy that outlives the next change must hold.
    pub(super) fn size(&self) -> usize {
        let Changes { hidden, ground, monsters } = &*self.changes;
        self.cells.size() + self.variables.len() + hidden.len() + ground.len() + monsters.len()
    }

    pub fn search_key(&self) -> SearchKey {
        let mut state = self.clone();
        state.public.hero.hp = 0;
        state.public.pos = Pos { floor: 0, row: 0, col: 0 };
        state.public.facing = Direction::Down;
        state.public.visited = FloorSet::default();
        SearchKey(state)
    }
}
