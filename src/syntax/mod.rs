//! The syntax of the files that people write: what is wrong with it, and where each part stands.

mod error;
pub mod ron_tree;

pub use error::{Excerpt, SyntaxError, character_name};
