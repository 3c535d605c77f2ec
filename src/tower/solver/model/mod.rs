//! A position as places and tasks, in which a plan can be scored millions of times a second.
//!
//! It is learned from the real rules: a scout who cannot lose plays everything once, and notes what each move needs,
//! takes, gives and opens. It may be wrong either way, so it proves nothing, and a plan counts only once it has been
//! walked.

mod causes;
mod excursions;
mod experiment;
mod finding;
mod layout;
mod potions;
mod probe;
mod scout;
mod stocks;
mod tasks;
mod tool_uses;
mod types;

pub use probe::{Cost, Probe, least_that_works};
pub use stocks::{ATK, DEF, GOLD, HP, MOST_STOCKS, XP};
pub use types::*;

use experiment::Stock;

use super::reading::Reading;
use crate::tower::definition::Tower;
use crate::tower::rules::State;

/// A task takes up to about this much while the model is learned.
const BYTES_A_TASK: usize = 2000;

/// `None` if `should_stop` said so, or it would take too much memory.
pub fn learn(
    tower: &Tower,
    state: &State,
    reading: &Reading,
    memory_bytes: usize,
    should_stop: &dyn Fn() -> bool,
) -> Option<Model> {
    // He may lose a charm that he has now, so the hazards that count are those that he would meet without any.
    let mut bare = state.clone();
    for &charm in &reading.charms {
        Stock::Charm(charm).set(tower, &mut bare, 0);
    }
    let report = scout::explore(tower, state, &bare, reading, memory_bytes / BYTES_A_TASK, should_stop)?;
    tasks::build(tower, state, &bare, reading, &report, should_stop)
}
