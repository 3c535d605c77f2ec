//! The tower in the window. Input and panels ask for [`Command`]s; `dispatch` carries them out in order.

pub mod advice;
mod board;
mod command;
pub mod dialogs;
mod dispatch;
pub mod editor;
mod ending;
pub mod interface;
mod keys;
pub mod layout;
mod log;
mod music;
mod panels;
mod play;
mod replay;
pub mod ringside;
mod saving;
mod session;
pub mod shelf;
mod sounds;
mod tips;
pub mod turn;

use bevy::prelude::App;

pub use command::*;
pub use log::Log;
pub use replay::Replay;
pub use session::{CurrentGame, Viewing};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((board::plugin, music::plugin));
}

/// The part that needs no window, renderer or device.
pub(super) fn headless_plugin(app: &mut App) {
    app.init_resource::<ending::Ending>()
        .init_resource::<Log>()
        .init_resource::<dialogs::Dialogs>()
        .init_resource::<board::Marks>()
        .add_plugins((
            dispatch::plugin,
            session::plugin,
            turn::plugin,
            replay::plugin,
            editor::plugin,
            ringside::plugin,
            shelf::plugin,
            tips::plugin,
            advice::plugin,
        ));
}
