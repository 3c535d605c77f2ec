//! Stairs, which act when they are stepped onto.

use super::State;
use crate::tower::definition::{Pos, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climb {
    pub at: Pos,
    pub to: Pos,
    pub is_first_visit: bool,
}

/// Where the hero ends up on stepping onto a cell: the stairs' other end, or else the cell itself.
pub fn landing(tower: &Tower, at: Pos) -> Pos {
    let floor = tower.floor(at.floor);
    let other_end = match Some(at) {
        here if here == floor.stairs_up => tower.floor(at.floor + 1).stairs_down,
        here if here == floor.stairs_down => tower.floor(at.floor - 1).stairs_up,
        _ => None,
    };
    other_end.unwrap_or(at)
}

impl Climb {
    pub(super) fn plan(tower: &Tower, state: &State, at: Pos) -> Self {
        let to = landing(tower, at);
        Self { at, to, is_first_visit: !state.visited.contains(&to.floor) }
    }

    pub fn resolve(&self, state: &mut State) {
        let floor = self.to.floor;
        state.pos = self.to;
        state.visited = floor.min(*state.visited.start())..=floor.max(*state.visited.end());
    }
}
