//! Floors as `bevy_ecs_tilemap` entities.

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;
use rustc_hash::FxHashSet;

use super::{Layer, Scene, ShownGrid, hero, scenery};
use crate::app::shell::Screen;
use crate::app::shell::art::Art;
use crate::app::shell::frames::Frames;
use crate::app::shell::settings::Preferences;
use crate::app::shell::tiles::{Cell, Tileset};
use crate::app::tower::layout::Grid;
use crate::tower::definition::{Pos, Thing, Tower};

/// The sprites of the board, at the size of a cell.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct TileArt(Tileset);

/// An edit often adds a sprite, and there is room for this many.
const SPARE_HANDLES: usize = 40;

fn sprites(tower: &Tower) -> FxHashSet<Art> {
    let ground = tower.all_floors().flat_map(|floor| scenery::tiles(tower.theme(floor)));
    tower.kinds().iter().map(Art::from).chain(ground).chain(hero::POSES).collect()
}

/// Builds the layers anew when the floor's shape or its sprites have changed.
pub(super) fn load_floor(
    mut commands: Commands,
    (scene, grid): (Res<Scene>, Res<ShownGrid>),
    mut art: ResMut<TileArt>,
    mut images: ResMut<Assets<Image>>,
    maps: Query<(&TilemapSize, &TileStorage, Entity)>,
    mut frames: ResMut<Frames>,
) {
    let size = TilemapSize { x: grid.cols.into(), y: grid.rows.into() };
    let is_redrawn = (scene.is_changed() || grid.is_changed())
        && art.provide(sprites(&scene.tower), grid.cell_pixels, SPARE_HANDLES, &mut images);
    if !is_redrawn && maps.iter().next().is_some_and(|(built, ..)| *built == size) {
        return;
    }
    for (_, tiles, map) in &maps {
        tiles.iter().flatten().chain([&map]).for_each(|&entity| commands.entity(entity).despawn());
    }
    for layer in [Layer::Ground, Layer::Things, Layer::Monsters] {
        art.spawn(&mut commands, size, TilemapAnchor::TopLeft, (layer, DespawnOnEnter(Screen::Title)));
    }
    frames.request_next();
}

/// The one way in which tiles change: play, undo, load, replays, browsing and edits all come through here.
pub(super) fn follow_state(
    mut tiles: Query<(Ref<Cell>, &Layer, &mut TileTextureIndex, &mut TileVisible)>,
    scene: Res<Scene>,
    grid: Res<ShownGrid>,
    art: Res<TileArt>,
) {
    let Scene { tower, state } = &*scene;
    let changed = scene.is_changed() || grid.is_changed();
    for (cell, layer, mut index, mut visible) in tiles.iter_mut().filter(|(cell, ..)| changed || cell.is_added()) {
        let pos = Pos { floor: grid.floor, row: cell.row, col: cell.col };
        let shown = match layer {
            Layer::Ground => Some(scenery::ground(tower, state, pos)),
            _ => scenery::occupant(tower, state, pos)
                .filter(|kind| matches!(kind.thing, Thing::Monster(_)) == (*layer == Layer::Monsters))
                .map(|kind| kind.into()),
        };
        visible.set_if_neq(TileVisible(shown.is_some()));
        if let Some(shown) = shown {
            index.set_if_neq(art.index(shown));
        }
    }
}

/// Places the layers. That of the monsters rises and falls while someone is playing.
pub(super) fn bob_monsters(
    mut maps: Query<(&Layer, &mut Transform), With<TileStorage>>,
    grid: Res<ShownGrid>,
    time: Res<Time<Real>>,
    frames: Res<Frames>,
    preferences: Res<Preferences>,
) {
    let Grid { rect, cell, cell_pixels, .. } = **grid;
    let pixel = cell / cell_pixels as f32;
    let bobs = frames.is_active() && !preferences.settings.reduced_motion;
    let wave = (time.elapsed_secs_f64() * 4.5).sin() as f32 * 0.5 + 0.5;
    let lift = if bobs { (wave * cell_pixels as f32 * 0.05).round() * pixel } else { 0.0 };
    for (&layer, mut transform) in &mut maps {
        let corner = layer.at(rect.min) + Vec3::Y * if layer == Layer::Monsters { lift } else { 0.0 };
        transform.set_if_neq(Transform::from_translation(corner).with_scale(Vec3::new(pixel, pixel, 1.0)));
    }
}
