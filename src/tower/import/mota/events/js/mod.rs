//! Reads JavaScript into a small tree. None is ever run.

mod bundle;
mod cosmetic;
mod lower;
mod nesting;
mod parser;
mod program;
mod tree;

pub use bundle::assignments;
pub use cosmetic::{is_cosmetic, replaces_engine_function, writes_game_state};
pub use parser::JsError;
pub use program::{Program, has_added_code, read_data};
pub use tree::{Function, Js, Stmt, count_bindings, json_number, visit};
