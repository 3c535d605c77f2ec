//! The queue of the hero's moves, and the system that makes the next one.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::events::{Happened, MoveAttempted, Refused, Resolved, RiskFound};
use super::schedule::{Turn, TurnStep};
use crate::app::play::game::{Activity, CurrentGame, InitPerGame, Reaction, Viewing};
use crate::app::shell::input::Inputs;
use crate::app::shell::schedule::React;
use crate::tower::definition::Pos;
use crate::tower::history::UndoGroup;
use crate::tower::rules::{self, Action, Encounter, Fact};

/// Moves waiting for their turn.
#[derive(Resource, Default)]
pub struct Moves(VecDeque<QueuedMove>);

struct QueuedMove {
    action: Action,
    group: UndoGroup,
    is_risk_accepted: bool,
    is_in_walk: bool,
    /// The walk was planned with the hero on this cell before this move.
    planned_from: Option<Pos>,
}

impl QueuedMove {
    fn single(action: Action) -> Self {
        Self { action, group: UndoGroup::Single, is_risk_accepted: false, is_in_walk: false, planned_from: None }
    }
}

/// Makes a move that could kill, without asking again.
#[derive(Event, Clone, Copy, Debug)]
pub struct AcceptRisk(pub Action);

impl Moves {
    pub fn push(&mut self, action: Action) {
        self.0.push_back(QueuedMove::single(action));
    }

    /// Queues moves that undo as one. A surprise drops the rest of them.
    pub fn walk(&mut self, way: Vec<Action>) {
        self.walk_by(way, &[]);
    }

    /// Queues moves that undo as one, and that have been tried out with every question that they raise.
    pub fn run_errand(&mut self, way: Vec<Action>) {
        for (index, action) in way.into_iter().enumerate() {
            self.0.push_back(QueuedMove { group: UndoGroup::in_walk(index), ..QueuedMove::single(action) });
        }
    }

    /// A walk that also ends if a move does not leave the hero on its cell of `stands`.
    pub fn walk_by(&mut self, way: Vec<Action>, stands: &[Pos]) {
        for (index, action) in way.into_iter().enumerate() {
            let group = UndoGroup::in_walk(index);
            let planned_from = index.checked_sub(1).and_then(|previous| stands.get(previous)).copied();
            self.0.push_back(QueuedMove { group, is_in_walk: true, planned_from, ..QueuedMove::single(action) });
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<Moves>()
        .add_systems(React, take_turns.in_set(Reaction::Turns))
        .add_systems(Turn, move_hero.in_set(TurnStep::Move))
        .add_systems(Turn, (end_walk, let_go_of_keys).in_set(TurnStep::Report))
        .add_observer(accept_risk);
}

fn accept_risk(accepted: On<AcceptRisk>, mut moves: ResMut<Moves>) {
    moves.0.push_back(QueuedMove { is_risk_accepted: true, ..QueuedMove::single(accepted.0) });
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
    let Some(QueuedMove { action, group, is_risk_accepted, .. }) = moves.0.pop_front() else { return };
    viewing.follow_hero();
    let must_ask = !is_risk_accepted && *activity.get() == Activity::Playing;
    if must_ask && let Some(at) = rules::risk(game.tower(), game.state(), action) {
        moves.0.clear();
        risks.write(RiskFound { action, at });
    } else {
        attempts.write(MoveAttempted { action, group });
    }
}

/// A walk is planned in the tower as the player knows it, so it ends when the tower turns out otherwise.
fn end_walk(
    mut moves: ResMut<Moves>,
    mut facts: MessageReader<Happened>,
    mut refused: MessageReader<Refused>,
    game: Res<CurrentGame>,
) {
    let surprises = facts.read().filter(|Happened(fact)| fact.is_surprise()).count();
    let refusals = refused.read().filter(|refused| refused.action.is_some()).count();
    let state = game.state();
    let is_astray = moves.0.front().and_then(|next| next.planned_from).is_some_and(|cell| cell != state.pos);
    if surprises + refusals > 0 || is_astray || state.is_asked() {
        moves.0.retain(|queued| !queued.is_in_walk);
    }
}

/// A key that is held was meant for where the hero was. After a question, a forced fight or being moved, it must be
/// pressed again.
fn let_go_of_keys(
    mut resolved: MessageReader<Resolved>,
    mut facts: MessageReader<Happened>,
    mut inputs: ResMut<Inputs>,
    game: Res<CurrentGame>,
    activity: Res<State<Activity>>,
) {
    let Some(Resolved(met)) = resolved.read().last() else { return };
    let is_intended = |to: Pos| {
        let is_next_floor = matches!(met, Encounter::Stairs(climb) if climb.to == to && climb.at.floor != to.floor);
        to == met.at() || is_next_floor
    };
    let mut is_interrupted = game.state().is_asked();
    for Happened(fact) in facts.read() {
        is_interrupted |= matches!(*fact, Fact::HeroMoved { to, .. } if !is_intended(to));
        is_interrupted |= matches!(fact, Fact::Fought { .. });
    }
    if is_interrupted && *activity.get() == Activity::Playing {
        inputs.stop_repeating();
    }
}
