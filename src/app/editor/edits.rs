//! Changing the draft, and taking changes back.

use bevy::prelude::*;

use super::state::Editor;
use crate::app::screen::Screen;
use crate::app::shell::dialogs::stack;
use crate::app::shell::notes::{Note, Toast};
use crate::tower::draft::{Document, Edit};

/// Makes an edit as one step of undo, and closes any form.
#[derive(Event, Clone, Debug)]
pub struct ApplyEdit(pub Edit);

/// An edit from the open form, which stays open.
#[derive(Event, Clone)]
pub struct ApplyFormEdit(pub Edit);

#[derive(Event, Clone, Copy)]
pub struct UndoEdit;

#[derive(Event, Clone, Copy)]
pub struct RedoEdit;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply.run_if(in_state(Screen::Editor)))
        .add_observer(apply_in_form.run_if(in_state(Screen::Editor)))
        .add_observer(undo.run_if(in_state(Screen::Editor)))
        .add_observer(redo.run_if(in_state(Screen::Editor)));
}

fn apply(edit: On<ApplyEdit>, mut commands: Commands, mut editor: ResMut<Editor>, mut toast: ResMut<Toast>) {
    commands.queue(stack::close_all);
    match editor.draft().check(&edit.0) {
        Ok(()) => editor.edit(edit.0.clone()),
        Err(refusal) => toast.show(Note::failure(refusal)),
    }
}

fn apply_in_form(edit: On<ApplyFormEdit>, mut editor: ResMut<Editor>, mut toast: ResMut<Toast>) {
    match editor.draft().check(&edit.0) {
        Ok(()) => editor.edit_in_form(edit.0.clone()),
        Err(refusal) => toast.show(Note::failure(refusal)),
    }
}

fn undo(_: On<UndoEdit>, mut editor: ResMut<Editor>) {
    editor.change_document(Document::undo);
}

fn redo(_: On<RedoEdit>, mut editor: ResMut<Editor>) {
    editor.change_document(Document::redo);
}
