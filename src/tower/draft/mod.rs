//! A tower that is being made: its edits, its folder and the solver's report on it.

mod document;
mod edit;
mod edit_refusal;
mod file_stats;
mod guard;
mod manifest_text;
mod recovery;
mod references;
mod report;
mod rows;
pub mod shapes;
mod symbol_refusal;
pub mod unsaved;
mod writer;

pub use document::Document;
pub use edit::{Draft, Edit, SPARE_LETTERS};
pub use edit_refusal::{EditRefusal, Section};
pub use file_stats::FileStats;
pub use manifest_text::manifest_text;
pub use references::cells_with_events;
pub use report::{Report, RouteSummary};
pub use rows::{FLOOR, STAIRS_DOWN, STAIRS_UP, WALL};
pub use symbol_refusal::SymbolRefusal;
pub use writer::write;
