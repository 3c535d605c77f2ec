//! What has happened lately.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;
use enum_map::EnumMap;

use super::game::{Activity, CurrentGame, Entering, GameBegan};
use super::turn::{ActEvent, Happened, Refused, Resolved, TalkEvent, Turn, TurnStep};
use crate::app::screen::InTower;
use crate::app::shell::notes::{Note, Toast, Tone};
use crate::text::{Describe, Language};
use crate::tower::definition::Tower;
use crate::tower::rules::{self, Deed, Encounter, Fact, Refusal, Reply, Saying};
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
        .add_systems(Turn, log_answers.after(TurnStep::Collide).before(TurnStep::Resolve))
        .add_systems(Turn, (log_encounters, log_facts, log_refusals, log_silence).chain().in_set(TurnStep::Report))
        .add_observer(log_opening)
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

/// It runs before the answer is given, while the question can still be read.
fn log_answers(mut acts: MessageReader<ActEvent>, game: Res<CurrentGame>, mut log: ResMut<Log>) {
    for ActEvent(act) in acts.read() {
        if let Deed::Choose(index) = act.deed
            && let Some(mut question) = rules::question(game.tower(), game.state())
        {
            let choice = question.choices.swap_remove(index.into()).text;
            log.push(Note::new(Tone::Plain, move |language| {
                tr!(language, "log-chose", choice = choice.describe(language))
            }));
        } else if let Deed::Answer(number) = act.deed {
            log.push(Note::new(Tone::Plain, move |language| tr!(language, "log-answered", number = u64::from(number))));
        }
    }
}

/// A replay opens no speeches, so it logs them.
fn log_facts(
    mut happened: MessageReader<Happened>,
    mut resolved: MessageReader<Resolved>,
    mut log: ResMut<Log>,
    mut toast: ResMut<Toast>,
    game: Res<CurrentGame>,
    activity: Res<State<Activity>>,
) {
    let tower = game.tower();
    let Some(Resolved(met)) = resolved.read().last().filter(|_| !tower.is_basic()) else {
        happened.clear();
        return;
    };
    let facts: Vec<Fact> = happened.read().map(|Happened(fact)| fact.clone()).collect();
    for fact in &facts {
        if let Fact::Said(saying) = fact
            && *activity.get() == Activity::Replay
        {
            log.push(quotation(tower.clone(), saying.clone()));
        } else if let Fact::Noted(line) = fact
            && *activity.get() == Activity::Playing
            && !line.describe(Language::English).is_empty()
        {
            let line = line.clone();
            toast.show(Note::new(Tone::Plain, move |language| line.describe(language)));
        }
    }
    log_consequences(&mut log, tower, Some(met), &facts);
}

fn log_opening(began: On<GameBegan>, game: Res<CurrentGame>, mut log: ResMut<Log>) {
    log_consequences(&mut log, game.tower(), None, &began.0);
}

fn log_consequences(log: &mut Log, tower: &Tower, met: Option<&Encounter>, facts: &[Fact]) {
    let lines = EnumMap::from_fn(|language| wording::consequences(language, tower, met, facts));
    let count = lines[Language::English].len();
    for index in count.saturating_sub(KEPT_NOTES)..count {
        let line = EnumMap::from_fn(|language: Language| lines[language].get(index).cloned().unwrap_or_default());
        log.push(Note::new(Tone::Plain, move |language| line[language].clone()));
    }
}

fn quotation(tower: Arc<Tower>, saying: Arc<Saying>) -> Note {
    Note::new(Tone::Aside, move |language| {
        let words = saying.text.describe(language);
        match wording::speaker(language, &tower, &saying) {
            Some(name) => tr!(language, "met-item", name = name, gain = words),
            None => words,
        }
    })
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
