//! The rules, each written once.
//!
//! ```text
//! Action    --plan-->    Encounter | Refusal     reads only
//! Encounter --effects--> Effects                 reads only
//! Effect    --apply-->   State, and Facts        the only writer; a trigger may add further effects
//! ```
//!
//! [`resolve`] applies an encounter's effects, and [`step`] is `plan` and then `resolve`. In a tower with
//! more than the basics, `script` applies them, with all that its triggers add.

mod ability;
mod action;
mod apply;
mod boxes;
mod cells;
mod combat;
mod context;
mod dash;
mod deed;
mod door;
mod duel;
mod effect;
mod encounter;
mod fight;
mod flight;
mod hazard;
mod inventory;
mod levels;
mod odds;
mod pickup;
mod plan;
mod script;
mod shop;
mod speech;
mod squad;
mod stairs;
mod state;
mod status;
mod talk;
mod terrain;
mod tools;
mod turn;

pub use ability::{Fight, Highlight, is_punished};
pub use action::{Action, Intent, Refusal};
pub use apply::apply;
pub use combat::{Combat, Reward};
pub use context::{FightContext, Site};
pub use deed::{Act, Deed};
pub use door::{Unlock, can_open};
pub use duel::{Blow, BlowKind, Duel, FightLog, LAST_ROUND};
pub use effect::{Effect, Effects, Fact};
pub use encounter::{Encounter, Seeding};
pub use fight::{Danger, forecast, is_fatal};
pub use flight::flight_to;
pub use hazard::{Harm, Movement, Threat, Way, hazard, threats};
pub use inventory::has_use;
pub use odds::{Odds, TRIALS, expected_fight, odds, odds_at};
pub use pickup::Pickup;
pub use script::{Conditions, Offer, Question, Saying};
pub use script::{evaluate, evaluate_node, fill_in, has_known_trigger, has_trigger, question};
pub use shop::Purchase;
pub use speech::{Speech, greetings};
pub use squad::{Figures, figures, supporters};
pub use stairs::{Climb, landing, portal};
pub use state::{PublicState, SearchKey, State, Variable};
pub use status::poison_per_step;
pub use talk::{Reply, Talk};
pub use terrain::{afflictions, can_pass, slides};
pub use tools::ToolUse;
pub use turn::{begin, plan, resolve, risk, step, step_as_seen};
