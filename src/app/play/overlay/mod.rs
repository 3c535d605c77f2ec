//! What is written over the board.

mod extras;
mod figures;
mod highlights;
pub mod preview;

use bevy::prelude::*;

use super::board::scene::has_backdrop;
use super::view::Panel;
use crate::app::shell::schedule::Draw;

/// Below this many points to a cell, a figure could not be read, and the hero needs a ring to be found.
const SMALLEST_MARKED_CELL: f32 = 17.0;
/// The radius of an outline's corners, as a share of a cell.
const OUTLINE_CORNER: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((figures::plugin, extras::plugin, highlights::plugin, preview::plugin));
    // They are of the game as it is now.
    app.configure_sets(Draw, (Panel::Figures, Panel::Highlights, Panel::Preview).run_if(not(has_backdrop)));
}
