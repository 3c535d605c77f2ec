//! Which sprite each cell shows, for the board and for thumbnails alike.

use crate::app::shell::art::Art;
use crate::tower::definition::{Direction, Kind, KindId, Look, Pos, Theme, Thing, Tower};
use crate::tower::rules::State;

/// The hero from the front, from behind and from the side.
pub const HERO_POSES: [Art; 3] = [Art::HERO, Art("hero-up"), Art("hero-side")];

impl From<Look> for Art {
    fn from(look: Look) -> Self {
        Self(look.id())
    }
}

impl From<&Kind> for Art {
    fn from(kind: &Kind) -> Self {
        match kind.picture.clone() {
            Some(picture) => Self::guest(picture.id().to_owned(), move |side| picture.rasterise(side)),
            None => kind.look.into(),
        }
    }
}

/// A kind apart from its neighbours: the ground under it, and itself.
pub fn layers(kind: &Kind, theme: Theme) -> [Option<Art>; 2] {
    let [wall, _, floor, _] = tiles(theme);
    if kind.thing == Thing::Wall {
        [Some(wall), None]
    } else if kind.thing == Thing::Floor {
        [Some(floor), None]
    } else {
        [Some(floor), Some(kind.into())]
    }
}

/// A theme's wall, wall with its face showing, floor, and floor in a wall's shade.
pub fn tiles(theme: Theme) -> [Art; 4] {
    macro_rules! tiles {
        ($prefix:literal) => {
            [
                concat!($prefix, "wall"),
                concat!($prefix, "wall-face"),
                concat!($prefix, "floor"),
                concat!($prefix, "floor-shaded"),
            ]
        };
    }
    let names = match theme {
        Theme::Stone => tiles!(""),
        Theme::Moss => tiles!("moss-"),
        Theme::Frost => tiles!("frost-"),
        Theme::Ember => tiles!("ember-"),
        Theme::Star => tiles!("star-"),
    };
    names.map(Art)
}

/// Walls show their face to the floor below them, and shade it. Doors are set in a wall.
pub fn ground(tower: &Tower, state: &State, pos: Pos) -> Art {
    let [wall, face, floor, shaded] = tiles(tower.theme(pos.floor));
    let has_wall = |direction| tower.beside(pos, direction).is_some_and(|at| *state.thing_at(tower, at) == Thing::Wall);
    let thing = state.thing_at(tower, pos);
    if matches!(thing, Thing::Door(_)) {
        wall
    } else if *thing == Thing::Wall {
        if has_wall(Direction::Down) { wall } else { face }
    } else if has_wall(Direction::Up) {
        shaded
    } else {
        floor
    }
}

/// What stands on the ground.
pub fn occupant(tower: &Tower, state: &State, pos: Pos) -> Option<KindId> {
    let is_ground = matches!(state.thing_at(tower, pos), Thing::Floor | Thing::Wall);
    if is_ground { None } else { state.kind_id_at(tower, pos) }
}
