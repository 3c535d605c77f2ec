//! Experience and levels. A level is reached once, even if experience is then spent.

use super::effect::{Effect, Effects, give_all};
use super::state::{State, Variable};
use crate::tower::definition::{Gain, Tower};

impl State {
    fn highest_xp(&self) -> u64 {
        self.xp.max(self.count(Variable::HighestXp))
    }

    /// From 1.
    pub fn level(&self, tower: &Tower) -> usize {
        1 + tower.levels().iter().filter(|level| level.xp.0 <= self.highest_xp()).count()
    }

    /// The experience at which the next level comes.
    pub fn next_level(&self, tower: &Tower) -> Option<u64> {
        tower.levels().iter().map(|level| level.xp.0).filter(|&xp| xp > self.highest_xp()).min()
    }
}

/// What the levels give that the hero would reach with this much experience in all.
pub(super) fn gains(tower: &Tower, state: &State, xp: u64) -> Option<Gain> {
    let is_reached = |needed| state.highest_xp() < needed && needed <= xp;
    tower.levels().iter().filter(|level| is_reached(level.xp.0)).map(|level| level.gain()).reduce(Gain::plus)
}

pub(super) fn set_xp(tower: &Tower, state: &State, xp: u64) -> Effects {
    let mut effects = Effects::new();
    if xp < state.xp {
        effects.push(Effect::SetVariable(Variable::HighestXp, (state.highest_xp() as f64).into()));
        effects.push(Effect::TakeXp(state.xp - xp));
    } else {
        effects.push(Effect::GiveXp(xp - state.xp));
        give_all(&mut effects, gains(tower, state, xp).unwrap_or_default().into());
    }
    effects
}
