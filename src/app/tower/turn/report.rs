//! Tells the player what a turn has done: in the log, in speeches, and blow by blow.

use bevy::prelude::*;

use super::{Refused, Resolved};
use crate::app::shell::notes::{Note, Tone};
use crate::app::shell::settings::Preferences;
use crate::app::tower::log::News;
use crate::app::tower::ringside::Ringside;
use crate::app::tower::{CurrentGame, Page, Replay, Requests};
use crate::text::Language;
use crate::tower::rules::{Encounter, Refusal};
use crate::tower::story::{self, Speech};
use crate::tower::wording;

pub(super) fn log(mut resolved: MessageReader<Resolved>, game: Res<CurrentGame>, mut news: News) {
    for &Resolved(met) in resolved.read() {
        let tower = game.tower().clone();
        let words = move |language| wording::encounter(language, &tower, &met);
        if !matches!(met, Encounter::Stride(stride) if stride.hazard == 0) && words(Language::English).is_some() {
            news.log.push(Note::new(Tone::Plain, move |language| words(language).unwrap_or_default()));
        }
    }
}

/// A replay is not interrupted.
pub(super) fn dramatise(
    mut resolved: MessageReader<Resolved>,
    (game, replay): (Res<CurrentGame>, Option<Res<Replay>>),
    preferences: Res<Preferences>,
    mut ringside: ResMut<Ringside>,
    mut requests: ResMut<Requests>,
) {
    for Resolved(met) in resolved.read().filter(|_| replay.is_none()) {
        if matches!(met, Encounter::Combat(_)) && game.tower().has_chance() && preferences.settings.watch_fights {
            *ringside = Ringside::watching(&game);
        }
        match story::after(game.tower(), game.state(), met) {
            speeches if speeches.is_empty() => {}
            speeches if ringside.bout.is_some() => ringside.afterwards = Some(Page::Speech(speeches)),
            speeches => requests.push(Page::Speech(speeches)),
        }
    }
}

pub(super) fn refusals(
    mut refused: MessageReader<Refused>,
    game: Res<CurrentGame>,
    mut news: News,
    mut requests: ResMut<Requests>,
) {
    for &Refused { refusal, .. } in refused.read() {
        let tower = game.tower().clone();
        match refusal {
            Refusal::Greeted { at, direction } if tower.kind_at(at).thing.has_menu() => {
                requests.push(Page::Shop(at, direction))
            }
            Refusal::Greeted { at, .. } if let Some(speech) = Speech::of(&tower, at) => {
                requests.push(Page::Speech(vec![speech]))
            }
            _ => {
                let note = Note::new(Tone::Refusal, move |language| wording::refusal(language, &tower, refusal));
                if refusal == Refusal::Wall { news.log.push(note) } else { news.announce(note) }
            }
        }
    }
}
