//! Tilemaps whose sprites are drawn at the size of a cell.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages};
use bevy_ecs_tilemap::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::art::{self, Art};

const BYTES_PER_PIXEL: u32 = 4;

#[derive(Default)]
pub struct Tileset {
    /// The tilemap's renderer never frees the textures of a dropped list of handles, so these are used again.
    handles: Vec<Handle<Image>>,
    /// What the first of them hold. The rest are blank.
    drawn: Vec<Art>,
    indices: FxHashMap<Art, u32>,
    pixels: u32,
}

/// A tile's row and column, with rows counted from the top.
#[derive(Component)]
pub struct Cell {
    pub row: u8,
    pub col: u8,
}

pub fn image(data: Vec<u8>, width: u32) -> Image {
    let size = Extent3d { width, height: data.len() as u32 / BYTES_PER_PIXEL / width, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, data, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::all())
}

impl Tileset {
    pub fn image(&self, art: Art) -> Handle<Image> {
        self.handles[self.index(art).0 as usize].clone()
    }

    pub fn index(&self, art: Art) -> TileTextureIndex {
        TileTextureIndex(*self.indices.get(&art).expect("a sprite that was provided"))
    }

    pub fn has(&self, art: Art) -> bool {
        self.indices.contains_key(&art)
    }

    /// Gives whether anything had to be drawn, in which case the maps must be spawned anew.
    /// The list of handles grows by `batch` at a time.
    pub fn provide(&mut self, needed: FxHashSet<Art>, pixels: u32, batch: usize, images: &mut Assets<Image>) -> bool {
        let missing: Vec<_> = needed.iter().copied().filter(|&art| !self.has(art)).collect();
        let is_same_size = pixels == self.pixels;
        if is_same_size && missing.is_empty() {
            return false;
        }
        let has_room = self.drawn.len() + missing.len() <= self.handles.len();
        if is_same_size && has_room {
            let first_new = self.drawn.len();
            self.drawn.extend(missing);
            self.rasterise_from(first_new, batch, images);
        } else {
            self.drawn = needed.into_iter().collect();
            self.pixels = pixels;
            self.rasterise_from(0, batch, images);
        }
        self.indices = self.drawn.iter().copied().zip(0..).collect();
        true
    }

    fn rasterise_from(&mut self, first: usize, batch: usize, images: &mut Assets<Image>) {
        let count = self.drawn.len().next_multiple_of(batch).max(self.handles.len());
        self.handles.resize_with(count, || images.reserve_handle());
        for (index, handle) in self.handles.iter().enumerate().skip(first) {
            let data = match self.drawn.get(index) {
                Some(&art) => art::rasterise(art, self.pixels).take_demultiplied(),
                None => vec![0; (BYTES_PER_PIXEL * self.pixels * self.pixels) as usize],
            };
            let mut image = image(data, self.pixels);
            image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
            images.insert(handle, image).expect("a reserved handle");
        }
    }

    /// The map and each of its tiles get `marks`. One of its units is a pixel.
    pub fn spawn(&self, commands: &mut Commands, size: TilemapSize, anchor: TilemapAnchor, marks: impl Bundle + Clone) {
        let map = commands.spawn(marks.clone()).id();
        let mut storage = TileStorage::empty(size);
        for y in 0..size.y {
            for x in 0..size.x {
                let position = TilePos { x, y };
                let cell = Cell { row: (size.y - 1 - y) as u8, col: x as u8 };
                let tile = TileBundle { position, tilemap_id: TilemapId(map), ..default() };
                storage.set(&position, commands.spawn((tile, cell, marks.clone())).id());
            }
        }
        commands.entity(map).insert(TilemapBundle { storage, ..self.empty_map(size, anchor) });
    }

    pub fn empty_map(&self, size: TilemapSize, anchor: TilemapAnchor) -> TilemapBundle {
        let tile_size = TilemapTileSize { x: self.pixels as f32, y: self.pixels as f32 };
        TilemapBundle {
            size,
            storage: TileStorage::empty(size),
            tile_size,
            grid_size: tile_size.into(),
            texture: TilemapTexture::Vector(self.handles.clone()),
            anchor,
            ..default()
        }
    }
}
