//! Saving, loading, naming and exporting.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::controls::{Control, OnControl};
use super::cues::Cue;
use super::game::{CurrentGame, PositionChanged, ResultStore};
use super::log::Announce;
use crate::app::shell::audio::Sound;
use crate::app::shell::notes::{Note, Tone};
use crate::platform::storage::StoreError;
use crate::text::Describe;
use crate::tower::history::{NodeId, Slot, Slots, route};
use crate::tr;

#[derive(Event, Clone, Copy, Debug)]
pub struct QuickSave;

#[derive(Event, Clone, Copy, Debug)]
pub struct QuickLoad;

#[derive(Event, Clone, Debug)]
pub struct SaveAs(pub String);

#[derive(Event, Clone, Debug)]
pub struct Overwrite(pub Slot, pub String);

#[derive(Event, Clone, Debug)]
pub struct DeleteSave(pub Slot);

#[derive(Event, Clone, Copy, Debug)]
pub struct ExportRoute(pub NodeId);

/// A save has been written or deleted, or an attempt at that has failed.
#[derive(Event, Clone, Copy)]
pub struct SavesChanged;

#[derive(SystemParam)]
struct Saving<'w, 's> {
    commands: Commands<'w, 's>,
    sounds: MessageWriter<'w, Sound>,
    store: ResultStore<'w>,
}

impl Saving<'_, '_> {
    fn slots(&self) -> Slots {
        Slots::new(&self.store.home)
    }

    fn report(&mut self, outcome: Result<Note, StoreError>) {
        let note = outcome.unwrap_or_else(Note::failure);
        let cue = if note.tone == Tone::Good { Cue::Saved } else { Cue::Refusal };
        self.sounds.write(cue.into());
        self.commands.trigger(Announce(note));
        self.commands.trigger(SavesChanged);
    }
}

pub(super) fn no_saves_in_playtest() -> Note {
    Note::refusal(|language| tr!(language, "playtest-has-no-saves"))
}

fn saved() -> Note {
    Note::good(|language| tr!(language, "saved"))
}

pub(super) fn plugin(app: &mut App) {
    app.on_control(Control::Save, QuickSave)
        .on_control(Control::Load, QuickLoad)
        .add_observer(quick_save)
        .add_observer(quick_load)
        .add_observer(save_as)
        .add_observer(overwrite)
        .add_observer(delete)
        .add_observer(export);
}

fn quick_save(_: On<QuickSave>, mut saving: Saving, game: Res<CurrentGame>) {
    if saving.store.is_playtest() {
        saving.report(Ok(no_saves_in_playtest()));
        return;
    }
    let outcome = saving.slots().quick_save(&game);
    saving.report(outcome.map(|saved| Note::good(move |language| saved.describe(language))));
}

fn quick_load(_: On<QuickLoad>, mut saving: Saving, mut game: ResMut<CurrentGame>) {
    if saving.store.is_playtest() {
        saving.report(Ok(no_saves_in_playtest()));
        return;
    }
    match saving.slots().quick_load(game.tower()) {
        Ok(Some(saved)) => {
            game.load(saved);
            saving.commands.trigger(PositionChanged);
            saving.report(Ok(Note::good(|language| tr!(language, "loaded"))));
        }
        Ok(None) => saving.report(Ok(Note::refusal(|language| tr!(language, "nothing-saved")))),
        Err(error) => saving.report(Err(error)),
    }
}

fn save_as(save: On<SaveAs>, mut saving: Saving, game: Res<CurrentGame>) {
    let outcome = saving.slots().save_as(&game, &save.0);
    saving.report(outcome.map(|()| saved()));
}

fn overwrite(overwrite: On<Overwrite>, mut saving: Saving, game: Res<CurrentGame>) {
    let Overwrite(slot, name) = &*overwrite;
    saving.report(slot.overwrite(&game, name).map(|()| saved()));
}

fn delete(delete: On<DeleteSave>, mut saving: Saving) {
    saving.report(delete.0.delete().map(|()| Note::good(|language| tr!(language, "deleted"))));
}

fn export(
    export: On<ExportRoute>,
    mut saving: Saving,
    clipboard: Option<ResMut<EguiClipboard>>,
    game: Res<CurrentGame>,
) {
    let text = route::to_text(&game.tree().route_to(export.0));
    if let Some(mut clipboard) = clipboard {
        clipboard.set_text(&text);
    }
    let outcome = route::export(&saving.store.home, &text);
    saving.report(outcome.map(|path| Note::good(move |language| tr!(language, "exported", path = path))));
}
