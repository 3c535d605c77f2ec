//! The editor's dialogs. A form changes the draft as it is typed in, so closing one loses nothing.

mod conflict;
pub mod entry;
mod entry_fields;
pub mod floor;
mod form;
pub mod help;
pub mod hero;
pub mod leave;
pub mod new_entry;
mod parts;
pub mod playtest;
pub mod tower;

use bevy::prelude::App;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((tower::plugin, hero::plugin, floor::plugin, entry::plugin, new_entry::plugin)).add_plugins((
        playtest::plugin,
        leave::plugin,
        conflict::plugin,
        help::plugin,
    ));
}
