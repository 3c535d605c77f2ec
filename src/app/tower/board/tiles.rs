//! Floors as `bevy_ecs_tilemap` entities.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_ecs_tilemap::prelude::*;
use rustc_hash::FxHashSet;

use super::{Layer, Scene, ShownGrid, hero, scenery};
use crate::app::shell::Screen;
use crate::app::shell::art::{self, Art};
use crate::app::shell::pace::Pace;
use crate::app::shell::settings::Preferences;
use crate::app::tower::layout::Grid;
use crate::tower::definition::{Pos, Thing, Tower};

/// The sprites of the board, at the size of a cell.
#[derive(Resource, Default)]
pub(super) struct TileArt {
    /// The tilemap's renderer never frees the textures of a dropped list of handles, so these are used again.
    handles: Vec<Handle<Image>>,
    /// What the first of them hold. The rest are blank.
    drawn: Vec<Art>,
    pixels: u32,
}

/// The list of handles grows by this many at a time.
const SPARE_HANDLES: usize = 40;

impl TileArt {
    pub fn image(&self, art: Art) -> Handle<Image> {
        self.handles[self.index(art)].clone()
    }

    fn index(&self, art: Art) -> usize {
        self.drawn.iter().position(|&known| known == art).expect("a sprite of the board")
    }

    /// Gives whether anything had to be drawn.
    fn provide(&mut self, tower: &Tower, pixels: u32, images: &mut Assets<Image>) -> bool {
        let ground = tower.all_floors().flat_map(|floor| scenery::tiles(tower.theme(floor)));
        let needed: FxHashSet<_> = tower.kinds().iter().map(Art::from).chain(ground).chain(hero::POSES).collect();
        let missing: Vec<_> = needed.iter().copied().filter(|art| !self.drawn.contains(art)).collect();
        let first = match self.drawn.len() {
            _ if pixels == self.pixels && missing.is_empty() => return false,
            count if pixels == self.pixels && count + missing.len() <= self.handles.len() => {
                self.drawn.extend(missing);
                count
            }
            _ => {
                (self.drawn, self.pixels) = (needed.into_iter().collect(), pixels);
                0
            }
        };
        let count = self.drawn.len().next_multiple_of(SPARE_HANDLES).max(self.handles.len());
        self.handles.resize_with(count, || images.reserve_handle());
        for (index, handle) in self.handles.iter().enumerate().skip(first) {
            let blank = || vec![0; 4 * (pixels * pixels) as usize];
            let data = self.drawn.get(index).map_or_else(blank, |&art| art::rasterise(art, pixels).take_demultiplied());
            let size = Extent3d { width: pixels, height: pixels, depth_or_array_layers: 1 };
            let mut image =
                Image::new(size, TextureDimension::D2, data, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::all());
            image.texture_descriptor.usage |= bevy::render::render_resource::TextureUsages::COPY_SRC;
            images.insert(handle, image).expect("a reserved handle");
        }
        true
    }
}

/// A tile's row and column in the floor, which counts rows from the top.
#[derive(Component)]
pub(super) struct Cell {
    row: u8,
    col: u8,
}

/// Builds the layers anew when the floor's shape or its sprites have changed.
pub(super) fn load_floor(
    mut commands: Commands,
    (scene, grid): (Res<Scene>, Res<ShownGrid>),
    mut art: ResMut<TileArt>,
    mut images: ResMut<Assets<Image>>,
    maps: Query<(&TilemapSize, &TileStorage, Entity)>,
    mut pace: ResMut<Pace>,
) {
    let size = TilemapSize { x: grid.cols.into(), y: grid.rows.into() };
    let is_redrawn =
        (scene.is_changed() || grid.is_changed()) && art.provide(&scene.tower, grid.cell_pixels, &mut images);
    if !is_redrawn && maps.iter().next().is_some_and(|(built, ..)| *built == size) {
        return;
    }
    for (_, tiles, map) in &maps {
        tiles.iter().flatten().chain([&map]).for_each(|&entity| commands.entity(entity).despawn());
    }
    for layer in [Layer::Ground, Layer::Things, Layer::Monsters] {
        spawn_layer(&mut commands, layer, size, &art);
    }
    pace.keep_moving();
}

fn spawn_layer(commands: &mut Commands, layer: Layer, size: TilemapSize, art: &TileArt) {
    let map = commands.spawn((layer, DespawnOnEnter(Screen::Title))).id();
    let mut storage = TileStorage::empty(size);
    for (x, y) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (x, y))) {
        let (position, cell) = (TilePos { x, y }, Cell { row: (size.y - 1 - y) as u8, col: x as u8 });
        let tile = TileBundle { position, tilemap_id: TilemapId(map), ..default() };
        storage.set(&position, commands.spawn((tile, cell, layer, DespawnOnEnter(Screen::Title))).id());
    }
    let tile_size = TilemapTileSize { x: art.pixels as f32, y: art.pixels as f32 };
    commands.entity(map).insert(TilemapBundle {
        size,
        storage,
        tile_size,
        grid_size: tile_size.into(),
        texture: TilemapTexture::Vector(art.handles.clone()),
        anchor: TilemapAnchor::TopLeft,
        ..default()
    });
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
            index.set_if_neq(TileTextureIndex(art.index(shown) as u32));
        }
    }
}

/// Places the layers. That of the monsters rises and falls while someone is playing.
pub(super) fn bob_monsters(
    mut maps: Query<(&Layer, &mut Transform), With<TileStorage>>,
    grid: Res<ShownGrid>,
    time: Res<Time<Real>>,
    pace: Res<Pace>,
    preferences: Res<Preferences>,
) {
    let Grid { rect, cell, cell_pixels, .. } = **grid;
    let pixel = cell / cell_pixels as f32;
    let bobs = pace.is_lively() && !preferences.settings.reduced_motion;
    let wave = (time.elapsed_secs_f64() * 4.5).sin() as f32 * 0.5 + 0.5;
    let lift = if bobs { (wave * cell_pixels as f32 * 0.05).round() * pixel } else { 0.0 };
    for (&layer, mut transform) in &mut maps {
        let corner = layer.at(rect.min) + Vec3::Y * if layer == Layer::Monsters { lift } else { 0.0 };
        transform.set_if_neq(Transform::from_translation(corner).with_scale(Vec3::new(pixel, pixel, 1.0)));
    }
}
