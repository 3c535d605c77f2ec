//! Hints, and the solver playing to the end.

use bevy::prelude::*;

use super::lamp::no_claims;
use super::oracle::Solver;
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
use crate::tower::history::{Game, NodeId};
use crate::tower::solver::{Answer, Hint, Moment};
use crate::tower::wording;

/// Each time, the hint says more. At last it is played.
#[derive(Event, Clone, Copy)]
struct AskForHint;

#[derive(Event, Clone, Copy)]
pub struct WatchSolver;

#[derive(Resource, Default)]
pub struct Hints {
    pub shown: Option<Hint>,
    since: Option<NodeId>,
    /// The node that was asked about, if the answer is to be watched rather than hinted at.
    watched_from: Option<NodeId>,
    thinking: Option<Task<Answer>>,
}

impl Hints {
    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    fn think(game: &Game, solver: &Solver) -> Self {
        let tower = game.tower().clone();
        let moment = Moment::of(game.tree(), game.cursor());
        let thinking = solver.ask(move |oracle, cancel| oracle.advise(&tower, &moment, cancel));
        Self { shown: None, since: Some(Hint::occasion(game)), watched_from: None, thinking: Some(thinking) }
    }

    fn drop_if_outdated(&mut self, game: &Game) {
        if self.since.is_some_and(|since| since != Hint::occasion(game)) {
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
        .add_observer(watch_solver);
}

fn give_hint(
    _: On<AskForHint>,
    mut commands: Commands,
    mut hints: ResMut<Hints>,
    mut moves: ResMut<Moves>,
    mut game: ResMut<CurrentGame>,
    solver: Solver,
) {
    if game.tower().has_chance() {
        commands.trigger(no_claims(&game));
        return;
    }
    hints.drop_if_outdated(&game);
    let Some(hint) = hints.shown.take() else {
        if !hints.is_thinking() {
            *hints = Hints::think(&game, &solver);
        }
        return;
    };
    game.note_hint();
    hints.shown = hint.deeper();
    if hints.shown.is_none() {
        moves.walk(hint.moves(game.tower(), game.state()));
    } else if let Some(at) = hint.intent.at()
        && game.state().visited.contains(at.floor)
    {
        commands.trigger(Browse(at.floor));
    }
}

fn watch_solver(
    _: On<WatchSolver>,
    mut commands: Commands,
    mut hints: ResMut<Hints>,
    game: Res<CurrentGame>,
    solver: Solver,
) {
    if game.tower().has_chance() {
        commands.trigger(no_claims(&game));
        return;
    }
    *hints = Hints { watched_from: Some(game.cursor()), ..Hints::think(&game, &solver) };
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
    let Some(answer) = Task::finish(&mut hints.thinking) else { return };
    let status = answer.status();
    let Some(route) = answer.route.filter(|route| !route.moves.is_empty()) else {
        let tower = game.tower().clone();
        commands.trigger(Announce(Note::refusal(move |language| wording::no_hint(language, &tower, status))));
        return;
    };
    game.note_hint();
    match hints.watched_from {
        Some(node) => requests.push(WatchOn(node, route.moves)),
        None => hints.shown = Hint::first(&route),
    }
    frames.request_next();
}
