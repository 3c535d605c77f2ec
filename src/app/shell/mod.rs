//! What every game in the program shares: the window, input, dialogs, settings, theme, art and sound. It knows no game.

pub mod art;
pub mod audio;
pub mod bindings;
mod delivery;
pub mod dialogs;
mod engine;
pub mod fields;
pub mod focus;
pub mod fonts;
pub mod frames;
pub mod gamepad;
pub mod input;
pub mod interface;
pub mod notes;
pub mod persisted;
pub mod requests;
pub mod save_guard;
pub mod saver;
pub mod schedule;
pub mod settings;
#[cfg(test)]
pub mod sound_checks;
mod speaker;
mod startup_failure;
pub mod synth;
pub mod task;
pub mod theme;
pub mod tiles;
pub mod tune;
pub mod widgets;
pub mod window;
pub mod wrap;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        engine::plugin,
        headless_plugin,
        window::plugin,
        frames::plugin,
        input::take_over_from_egui,
        interface::plugin,
        gamepad::plugin,
        audio::plugin,
    ));
}

/// The part that needs no window, renderer or device.
pub fn headless_plugin(app: &mut App) {
    app.init_resource::<frames::Frames>()
        .init_resource::<frames::Waker>()
        .init_resource::<window::Canvas>()
        .init_resource::<focus::Focus>()
        .init_resource::<requests::Requests>()
        .init_resource::<audio::Jukebox>()
        .add_message::<audio::Sound>()
        .add_plugins((
            schedule::plugin,
            input::plugin,
            delivery::plugin,
            dialogs::plugin,
            save_guard::plugin,
            notes::plugin,
            settings::plugin,
        ));
}
