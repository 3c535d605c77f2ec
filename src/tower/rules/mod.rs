//! The rules, each written once.
//!
//! ```text
//! Action    --plan-->    Encounter | Refusal     reads only
//! Encounter --effects--> Effects                 reads only
//! Effect    --apply-->   State, and Facts        the only writer; a trigger may add further effects
//! ```
//!
//! [`resolve`] applies an encounter's effects, and [`step`] is `plan` and then `resolve`.

mod ability;
mod action;
mod apply;
mod cells;
mod combat;
mod context;
mod door;
mod duel;
mod effect;
mod encounter;
mod fight;
mod hazard;
mod odds;
mod pickup;
mod plan;
mod shop;
mod speech;
mod stairs;
mod state;
mod talk;
mod tools;

pub use ability::{Fight, Highlight, is_punished};
pub use action::{Action, Intent, Refusal};
pub use apply::apply;
pub use combat::{Combat, Reward};
pub use context::{FightContext, Site};
pub use door::Unlock;
pub use duel::{Blow, BlowKind, Duel, FightLog, LAST_ROUND};
pub use effect::{Effect, Effects, Fact};
pub use encounter::{Encounter, Seeding};
pub use fight::{Danger, forecast, is_fatal};
pub use hazard::{Harm, Movement, Threat, hazard, threats};
pub use odds::{Odds, TRIALS, expected_fight, odds, odds_at};
pub use pickup::Pickup;
pub use plan::{plan, resolve, risk, step};
pub use shop::Purchase;
pub use speech::{Speech, greetings};
pub use stairs::{Climb, landing};
pub use state::{PublicState, SearchKey, State, Variable};
pub use talk::{Reply, Talk};
pub use tools::ToolUse;
