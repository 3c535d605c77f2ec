//! Floors as `bevy_ecs_tilemap` entities.

use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_ecs_tilemap::prelude::*;
use rustc_hash::FxHashSet;
use strum::VariantArray;

use super::{Layer, ShownGrid, hero, scenery};
use crate::app::shell::Screen;
use crate::app::shell::art::{self, Art};
use crate::app::shell::pace::Pace;
use crate::app::shell::settings::Preferences;
use crate::app::tower::CurrentGame;
use crate::app::tower::layout::Grid;
use crate::tower::definition::{Look, Pos, Theme, Thing, Tower};

/// Every sprite of the board, at the size of a cell.
#[derive(Resource)]
pub(super) struct TileArt {
    images: Vec<(Art, Handle<Image>)>,
    pixels: u32,
    /// Only the sprites that this tower can show are drawn. The rest are blank.
    tower: Option<Arc<Tower>>,
}

impl FromWorld for TileArt {
    fn from_world(world: &mut World) -> Self {
        let all = sprites(Look::VARIANTS.iter().copied(), Theme::VARIANTS.iter().copied());
        let images = all.into_iter().map(|art| (art, world.resource::<Assets<Image>>().reserve_handle())).collect();
        Self { images, pixels: 0, tower: None }
    }
}

fn sprites(looks: impl Iterator<Item = Look>, themes: impl Iterator<Item = Theme>) -> FxHashSet<Art> {
    looks.map(Art::from).chain(themes.flat_map(scenery::tiles)).chain(hero::POSES).collect()
}

impl TileArt {
    pub fn image(&self, art: Art) -> Handle<Image> {
        self.images[self.index(art)].1.clone()
    }

    fn index(&self, art: Art) -> usize {
        self.images.iter().position(|(known, _)| *known == art).expect("a sprite of the board")
    }

    /// The handles stay the same, because the tilemap's renderer never frees the textures of dropped ones.
    fn redraw(&mut self, tower: &Arc<Tower>, pixels: u32, images: &mut Assets<Image>) {
        (self.pixels, self.tower) = (pixels, Some(tower.clone()));
        let needed =
            sprites(tower.kinds().iter().map(|kind| kind.look), tower.all_floors().map(|floor| tower.theme(floor)));
        for (art, handle) in &self.images {
            let size = Extent3d { width: pixels, height: pixels, depth_or_array_layers: 1 };
            let blank = || vec![0; 4 * (pixels * pixels) as usize];
            let data = if needed.contains(art) { art::rasterise(*art, pixels).take_demultiplied() } else { blank() };
            let mut image =
                Image::new(size, TextureDimension::D2, data, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::all());
            image.texture_descriptor.usage |= bevy::render::render_resource::TextureUsages::COPY_SRC;
            images.insert(handle, image).expect("a reserved handle");
        }
    }
}

/// A tile's row and column in the floor, which counts rows from the top.
#[derive(Component)]
pub(super) struct Cell {
    row: u8,
    col: u8,
}

/// Builds the layers anew when the tower, the floor's shape or the size of its cells has changed.
pub(super) fn load_floor(
    mut commands: Commands,
    (game, grid): (Res<CurrentGame>, Res<ShownGrid>),
    mut art: ResMut<TileArt>,
    mut images: ResMut<Assets<Image>>,
    maps: Query<(&TilemapSize, &TileStorage, Entity)>,
    mut pace: ResMut<Pace>,
) {
    let size = TilemapSize { x: grid.cols.into(), y: grid.rows.into() };
    if art.pixels != grid.cell_pixels || !art.tower.as_ref().is_some_and(|tower| Arc::ptr_eq(tower, game.tower())) {
        art.redraw(game.tower(), grid.cell_pixels, &mut images);
    } else if maps.iter().next().is_some_and(|(built, ..)| *built == size) {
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
    let map = commands.spawn((layer, DespawnOnExit(Screen::Tower))).id();
    let mut storage = TileStorage::empty(size);
    for (x, y) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (x, y))) {
        let (position, cell) = (TilePos { x, y }, Cell { row: (size.y - 1 - y) as u8, col: x as u8 });
        let tile = TileBundle { position, tilemap_id: TilemapId(map), ..default() };
        storage.set(&position, commands.spawn((tile, cell, layer, DespawnOnExit(Screen::Tower))).id());
    }
    let tile_size = TilemapTileSize { x: art.pixels as f32, y: art.pixels as f32 };
    commands.entity(map).insert(TilemapBundle {
        size,
        storage,
        tile_size,
        grid_size: tile_size.into(),
        texture: TilemapTexture::Vector(art.images.iter().map(|(_, handle)| handle.clone()).collect()),
        anchor: TilemapAnchor::TopLeft,
        ..default()
    });
}

/// The one way in which tiles change: play, undo, load, replays and browsing all come through here.
pub(super) fn follow_state(
    mut tiles: Query<(Ref<Cell>, &Layer, &mut TileTextureIndex, &mut TileVisible)>,
    game: Res<CurrentGame>,
    grid: Res<ShownGrid>,
    art: Res<TileArt>,
) {
    let (tower, state) = (game.tower(), game.state());
    let changed = game.is_changed() || grid.is_changed();
    for (cell, layer, mut index, mut visible) in tiles.iter_mut().filter(|(cell, ..)| changed || cell.is_added()) {
        let pos = Pos { floor: grid.floor, row: cell.row, col: cell.col };
        let shown = match layer {
            Layer::Ground => Some(scenery::ground(tower, state, pos)),
            _ => scenery::occupant(tower, state, pos)
                .filter(|kind| matches!(kind.thing, Thing::Monster(_)) == (*layer == Layer::Monsters))
                .map(|kind| kind.look.into()),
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
