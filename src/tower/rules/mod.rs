//! The rules, each written once. [`plan`] says what a move would meet, and that encounter's `resolve` applies it.

mod combat;
mod door;
mod pickup;
mod plan;
mod shop;
mod stairs;
mod state;

pub use combat::{Combat, Danger, Fight, forecast, is_fatal};
pub use door::Unlock;
pub use pickup::Pickup;
pub use plan::{Action, Encounter, Refusal, Stride, plan, step};
pub use shop::Purchase;
pub use stairs::{Climb, landing};
pub use state::State;
