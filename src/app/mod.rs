//! The window, on Bevy: a [`shell`] of things that any game needs, with the [`tower`] and the side games inside it.

pub mod blocks;
pub mod garden;
pub mod interface;
pub mod shell;
pub mod tower;

use std::path::PathBuf;

use bevy::prelude::*;
use shell::Screen;
use shell::input::{Input, Inputs};

use crate::text::Language;

/// What the window shows first.
pub enum Opening {
    Screen(Screen),
    Tower(tower::Command),
    /// Blockfall's offer to import this file.
    Theme(PathBuf),
}

/// Returns whether the window closed without an error.
pub fn run(opening: Opening, language: Option<Language>) -> bool {
    let mut app = App::new();
    shell::settings::load(&mut app, crate::platform::storage::home(), language);
    app.add_plugins((shell::plugin, headless_games, interface::plugin, tower::plugin, blocks::plugin));
    match opening {
        Opening::Screen(screen) => _ = app.insert_state(screen),
        Opening::Tower(command) => app.world_mut().resource_mut::<tower::Requests>().push(command),
        Opening::Theme(path) => {
            app.insert_state(Screen::Blocks).world_mut().resource_mut::<Inputs>().queue.push_back(Input::Drop(path));
        }
    }
    // Ctrl+C closes the window in good order, with the code of an interrupt.
    [AppExit::Success, AppExit::from_code(130)].contains(&app.run())
}

/// The part of each game that needs no window, renderer or device.
pub fn headless_games(app: &mut App) {
    app.add_plugins((tower::headless_plugin, blocks::headless_plugin, garden::headless_plugin));
}
