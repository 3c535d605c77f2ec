//! The tree of moves, and its forms on disk: saves and routes.

mod game;
pub mod h5route;
mod landmarks;
mod notes;
mod outline;
pub mod route;
mod save;
mod sight;
mod slots;
mod tree;

pub use game::{Game, Reach};
pub use landmarks::{Landmark, Landmarks};
pub use notes::{CellNote, Mark, Notes};
pub use outline::{Outline, Point};
pub use save::{Save, SaveFile};
pub use slots::{AutosaveSlot, QuickSaved, Slot, SlotKind, Slots};
pub use tree::{NodeId, Tree, UndoGroup};
