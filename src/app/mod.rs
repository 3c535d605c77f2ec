//! The window, on Bevy: a [`shell`] of things that any game needs, and the [`tower`] inside it.

pub mod shell;
pub mod tower;

use std::sync::Arc;

use bevy::prelude::*;

use crate::text::Language;
use crate::tower::definition::Tower;

/// Opens the window, at the title or straight in a tower. Returns whether it closed without an error.
pub fn run(tower: Option<Arc<Tower>>, language: Option<Language>) -> bool {
    let mut app = App::new();
    shell::settings::load(&mut app, crate::store::home(), language);
    app.add_plugins((shell::plugin, tower::plugin));
    if let Some(tower) = tower {
        app.world_mut().resource_mut::<tower::Requests>().push(tower::SessionCommand::Resume(tower));
    }
    app.run().is_success()
}
