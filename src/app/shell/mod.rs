//! What every game in the program shares: the window, input, settings, theme, art and sound.

pub mod art;
pub mod audio;
pub mod bindings;
pub mod controls;
mod engine;
pub mod fields;
pub mod focus;
pub mod fonts;
pub mod frames;
pub mod gamepad;
pub mod input;
pub mod modal;
pub mod notes;
pub mod options;
pub mod persisted;
pub mod rebinding;
pub mod save_guard;
pub mod saver;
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

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Tower,
    Editor,
    Blocks,
    Garden,
}

impl Screen {
    pub fn is_side_game(self) -> bool {
        !matches!(self, Self::Title | Self::Tower | Self::Editor)
    }
}

/// The order of work in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    ReadInput,
    Act,
    Present,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        engine::plugin,
        headless_plugin,
        window::plugin,
        frames::plugin,
        input::take_over_from_egui,
        gamepad::plugin,
        audio::plugin,
    ));
}

/// The part that needs no window, renderer or device.
pub fn headless_plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<frames::Frames>()
        .init_resource::<frames::Waker>()
        .init_resource::<window::Canvas>()
        .init_resource::<focus::Focus>()
        .init_resource::<audio::Jukebox>()
        .add_message::<audio::Sound>()
        .configure_sets(Update, (Phase::ReadInput, Phase::Act, Phase::Present).chain())
        .add_plugins((input::plugin, save_guard::plugin, notes::plugin, settings::plugin));
}
