//! Between two waves: the shop and the garden, in one frame.

mod actions;
mod input;
mod plot_details;
mod plots;
mod screen;
mod shop;
mod state;

use bevy::prelude::*;
pub use state::Interval;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, actions::plugin, input::plugin, screen::plugin));
}
