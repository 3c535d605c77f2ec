//! Blockfall in the window. Nothing of it exists until its screen is entered.

mod colors;
mod controls;
mod dialogs;
mod feedback;
mod field;
mod hud;
mod layout;
mod lobby;
mod lobby_panel;
mod pieces;
mod profile;
mod round;
mod round_input;
mod sounds;
mod stage;
mod theme_offer;
mod wording;

use bevy::prelude::*;
pub use profile::{Profile, ThemeChoice};
pub use round::Round;
pub use theme_offer::{OfferTheme, is_theme_file};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(field::plugin);
}

/// The part that needs no window, renderer or device.
pub(super) fn headless_plugin(app: &mut App) {
    app.add_plugins((
        stage::plugin,
        profile::plugin,
        lobby::plugin,
        lobby_panel::plugin,
        dialogs::plugin,
        theme_offer::plugin,
        round::plugin,
        round_input::plugin,
        feedback::plugin,
        hud::plugin,
    ));
}
