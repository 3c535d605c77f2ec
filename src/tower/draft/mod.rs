//! A tower that is being made: its edits, its folder and the solver's report on it.

mod document;
mod edit;
mod file_stats;
mod manifest_text;
mod recovery;
mod report;
mod rows;
pub mod shapes;
mod symbol_refusal;
pub mod unsaved;
mod writer;

pub use document::Document;
pub use edit::{Draft, Edit, SPARE_LETTERS};
pub use file_stats::FileStats;
pub use manifest_text::manifest_text;
pub use report::{Report, RouteSummary};
pub use rows::{FLOOR, STAIRS_DOWN, STAIRS_UP, WALL};
pub use symbol_refusal::SymbolRefusal;
pub use writer::write;
