//! Where the field and its panels go.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Rect, Vec2, vec2};

use crate::app::shell::theme::space;
use crate::app::shell::window::Canvas;
use crate::blocks::SIDE;

/// The least that is left around the field and its walls, for the side columns and the status line.
const SURROUND: Vec2 = vec2(400.0, 68.0);
const WIDEST_COLUMN: f32 = 240.0;

#[derive(Clone, Copy)]
pub struct Layout {
    pub field: Rect,
    pub cell: f32,
    pub cell_pixels: u32,
    pub left: Rect,
    pub right: Rect,
}

impl Layout {
    pub fn new(canvas: &Canvas) -> Self {
        let side = f32::from(SIDE);
        let room = canvas.size - SURROUND;
        // Each wall is a cell wide.
        let largest_cell = (room.y / side).min(room.x / (side + 2.0));
        let cell_pixels = ((largest_cell * canvas.pixels_per_point) as u32).max(1);
        let cell = cell_pixels as f32 / canvas.pixels_per_point;

        let field_size = Vec2::splat(side * cell);
        let corner = ((canvas.size - field_size) / 2.0 - vec2(0.0, space::PADDING)).to_pos2();
        let field = Rect::from_min_size(corner.round_to_pixels(canvas.pixels_per_point), field_size);

        let walls = field.expand2(vec2(cell + space::INSET, space::GAP));
        let column = vec2((walls.left() - space::INSET).min(WIDEST_COLUMN), walls.height());
        let left = Rect::from_min_size(walls.left_top() - vec2(column.x, 0.0), column);
        let right = Rect::from_min_size(walls.right_top(), column);
        Self { field, cell, cell_pixels, left, right }
    }
}
