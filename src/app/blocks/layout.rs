//! Where the field and its panels go.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Rect, Vec2, vec2};

use crate::app::shell::window::Canvas;
use crate::blocks::SIDE;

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
        let largest = ((canvas.size.y - 68.0) / side).min((canvas.size.x - 400.0) / (side + 2.0));
        let cell_pixels = ((largest * canvas.pixels_per_point) as u32).max(1);
        let cell = cell_pixels as f32 / canvas.pixels_per_point;
        let corner = ((canvas.size - Vec2::splat(side * cell)) / 2.0 - vec2(0.0, 10.0)).to_pos2();
        let field = Rect::from_min_size(corner.round_to_pixels(canvas.pixels_per_point), Vec2::splat(side * cell));
        let walls = field.expand2(vec2(cell + 14.0, 8.0));
        let size = vec2((walls.left() - 14.0).min(240.0), walls.height());
        let (left, right) = (walls.left_top() - vec2(size.x, 0.0), walls.right_top());
        Self {
            field,
            cell,
            cell_pixels,
            left: Rect::from_min_size(left, size),
            right: Rect::from_min_size(right, size),
        }
    }
}
