//! The scene as `bevy_ecs_tilemap` maps: one for the ground, one for each layer that covers it, and two whose
//! tiles are the things' own entities.

use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy_ecs_tilemap::prelude::*;
use bevy_egui::egui;

use super::scene::{Scene, ShownGrid};
use super::things::{GridPos, Monster, OfKind, Things};
use super::{scenery, sprite_set};
use crate::app::shell::art::Art;
use crate::app::shell::frames::Frames;
use crate::app::shell::settings::Preferences;
use crate::app::shell::tiles::{Cell, Tileset};
use crate::tower::definition::{Kind, Pos};

/// An edit often adds a sprite, and there is room for this many.
const SPARE_HANDLES: usize = 40;
/// What every graphics card allows.
const FEWEST_LAYERS: u32 = 256;
/// In radians a second.
const BOB_SPEED: f64 = 4.5;
/// As a share of a cell.
const BOB_HEIGHT: f32 = 0.05;
/// As a share of the depth between two layers.
const COVER_DEPTH: f32 = 0.1;

/// Depths, from the back.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Ground,
    Things,
    Monsters,
    Ghosts,
    Hero,
    Flashes,
}

impl Layer {
    /// egui's points run down the screen, and the world's units up it.
    pub fn at(self, point: egui::Pos2) -> Vec3 {
        Vec3::new(point.x, -point.y, f32::from(self as u8))
    }
}

/// A map that lies over the theme's floor, and each of its tiles. The lowest is 0.
#[derive(Component, Clone, Copy, Debug)]
pub struct Cover(pub usize);

/// The sprites of the board, at the size of a cell.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct TileArt(Tileset);

impl TileArt {
    fn index_of_kind(&self, kind: &Kind) -> TileTextureIndex {
        let own = Art::from(kind);
        self.index(if self.has(own) { own } else { kind.look.into() })
    }
}

/// Each sprite is a layer of one texture.
fn room_for_sprites(device: Option<&RenderDevice>) -> usize {
    let layers = device.map_or(FEWEST_LAYERS, |device| device.limits().max_texture_array_layers) as usize;
    layers / SPARE_HANDLES * SPARE_HANDLES
}

/// Builds the maps anew when the floor's shape or its sprites have changed.
#[expect(clippy::too_many_arguments, reason = "a Bevy system")]
pub(super) fn build_maps(
    mut commands: Commands,
    mut art: ResMut<TileArt>,
    mut images: ResMut<Assets<Image>>,
    mut things: ResMut<Things>,
    mut frames: ResMut<Frames>,
    scene: Res<Scene>,
    grid: Res<ShownGrid>,
    device: Option<Res<RenderDevice>>,
    maps: Query<(&TilemapSize, Has<Cover>), With<Layer>>,
    parts: Query<Entity, With<Layer>>,
) {
    let size = TilemapSize { x: grid.cols.into(), y: grid.rows.into() };
    let may_need_art = scene.is_changed() || grid.is_changed();
    let needed = || sprite_set::needed(&scene, room_for_sprites(device.as_deref()));
    let is_redrawn = may_need_art && art.provide(needed(), grid.cell_pixels, SPARE_HANDLES, &mut images);
    let is_same_size = maps.iter().next().is_some_and(|(built, _)| *built == size);
    let built_covers = maps.iter().filter(|&(_, is_cover)| is_cover).count();
    let covers = if may_need_art || !is_same_size { most_covers(&scene) } else { built_covers };
    if !is_redrawn && is_same_size && covers == built_covers {
        return;
    }
    things.despawn_all(&mut commands);
    for part in &parts {
        commands.entity(part).despawn();
    }
    art.spawn(&mut commands, size, TilemapAnchor::TopLeft, Layer::Ground);
    for depth in 0..covers {
        art.spawn(&mut commands, size, TilemapAnchor::TopLeft, (Layer::Ground, Cover(depth)));
    }
    for layer in [Layer::Things, Layer::Monsters] {
        commands.spawn((art.empty_map(size, TilemapAnchor::TopLeft), layer));
    }
    frames.request_next();
}

fn most_covers(scene: &Scene) -> usize {
    let cells = scene.tower.floor(scene.floor).cells();
    cells.map(|cell| scenery::covers(&scene.tower, &scene.state, cell).len()).max().unwrap_or(0)
}

type GroundTile = (With<Layer>, Without<Cover>);

pub(super) fn paint_ground(
    mut tiles: Query<(Ref<Cell>, &mut TileTextureIndex), GroundTile>,
    scene: Res<Scene>,
    art: Res<TileArt>,
) {
    for (cell, mut index) in &mut tiles {
        if scene.is_changed() || cell.is_added() {
            let pos = Pos { floor: scene.floor, row: cell.row, col: cell.col };
            index.set_if_neq(art.index(scenery::ground(&scene.tower, &scene.state, pos)));
        }
    }
}

pub(super) fn paint_covers(
    mut tiles: Query<(Ref<Cell>, &Cover, &mut TileTextureIndex, &mut TileVisible)>,
    scene: Res<Scene>,
    art: Res<TileArt>,
) {
    for (cell, cover, mut index, mut visible) in &mut tiles {
        if scene.is_changed() || cell.is_added() {
            let pos = Pos { floor: scene.floor, row: cell.row, col: cell.col };
            let kind = scenery::covers(&scene.tower, &scene.state, pos).get(cover.0).copied();
            visible.set_if_neq(TileVisible(kind.is_some()));
            if let Some(kind) = kind {
                index.set_if_neq(art.index_of_kind(scene.tower.kind(kind)));
            }
        }
    }
}

/// Makes a tile of each thing that has just been loaded.
pub(super) fn attach_things(
    mut commands: Commands,
    mut maps: Query<(Entity, &Layer, &mut TileStorage)>,
    loaded: Query<(Entity, &GridPos, &OfKind, Has<Monster>), Without<TilePos>>,
    scene: Res<Scene>,
    art: Res<TileArt>,
) {
    for (map, &layer, mut storage) in &mut maps {
        for (thing, cell, kind, is_monster) in &loaded {
            let own_layer = if is_monster { Layer::Monsters } else { Layer::Things };
            if own_layer != layer {
                continue;
            }
            let position = TilePos { x: cell.col.into(), y: storage.size.y - 1 - u32::from(cell.row) };
            let texture_index = art.index_of_kind(scene.tower.kind(kind.0));
            commands.entity(thing).insert(TileBundle {
                position,
                tilemap_id: TilemapId(map),
                texture_index,
                ..default()
            });
            storage.set(&position, thing);
        }
    }
}

/// Takes a thing that has gone out of its map's index.
pub(super) fn detach_thing(
    removed: On<Remove, TilePos>,
    things: Query<(&TilePos, &TilemapId), With<GridPos>>,
    mut maps: Query<&mut TileStorage>,
) {
    if let Ok((position, map)) = things.get(removed.entity)
        && let Ok(mut storage) = maps.get_mut(map.0)
    {
        storage.remove(position);
    }
}

/// The monsters' map rises and falls while someone is playing.
pub(super) fn place_maps(
    mut maps: Query<(&Layer, Option<&Cover>, &mut Transform), With<TileStorage>>,
    grid: Res<ShownGrid>,
    time: Res<Time<Real>>,
    frames: Res<Frames>,
    preferences: Res<Preferences>,
) {
    let pixel = grid.cell / grid.cell_pixels as f32;
    let bobs = frames.is_active() && !preferences.settings.reduced_motion;
    let wave = (time.elapsed_secs_f64() * BOB_SPEED).sin() as f32 * 0.5 + 0.5;
    let lift = (wave * grid.cell_pixels as f32 * BOB_HEIGHT).round() * pixel;
    for (&layer, cover, mut transform) in &mut maps {
        let mut corner = layer.at(grid.rect.min);
        if let Some(&Cover(depth)) = cover {
            corner.z += COVER_DEPTH * (depth + 1) as f32;
        }
        if bobs && layer == Layer::Monsters {
            corner.y += lift;
        }
        transform.set_if_neq(Transform::from_translation(corner).with_scale(Vec3::new(pixel, pixel, 1.0)));
    }
}

pub(super) fn clear(mut commands: Commands, parts: Query<Entity, With<Layer>>) {
    for part in &parts {
        commands.entity(part).despawn();
    }
}
