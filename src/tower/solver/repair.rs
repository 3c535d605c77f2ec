//! Mends advice that has fallen into debt. Heating the whole plan would clear the debt too, and lose all its polish.

use std::sync::Arc;

use super::anneal::Plan;

/// After so many rounds that leave the debt as it was, the repair begins again.
const MOST_FAILURES: u32 = 3;

pub struct Repair {
    advised: Arc<Plan>,
    /// Part of the way from that to a win.
    pub latest: Arc<Plan>,
    failures: u32,
}

impl Repair {
    pub fn of(advised: Plan) -> Self {
        let advised = Arc::new(advised);
        Self { latest: advised.clone(), advised, failures: 0 }
    }

    /// Whether it could still lead to a better plan than this one.
    pub fn may_beat(&self, best: &Plan) -> bool {
        best.debt > 0.0 || self.advised.hp > best.hp
    }

    /// Takes in what a round has made of the latest plan. Each way of clearing a debt has another price, so once one
    /// has been found, the search is for the next.
    pub fn note(&mut self, plan: &Plan, best: Option<&Plan>) {
        let is_outdone = best.is_some_and(|best| best.debt == 0.0 && best.hp >= plan.hp);
        if plan.debt < self.latest.debt {
            self.latest = Arc::new(plan.clone());
            self.failures = 0;
        } else {
            self.failures += 1;
        }
        if plan.debt == 0.0 || is_outdone || self.failures == MOST_FAILURES {
            self.latest = self.advised.clone();
            self.failures = 0;
        }
    }
}
