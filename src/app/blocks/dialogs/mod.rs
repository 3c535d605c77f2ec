//! The dialogs over the difficulty screen.

pub mod any_key;
pub mod help;
pub mod import;
pub mod settings;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((any_key::plugin, help::plugin, import::plugin, settings::plugin));
}
