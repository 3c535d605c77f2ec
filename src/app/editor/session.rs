//! Opening and closing the editor. It holds one tower at a time.

use std::path::PathBuf;

use bevy::prelude::*;

use super::autosave::{self, Autosave, DiscardAutosave};
use super::state::Editor;
use crate::app::screen::{DraftOpen, Screen};
use crate::app::shell::dialogs::messages;
use crate::app::shell::frames::Waker;
use crate::app::shell::notes::{Note, Toast};
use crate::app::shell::settings::Home;
use crate::platform::storage;
use crate::tower::draft::{Document, unsaved};
use crate::tr;

/// A tower's folder, a place for a new one, or a built-in name.
#[derive(Event, Clone, Debug)]
pub struct OpenInEditor(pub PathBuf);

#[derive(Event, Clone, Debug)]
pub struct EditDocument(pub Box<Document>);

/// Goes to the title, and discards whatever is not saved.
#[derive(Event, Clone, Copy)]
pub struct CloseEditor;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(DraftOpen), (autosave::finish, remove_editor).chain())
        .add_observer(open_folder)
        .add_observer(open_document.run_if(not(in_state(DraftOpen))))
        .add_observer(close.run_if(in_state(Screen::Editor)));
}

fn open_folder(open: On<OpenInEditor>, mut commands: Commands, home: Res<Home>) {
    match Document::open(&open.0, &home) {
        Ok(document) => commands.trigger(EditDocument(document.into())),
        Err(error) => commands.queue(messages::explain(error)),
    }
}

fn open_document(open: On<EditDocument>, mut commands: Commands) {
    let document = Document::clone(&open.0);
    commands.queue(move |world: &mut World| {
        if let Err(note) = begin(world, document) {
            messages::explain(note).run(world);
        }
    });
}

fn begin(world: &mut World, mut document: Document) -> Result<(), Note> {
    let lock = unsaved::claim(world.resource::<Home>(), document.folder()).map_err(Note::failure)?;
    recover_unsaved_work(world, &mut document)?;
    world.insert_resource(Autosave::start(lock, world.resource::<Waker>()));
    world.insert_resource(Editor::new(document));
    world.resource_mut::<NextState<Screen>>().set(Screen::Editor);
    Ok(())
}

/// The first edit would write over a draft that cannot be read. A damaged one is set aside; any other stops the opening.
fn recover_unsaved_work(world: &mut World, document: &mut Document) -> Result<(), Note> {
    if let Err(error) = unsaved::recover(world.resource::<Home>(), document) {
        if !error.is_damage() {
            return Err(Note::failure(error));
        }
        storage::set_aside(&error.path).map_err(Note::failure)?;
        world.resource_mut::<Toast>().show(Note::failure(error));
    }
    if document.is_changed() {
        world.resource_mut::<Toast>().show(Note::good(|language| tr!(language, "draft-recovered")));
    }
    Ok(())
}

fn close(_: On<CloseEditor>, mut commands: Commands, mut next_screen: ResMut<NextState<Screen>>) {
    commands.trigger(DiscardAutosave);
    next_screen.set(Screen::Title);
}

fn remove_editor(mut commands: Commands) {
    commands.remove_resource::<Editor>();
}
