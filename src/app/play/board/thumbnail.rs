//! A floor in miniature.

use bevy_egui::egui::{Color32, Painter, Rect, Vec2, vec2};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use smallvec::{SmallVec, smallvec};

use super::scenery;
use crate::app::shell::art::{self, Art};
use crate::tower::definition::{Floor, Pos, Tower};
use crate::tower::rules::State;

/// A tiny floor is shown at this many cells to the picture, not blown up to fill it.
const FEWEST_CELLS: u8 = 7;

/// What a cell shows, from the ground up.
type Layers = SmallVec<[Art; 4]>;

pub fn paint(painter: &Painter, rect: Rect, tower: &Tower, state: &State, floor: u16) {
    let floor = tower.floor(floor);
    let cell_pixels = cell_pixels(painter, rect, floor);
    let cells: Vec<_> = floor.cells().map(|pos| layers(tower, state, pos)).collect();
    let cache_key = (&cells, floor.cols, cell_pixels);
    art::paint_cached(painter, cache_key, rect.center(), Color32::WHITE, || rasterise(floor, &cells, cell_pixels));
}

/// Where a cell lies in the picture of its floor.
pub fn cell_rect(painter: &Painter, rect: Rect, tower: &Tower, at: Pos) -> Rect {
    let floor = tower.floor(at.floor);
    let side = cell_pixels(painter, rect, floor) as f32 / painter.pixels_per_point();
    let corner = rect.center() - side * vec2(floor.cols.into(), floor.rows.into()) / 2.0;
    Rect::from_min_size(corner + side * vec2(at.col.into(), at.row.into()), Vec2::splat(side))
}

fn cell_pixels(painter: &Painter, rect: Rect, floor: &Floor) -> u32 {
    let across = f32::from(floor.rows.max(floor.cols).max(FEWEST_CELLS));
    let side_pixels = rect.size().min_elem() * painter.pixels_per_point();
    ((side_pixels / across) as u32).max(1)
}

fn layers(tower: &Tower, state: &State, pos: Pos) -> Layers {
    let mut layers = smallvec![scenery::ground(tower, state, pos)];
    for kind in scenery::covers(tower, state, pos).into_iter().chain(scenery::occupant(tower, state, pos)) {
        layers.push(tower.kind(kind).into());
    }
    if pos == state.pos {
        layers.push(Art::HERO);
    }
    layers
}

fn rasterise(floor: &Floor, cells: &[Layers], cell_pixels: u32) -> Pixmap {
    let width = u32::from(floor.cols) * cell_pixels;
    let height = u32::from(floor.rows) * cell_pixels;
    let mut picture = Pixmap::new(width, height).expect("a floor has at least one cell");
    for (pos, layers) in floor.cells().zip(cells) {
        let x = i32::from(pos.col) * cell_pixels as i32;
        let y = i32::from(pos.row) * cell_pixels as i32;
        for &art in layers {
            let sprite = art::miniature(art, cell_pixels);
            picture.draw_pixmap(x, y, Pixmap::as_ref(&sprite), &PixmapPaint::default(), Transform::identity(), None);
        }
    }
    picture
}
