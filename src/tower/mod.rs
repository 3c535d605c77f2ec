//! Magic Tower, with no engine in it.

pub mod coach;
pub mod definition;
pub mod draft;
pub mod generator;
pub mod history;
pub mod import;
pub mod insight;
pub mod monster_table;
pub mod records;
pub mod rules;
pub mod solver;
pub mod walk;
pub mod wording;

#[cfg(test)]
#[path = "../../tests/support/towers.rs"]
#[allow(dead_code, reason = "shared with the integration tests")]
mod test_towers;
