//! Plays one move, with its answers, on a copy of the game, and notes what came of it.

use crate::tower::definition::{Good, KindId, Pos, Resources, Symbol, Tower, Value};
use crate::tower::rules::{self, Action, Effect, Encounter, Fact, State, Variable};
use crate::tower::solver::errand::{Start, alter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Stock {
    Good(Good),
    Xp,
    /// A carried kind that is used up.
    Item(Symbol),
    /// A variable that fights depend on: 1 while it is true.
    Charm(Symbol),
    /// The purchases from one list of rising prices.
    Purchases(usize),
    Levels,
}

/// Below 0 it is a loss. None is 0.
pub type Gains = Vec<(Stock, i64)>;

impl Stock {
    pub fn amount(self, state: &State) -> i64 {
        match self {
            Self::Good(good) => state.figure(good),
            Self::Xp => state.xp as i64,
            Self::Item(symbol) => state.held(symbol) as i64,
            Self::Charm(symbol) => state.variable(Variable::Named(symbol, None)).is_true().into(),
            Self::Purchases(_) | Self::Levels => 0,
        }
    }

    pub fn set(self, tower: &Tower, state: &mut State, amount: i64) {
        let change = amount.saturating_sub(self.amount(state));
        let effect = match self {
            _ if change == 0 => return,
            Self::Good(good) => Effect::Set(good, amount),
            Self::Xp if change > 0 => Effect::GiveXp(change.unsigned_abs()),
            Self::Xp => Effect::TakeXp(change.unsigned_abs()),
            Self::Item(symbol) | Self::Charm(symbol) => {
                Effect::SetVariable(Variable::Named(symbol, None), Value::Number(amount as f64))
            }
            Self::Purchases(_) | Self::Levels => return,
        };
        alter(tower, state, effect);
    }

    pub fn gains_of(resources: Resources) -> Gains {
        resources.goods().map(|(good, amount)| (Self::Good(good), amount as i64)).collect()
    }
}

/// All that tells two results apart.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// Apart from the hazards of the step, and the fight that the move itself begins.
    pub gains: Gains,
    pub cells: Vec<(Pos, Option<KindId>)>,
    /// Where the hero is afterwards, if he has moved.
    pub end: Option<Pos>,
    pub wins: bool,
}

#[derive(Clone)]
pub struct Experiment {
    pub outcome: Outcome,
    pub first: Encounter,
    /// Those that it changed, other than stocks, with their new values.
    pub variables: Vec<(Variable, Value)>,
    pub changed_monsters: Vec<KindId>,
    pub has_forced_fight: bool,
    /// From the hazards of the cells that he stepped onto.
    pub harm: u64,
    pub after: State,
}

/// The hero is stronger and richer than any real one, so that a move shows all that it can do.
pub struct Lab<'a> {
    pub tower: &'a Tower,
    pub stocks: Vec<Stock>,
    pub rich_hp: i64,
}

pub const RICH: i64 = 4_000_000_000;
const RICH_HP: i64 = 1 << 50;

impl<'a> Lab<'a> {
    pub fn new(tower: &'a Tower, state: &State, charms: impl Iterator<Item = Symbol>) -> Self {
        let mut stocks: Vec<_> = Good::all().map(Stock::Good).chain([Stock::Xp]).collect();
        stocks.extend(charms.map(Stock::Charm));
        for kind in tower.carried_kinds().iter().map(|&kind| tower.kind(kind)) {
            let is_used_up = kind.carried.as_ref().is_some_and(|carried| !carried.kept && carried.slot.is_none());
            if is_used_up && !stocks.contains(&Stock::Charm(kind.symbol)) {
                stocks.push(Stock::Item(kind.symbol));
            }
        }
        let rich_hp = max_hp(tower, state).map_or(RICH_HP, |limit| (limit / 2).clamp(2, RICH_HP));
        Self { tower, stocks, rich_hp }
    }

    /// Makes up for what the last move took. He gets no item that he has never had.
    pub fn enrich(&self, state: &mut State, before: &State) {
        for &stock in &self.stocks {
            let amount = match stock {
                Stock::Good(Good::Hp) => self.rich_hp,
                // An imitator can be hurt only with more ATK than DEF.
                Stock::Good(Good::Atk) => 2 * RICH,
                // Enough of this would hide every forced fight's loss, or turn it into healing.
                Stock::Good(Good::Mdef) => before.figure(Good::Mdef),
                Stock::Good(_) | Stock::Xp => RICH,
                Stock::Item(_) => stock.amount(state).max(stock.amount(before)),
                Stock::Charm(_) | Stock::Purchases(_) | Stock::Levels => continue,
            };
            stock.set(self.tower, state, amount);
        }
    }

    /// Gives him the items that some gains take.
    pub fn lend(&self, state: &mut State, gains: &Gains) {
        for &(stock, gain) in gains.iter().filter(|(stock, _)| matches!(stock, Stock::Item(_))) {
            stock.set(self.tower, state, stock.amount(state).max(-gain));
        }
    }

    /// `None` if a move is refused, or the hero falls. A question may be left open.
    pub fn run(&self, before: &State, start: Start, answers: &[Action]) -> Option<Experiment> {
        let tower = self.tower;
        let mut after = before.clone();
        if let Some(stand) = start.stand {
            alter(tower, &mut after, Effect::MoveHero(stand));
        }
        let stand = after.pos;
        let first = rules::plan(tower, &after, start.action).ok().filter(Encounter::is_move)?;
        let mut facts = Vec::new();
        rules::resolve(tower, &mut after, &first, |fact| facts.push(fact));
        for &answer in answers {
            let encounter = rules::plan(tower, &after, answer).ok()?;
            rules::resolve(tower, &mut after, &encounter, |fact| facts.push(fact));
        }
        if after.is_defeated() {
            return None;
        }
        let mut harm = if tower.is_basic() { first.hazard() } else { 0 };
        for fact in &facts {
            if let Fact::Harmed { loss, .. } = fact {
                harm += loss;
            }
        }
        let outcome = Outcome {
            gains: self.gains(before, &after, &first, harm),
            cells: Vec::new(),
            end: Some(after.pos).filter(|&end| end != stand),
            wins: after.won,
        };
        let mut experiment = Experiment {
            outcome,
            first,
            variables: Vec::new(),
            changed_monsters: Vec::new(),
            has_forced_fight: facts.iter().any(|fact| matches!(fact, Fact::Fought { .. })),
            harm,
            after,
        };
        self.note_changes(&mut experiment, before, &facts);
        Some(experiment)
    }

    fn gains(&self, before: &State, after: &State, first: &Encounter, harm: u64) -> Gains {
        let mut gains = Gains::new();
        for &stock in &self.stocks {
            let mut gain = stock.amount(after).saturating_sub(stock.amount(before));
            if stock == Stock::Good(Good::Hp) {
                gain = gain.saturating_add_unsigned(harm);
            }
            gain = gain.saturating_sub(gain_from_fight(first, stock));
            if gain != 0 {
                gains.push((stock, gain));
            }
        }
        gains
    }

    fn note_changes(&self, experiment: &mut Experiment, before: &State, facts: &[Fact]) {
        let tower = self.tower;
        let Experiment { outcome, variables, changed_monsters, after, .. } = experiment;
        for fact in facts {
            if let Fact::CellChanged { at, .. } = *fact
                && after.occupant(tower, at) != before.occupant(tower, at)
            {
                outcome.cells.push((at, after.occupant(tower, at)));
            } else if let Fact::VariableChanged { variable, .. } = *fact
                && after.variable(variable) != before.variable(variable)
                && self.is_part_of_story(variable)
            {
                variables.push((variable, after.variable(variable)));
            } else if let Fact::MonsterChanged(kind) = *fact
                && after.monster_of(tower, kind, None) != before.monster_of(tower, kind, None)
            {
                changed_monsters.push(kind);
            }
        }
        outcome.cells.sort_unstable_by_key(|&(at, _)| at);
        outcome.cells.dedup();
        variables.sort_unstable();
        variables.dedup();
    }

    /// Whether a later move could depend on it in a way that the stocks do not show.
    fn is_part_of_story(&self, variable: Variable) -> bool {
        match variable {
            Variable::Named(symbol, _) => !self.stocks.contains(&Stock::Item(symbol)),
            Variable::Purchases { .. } | Variable::SharedPurchases(_) | Variable::Worn(_) => true,
            Variable::Status(_) | Variable::Fired(_) => true,
            Variable::Hatred | Variable::Factor(_) | Variable::Debt(_) | Variable::HighestXp => false,
            Variable::LeftAt(_) | Variable::LeftFacing(_) => false,
        }
    }
}

/// The limit of HP, as it is now.
pub fn max_hp(tower: &Tower, state: &State) -> Option<i64> {
    let limit = tower.options().max_hp.as_ref()?;
    Some(rules::evaluate(tower, state, state.pos, limit).whole().max(1))
}

fn gain_from_fight(encounter: &Encounter, stock: Stock) -> i64 {
    let Encounter::Combat(combat) = encounter else { return 0 };
    let Some(reward) = combat.reward else { return 0 };
    if stock == Stock::Good(Good::Hp) {
        combat.fight.healing as i64 - combat.fight.loss as i64
    } else if stock == Stock::Good(Good::Gold) {
        reward.gold as i64
    } else if stock == Stock::Xp {
        reward.xp as i64
    } else {
        0
    }
}

impl Experiment {
    /// The monster that the move itself attacks.
    pub fn foe(&self) -> Option<KindId> {
        if let Encounter::Combat(combat) = self.first { Some(combat.kind) } else { None }
    }
}

impl Outcome {
    pub fn gain(&self, stock: Stock) -> i64 {
        self.gains.iter().find(|(known, _)| *known == stock).map_or(0, |&(_, amount)| amount)
    }

    pub fn changes_map(&self) -> bool {
        !self.cells.is_empty() || self.end.is_some() || self.wins
    }

    pub fn has_same_map(&self, other: &Self) -> bool {
        self.cells == other.cells && self.end == other.end && self.wins == other.wins
    }
}
