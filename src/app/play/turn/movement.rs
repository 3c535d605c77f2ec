//! The queue of the hero's moves, and the system that makes the next one.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::events::{MoveAttempted, RiskFound};
use super::schedule::{Turn, TurnStep};
use crate::app::play::game::{Activity, CurrentGame, InitPerGame, Reaction, Viewing};
use crate::app::shell::schedule::React;
use crate::tower::history::UndoGroup;
use crate::tower::rules::{self, Action};

/// Moves waiting for their turn.
#[derive(Resource, Default)]
pub struct Moves(VecDeque<QueuedMove>);

struct QueuedMove {
    action: Action,
    group: UndoGroup,
    is_risk_accepted: bool,
}

/// Makes a move that could kill, without asking again.
#[derive(Event, Clone, Copy, Debug)]
pub struct AcceptRisk(pub Action);

impl Moves {
    pub fn push(&mut self, action: Action) {
        self.0.push_back(QueuedMove { action, group: UndoGroup::Single, is_risk_accepted: false });
    }

    /// Queues moves that undo as one.
    pub fn walk(&mut self, way: Vec<Action>) {
        for (index, action) in way.into_iter().enumerate() {
            self.0.push_back(QueuedMove { action, group: UndoGroup::in_walk(index), is_risk_accepted: false });
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<Moves>()
        .add_systems(React, take_turns.in_set(Reaction::Turns))
        .add_systems(Turn, move_hero.in_set(TurnStep::Move))
        .add_observer(accept_risk);
}

fn accept_risk(accepted: On<AcceptRisk>, mut moves: ResMut<Moves>) {
    moves.0.push_back(QueuedMove { action: accepted.0, group: UndoGroup::Single, is_risk_accepted: true });
}

/// There is always one turn, to report whatever was refused before the hero set out.
fn take_turns(world: &mut World) {
    world.run_schedule(Turn);
    while !world.resource::<Moves>().0.is_empty() {
        world.run_schedule(Turn);
    }
}

/// A fight that could kill waits for the player's word, except in a replay.
fn move_hero(
    mut moves: ResMut<Moves>,
    mut viewing: ResMut<Viewing>,
    mut attempts: MessageWriter<MoveAttempted>,
    mut risks: MessageWriter<RiskFound>,
    game: Res<CurrentGame>,
    activity: Res<State<Activity>>,
) {
    let Some(QueuedMove { action, group, is_risk_accepted }) = moves.0.pop_front() else { return };
    viewing.follow_hero();
    let must_ask = !is_risk_accepted && *activity.get() == Activity::Playing;
    if must_ask && let Some(at) = rules::risk(game.tower(), game.state(), action) {
        moves.0.clear();
        risks.write(RiskFound { action, at });
    } else {
        attempts.write(MoveAttempted { action, group });
    }
}
