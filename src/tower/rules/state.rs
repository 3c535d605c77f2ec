//! Everything that changes during a game. Only `apply` writes it.

use std::collections::BTreeMap;
use std::ops::Deref;

use super::cells::ChangedCells;
use crate::tower::definition::{FloorSet, Kind, KindId, Monster, Pos, Resources, Thing, Tower};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) public: PublicState,
    pub(super) cells: ChangedCells,
    /// Those that are not 0.
    pub(super) variables: BTreeMap<Variable, u64>,
}

/// The fields of a [`State`] that can be read directly, as in `state.hero`. A state never lends them for writing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PublicState {
    /// His figures, and his inventory of keys and tools.
    pub hero: Resources,
    pub xp: u64,
    pub pos: Pos,
    pub won: bool,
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

/// A number that a game remembers. Each begins at 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Variable {
    /// Counted only for wares that rise in price or run out.
    Purchases { seller: Pos, ware: u8 },
}

/// A state apart from the hero's HP, where he stands and where he has been.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct SearchKey(State);

impl State {
    pub fn new(tower: &Tower) -> Self {
        let pos = tower.start();
        let visited = FloorSet::only(pos.floor);
        Self {
            public: PublicState { hero: tower.hero(), xp: 0, pos, won: false, visited, seed: None },
            cells: ChangedCells::none(tower),
            variables: BTreeMap::new(),
        }
    }

    pub fn is_defeated(&self) -> bool {
        self.hero.hp == 0
    }

    /// From 1.
    pub fn level(&self, tower: &Tower) -> usize {
        1 + tower.levels().iter().filter(|level| level.xp.0 <= self.xp).count()
    }

    /// The experience at which the next level comes.
    pub fn next_level(&self, tower: &Tower) -> Option<u64> {
        tower.levels().iter().map(|level| level.xp.0).filter(|&xp| xp > self.xp).min()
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

    pub fn monster_at<'a>(&self, tower: &'a Tower, at: Pos) -> Option<&'a Monster> {
        self.thing_at(tower, at).monster()
    }

    /// What stood on a cell when the game began, if it stands there no longer.
    pub fn former_kind_id_at(&self, tower: &Tower, at: Pos) -> Option<KindId> {
        self.cells.contains(tower, at).then(|| tower.initial_kind_id_at(at))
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

    pub fn variable(&self, variable: Variable) -> u64 {
        self.variables.get(&variable).copied().unwrap_or(0)
    }

    pub fn bought(&self, seller: Pos, ware: u8) -> u64 {
        self.variable(Variable::Purchases { seller, ware })
    }

    pub fn search_key(&self) -> SearchKey {
        let mut state = self.clone();
        state.public.hero.hp = 0;
        state.public.pos = Pos { floor: 0, row: 0, col: 0 };
        state.public.visited = FloorSet::default();
        SearchKey(state)
    }
}
