//! The rules, each written once. [`plan`] says what a move would meet, and that encounter's `resolve` applies it.

mod ability;
mod combat;
mod door;
mod duel;
mod encounter;
mod hazard;
mod odds;
mod pickup;
mod plan;
mod shop;
mod stairs;
mod state;
mod tools;

use ability::Terms;
pub use ability::is_punished;
pub use combat::{Combat, Danger, Fight, Spoils, forecast, is_fatal, prospect};
pub use door::Unlock;
pub use duel::{Blow, BlowKind, Bout, Duel, LAST_ROUND};
pub use encounter::{Aim, Encounter};
pub use hazard::{Harm, Stride, Threat, hazard, threats};
pub use odds::{Odds, TRIALS, odds, odds_at};
pub use pickup::Pickup;
pub use plan::{Action, Opening, Refusal, plan, risk, step};
pub use shop::Purchase;
pub use stairs::{Climb, landing};
pub use state::State;
pub use tools::ToolUse;
