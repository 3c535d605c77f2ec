//! Triggers and their effects at work. docs/events.md describes them for authors.

mod agenda;
mod cells;
mod entering;
mod eval;
mod fights;
mod functions;
mod hero;
mod question;
mod runner;
mod statements;
mod triggers;
mod words;

pub(super) use agenda::Task;
pub(super) use eval::{Fuel, Scope};
pub use eval::{evaluate, evaluate_node};
pub use question::{Offer, Question, question};
pub(super) use runner::Runner;
pub use triggers::{Conditions, has_known_trigger, has_trigger};
pub(super) use triggers::{Sight, has_own_trigger, would_fire};
pub use words::{Saying, fill_in};
