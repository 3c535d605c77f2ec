//! Which sprite each cell shows, for the board and for thumbnails alike.

use crate::app::shell::art::Art;
use crate::tower::definition::{Direction, Kind, Look, Pos, Thing, Tower};
use crate::tower::rules::State;

pub const WALL_FACE: Art = Art("wall-face");
pub const SHADED_FLOOR: Art = Art("floor-shaded");

impl From<Look> for Art {
    fn from(look: Look) -> Self {
        Self(look.id())
    }
}

/// Walls show their face to the floor below them, and shade it.
pub fn ground(tower: &Tower, state: &State, pos: Pos) -> Art {
    let is_wall = |pos| state.thing_at(tower, pos) == Thing::Wall;
    match is_wall(pos) {
        true if tower.beside(pos, Direction::Down).is_some_and(is_wall) => Look::Wall.into(),
        true => WALL_FACE,
        false if tower.beside(pos, Direction::Up).is_some_and(is_wall) => SHADED_FLOOR,
        false => Look::Floor.into(),
    }
}

/// What stands on the ground.
pub fn occupant<'a>(tower: &'a Tower, state: &State, pos: Pos) -> Option<&'a Kind> {
    state.kind_at(tower, pos).filter(|kind| !matches!(kind.thing, Thing::Floor | Thing::Wall))
}
