//! Which sprites the tilemaps must hold. A graphics card has room for only so many.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::scene::Scene;
use super::scenery;
use crate::app::shell::art::Art;
use crate::tower::definition::Kind;

/// A tower of no more kinds than this has all its sprites drawn at once, so that taking the stairs draws nothing.
const FEW_KINDS: usize = 160;

/// If a floor has more pictures than there is room for, the rest of its things show their built-in sprites.
pub fn needed(scene: &Scene, room: usize) -> FxHashSet<Art> {
    let tower = &scene.tower;
    let ground = tower.all_floors().flat_map(|floor| scenery::tiles(tower.theme(floor)));
    let mut sprites: FxHashSet<_> = ground.chain(scenery::HERO_POSES).collect();
    let kinds = if tower.kinds().len() <= FEW_KINDS { tower.kinds().iter().collect() } else { kinds_on_floor(scene) };
    if sprites.len() + kinds.len() > room {
        sprites.extend(kinds.iter().map(|kind| Art::from(kind.look)));
    }
    for kind in kinds {
        if sprites.len() < room {
            sprites.insert(kind.into());
        }
    }
    sprites
}

/// With those that stood there at first, so that the set does not change as the floor is cleared.
fn kinds_on_floor(scene: &Scene) -> Vec<&Kind> {
    let Scene { tower, state, floor } = scene;
    let mut ids = BTreeSet::new();
    for cell in tower.floor(*floor).cells() {
        ids.insert(tower.initial_kind_id_at(cell));
        ids.extend(scenery::occupant(tower, state, cell));
        ids.extend(scenery::covers(tower, state, cell));
    }
    ids.into_iter().map(|id| tower.kind(id)).collect()
}
