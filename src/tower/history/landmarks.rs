//! The points of a game that a replay can skip to.

use super::Game;
use crate::tower::definition::KindId;
use crate::tower::rules::{self, Encounter, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    /// The hero has just come to it for the first time.
    Floor(u16),
    /// He is about to fight it.
    Boss(KindId),
}

/// Each is given by the number of moves before it, in order.
#[derive(Clone, Debug, Default)]
pub struct Landmarks {
    /// Just after each decision.
    pub decisions: Vec<usize>,
    pub marks: Vec<(usize, Landmark)>,
}

impl Landmarks {
    pub fn of(game: &Game) -> Self {
        let tower = game.tower();
        let mut state = State::new(tower);
        let mut landmarks = Self::default();
        for (index, action) in game.route().into_iter().enumerate() {
            let visited = state.visited;
            let met = rules::step(tower, &mut state, action).expect("only legal moves are recorded");
            if met.is_decision() {
                landmarks.decisions.push(index + 1);
            }
            if let Encounter::Combat(combat) = met
                && tower.kind(combat.kind).thing.monster().is_some_and(|monster| !monster.is_ordinary())
            {
                landmarks.marks.push((index, Landmark::Boss(combat.kind)));
            }
            if !visited.contains(state.pos.floor) {
                landmarks.marks.push((index + 1, Landmark::Floor(state.pos.floor)));
            }
        }
        landmarks
    }
}
