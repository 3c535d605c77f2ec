//! What walks have shown a model to have wrong.

use rustc_hash::FxHashMap;

use super::anneal::Plan;
use super::itinerary::{AMPLE_HP, Itinerary};
use super::model::{HpAndGold, Model, TaskId};
use super::walker::{Failure, Walk};

/// Less than this comes from rounding.
pub const LEAST_GAP: f64 = 0.5;

#[derive(Default)]
pub struct Corrections {
    /// How much more than the model says each task has been seen to cost.
    pub surcharges: FxHashMap<TaskId, HpAndGold>,
    /// The tasks that walks have failed at.
    pub banned: Vec<TaskId>,
}

impl Corrections {
    /// Surcharges each task at which the real hero fell further behind than ever, and refunds what he did not need.
    /// Gives whether he fell behind.
    pub fn compare(&mut self, model: &Model, plan: &Plan, itinerary: &Itinerary, walk: &Walk) -> bool {
        let end = walk.failure.map_or(walk.before.len(), |failure| failure.stop + 1);
        let mut widest = HpAndGold::default();
        let mut last_hp_gap = 0.0;
        for (step, &task) in plan.tasks.iter().enumerate() {
            let next_stop = itinerary.steps.partition_point(|&other| other <= Some(step));
            let Some(real) = walk.before[..end].get(next_stop) else { break };
            // A purchase is made many times, and the way to it differs each time.
            if model.task(task).is_repeatable {
                continue;
            }
            let gap = HpAndGold { hp: plan.after[step].hp - real.hp, gold: plan.after[step].gold - real.gold };
            if gap.gold > widest.gold + LEAST_GAP {
                self.surcharges.entry(task).or_default().gold += gap.gold - widest.gold;
                widest.gold = gap.gold;
            }
            // Once he lacks gold, a purchase that he cannot make may be the cause of any other gap.
            if widest.gold > 0.0 {
                continue;
            }
            if gap.hp > widest.hp + LEAST_GAP {
                self.surcharges.entry(task).or_default().hp += gap.hp - widest.hp;
                widest.hp = gap.hp;
            } else if gap.hp < last_hp_gap - LEAST_GAP
                && let Some(surcharge) = self.surcharges.get_mut(&task)
            {
                surcharge.hp = (surcharge.hp + gap.hp - last_hp_gap).max(0.0);
            }
            last_hp_gap = gap.hp;
        }
        widest.hp > 0.0 || widest.gold > 0.0
    }

    /// For a walk that failed although the hero had kept up with its plan.
    pub fn blame(
        &mut self,
        plan: &Plan,
        itinerary: &Itinerary,
        walk: &Walk,
        failure: Failure,
        gives_up: &dyn Fn() -> bool,
    ) {
        let Some(step) = itinerary.steps[failure.stop] else { return };
        let goes_further = |other: Walk| other.failure.is_none_or(|other| other.stop > failure.stop);
        // A step that would kill him is no way, so HP may be what is lacking whatever the refusal.
        let is_hp_lacking = failure.refusal.is_some_and(|refusal| refusal.is_deadly())
            || itinerary.walk(AMPLE_HP, gives_up).is_some_and(goes_further);
        if is_hp_lacking {
            let surcharge = self.surcharges.entry(plan.tasks[step]).or_default();
            surcharge.hp += plan.after[step].hp.max(1.0) + walk.before[failure.stop].hp / 2.0;
        } else {
            self.banned.push(plan.tasks[step]);
        }
    }
}
