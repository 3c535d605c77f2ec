//! What has happened lately.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::game::{CurrentGame, Entering};
use super::turn::{Refused, Resolved, TalkEvent, Turn, TurnStep};
use crate::app::screen::InTower;
use crate::app::shell::notes::{Note, Toast, Tone};
use crate::text::{Describe, Language};
use crate::tower::rules::{Refusal, Reply};
use crate::tower::wording;
use crate::tr;

const KEPT_NOTES: usize = 40;

/// Newest last.
#[derive(Resource, Default, Deref)]
pub struct Log(VecDeque<Note>);

impl Log {
    pub fn push(&mut self, note: Note) {
        // Leaning on a wall or on undo must not wash the rest away.
        let words = |note: &Note| note.describe(Language::English);
        if note.tone != Tone::Plain && self.0.back().is_some_and(|last| words(last) == words(&note)) {
            return;
        }
        self.0.push_back(note);
        if self.0.len() > KEPT_NOTES {
            self.0.pop_front();
        }
    }
}

/// Logs a note, and also shows it over the board.
#[derive(Event, Clone)]
pub struct Announce(pub Note);

/// Something that the player asked for cannot be done. It is announced, with a sound.
#[derive(Event, Clone, Copy)]
pub struct Declined(pub fn(Language) -> String);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Log>()
        .add_systems(OnEnter(InTower), log_entry.in_set(Entering::Prepare))
        .add_systems(Turn, (log_encounters, log_refusals, log_silence).in_set(TurnStep::Report))
        .add_observer(announce)
        .add_observer(announce_declined);
}

fn announce(announced: On<Announce>, mut log: ResMut<Log>, mut toast: ResMut<Toast>) {
    log.push(announced.0.clone());
    toast.show(announced.0.clone());
}

fn announce_declined(declined: On<Declined>, mut commands: Commands) {
    commands.trigger(Announce(Note::refusal(declined.0)));
}

fn log_entry(game: Res<CurrentGame>, mut log: ResMut<Log>) {
    log.0.clear();
    let tower = game.tower().clone();
    log.push(Note::new(Tone::Plain, move |language| tr!(language, "entered", name = tower.name(language))));
}

fn log_encounters(mut resolved: MessageReader<Resolved>, game: Res<CurrentGame>, mut log: ResMut<Log>) {
    for &Resolved(met) in resolved.read() {
        let tower = game.tower().clone();
        let words = move |language| wording::encounter(language, &tower, &met);
        if words(Language::English).is_some() {
            log.push(Note::new(Tone::Plain, move |language| words(language).unwrap_or_default()));
        }
    }
}

fn log_refusals(
    mut commands: Commands,
    mut refused: MessageReader<Refused>,
    game: Res<CurrentGame>,
    mut log: ResMut<Log>,
) {
    for &Refused { refusal, .. } in refused.read() {
        let tower = game.tower().clone();
        let note = Note::refusal(move |language| wording::refusal(language, &tower, refusal));
        if refusal == Refusal::Wall {
            log.push(note);
        } else {
            commands.trigger(Announce(note));
        }
    }
}

fn log_silence(mut commands: Commands, mut talks: MessageReader<TalkEvent>, game: Res<CurrentGame>) {
    for &TalkEvent(talk) in talks.read() {
        if talk.reply == Reply::Silence {
            let tower = game.tower().clone();
            commands.trigger(Announce(Note::refusal(move |language| wording::nothing_more(language, &tower, &talk))));
        }
    }
}
