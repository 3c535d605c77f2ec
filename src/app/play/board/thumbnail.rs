//! A floor in miniature.

use bevy_egui::egui::{Painter, Rect};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::scenery;
use crate::app::shell::art::{self, Art};
use crate::tower::definition::Tower;
use crate::tower::rules::State;

pub fn paint(painter: &Painter, rect: Rect, tower: &Tower, state: &State, floor: u8) {
    let grid = tower.floor(floor);
    let cell = ((rect.size().min_elem() * painter.pixels_per_point() / f32::from(grid.rows.max(grid.cols).max(7)))
        as u32)
        .max(1);
    let cells = grid.cells().map(|pos| {
        let occupant = scenery::occupant(tower, state, pos).map(|kind| tower.kind(kind).into());
        [Some(scenery::ground(tower, state, pos)), occupant, (pos == state.pos).then_some(Art::HERO)]
    });
    let cells: Vec<_> = cells.collect();
    art::paint_cached(painter, (&cells, grid.cols, cell), rect.center(), bevy_egui::egui::Color32::WHITE, || {
        let mut picture = Pixmap::new(u32::from(grid.cols) * cell, u32::from(grid.rows) * cell).expect("not empty");
        for (pos, layers) in grid.cells().zip(&cells) {
            let (x, y) = (i32::from(pos.col) * cell as i32, i32::from(pos.row) * cell as i32);
            for &art in layers.iter().flatten() {
                picture.draw_pixmap(
                    x,
                    y,
                    Pixmap::as_ref(&art::miniature(art, cell)),
                    &PixmapPaint::default(),
                    Transform::identity(),
                    None,
                );
            }
        }
        picture
    });
}
