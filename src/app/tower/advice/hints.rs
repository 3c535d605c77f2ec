//! Hints, the way back from a lost game, and the solver playing to the end.

use bevy::prelude::*;

use super::Consult;
use super::lamp::Lamp;
use crate::app::shell::frames::Frames;
use crate::app::shell::notes::{Note, Tone};
use crate::app::shell::task::Task;
use crate::app::tower::log::News;
use crate::app::tower::turn::Moves;
use crate::app::tower::{AdviceCommand, CurrentGame, PlayCommand, Replay, ReplayCommand, Requests};
use crate::tower::history::NodeId;
use crate::tower::solver::{Answer, Hint, Moment};
use crate::tower::wording;
use crate::tr;

#[derive(Resource, Default)]
pub struct Hints {
    pub shown: Option<Hint>,
    /// A hint holds from one decision until the next.
    since: Option<NodeId>,
    /// The node that was asked about, if the answer is to be watched rather than hinted at.
    watched_from: Option<NodeId>,
    thinking: Option<Task<Answer>>,
}

impl Hints {
    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }
}

#[expect(clippy::too_many_arguments, reason = "a Bevy system")]
pub(in crate::app::tower) fn carry_out(
    In(command): In<AdviceCommand>,
    mut hints: ResMut<Hints>,
    mut moves: ResMut<Moves>,
    mut requests: ResMut<Requests>,
    mut news: News,
    mut game: ResMut<CurrentGame>,
    mut lamp: ResMut<Lamp>,
    consult: Consult,
) {
    let since = Some(game.last_decision());
    match (command, hints.shown.clone().filter(|_| hints.since == since)) {
        (AdviceCommand::Rescue, _) if game.tower().has_chance() => {
            news.announce(Note::new(Tone::Refusal, |language| tr!(language, "no-claims")));
        }
        (AdviceCommand::Rescue, _) => lamp.ask_for_rescue(&game, &consult, &mut requests, &mut news),
        (AdviceCommand::Hint, Some(hint)) => {
            game.note_hint();
            hints.shown = hint.deeper();
            match hints.shown {
                None => moves.walk(hint.moves(game.tower(), game.state())),
                Some(_) if let Some(at) = hint.aim.at().filter(|at| game.state().visited.contains(&at.floor)) => {
                    requests.push(PlayCommand::Browse(at.floor))
                }
                Some(_) => {}
            }
        }
        (AdviceCommand::Hint, None) if hints.is_thinking() && hints.since == since => {}
        (AdviceCommand::Hint | AdviceCommand::WatchSolver, _) => {
            let (tower, moment) = (game.tower().clone(), Moment::of(game.tree(), game.cursor()));
            let thinking = consult.ask(move |oracle, cancel| oracle.advise(&tower, &moment, cancel));
            *hints = Hints {
                shown: None,
                since,
                watched_from: (command == AdviceCommand::WatchSolver).then(|| game.cursor()),
                thinking,
            };
        }
    }
}

pub(super) fn follow_game(
    mut hints: ResMut<Hints>,
    mut game: ResMut<CurrentGame>,
    replay: Option<Res<Replay>>,
    mut requests: ResMut<Requests>,
    mut news: News,
    mut frames: ResMut<Frames>,
) {
    if hints.since.is_some() && (replay.is_some() || (game.is_changed() && hints.since != Some(game.last_decision()))) {
        *hints = Hints::default();
    }
    let Some(answer) = Task::finish(&mut hints.thinking) else { return };
    let (status, tower) = (answer.status(), game.tower().clone());
    let Some(route) = answer.route.filter(|route| !route.moves.is_empty()) else {
        return news.announce(Note::new(Tone::Refusal, move |language| wording::no_hint(language, &tower, status)));
    };
    game.note_hint();
    match hints.watched_from {
        Some(node) => requests.push(ReplayCommand::WatchOn(node, route.moves)),
        None => hints.shown = Hint::first(&route),
    }
    frames.request_next();
}
