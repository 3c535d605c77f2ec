//! The editor. It shows a draft on the game's own board, and the solver reports on it after each edit.

mod autosave;
mod brush;
mod controls;
mod edits;
mod file_watch;
mod forms;
mod input;
mod panels;
mod pictures;
mod playtest;
mod saving;
mod selection;
mod session;
mod shown_floor;
mod solving;
mod state;
mod stroke;
mod swatches;
mod view;

use bevy::prelude::App;
pub use edits::ApplyEdit;
pub use saving::SaveTower;
pub use session::{EditDocument, OpenInEditor};
pub use state::Editor;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((session::plugin, saving::plugin, autosave::plugin, file_watch::plugin, solving::plugin))
        .add_plugins((input::plugin, selection::plugin, edits::plugin, pictures::plugin, playtest::plugin))
        .add_plugins((shown_floor::plugin, panels::plugin, forms::plugin));
}
