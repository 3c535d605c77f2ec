//! Motion on the board. It follows the state and catches up with it; it never holds the game back.

mod changes;
mod fade;
mod floats;
mod ghosts;
pub mod hero;
mod marks;
mod ripples;

use bevy::prelude::App;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hero::plugin, ghosts::plugin, marks::plugin, floats::plugin, ripples::plugin, fade::plugin));
}
