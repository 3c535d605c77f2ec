//! The floors that the player may study: all that he has ever stood on, and all that nothing hides.

use crate::tower::definition::{FloorSet, Kind, Look, Tower};
use crate::tower::rules::{State, landing};

#[derive(Clone, Copy, Debug)]
pub struct Sight {
    pub known: FloorSet,
    /// In any game of this history.
    visited: FloorSet,
}

impl Sight {
    /// A basic tower has no secrets but those that it declares.
    pub fn at_start(tower: &Tower, start: &State) -> Self {
        let is_in_plain_view = |&floor: &u16| tower.is_basic() && !is_secret(tower, floor);
        let known = tower.all_floors().filter(is_in_plain_view).collect();
        let mut sight = Self { known, visited: FloorSet::default() };
        sight.look_around(tower, start);
        sight
    }

    /// From a floor that is new, it follows every flight of stairs that can be seen, as far as they go.
    pub fn look_around(&mut self, tower: &Tower, state: &State) {
        if !self.visited.insert(state.pos.floor) {
            return;
        }
        for floor in state.visited.iter() {
            self.known.insert(floor);
        }
        let mut waiting = if tower.is_basic() { Vec::new() } else { vec![state.pos.floor] };
        while let Some(floor) = waiting.pop() {
            let looks_like_stairs = |kind: &Kind| matches!(kind.look, Look::StairsUp | Look::StairsDown);
            for at in tower.floor(floor).cells().filter(|&at| state.kind_at(tower, at).is_some_and(looks_like_stairs)) {
                let next = landing(tower, state, at).floor;
                if !is_secret(tower, next) && self.known.insert(next) {
                    waiting.push(next);
                }
            }
        }
    }
}

fn is_secret(tower: &Tower, floor: u16) -> bool {
    tower.floor_entry(floor).is_some_and(|entry| entry.secret)
}
