//! The coach in the window: the lamp, hints and par. It runs on other threads, and rests once it has its answer.

pub mod coach;
pub mod hints;
pub mod lamp;
pub mod par;
pub mod prospects;
pub mod rescue;

use bevy::prelude::App;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((coach::plugin, lamp::plugin, rescue::plugin, prospects::plugin, hints::plugin, par::plugin));
}
