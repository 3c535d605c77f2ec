//! Hints, and the solver playing to the end.

use bevy::prelude::*;

use super::coach::{Adviser, ReadAdviser, no_claims};
use crate::app::play::controls::{Control, OnControl};
use crate::app::play::game::{Activity, CurrentGame, InitPerGame};
use crate::app::play::log::Announce;
use crate::app::play::replay::WatchOn;
use crate::app::play::turn::Moves;
use crate::app::play::walking::Browse;
use crate::app::shell::frames::Frames;
use crate::app::shell::notes::Note;
use crate::app::shell::requests::Requests;
use crate::app::shell::schedule::Phase;
use crate::app::shell::task::Task;
use crate::tower::coach::{Hint, Trail};
use crate::tower::history::{Game, NodeId};
use crate::tower::solver::Answer;
use crate::tower::wording;

/// Each time, the hint says more. At last it is played.
#[derive(Event, Clone, Copy)]
struct AskForHint;

#[derive(Event, Clone, Copy)]
pub struct WatchSolver;

/// A hint for the present position that has been found elsewhere.
#[derive(Event, Clone)]
pub struct ShowHint(pub Hint);

/// The player has been told something that is as good as a hint.
#[derive(Event, Clone, Copy)]
pub struct NoteAid;

#[derive(Resource, Default)]
pub struct Hints {
    pub shown: Option<Hint>,
    since: Option<NodeId>,
    /// The node that was asked about, if the answer is to be watched rather than hinted at.
    watched_from: Option<NodeId>,
    thinking: Option<Task<(Answer, Option<Hint>)>>,
}

impl Hints {
    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    fn think(game: &Game, adviser: Adviser) -> Self {
        let trail = Trail::of(game);
        let state = game.state().clone();
        let thinking = adviser.ask(move |coach, cancel| {
            let answer = coach.advise(&trail, cancel);
            let hint = answer.route.as_ref().and_then(|route| Hint::first(trail.tower(), &state, route));
            (answer, hint)
        });
        Self { shown: None, since: Some(Hint::occasion(game)), watched_from: None, thinking: Some(thinking) }
    }

    fn drop_if_outdated(&mut self, game: &Game) {
        let is_spoilt = self.shown.as_ref().is_some_and(|hint| hint.is_spoilt(game));
        if is_spoilt || self.since.is_some_and(|since| since != Hint::occasion(game)) {
            *self = Self::default();
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<Hints>()
        .on_control(Control::Hint, AskForHint)
        .add_systems(OnEnter(Activity::Replay), |mut hints: ResMut<Hints>| *hints = Hints::default())
        .add_systems(Update, take_answer.run_if(in_state(Activity::Playing)).in_set(Phase::Present))
        .add_observer(give_hint)
        .add_observer(show_hint)
        .add_observer(|_: On<NoteAid>, mut game: ResMut<CurrentGame>| game.note_hint())
        .add_observer(watch_solver);
}

fn give_hint(
    _: On<AskForHint>,
    mut commands: Commands,
    mut hints: ResMut<Hints>,
    mut moves: ResMut<Moves>,
    mut game: ResMut<CurrentGame>,
    adviser: ReadAdviser,
) {
    if game.tower().has_chance() {
        commands.trigger(no_claims());
        return;
    }
    hints.drop_if_outdated(&game);
    let Some(hint) = hints.shown.take() else {
        if !hints.is_thinking() {
            *hints = Hints::think(&game, adviser.get());
        }
        return;
    };
    game.note_hint();
    match hint.deeper() {
        Some(deeper) => commands.trigger(ShowHint(deeper)),
        None => moves.walk(hint.moves(game.tower(), game.state())),
    }
}

fn show_hint(shown: On<ShowHint>, mut commands: Commands, mut hints: ResMut<Hints>, mut game: ResMut<CurrentGame>) {
    game.note_hint();
    *hints = Hints { shown: Some(shown.0.clone()), since: Some(Hint::occasion(&game)), ..default() };
    if let Some(at) = shown.0.intent.at()
        && game.tree().known_floors().contains(at.floor)
    {
        commands.trigger(Browse(at.floor));
    }
}

fn watch_solver(
    _: On<WatchSolver>,
    mut commands: Commands,
    mut hints: ResMut<Hints>,
    game: Res<CurrentGame>,
    adviser: ReadAdviser,
) {
    if game.tower().has_chance() {
        commands.trigger(no_claims());
        return;
    }
    *hints = Hints { watched_from: Some(game.cursor()), ..Hints::think(&game, adviser.get()) };
}

fn take_answer(
    mut commands: Commands,
    mut hints: ResMut<Hints>,
    mut game: ResMut<CurrentGame>,
    mut requests: ResMut<Requests>,
    mut frames: ResMut<Frames>,
) {
    if game.is_changed() {
        hints.drop_if_outdated(&game);
    }
    let Some((answer, hint)) = Task::finish(&mut hints.thinking) else { return };
    let status = answer.status();
    let Some(route) = answer.route.filter(|route| !route.moves.is_empty()) else {
        let tower = game.tower().clone();
        commands.trigger(Announce(Note::refusal(move |language| wording::no_hint(language, &tower, status))));
        return;
    };
    game.note_hint();
    match hints.watched_from {
        Some(node) => requests.push(WatchOn(node, route.moves)),
        None => hints.shown = hint,
    }
    frames.request_next();
}
