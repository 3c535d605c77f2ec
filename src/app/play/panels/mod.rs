//! The panels around the board. Each draws itself, and gives what the player asked of it.

mod advice;
mod fight;
mod lamp;
mod log;
mod manual;
mod replay_bar;
mod replayed_question;
mod status;
mod toolbar;

use bevy::prelude::App;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((toolbar::plugin, replay_bar::plugin, replayed_question::plugin, manual::plugin, fight::plugin));
    app.add_plugins((status::plugin, lamp::plugin, advice::plugin, log::plugin));
}
