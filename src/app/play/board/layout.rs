//! Where everything goes, worked out afresh in each frame, so that the board and the panels always agree.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use crate::app::shell::theme::{height, space};
use crate::app::shell::window::Canvas;
use crate::tower::definition::{Pos, Tower};

/// A tiny floor is shown at this many cells to the board, not blown up to fill it.
const FEWEST_CELLS: u8 = 9;
/// A window that is narrower or shorter than this gets smaller gaps.
const COMPACT_BELOW: Vec2 = vec2(1200.0, 740.0);
/// Gaps beside and between the three columns, and above, between and below the two rows.
const GAP_COUNT: Vec2 = vec2(4.0, 2.5);
const NARROWEST_PANEL: f32 = 226.0;
const WIDEST_PANEL: f32 = 320.0;
/// The panels line up with the board when that costs them less height than this.
const ALIGNMENT_TOLERANCE: f32 = 30.0;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub top: Rect,
    pub left: Rect,
    pub right: Rect,
    pub gap: f32,
    pub grid: Grid,
}

impl Layout {
    pub fn new(canvas: &Canvas, tower: &Tower, floor: u16) -> Self {
        let is_compact = canvas.size.x < COMPACT_BELOW.x || canvas.size.y < COMPACT_BELOW.y;
        let gap = if is_compact { space::PADDING } else { space::INSET };
        let room = canvas.size - (GAP_COUNT * gap + vec2(0.0, height::BAR));
        let reserved_width = ((room.x - room.y) / 2.0).clamp(NARROWEST_PANEL, WIDEST_PANEL).floor();
        let largest_board = room.y.min(room.x - 2.0 * reserved_width);

        // Cells are a whole number of pixels, so that tiles have no seams.
        let rows = tower.floor(floor).rows;
        let cols = tower.floor(floor).cols;
        let across = cells_across(rows, cols);
        let cell_pixels = ((largest_board * canvas.pixels_per_point / across) as u32).max(1);
        let cell = cell_pixels as f32 / canvas.pixels_per_point;
        let board = cell * across;

        let panel_height = if room.y - board < ALIGNMENT_TOLERANCE { board } else { room.y - gap / 2.0 };
        let panel_width = ((room.x - board) / 2.0).min(WIDEST_PANEL).floor();
        let whole = vec2(board + 2.0 * (panel_width + gap), height::BAR + gap + panel_height);
        let top = Rect::from_min_size(((canvas.size - whole) / 2.0).round().to_pos2(), vec2(whole.x, height::BAR));
        let left = Rect::from_min_size(top.left_bottom() + vec2(0.0, gap), vec2(panel_width, panel_height));
        let right = left.translate(vec2(whole.x - panel_width, 0.0));

        let size = cell * vec2(cols.into(), rows.into());
        let corner = (pos2(top.center().x, left.center().y) - size / 2.0).round_to_pixels(canvas.pixels_per_point);
        let grid = Grid { floor, rows, cols, rect: Rect::from_min_size(corner, size), cell, cell_pixels };
        Self { top, left, right, gap, grid }
    }
}

/// The side of the square board that a floor is centred on, in cells.
fn cells_across(rows: u8, cols: u8) -> f32 {
    f32::from(rows.max(cols).max(FEWEST_CELLS))
}

/// A floor as it lies on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub floor: u16,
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
        let board_size = Vec2::splat(self.cell * cells_across(self.rows, self.cols));
        let board = Rect::from_center_size(self.rect.center(), board_size);
        side.align_size_within_rect(size, board.shrink(space::MARGIN)).round_ui()
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Pos> {
        let cell = (point - self.rect.min) / self.cell;
        let pos = Pos { floor: self.floor, row: cell.y as u8, col: cell.x as u8 };
        let is_on_floor = self.rect.contains(point) && pos.row < self.rows && pos.col < self.cols;
        is_on_floor.then_some(pos)
    }
}
