//! Stairs, which act when they are stepped onto.

use super::effect::{Effect, Effects};
use super::speech::greetings;
use super::state::State;
use crate::tower::definition::{KindId, Pos, Thing, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climb {
    pub kind: KindId,
    pub at: Pos,
    pub to: Pos,
    pub is_first_visit: bool,
}

/// Where the hero ends up on stepping onto a cell: the stairs' other end, or else the cell itself.
#[inline]
pub fn landing(tower: &Tower, state: &State, at: Pos) -> Pos {
    let floor = tower.floor(at.floor);
    let may_be_stairs = Some(at) == floor.stairs_up || Some(at) == floor.stairs_down || state.cells.has_placed();
    if may_be_stairs { other_end(tower, state, at).unwrap_or(at) } else { at }
}

/// Stairs lead to where the initial map has the opposite stairs of the next floor.
fn other_end(tower: &Tower, state: &State, at: Pos) -> Option<Pos> {
    let thing = state.thing_at(tower, at);
    let floor = usize::from(at.floor);
    if matches!(thing, Thing::StairsUp) {
        tower.floors().get(floor + 1)?.stairs_down
    } else if matches!(thing, Thing::StairsDown) {
        tower.floors()[floor.checked_sub(1)?].stairs_up
    } else {
        None
    }
}

impl Climb {
    pub(super) fn plan(tower: &Tower, state: &State, at: Pos, kind: KindId) -> Self {
        let to = landing(tower, state, at);
        Self { kind, at, to, is_first_visit: !state.visited.contains(to.floor) }
    }

    pub(super) fn add_effects(&self, tower: &Tower, state: &State, effects: &mut Effects) {
        effects.push(Effect::MoveHero(self.to));
        if self.is_first_visit {
            effects.extend(greetings(tower, state, self.to.floor).into_iter().map(Effect::Speak));
        }
    }
}
