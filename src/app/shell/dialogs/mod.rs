//! The one stack of dialogs, and the dialogs that every game uses.

pub mod browser;
pub mod messages;
pub mod modal;
pub mod options;
pub mod rebinding;
pub mod stack;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((stack::plugin, browser::plugin, messages::plugin));
}
