//! The steps of a turn.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TurnStep {
    /// The next move is taken from the queue.
    Move,
    /// The board catches up with the hero.
    LoadFloor,
    /// The move becomes an event, or is refused. Nothing has changed yet.
    Collide,
    Resolve,
    /// Whoever cares reads the turn's events and facts. What the hero met is still an entity.
    Report,
}

pub(super) fn plugin(app: &mut App) {
    let steps = (TurnStep::Move, TurnStep::LoadFloor, TurnStep::Collide, TurnStep::Resolve, TurnStep::Report);
    app.configure_sets(Turn, steps.chain());
}
