//! Which sprite each cell shows, for the board and for thumbnails alike.

use smallvec::SmallVec;

use crate::app::shell::art::Art;
use crate::text::{Describe, Language};
use crate::tower::definition::{Direction, Kind, KindId, Look, Pos, Theme, Thing, Tower};
use crate::tower::rules::State;
use crate::tower::wording;

/// The hero from the front, from behind and from the side.
pub const HERO_POSES: [Art; 3] = [Art::HERO, Art("hero-up"), Art("hero-side")];
/// Each takes a tilemap of its own.
const MOST_COVERS: usize = 6;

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
    if is_themed_wall(kind) {
        [Some(wall), None]
    } else if is_invisible(kind) {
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

/// Whether it is drawn as the theme's wall. A false wall is, unless it has a sprite of its own.
pub fn is_themed_wall(kind: &Kind) -> bool {
    let is_wall_or_terrain = kind.thing.looks_like_wall() || kind.thing.terrain().is_some();
    kind.thing == Thing::Wall || (is_wall_or_terrain && kind.look == Look::Wall && kind.picture.is_none())
}

pub fn is_invisible(kind: &Kind) -> bool {
    kind.thing == Thing::Floor || (kind.thing.terrain().is_some() && wording::is_invisible(kind))
}

/// The built-in doors are arches, which need a wall around them.
fn is_set_in_wall(tower: &Tower, kind: &Kind, floor: u16) -> bool {
    let is_plain_lock = matches!(kind.thing, Thing::Lock(_)) && !kind.thing.looks_like_wall();
    let is_door = matches!(kind.thing, Thing::Door(_));
    if kind.picture.is_none() { is_door || is_plain_lock } else { is_door && floor_tile(tower, floor).is_none() }
}

fn floor_tile(tower: &Tower, floor: u16) -> Option<KindId> {
    tower.kind_id_of(tower.floor_entry(floor)?.tile?)
}

/// Walls show their face to the floor below them, and shade it. Doors are set in a wall.
pub fn ground(tower: &Tower, state: &State, pos: Pos) -> Art {
    let [wall, face, floor, shaded] = tiles(tower.theme(pos.floor));
    let is_wall = |at| state.kind_at(tower, at).is_some_and(is_themed_wall);
    let has_wall = |direction| tower.beside(pos, direction).is_some_and(is_wall);
    if is_wall(pos) {
        if has_wall(Direction::Down) { wall } else { face }
    } else if state.kind_at(tower, pos).is_some_and(|kind| is_set_in_wall(tower, kind, pos.floor)) {
        wall
    } else if has_wall(Direction::Up) {
        shaded
    } else {
        floor
    }
}

/// What lies between the theme's floor and the cell's occupant, from the bottom up.
pub fn covers(tower: &Tower, state: &State, pos: Pos) -> SmallVec<[KindId; MOST_COVERS]> {
    let mut covers = SmallVec::new();
    let hides_floor = |kind| is_themed_wall(kind) || is_set_in_wall(tower, kind, pos.floor);
    if state.kind_at(tower, pos).is_some_and(hides_floor) {
        return covers;
    }
    covers.extend(floor_tile(tower, pos.floor));
    covers.extend_from_slice(state.ground_at(tower, pos));
    covers.retain(|kind| !is_invisible(tower.kind(*kind)));
    covers.drain(..covers.len().saturating_sub(MOST_COVERS));
    covers
}

/// What is seen to stand on the ground.
pub fn occupant(tower: &Tower, state: &State, pos: Pos) -> Option<KindId> {
    state.kind_id_at(tower, pos).filter(|&kind| !is_invisible(tower.kind(kind)) && !is_themed_wall(tower.kind(kind)))
}

/// The sprite of a kind that comes or goes, if it can be seen.
pub fn sprite(tower: &Tower, kind: KindId, floor: u16) -> Option<Art> {
    let kind = tower.kind(kind);
    let [wall, ..] = tiles(tower.theme(floor));
    if is_themed_wall(kind) {
        Some(wall)
    } else if is_invisible(kind) {
        None
    } else {
        Some(kind.into())
    }
}

/// Whether the hero can never stand there, as far as the player knows.
pub fn is_barrier(thing: &Thing) -> bool {
    thing.looks_like_wall() || thing.terrain().is_some_and(|terrain| terrain.solid)
}

/// Whether there is nothing to say of it. Were anything said of what a false wall imitates, silence would betray that.
pub fn is_mere_wall(tower: &Tower, kind: &Kind) -> bool {
    if !is_barrier(&kind.thing) {
        return false;
    }
    let looks_the_same =
        |other: &Kind| other.picture == kind.picture && (kind.picture.is_some() || other.look == kind.look);
    let may_be_false = tower.kinds().iter().any(|other| other.thing.looks_like_wall() && looks_the_same(other));
    // A pillar is what solid terrain looks like when its author says nothing.
    let is_nameless = kind.describe(Language::English) == Look::Pillar.describe(Language::English);
    let is_decoration = kind.picture.is_some() && is_nameless && kind.about.is_empty();
    kind.look == Look::Wall || may_be_false || is_decoration || is_invisible(kind)
}
