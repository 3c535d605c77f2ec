//! The best plans of all the threads.

use std::sync::{Arc, Mutex};

use super::anneal::Plan;

const POOL_SIZE: usize = 16;

/// The best comes first. Annealing settles early on how keys and gold are spent, so only the best plan for each way of
/// spending them is kept.
#[derive(Default)]
pub struct Pool(Mutex<Vec<Arc<Plan>>>);

impl Pool {
    pub fn plans(&self) -> Vec<Arc<Plan>> {
        self.0.lock().expect("never poisoned").clone()
    }

    pub fn best(&self) -> Option<Arc<Plan>> {
        self.0.lock().expect("never poisoned").first().cloned()
    }

    /// It takes the place of a parent, whose near copies would otherwise fill the pool.
    pub fn add(&self, plan: Plan, parent: Option<&Plan>) {
        let mut plans = self.0.lock().expect("never poisoned");
        let is_rival = |other: &Plan| {
            other.spending == plan.spending
                || parent.is_some_and(|parent| parent.spending == other.spending)
                || (other.debt, other.hp) == (plan.debt, plan.hp)
        };
        if plans.iter().any(|other| is_rival(other) && other.is_better_than(&plan)) {
            return;
        }
        plans.retain(|other| !is_rival(other));
        let rank = plans.partition_point(|other| other.is_better_than(&plan));
        plans.insert(rank, plan.into());
        plans.truncate(POOL_SIZE);
    }
}
