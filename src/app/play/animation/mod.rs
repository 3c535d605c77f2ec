//! Motion on the board. It follows the state and catches up with it; it never holds the game back.

mod fade;
mod floats;
mod ghosts;
pub mod hero;

use bevy::prelude::App;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hero::plugin, ghosts::plugin, floats::plugin, fade::plugin));
}
