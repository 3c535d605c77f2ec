//! Asks the rules what a fight or a script costs a hero of some strength.

use std::sync::Arc;

use super::experiment::{Lab, Outcome, RICH, Stock};
use super::stocks::{ATK, FIXED, GOLD, HP, Stocks, XP};
use crate::tower::definition::{Good, KindId, Pos, Resources, Tower};
use crate::tower::rules::{Action, FightContext, Reward, State, forecast};
use crate::tower::solver::errand::Start;

/// What stands for the lack of ATK, where no ATK would do.
const HOPELESS: f64 = 1000.0;

#[derive(Clone)]
pub enum Probe {
    Fight { state: Arc<State>, kind: KindId, at: Pos },
    Script { state: Arc<State>, start: Start, answers: Vec<Action>, expected: Outcome },
}

/// The hero's HP is multiplied by the factor, and then the changes are added to the first stocks.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    pub hp_factor: f64,
    pub changes: [f64; FIXED.len()],
    /// The ATK that he lacks to do it at all. The rest is as if he had it.
    pub lack: f64,
}

impl Cost {
    pub const NOTHING: Self = Self { hp_factor: 1.0, changes: [0.0; FIXED.len()], lack: 0.0 };
}

impl Probe {
    /// Its game, for a hero who holds the charms that some figures do.
    pub fn charmed(&self, tower: &Tower, stocks: &Stocks, figures: &[f64]) -> Arc<State> {
        let (Self::Fight { state, .. } | Self::Script { state, .. }) = self;
        let mut state = Arc::clone(state);
        for (&charm, &amount) in stocks.charms.iter().zip(&figures[FIXED.len()..]) {
            let charm = Stock::Charm(charm);
            if charm.amount(&state) != i64::from(amount > 0.0) {
                charm.set(tower, Arc::make_mut(&mut state), i64::from(amount > 0.0));
            }
        }
        state
    }

    /// `state` is from [`Self::charmed`], and `figures` has the amount of each stock.
    pub fn cost(&self, tower: &Tower, state: &State, figures: &[f64]) -> Cost {
        let [atk, def, mdef] = [0, 1, 2].map(|offset| figures[ATK + offset] as u64);
        let with_more_atk = |more: u64| {
            let hero = Resources { atk: atk.saturating_add(more), def, mdef, ..state.hero };
            self.cost_for(tower, state, hero)
        };
        match least_that_works(with_more_atk) {
            Some((lack, cost)) => Cost { lack: lack as f64, ..cost },
            None => Cost { lack: HOPELESS, ..Cost::NOTHING },
        }
    }

    fn cost_for(&self, tower: &Tower, state: &State, hero: Resources) -> Option<Cost> {
        match self {
            Self::Fight { kind, at, .. } => cost_of_fight(FightContext::of(tower, state, *kind, Some(*at))?, hero),
            Self::Script { start, answers, expected, .. } => {
                let lab = Lab { tower, stocks: FIXED.to_vec(), rich_hp: state.figure(Good::Hp) };
                let mut before = state.clone();
                for good in [Good::Atk, Good::Def, Good::Mdef] {
                    Stock::Good(good).set(tower, &mut before, hero[good] as i64);
                }
                let mut run_with = |hp| {
                    Stock::Good(Good::Hp).set(tower, &mut before, hp);
                    let experiment = lab.run(&before, *start, answers)?;
                    let is_as_expected = experiment.outcome.has_same_map(expected) && !experiment.after.is_asked();
                    is_as_expected.then(|| FIXED.map(|stock| stock.amount(&experiment.after) - stock.amount(&before)))
                };
                // Small enough that the line through the two results is exact.
                let hp = lab.rich_hp.min(RICH * 100);
                let changes = run_with(hp)?;
                let poorer = run_with(hp / 2).unwrap_or(changes);
                Some(Cost::through(changes.map(|change| change as f64), hp, poorer[HP] as f64))
            }
        }
    }
}

impl Cost {
    /// From the changes of a hero with some HP, and the change in the HP of one with half as much.
    fn through(mut changes: [f64; FIXED.len()], hp: i64, poorer_change: f64) -> Self {
        let slope = (changes[HP] - poorer_change) / (hp - hp / 2) as f64;
        changes[HP] = (changes[HP] - slope * hp as f64).round();
        Self { hp_factor: 1.0 + slope, changes, lack: 0.0 }
    }
}

fn cost_of_fight(context: FightContext, hero: Resources) -> Option<Cost> {
    let change_with = |hp: i64| {
        let fight = forecast(FightContext { hero: &Resources { hp: hp.unsigned_abs(), ..hero }, ..context })?;
        Some(fight.healing as f64 - fight.loss as f64)
    };
    let hp = RICH * 100;
    let reward = Reward::of(context);
    let mut changes = [0.0; FIXED.len()];
    changes[HP] = change_with(hp)?;
    changes[GOLD] = reward.gold as f64;
    changes[XP] = reward.xp as f64;
    Some(Cost::through(changes, hp, change_with(hp / 2)?))
}

/// The least number for which an attempt gives a result, if larger ones do too.
pub fn least_that_works<T>(attempt: impl Fn(u64) -> Option<T>) -> Option<(u64, T)> {
    if let Some(result) = attempt(0) {
        return Some((0, result));
    }
    let mut too_little = 0;
    let mut enough = 16;
    let mut result = loop {
        match attempt(enough) {
            Some(result) => break result,
            None if enough > RICH.unsigned_abs() => return None,
            None => (too_little, enough) = (enough, enough * 16),
        }
    };
    while enough - too_little > 1 {
        let middle = too_little.midpoint(enough);
        match attempt(middle) {
            Some(found) => (enough, result) = (middle, found),
            None => too_little = middle,
        }
    }
    Some((enough, result))
}
