//! Saving, loading, naming and exporting.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::dialogs::Dialogs;
use super::ending::Ending;
use super::log::News;
use super::session::Keeping;
use super::sounds::Cue;
use super::{CurrentGame, SaveCommand};
use crate::app::shell::audio::Sound;
use crate::app::shell::notes::{Note, Tone};
use crate::platform::storage::StoreError;
use crate::text::Describe;
use crate::tower::history::{Game, Slots, route};
use crate::tr;

#[expect(clippy::too_many_arguments, reason = "a Bevy system")]
pub(super) fn carry_out(
    In(command): In<SaveCommand>,
    mut game: Option<ResMut<CurrentGame>>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
    mut dialogs: ResMut<Dialogs>,
    mut sounds: MessageWriter<Sound>,
    mut ending: ResMut<Ending>,
    mut news: News,
    keeping: Keeping,
) {
    let (home, slots) = (&keeping.home, Slots::new(&keeping.home));
    let saved = |()| Note::new(Tone::Good, |language| tr!(language, "saved"));
    let outcome = match (command, game.as_deref_mut()) {
        (SaveCommand::Delete(slot), _) => {
            slot.delete().map(|()| Note::new(Tone::Good, |language| tr!(language, "deleted")))
        }
        (_, None) => return,
        (SaveCommand::QuickSave | SaveCommand::QuickLoad, _) if keeping.is_playtest() => Ok(no_saves()),
        (SaveCommand::QuickSave, Some(game)) => {
            slots.quick_save(game).map(|saved| Note::new(Tone::Good, move |language| saved.describe(language)))
        }
        (SaveCommand::QuickLoad, Some(game)) => {
            dialogs.close_all();
            ending.show_again();
            quick_load(&slots, game)
        }
        (SaveCommand::SaveAs(name), Some(game)) => slots.save_as(game, &name).map(saved),
        (SaveCommand::Overwrite(slot, name), Some(game)) => slot.overwrite(game, &name).map(saved),
        (SaveCommand::NamePoint(node, name), Some(game)) => {
            game.rename(node, &name);
            return dialogs.refresh(home, Some(game));
        }
        (SaveCommand::ExportRoute(node), Some(game)) => {
            let text = route::to_text(&game.tree().route_to(node));
            if let Some(clipboard) = &mut clipboard {
                clipboard.set_text(&text);
            }
            route::export(home, &text)
                .map(|path| Note::new(Tone::Good, move |language| tr!(language, "exported", path = path)))
        }
    };
    let note = outcome.unwrap_or_else(Note::failure);
    sounds.write(if note.tone == Tone::Good { Cue::Saved } else { Cue::Refusal }.into());
    news.announce(note);
    dialogs.refresh(home, game.as_deref().map(|game| &game.0));
}

pub(super) fn no_saves() -> Note {
    Note::new(Tone::Refusal, |language| tr!(language, "playtest-has-no-saves"))
}

fn quick_load(slots: &Slots, game: &mut Game) -> Result<Note, StoreError> {
    Ok(match slots.quick_load(game.tower())? {
        Some(saved) => {
            game.load(saved);
            Note::new(Tone::Good, |language| tr!(language, "loaded"))
        }
        None => Note::new(Tone::Refusal, |language| tr!(language, "nothing-saved")),
    })
}
