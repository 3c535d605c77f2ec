//! What is written over the board.

mod figures;
mod highlights;
pub mod preview;

use bevy::prelude::App;

/// Below this many points to a cell, a figure could not be read, and the hero needs a ring to be found.
const SMALLEST_MARKED_CELL: f32 = 17.0;
/// The radius of an outline's corners, as a share of a cell.
const OUTLINE_CORNER: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((figures::plugin, highlights::plugin, preview::plugin));
}
