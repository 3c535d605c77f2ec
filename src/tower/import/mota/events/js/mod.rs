//! Reads JavaScript into a small tree. None is ever run.

mod bundle;
mod cosmetic;
mod lower;
mod nesting;
mod program;
mod tree;

pub use bundle::assignments;
pub use cosmetic::{is_cosmetic, writes_game_state};
pub use program::{JsError, Program, read_data};
pub use tree::{Function, Js, Stmt, count_bindings, json_number, visit};
