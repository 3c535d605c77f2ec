//! A turn is a schedule of its own, run once for each queued move, so that input never waits for frames.

mod collision;
mod events;
mod report;
mod resolve;

use std::collections::VecDeque;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

pub use events::*;

use super::{CurrentGame, Page, Replay, Requests, Viewing};
use crate::tower::history::UndoGroup;
use crate::tower::rules::{self, Action};

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Turn;

/// Moves waiting for their turn.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Moves {
    #[deref]
    waiting: VecDeque<(Action, UndoGroup)>,
    /// The player has accepted the risk of the first.
    is_dared: bool,
}

impl Moves {
    pub fn dare(&mut self, action: Action) {
        *self = Self { waiting: [(action, UndoGroup::Single)].into(), is_dared: true };
    }

    /// Queues moves that undo as one.
    pub fn walk(&mut self, way: Vec<Action>) {
        self.extend(way.into_iter().enumerate().map(|(index, action)| (action, UndoGroup::in_walk(index))));
    }
}

pub(super) fn plugin(app: &mut App) {
    let resolvers = (
        resolve::stride,
        resolve::combat,
        resolve::pickup,
        resolve::door,
        resolve::stairs,
        resolve::shop,
        resolve::tool,
        resolve::opening,
    );
    let reports = (report::log, report::dramatise, report::refusals);
    app.init_resource::<Moves>()
        .add_plugins(events::plugin)
        .add_systems(Turn, (move_hero, collision::detect, resolvers.chain(), finish_turn, reports.chain()).chain());
}

/// The schedule runs at least once, to report what a command has refused.
pub(super) fn run_queued(world: &mut World) {
    while world.contains_resource::<CurrentGame>() {
        world.run_schedule(Turn);
        if world.resource::<Moves>().is_empty() {
            break;
        }
    }
}

/// A fight that could kill waits for the player's word.
fn move_hero(
    mut moves: ResMut<Moves>,
    mut attempts: MessageWriter<MoveAttempted>,
    (game, replay): (Res<CurrentGame>, Option<Res<Replay>>),
    mut viewing: ResMut<Viewing>,
    mut requests: ResMut<Requests>,
) {
    let Some((action, group)) = moves.pop_front() else { return };
    viewing.browsed = None;
    let is_accepted = std::mem::take(&mut moves.is_dared) || replay.is_some();
    match (!is_accepted).then(|| rules::risk(game.tower(), game.state(), action)).flatten() {
        None => _ = attempts.write(MoveAttempted { action, group }),
        Some(at) => {
            moves.clear();
            requests.push(Page::Risk(action, at));
        }
    }
}

fn finish_turn(
    mut attempts: MessageReader<MoveAttempted>,
    mut resolved: MessageReader<Resolved>,
    mut game: ResMut<CurrentGame>,
) {
    if let (Some(attempt), Some(Resolved(met))) = (attempts.read().last(), resolved.read().last()) {
        game.record(attempt.action, attempt.group, *met);
    }
}
