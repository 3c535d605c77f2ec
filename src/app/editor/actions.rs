//! Carries out the editor's commands.

use std::sync::Arc;

use bevy::prelude::*;

use super::forms::Form;
use super::{Brush, EditCommand, Editor, Leaving};
use crate::app::shell::Screen;
use crate::app::shell::frames::Waker;
use crate::app::shell::notes::{Note, Toast, Tone};
use crate::app::shell::settings::Home;
use crate::app::tower::dialogs::{Dialog, Dialogs};
use crate::app::tower::{Page, Requests, SessionCommand};
use crate::platform::storage;
use crate::tower::definition::{Fault, Pos, Resources, Start, Tower};
use crate::tower::draft::{Document, Edit, FLOOR, Stamp, unsaved};
use crate::tower::history::route;
use crate::tr;

pub(in crate::app::tower) fn carry_out(world: &mut World, command: EditCommand) {
    let home = world.resource::<Home>().clone();
    let outcome = match command {
        EditCommand::Open(folder) => {
            Document::open(&folder, &home).map_err(Note::failure).and_then(|document| begin(world, document))
        }
        EditCommand::Begin(document) => begin(world, *document),
        command => {
            world.try_resource_scope(|world, mut editor| act(world, &mut editor, command)).map_or(Ok(()), |done| {
                done.map(|has_left| {
                    if has_left {
                        world.remove_resource::<Editor>();
                        world.resource_mut::<Requests>().push(SessionCommand::ToTitle);
                    }
                })
            })
        }
    };
    if let Err(note) = outcome {
        world.resource_mut::<Dialogs>().push(Dialog::Notice(note));
    }
}

/// The first edit would write over a draft that cannot be read. A damaged one is set aside; any other stops the opening.
fn begin(world: &mut World, mut document: Document) -> Result<(), Note> {
    let home = world.resource::<Home>();
    let claim = unsaved::claim(home, document.folder()).map_err(Note::failure)?;
    match unsaved::recover(home, &mut document) {
        Err(error) if error.is_damage() => {
            storage::set_aside(&error.path).map_err(Note::failure)?;
            world.resource_mut::<Toast>().show(Note::failure(error));
        }
        recovered => recovered.map_err(Note::failure)?,
    }
    if document.is_changed() {
        world.resource_mut::<Toast>().show(Note::new(Tone::Good, |language| tr!(language, "draft-recovered")));
    }
    world.resource_mut::<Dialogs>().close_all();
    let editor = Editor::new(document, claim, world.resource::<Waker>());
    world.insert_resource(editor);
    world.resource_mut::<NextState<Screen>>().set(Screen::Editor);
    Ok(())
}

/// Gives whether the editor is to close.
fn act(world: &mut World, editor: &mut Editor, command: EditCommand) -> Result<bool, Note> {
    match command {
        EditCommand::Open(_) | EditCommand::Begin(_) => {}
        EditCommand::Edit(edit) => {
            world.resource_mut::<Dialogs>().close_all();
            editor.edit(edit, false);
        }
        EditCommand::Amend(edit) => editor.edit(edit, true),
        EditCommand::Create(entry) => {
            let no_letter = || Note::new(Tone::Failure, |language| tr!(language, "no-spare-letter"));
            let letter = editor.draft().spare_letter().ok_or_else(no_letter)?;
            editor.edit(editor.draft().defining(letter, *entry), false);
            editor.choose(letter);
            world.resource_mut::<Dialogs>().close_all();
            world.resource_mut::<Requests>().push(Page::Form(Form::Entry(letter)));
        }
        EditCommand::Import(letter, file) => {
            editor.edit(editor.document.importing(letter, &file).map_err(Note::failure)?, false);
            world.resource_mut::<Dialogs>().close_browser();
        }
        EditCommand::Undo => editor.change(Document::undo),
        EditCommand::Redo => editor.change(Document::redo),
        EditCommand::Save => _ = save(world, editor)?,
        EditCommand::Reload { keeps_draft } => {
            world.resource_mut::<Dialogs>().close_all();
            editor.change(|document| document.reload(keeps_draft)).map_err(Note::failure)?;
        }
        EditCommand::Leave(Leaving::AskIfChanged) if editor.document.is_changed() => {
            world.resource_mut::<Requests>().push(Page::Form(Form::Leave));
        }
        EditCommand::Leave(Leaving::Saving) => return save(world, editor),
        EditCommand::Leave(_) => {
            discard_draft(world, editor);
            return Ok(true);
        }
        EditCommand::Brush(brush) => (editor.brush, editor.stroke) = (brush, None),
        EditCommand::Letter(letter) => editor.choose(letter),
        EditCommand::Floor(floor) => editor.show(floor, editor.cursor.map(|cell| Pos { floor, ..cell })),
        EditCommand::Point(cell) => editor.show(cell.floor, Some(cell)),
        EditCommand::ToggleRoute => editor.shows_route ^= true,
        EditCommand::Playtest(from) => {
            let refusal = |fault: Fault| match editor.faults.is_empty() {
                true => Note::failure(fault),
                false => Note::new(Tone::Failure, |language| tr!(language, "mend-before-playtest")),
            };
            let tower = editor.playtest_tower(from).map_err(refusal)?;
            world.resource_mut::<Requests>().push(SessionCommand::Playtest(tower));
        }
    }
    Ok(false)
}

/// Gives whether it saved. It asks first if the files have been changed outside.
fn save(world: &mut World, editor: &mut Editor) -> Result<bool, Note> {
    world.resource_mut::<Dialogs>().close_all();
    if editor.document.is_stale(&Stamp::of(editor.document.folder())) {
        world.resource_mut::<Requests>().push(Page::Form(Form::Conflict));
        return Ok(false);
    }
    editor.document.save().map_err(Note::failure)?;
    editor.upkeep.note_save();
    let path = editor.document.folder().to_owned();
    world
        .resource_mut::<Toast>()
        .show(Note::new(Tone::Good, move |language| tr!(language, "tower-saved", path = path)));
    discard_draft(world, editor);
    Ok(true)
}

fn discard_draft(world: &World, editor: &mut Editor) {
    editor.upkeep.discard_draft(world.resource::<Home>(), editor.document.folder());
}

impl Editor {
    pub(super) fn change<T>(&mut self, change: impl FnOnce(&mut Document) -> T) -> T {
        let before = self.draft().clone();
        let result = change(&mut self.document);
        if *self.draft() != before {
            self.refresh();
        }
        result
    }

    fn edit(&mut self, edit: Edit, is_from_form: bool) {
        let goes_to = match edit {
            Edit::AddFloor(below) => below + 1,
            Edit::SwapFloors(_, to) => to,
            _ => self.floor,
        };
        let joins_last = is_from_form && self.is_amending;
        if self.change(|document| document.edit(edit, joins_last)) {
            self.is_amending = is_from_form;
            self.show(goes_to, self.cursor.filter(|cell| cell.floor == goes_to));
        }
    }

    fn show(&mut self, floor: u8, cursor: Option<Pos>) {
        self.floor = floor.min(*self.tower.all_floors().end());
        (self.cursor, self.stroke) = (cursor.filter(|&cell| self.tower.contains(cell)), None);
    }

    fn choose(&mut self, letter: char) {
        self.letter = letter;
        if !self.brush.paints() {
            self.brush = Brush::Pencil;
        }
    }

    /// It carries the solver's route as its par, so that the lamp and hints start from there.
    fn playtest_tower(&self, from: Option<(Pos, Resources)>) -> Result<Arc<Tower>, Fault> {
        let mut draft = self.draft().clone();
        if let Some((cell, hero)) = from {
            draft.apply(draft.changing(|manifest| manifest.hero = Start::of(hero, cell)));
            // He takes the place of whatever stands there, unless the tower would be at fault without it.
            let mut cleared = draft.clone();
            cleared.apply(Edit::Paint(vec![cell], FLOOR));
            draft = if cleared.sketch().faults.is_empty() { cleared } else { draft };
        }
        let mut blueprint = draft.blueprint();
        let best = self.report.as_ref().and_then(|report| report.best.as_ref());
        blueprint.par = best.map(|best| route::to_text(&best.route.moves)).or(blueprint.par);

        Tower::from_blueprint(blueprint).map(Arc::new)
    }
}
