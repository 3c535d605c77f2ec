//! When the player sees each move. Many can be made in one frame, and the hero then glides through them in turn.
//!
//! Whatever is to be seen or heard of a move is an entity with that move's [`Beat`]. It gets a [`StartsAt`] when the
//! frame's moves are timed, or is despawned if its move will not be seen.

use bevy::prelude::*;

use super::game::InitPerGame;
use super::turn::{Happened, Resolved, Turn, TurnStep};
use crate::app::screen::InTower;
use crate::tower::definition::Pos;
use crate::tower::rules::{Encounter, Fact};

/// The moves of this frame.
#[derive(Resource, Default)]
pub struct Timeline(Vec<ShownMove>);

#[derive(Clone, Copy, Debug)]
pub struct ShownMove {
    pub motion: Motion,
    pub is_fight: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Walk(Pos),
    /// To another floor.
    Jump(Pos),
    /// The hero leans toward something, and stays where he is.
    Nudge,
}

/// A place in the [`Timeline`].
#[derive(Component, Clone, Copy, Debug)]
#[require(DespawnOnExit::<InTower>(InTower))]
pub struct Beat(pub usize);

/// In seconds of real time.
#[derive(Component, Clone, Copy, Debug, Deref)]
pub struct StartsAt(pub f64);

impl Timeline {
    /// That of the turn which is being reported.
    pub fn beat(&self) -> Beat {
        Beat(self.0.len() - 1)
    }

    pub fn take_moves(&mut self) -> Vec<ShownMove> {
        std::mem::take(&mut self.0)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<Timeline>().add_systems(Turn, note_move.after(TurnStep::Resolve).before(TurnStep::Report));
}

fn note_move(
    mut resolved: MessageReader<Resolved>,
    mut facts: MessageReader<Happened>,
    mut timeline: ResMut<Timeline>,
) {
    let mut motion = Motion::Nudge;
    for Happened(fact) in facts.read() {
        if let Fact::HeroMoved { from, to } = *fact {
            motion = if from.floor == to.floor { Motion::Walk(to) } else { Motion::Jump(to) };
        }
    }
    for Resolved(met) in resolved.read() {
        timeline.0.push(ShownMove { motion, is_fight: matches!(met, Encounter::Combat(_)) });
    }
}
