//! Garden Siege's own dialogs. A wave stands still while any dialog is open.

pub mod help;
mod pause;
mod settings;
mod unlocks;
mod victory;

use bevy::prelude::*;
pub use help::Help;
pub use pause::Pause;
pub use settings::Settings;
pub use unlocks::Unlocks;
pub use victory::Victory;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((help::plugin, pause::plugin, settings::plugin, unlocks::plugin, victory::plugin));
}
