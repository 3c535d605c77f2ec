//! Where everything goes, worked out afresh in each frame, so that the board and the panels always agree.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use crate::app::shell::window::Canvas;
use crate::tower::definition::{Pos, Tower};

/// A tiny floor is shown at this many cells to the board, not blown up to fill it.
const FEWEST_CELLS: u8 = 9;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub top: Rect,
    pub left: Rect,
    pub right: Rect,
    pub gap: f32,
    pub grid: Grid,
}

impl Layout {
    pub fn new(canvas: &Canvas, tower: &Tower, floor: u8) -> Self {
        let gap = if canvas.size.x < 1200.0 || canvas.size.y < 740.0 { 10.0 } else { 14.0 };
        let bar = 34.0;
        let room = canvas.size - vec2(4.0 * gap, bar + 2.5 * gap);
        let side = ((room.x - room.y) / 2.0).clamp(226.0, 320.0).floor();
        let largest = room.y.min(room.x - 2.0 * side);

        // Cells are a whole number of pixels, so that tiles have no seams.
        let (rows, cols) = (tower.floor(floor).rows, tower.floor(floor).cols);
        let across = f32::from(rows.max(cols).max(FEWEST_CELLS));
        let cell_pixels = ((largest * canvas.pixels_per_point / across) as u32).max(1);
        let cell = cell_pixels as f32 / canvas.pixels_per_point;
        // The panels line up with the board when that costs them little.
        let height = if room.y - cell * across < 30.0 { cell * across } else { room.y - gap / 2.0 };
        let side = ((room.x - cell * across) / 2.0).min(320.0).floor();

        let whole = vec2(cell * across + 2.0 * (side + gap), bar + gap + height);
        let top = Rect::from_min_size(((canvas.size - whole) / 2.0).round().to_pos2(), vec2(whole.x, bar));
        let left = Rect::from_min_size(top.left_bottom() + vec2(0.0, gap), vec2(side, height));
        let size = cell * vec2(cols.into(), rows.into());
        let corner = (pos2(top.center().x, left.center().y) - size / 2.0).round_to_pixels(canvas.pixels_per_point);
        let grid = Grid { floor, rows, cols, rect: Rect::from_min_size(corner, size), cell, cell_pixels };
        Self { top, left, right: left.translate(vec2(whole.x - side, 0.0)), gap, grid }
    }
}

/// A floor as it lies on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub floor: u8,
    pub rows: u8,
    pub cols: u8,
    pub rect: Rect,
    pub cell: f32,
    pub cell_pixels: u32,
}

impl Grid {
    pub fn cell_rect(&self, pos: Pos) -> Rect {
        Rect::from_min_size(self.rect.min + self.cell * vec2(pos.col.into(), pos.row.into()), Vec2::splat(self.cell))
    }

    pub fn centre(&self, pos: Pos) -> Pos2 {
        self.cell_rect(pos).center()
    }

    /// A place for a card over the board, in the half where it does not hide a cell.
    pub fn away_from(&self, pos: Pos, size: Vec2) -> Rect {
        let side = if pos.row > self.rows / 2 { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
        let board = Rect::from_center_size(
            self.rect.center(),
            Vec2::splat(self.cell * f32::from(self.rows.max(self.cols).max(FEWEST_CELLS))),
        );
        side.align_size_within_rect(size, board.shrink(12.0)).round_ui()
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Pos> {
        let cell = (point - self.rect.min) / self.cell;
        let pos = Pos { floor: self.floor, row: cell.y as u8, col: cell.x as u8 };
        (self.rect.contains(point) && pos.row < self.rows && pos.col < self.cols).then_some(pos)
    }
}
