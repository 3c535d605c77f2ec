//! The solver in the game: the lamp, hints and par. It runs on other threads, and rests once it has its answer.

pub mod hints;
pub mod lamp;
pub mod oracle;
pub mod par;

use bevy::prelude::App;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((oracle::plugin, lamp::plugin, hints::plugin, par::plugin));
}
