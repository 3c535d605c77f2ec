//! Playing a tower. Each module is a plugin that registers its own systems and observes the events that it cares about.

pub mod advice;
mod aiming;
mod animation;
mod autosave;
pub mod board;
mod collecting;
pub mod controls;
mod cues;
mod cursor;
pub mod dialogs;
mod ending;
pub mod fight_playback;
pub mod game;
mod input;
mod items;
pub mod log;
mod music;
pub mod overlay;
mod panels;
pub mod profile;
pub mod replay;
pub mod rewind;
pub mod saving;
pub mod session;
mod shown_floor;
mod sounds;
mod timeline;
mod tips;
pub mod turn;
pub mod view;
pub mod walking;
pub mod widgets;

use bevy::prelude::App;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((game::plugin, profile::plugin, session::plugin, autosave::plugin, saving::plugin))
        .add_plugins((input::plugin, walking::plugin, aiming::plugin, rewind::plugin, replay::plugin, turn::plugin))
        .add_plugins((collecting::plugin, cursor::plugin))
        .add_plugins((log::plugin, tips::plugin, fight_playback::plugin, ending::plugin, advice::plugin))
        .add_plugins((
            board::plugin,
            shown_floor::plugin,
            timeline::plugin,
            animation::plugin,
            sounds::plugin,
            music::plugin,
        ))
        .add_plugins((view::plugin, overlay::plugin, panels::plugin, dialogs::plugin));
}
