//! Poison, weakness and curses, which last until they are cured.

use super::effect::{Effect, Effects};
use super::state::{State, Variable};
use crate::tower::definition::{Good, Status, Tower, Weakness};

#[inline]
pub fn poison_per_step(tower: &Tower, state: &State) -> u64 {
    // Every step of every route asks this.
    if !tower.is_basic() && state.has_status(Status::Poisoned) { tower.options().poison_per_step() } else { 0 }
}

pub(super) fn afflict(tower: &Tower, state: &State, status: Status) -> Effects {
    change(tower, state, status, true)
}

pub(super) fn cure(tower: &Tower, state: &State, status: Status) -> Effects {
    change(tower, state, status, false)
}

fn change(tower: &Tower, state: &State, status: Status, is_afflicted: bool) -> Effects {
    let mut effects = Effects::new();
    if state.has_status(status) == is_afflicted {
        return effects;
    }
    effects.push(Effect::SetVariable(Variable::Status(status), is_afflicted.into()));
    if status == Status::Weakened {
        let sign: i32 = if is_afflicted { -1 } else { 1 };
        for good in [Good::Atk, Good::Def] {
            effects.push(match tower.options().weakness {
                Weakness::Points(points) => Effect::add(state, good, i64::from(sign) * points.0 as i64),
                Weakness::Percent(share) => Effect::add_to_factor(state, good, f64::from(sign) * share.0),
            });
        }
    }
    effects
}
