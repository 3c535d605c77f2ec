//! Each thing on the scene's floor is an entity, with components that say what it is.

use std::sync::Arc;

use bevy::prelude::*;
use rustc_hash::FxHashMap;

use super::scene::Scene;
use super::scenery;
use crate::tower::definition::{KindId, Pos, Thing, Tower};
use crate::tower::rules::State;

#[derive(Component, Clone, Copy, Debug, Deref, PartialEq)]
pub struct GridPos(pub Pos);

/// Its entry in the tower's legend.
#[derive(Component, Clone, Copy, Debug, Deref, PartialEq)]
pub struct OfKind(pub KindId);

#[derive(Component, Debug)]
pub struct Monster;

#[derive(Component, Debug)]
pub struct Pickup;

#[derive(Component, Debug)]
pub struct Door;

#[derive(Component, Debug)]
pub struct Gate;

#[derive(Component, Debug)]
pub struct Stairs;

/// A shop or a person.
#[derive(Component, Debug)]
pub struct Seller;

/// The entities by their cells.
#[derive(Resource, Default)]
pub struct Things {
    by_cell: FxHashMap<Pos, (Entity, KindId)>,
    /// The tower and the floor that they were loaded from.
    source: Option<(Arc<Tower>, u16)>,
}

impl Things {
    pub fn at(&self, cell: Pos) -> Option<Entity> {
        self.by_cell.get(&cell).map(|&(entity, _)| entity)
    }

    /// Whether a cell has the entity that a state calls for.
    pub fn agree_at(&self, tower: &Arc<Tower>, state: &State, cell: Pos) -> bool {
        self.are_from(tower, cell.floor) && self.kind_at(cell) == scenery::occupant(tower, state, cell)
    }

    /// The next [`load_floor`] brings them back.
    pub(super) fn despawn_all(&mut self, commands: &mut Commands) {
        for (entity, _) in std::mem::take(self).by_cell.into_values() {
            commands.entity(entity).despawn();
        }
    }

    fn kind_at(&self, cell: Pos) -> Option<KindId> {
        self.by_cell.get(&cell).map(|&(_, kind)| kind)
    }

    fn are_from(&self, tower: &Arc<Tower>, floor: u16) -> bool {
        self.source.as_ref().is_some_and(|source| Arc::ptr_eq(&source.0, tower) && source.1 == floor)
    }
}

/// The one way in which things come and go: play, undo, loads, replays, browsing and edits all pass through here.
pub fn load_floor(mut commands: Commands, mut things: ResMut<Things>, scene: Res<Scene>) {
    if !things.are_from(&scene.tower, scene.floor) {
        // Most edits leave the legend as it was, and then only the edited cells need new entities.
        let is_alike = |(tower, floor): &(Arc<Tower>, u16)| {
            let old = tower.floor(*floor);
            let new = scene.tower.floor(scene.floor);
            *floor == scene.floor
                && old.rows == new.rows
                && old.cols == new.cols
                && tower.kinds() == scene.tower.kinds()
        };
        if !things.source.as_ref().is_some_and(is_alike) {
            things.despawn_all(&mut commands);
        }
        things.source = Some((scene.tower.clone(), scene.floor));
    } else if !scene.is_changed() {
        return;
    }
    for cell in scene.tower.floor(scene.floor).cells() {
        let wanted = scenery::occupant(&scene.tower, &scene.state, cell);
        if wanted == things.kind_at(cell) {
            continue;
        }
        if let Some((entity, _)) = things.by_cell.remove(&cell) {
            commands.entity(entity).despawn();
        }
        if let Some(kind) = wanted {
            let entity = spawn(&mut commands, &scene.tower, cell, kind);
            things.by_cell.insert(cell, (entity, kind));
        }
    }
}

fn spawn(commands: &mut Commands, tower: &Tower, cell: Pos, kind: KindId) -> Entity {
    let common = (GridPos(cell), OfKind(kind));
    let entity = match &tower.kind(kind).thing {
        Thing::Monster(_) => commands.spawn((common, Monster)),
        Thing::Loot(_) => commands.spawn((common, Pickup)),
        Thing::Terrain(_) | Thing::Box(_) => commands.spawn(common),
        Thing::Door(_) | Thing::Lock(_) => commands.spawn((common, Door)),
        Thing::Gate(_) => commands.spawn((common, Gate)),
        Thing::StairsUp | Thing::StairsDown => commands.spawn((common, Stairs)),
        Thing::Shop(_) | Thing::Sage(_) | Thing::Trader(_) | Thing::Merchant(_) => commands.spawn((common, Seller)),
        Thing::Floor | Thing::Wall => unreachable!("the ground is no occupant"),
    };
    entity.id()
}

pub(super) fn clear(mut commands: Commands, mut things: ResMut<Things>) {
    things.despawn_all(&mut commands);
}
