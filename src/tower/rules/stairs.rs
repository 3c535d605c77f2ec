//! Stairs and portals, which act when they are stepped onto.

use super::effect::{Effect, Effects};
use super::script::evaluate;
use super::speech::greetings;
use super::state::State;
use crate::tower::definition::{Cell, KindId, Portal, Pos, Thing, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climb {
    pub kind: KindId,
    pub at: Pos,
    pub to: Pos,
    pub is_first_visit: bool,
    /// Whether something came of it that a climb does not usually bring.
    pub has_event: bool,
}

/// Where the hero ends up on stepping onto a cell: the other end of its stairs or portal, or else the cell itself.
#[inline]
pub fn landing(tower: &Tower, state: &State, at: Pos) -> Pos {
    if let Some(portal) = portal(tower, state, at) {
        let to = evaluate(tower, state, at, &portal.to).cell().and_then(Cell::pos);
        return to.filter(|&to| tower.contains(to)).unwrap_or(at);
    }
    let floor = tower.floor(at.floor);
    let may_be_stairs = Some(at) == floor.stairs_up || Some(at) == floor.stairs_down || state.cells.has_placed();
    if may_be_stairs { other_end(tower, state, at).unwrap_or(at) } else { at }
}

/// The portal of a cell, if it works now.
#[inline]
pub fn portal<'a>(tower: &'a Tower, state: &State, at: Pos) -> Option<&'a Portal> {
    if tower.is_basic() {
        return None;
    }
    let portal = tower.portal_at(at)?;
    let thing = state.thing_at(tower, at);
    let is_open = thing.is_stairs() || thing.terrain().is_some_and(|terrain| !terrain.solid);
    is_open.then_some(portal)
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
        Self { kind, at, to, is_first_visit: !state.visited.contains(to.floor), has_event: false }
    }

    pub(super) fn add_effects(&self, tower: &Tower, state: &State, effects: &mut Effects) {
        effects.push(Effect::MoveHero(self.to));
        if self.is_first_visit {
            effects.extend(greetings(tower, state, self.to.floor).into_iter().map(Effect::Speak));
        }
    }
}
