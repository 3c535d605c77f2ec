//! Magic Tower, with no engine in it.

pub mod definition;
pub mod history;
pub mod insight;
pub mod records;
pub mod rules;
pub mod walk;
pub mod wording;
