//! Garden Siege in the window. Nothing of it exists until its screen is entered.

mod catalogue;
mod controls;
mod dialogs;
mod interval;
pub mod lawn;
mod loading;
mod menu;
mod panels;
mod profile;
mod save_file;
mod siege;
mod sounds;
mod sprites;
mod stage;
mod tooltip;
mod view;
mod ware;
mod wording;

use bevy::prelude::*;
pub use interval::Interval;
pub use profile::Profile;
pub use save_file::SaveFile;
pub use siege::Siege;
pub use stage::Stage;

/// It needs no window, renderer or device, since all of it is drawn by egui.
pub(super) fn headless_plugin(app: &mut App) {
    app.add_plugins((
        stage::plugin,
        loading::plugin,
        profile::plugin,
        save_file::plugin,
        menu::plugin,
        siege::plugin,
        interval::plugin,
        dialogs::plugin,
        sounds::plugin,
    ));
}
