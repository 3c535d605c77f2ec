//! The window, on Bevy: a [`shell`] of things that any game needs, and the [`tower`] inside it.

pub mod shell;
pub mod tower;

use bevy::prelude::*;

use crate::text::Language;

/// Opens the window at the title, and then carries out any command. Returns whether it closed without an error.
pub fn run(first: Option<tower::Command>, language: Option<Language>) -> bool {
    let mut app = App::new();
    shell::settings::load(&mut app, crate::store::home(), language);
    app.add_plugins((shell::plugin, tower::plugin));
    if let Some(command) = first {
        app.world_mut().resource_mut::<tower::Requests>().push(command);
    }
    app.run().is_success()
}
