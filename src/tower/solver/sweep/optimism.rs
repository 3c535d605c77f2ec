//! The best that each effect, trigger and ability could be for the hero.
//!
//! Conditions are taken to go his way, and whatever can only harm him is left out. Anything else that a puzzle has no
//! words for is *unknown*: a hero who comes to it is taken to have won, so it costs a proof and never spoils one.

use rustc_hash::FxHashSet;

use crate::tower::definition::{Ability, Event, Expr, Field, Figure, FloorSet, Function, Good, KindId, Monster, Node};
use crate::tower::definition::{Pos, Power, Resources, Script, Statement, Status, Symbol, Tower, Value};
use crate::tower::rules::{self, State};

/// Of statements in one trigger, with those of its routines.
const MOST_STATEMENTS: usize = 5000;
const MOST_CALLS: usize = 16;
const TOUCHING: [Event; 2] = [Event::Bump, Event::BeforeFight];
const ENTERING: [Event; 5] = [Event::Step, Event::Leave, Event::Fight, Event::Pickup, Event::Door];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Benefit {
    pub gifts: Resources,
    pub wins: bool,
    pub is_unknown: bool,
    clears_here: bool,
    clears: Vec<Pos>,
    /// The carried kinds that it may give.
    items: Vec<KindId>,
}

impl Benefit {
    pub fn of_gifts(gifts: Resources) -> Self {
        Self { gifts, is_unknown: gifts.tools.values().any(|&tools| tools > 0), ..Self::default() }
    }

    pub fn unknown() -> Self {
        Self { is_unknown: true, ..Self::default() }
    }

    pub fn is_nothing(&self) -> bool {
        *self == Self::default()
    }

    pub fn add(&mut self, other: &Self) {
        self.gifts = self.gifts.plus(&other.gifts);
        self.wins |= other.wins;
        self.is_unknown |= other.is_unknown;
        self.clears_here |= other.clears_here;
    }
}

pub struct Optimism<'a> {
    tower: &'a Tower,
    state: &'a State,
    /// By trigger.
    benefits: Vec<Benefit>,
    /// What the hero may get without going anywhere.
    pub at_once: Benefit,
    /// The cells that some trigger may clear.
    cleared: FxHashSet<Pos>,
    unknown_floors: FloorSet,
}

impl<'a> Optimism<'a> {
    pub fn new(tower: &'a Tower, state: &'a State) -> Self {
        let mut optimism = Self {
            tower,
            state,
            benefits: Vec::new(),
            at_once: Benefit::of_gifts(Resources { tools: state.hero.tools, ..Resources::default() }),
            cleared: FxHashSet::default(),
            unknown_floors: FloorSet::default(),
        };
        if !tower.is_basic() {
            optimism.read_triggers();
            optimism.read_hero();
            optimism.read_monsters();
        }
        optimism
    }

    fn read_triggers(&mut self) {
        let triggers = self.tower.triggers().all();
        for placed in triggers {
            let trigger = &placed.trigger;
            let has_own_floor = !trigger.anywhere || !trigger.at.is_empty();
            let floor = placed.floor.filter(|_| has_own_floor);
            let mut reader =
                Reader { tower: self.tower, state: self.state, floor, benefit: Benefit::default(), read: 0 };
            // Nothing is put back, so each of these happens once for each cell.
            let is_once = trigger.once || matches!(trigger.on, Event::Fight | Event::Pickup | Event::Door);
            reader.read(&trigger.body, Context { is_once, knows_here: true, calls: 0 });
            self.benefits.push(reader.benefit);
        }
        for (index, placed) in triggers.iter().enumerate() {
            let gives_unknown = self.benefits[index].items.iter().any(|&item| self.is_unknown_item(item));
            let benefit = &mut self.benefits[index];
            benefit.is_unknown |= gives_unknown;
            self.cleared.extend(&benefit.clears);
            if !matches!(placed.trigger.on, Event::Arrive | Event::Condition) {
                continue;
            }
            if benefit.clears_here {
                self.cleared.extend(placed.cells());
                // He may arrive on a monster or a wall.
                benefit.is_unknown |= placed.cells().next().is_none();
            }
            match placed.floor.filter(|_| !placed.trigger.anywhere) {
                Some(floor) if benefit.is_unknown || benefit.wins => _ = self.unknown_floors.insert(floor),
                Some(_) | None => self.at_once.add(benefit),
            }
        }
    }

    fn read_hero(&mut self) {
        let Self { tower, state, .. } = *self;
        let options = tower.options();
        let worn = state.worn(tower).into_iter().flatten();
        let mut items = state.inventory(tower).into_iter().map(|(kind, _)| kind).chain(worn);
        let has_unknown_item = items.any(|item| self.is_unknown_item(item));
        let has_factor = [Good::Atk, Good::Def, Good::Mdef].into_iter().any(|good| state.factor(good) > 1.0);
        let has_own_fights = !options.formulas.is_empty() || options.negative_damage;
        self.at_once.is_unknown |= has_unknown_item || has_factor || has_own_fights || state.is_asked();
        let next_level = state.next_level(tower).unwrap_or(u64::MAX);
        for level in tower.levels().iter().filter(|level| level.xp.0 >= next_level) {
            self.at_once.gifts = self.at_once.gifts.with(level.gain());
        }
    }

    fn read_monsters(&mut self) {
        let Self { tower, state, .. } = *self;
        for at in tower.cells() {
            let kind = state.occupant(tower, at).or(state.hidden_at(at));
            for own_cell in [Some(at), None] {
                let monster = kind.and_then(|kind| state.monster_of(tower, kind, own_cell));
                if monster
                    .is_some_and(|monster| monster.abilities.iter().any(|&ability| best_case(ability) == Case::Unknown))
                {
                    self.unknown_floors.insert(at.floor);
                }
            }
        }
    }

    /// Whether having a carried kind could do more than open locks, which are all taken to be open.
    pub fn is_unknown_item(&self, item: KindId) -> bool {
        let Some(carried) = &self.tower.kind(item).carried else { return false };
        let is_unknown_power = |power: &Power| match power {
            Power::Flight | Power::DoubleGold => true,
            Power::Pierce | Power::Ward => false,
        };
        let mut triggers = self.tower.triggers().all().iter().zip(&self.benefits);
        let has_use = triggers.any(|(placed, benefit)| {
            let is_for_it = placed.trigger.of.is_none_or(|group| self.tower.groups().has(group.text(), Some(item)));
            placed.trigger.on == Event::Use && is_for_it && !benefit.is_nothing()
        });
        has_use || carried.slot.is_some() || carried.powers.iter().any(is_unknown_power)
    }

    pub fn is_unknown_floor(&self, floor: u16) -> bool {
        self.unknown_floors.contains(floor)
    }

    /// Of moving against a cell from beside it.
    pub fn of_touching(&self, at: Pos) -> Benefit {
        self.of_events(&TOUCHING, at)
    }

    /// Of clearing a cell and standing on it.
    pub fn of_entering(&self, at: Pos) -> Benefit {
        let mut benefit = self.of_events(&ENTERING, at);
        benefit.is_unknown |= self.tower.portal_at(at).is_some_and(|portal| !is_constant_cell(&portal.to));
        benefit
    }

    pub fn may_be_cleared(&self, at: Pos) -> bool {
        // He can leave a monster's cell too, if a portal has set him down there.
        let events = [Event::Bump, Event::BeforeFight, Event::Leave];
        !self.benefits.is_empty() && (self.cleared.contains(&at) || self.of_events(&events, at).clears_here)
    }

    /// Whether stairs or a portal might be gone, or be walked over.
    pub fn may_stand_on_stairs(&self) -> bool {
        !self.tower.is_basic()
    }

    fn of_events(&self, events: &[Event], at: Pos) -> Benefit {
        let Self { tower, state, .. } = *self;
        let mut benefit = Benefit::default();
        if self.benefits.is_empty() {
            return benefit;
        }
        let ground = state.ground_at(tower, at);
        let all: Vec<_> = state.occupant(tower, at).into_iter().chain(ground.iter().copied()).collect();
        for &event in events {
            // What stands there may be gone by then.
            let mut ids: Vec<_> = [&all[..], ground, &[]]
                .into_iter()
                .flat_map(|kinds| tower.triggers().matching(tower.groups(), event, at, kinds))
                .collect();
            ids.sort_unstable();
            ids.dedup();
            for id in ids {
                benefit.add(&self.benefits[id.index()]);
            }
        }
        benefit
    }

    /// A monster that never costs more than the one on a cell, and never more to a stronger or healthier hero.
    pub fn mildest(&self, monster: &Monster, at: Pos) -> Monster {
        let harmless = Monster { hp: 1, atk: 0, def: 0, abilities: Vec::new(), ..monster.clone() };
        if self.may_be_cleared(at) {
            return harmless;
        }
        // Only there can he never grow weaker than he is.
        let hero = if self.never_weakens() { self.state.hero } else { Resources::default() };
        let mut abilities = Vec::new();
        for &ability in &monster.abilities {
            match best_case(ability) {
                Case::AsItIs => abilities.push(ability),
                Case::Absent => {}
                Case::AtLeast(good, share) => abilities.push(Ability::Fixed(Figure(share_of(hero[good], share)))),
                Case::NoFight | Case::Unknown => return harmless,
            }
        }
        Monster { abilities, ..monster.clone() }
    }

    fn never_weakens(&self) -> bool {
        let mut wares = self.tower.kinds().iter().flat_map(|kind| kind.thing.wares());
        self.tower.is_basic() && wares.all(|ware| ware.takes.atk == 0 && ware.takes.def == 0)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Case {
    /// It costs no more to a stronger hero, and nothing else matters to it.
    AsItIs,
    /// It can only harm, and the monster is no worse without it.
    Absent,
    /// It takes this share of a figure at least once.
    AtLeast(Good, f64),
    /// It could make the fight cost nothing.
    NoFight,
    /// It could help him anywhere on its floor.
    Unknown,
}

fn best_case(ability: Ability) -> Case {
    match ability {
        Ability::FirstStrike | Ability::Magic | Ability::Sturdy | Ability::Fixed(_) => Case::AsItIs,
        Ability::MultiHit(_) => Case::AsItIs,
        Ability::ArmourBreak(share) => Case::AtLeast(Good::Def, share.0),
        Ability::Counter(share) => Case::AtLeast(Good::Atk, share.0),
        Ability::Vampire(_) | Ability::Drain(_) | Ability::Purify(_) | Ability::Hatred | Ability::Explode => {
            Case::Absent
        }
        Ability::Zone(_) | Ability::WideZone(..) | Ability::Pincer | Ability::Laser(_) => Case::Absent,
        Ability::Infect | Ability::Weaken | Ability::Curse | Ability::Degrade(..) | Ability::Invincible => Case::Absent,
        Ability::Aura { hp, atk, def, .. } if hp >= 0 && atk >= 0 && def >= 0 => Case::Absent,
        Ability::Imitate => Case::NoFight,
        Ability::Aura { .. } | Ability::Support | Ability::Respawn | Ability::Repulse(..) | Ability::Capture(_) => {
            Case::Unknown
        }
        Ability::Dodge(_)
        | Ability::Critical(_)
        | Ability::Poison(..)
        | Ability::SpecialBlow(_)
        | Ability::Growth(_) => Case::Unknown,
    }
}

/// Rounded well down, so that it is never above the rules' figure.
fn share_of(amount: u64, per_cent: f64) -> u64 {
    (amount as f64 * per_cent / 100.0 * (1.0 - 1e-9)) as u64
}

fn is_constant_cell(expr: &Expr) -> bool {
    matches!(expr.root(), Node::Call(Function::At, parts) if parts.iter().all(|part| matches!(part, Node::Constant(_))))
}

#[derive(Clone, Copy)]
struct Context {
    /// Whether the statements run at most once for each cell.
    is_once: bool,
    /// Whether `here` is still the trigger's cell.
    knows_here: bool,
    calls: usize,
}

/// Adds up all the branches of one trigger.
struct Reader<'a> {
    tower: &'a Tower,
    state: &'a State,
    floor: Option<u16>,
    benefit: Benefit,
    read: usize,
}

impl Reader<'_> {
    fn read(&mut self, script: &Script, context: Context) {
        for statement in script.iter() {
            self.read += 1;
            if self.read > MOST_STATEMENTS || !self.read_statement(statement, context) {
                self.benefit.is_unknown = true;
            }
            if self.benefit.is_unknown {
                return;
            }
        }
    }

    fn read_within(&mut self, statement: &Statement, context: Context) -> bool {
        for script in statement.scripts() {
            self.read(script, context);
        }
        true
    }

    /// Gives whether its best case is known.
    fn read_statement(&mut self, statement: &Statement, context: Context) -> bool {
        match statement {
            Statement::Give(target, amount) => self.change(target.expr(), constant(amount), context),
            Statement::Take(target, amount) => {
                self.change(target.expr(), constant(amount).map(|taken| -taken), context)
            }
            Statement::Set(target, _) | Statement::AskNumber { into: target, .. } => {
                self.change(target.expr(), None, context)
            }
            Statement::Remove(cells) | Statement::Hide(cells) => self.clear(cells, context),
            // A door that is opened from afar sets off its own triggers.
            Statement::Open(cells) => !self.tower.triggers().has_any(Event::Door) && self.clear(cells, context),
            Statement::Win(_) => {
                self.benefit.wins = true;
                true
            }

            Statement::Say { .. } | Statement::Note(_) | Statement::Lose(_) | Statement::Afflict(_) => true,
            Statement::Break(_) | Statement::Continue(_) | Statement::Return | Statement::Stop => true,
            Statement::Cure(status) => *status != Status::Weakened,

            Statement::If { .. } | Statement::Switch(_) | Statement::Ask { .. } | Statement::Together(_) => {
                self.read_within(statement, context)
            }
            Statement::While { .. } => self.read_within(statement, Context { is_once: false, ..context }),
            Statement::At(..) | Statement::ForEach(..) => {
                self.read_within(statement, Context { is_once: false, knows_here: false, ..context })
            }
            Statement::Call(name) => self.call(*name, context),

            Statement::Obtain(_) | Statement::Use(_) | Statement::Equip(_) | Statement::Unequip(_) => false,
            Statement::Put(..) | Statement::Close(..) | Statement::Show(_) | Statement::Move { .. } => false,
            Statement::SetGround(..) | Statement::SetMonster { .. } | Statement::Fight(_) => false,
            Statement::MoveHero(_) | Statement::Travel(_) | Statement::Advance => false,
            Statement::Enter(_) | Statement::Touch(_) => false,
        }
    }

    fn call(&mut self, name: Symbol, context: Context) -> bool {
        if let Some(body) = self.tower.routine(name).filter(|_| context.calls < MOST_CALLS) {
            self.read(body, Context { calls: context.calls + 1, ..context });
        }
        context.calls < MOST_CALLS
    }

    /// `gain` is `None` if it could be anything.
    fn change(&mut self, target: &Expr, gain: Option<f64>, context: Context) -> bool {
        match *target.root() {
            Node::Field(Field::Good(good)) => match gain {
                Some(gain) if gain <= 0.0 => true,
                Some(gain) if context.is_once => {
                    self.benefit.add(&Benefit::of_gifts(Resources::only(good, gain.ceil() as u64)));
                    true
                }
                Some(_) | None => false,
            },
            // Every level is taken to be gained at once.
            Node::Field(field) => matches!(field, Field::Xp | Field::Hatred | Field::Facing),
            Node::Variable(name, _) => {
                self.benefit
                    .items
                    .extend(self.tower.kind_id_of(name).filter(|&id| self.tower.kind(id).carried.is_some()));
                true
            }
            Node::Constant(_) | Node::Not(_) | Node::Negate(_) => false,
            Node::Binary(..) | Node::Conditional(_) | Node::Call(..) => false,
        }
    }

    fn clear(&mut self, cells: &[Expr], context: Context) -> bool {
        for cell in cells {
            let Some(floor) = self.floor.filter(|_| context.knows_here && is_constant_cell(cell)) else {
                self.benefit.clears_here = true;
                if context.knows_here && *cell.root() == Node::Field(Field::Here) {
                    continue;
                }
                return false;
            };
            let value = rules::evaluate(self.tower, self.state, Pos { floor, row: 0, col: 0 }, cell);
            self.benefit.clears.extend(value.cell().and_then(|cell| cell.pos()));
        }
        true
    }
}

fn constant(expr: &Expr) -> Option<f64> {
    if let Node::Constant(Value::Number(number)) = *expr.root() { Some(number) } else { None }
}
