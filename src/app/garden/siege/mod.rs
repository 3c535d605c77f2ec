//! A wave in the window.

mod advance;
mod brush;
mod effect_list;
mod effects;
mod figures;
mod hud;
mod input;
mod layout;
mod lifecycle;
mod progress;
mod screen;
mod state;
mod terrain;

use bevy::prelude::*;
pub use state::Siege;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((lifecycle::plugin, input::plugin, advance::plugin, progress::plugin, screen::plugin));
}
