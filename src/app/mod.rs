//! The window, on Bevy: a [`shell`] of things that any game needs, and the rooms inside it.

pub mod blocks;
pub mod editor;
pub mod garden;
pub mod play;
pub mod screen;
pub mod shell;
pub mod title;

use bevy::prelude::*;
use shell::requests::{Request, Requests};

use crate::platform::storage;
use crate::text::Language;

/// `opening` takes the place of the title screen. Returns whether the window closed without an error.
pub fn run(opening: Option<Request>, language: Option<Language>) -> bool {
    let mut app = App::new();
    shell::settings::load(&mut app, storage::home(), language);
    app.add_plugins((shell::plugin, rooms, blocks::plugin));
    if let Some(request) = opening {
        app.world_mut().resource_mut::<Requests>().push(request);
    }
    // Ctrl+C closes the window in good order, with the code of an interrupt.
    [AppExit::Success, AppExit::from_code(130)].contains(&app.run())
}

/// All of the games that needs no window, renderer or device.
pub fn rooms(app: &mut App) {
    app.add_plugins((
        screen::plugin,
        play::plugin,
        editor::plugin,
        title::plugin,
        blocks::headless_plugin,
        garden::headless_plugin,
    ));
}
