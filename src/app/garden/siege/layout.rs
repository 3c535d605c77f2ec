//! Where the lawn lies on the screen.

use bevy::prelude::Vec2;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Pos2, Rect, vec2};

use crate::app::garden::lawn::SIZE;
use crate::app::shell::theme::space;
use crate::app::shell::window::Canvas;

/// What the bars need, with their gaps.
const ROOM_ABOVE: f32 = 58.0;
const ROOM_BELOW: f32 = 72.0;
/// In cells. Heads in the top row reach into it.
const HEDGE: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Layout {
    rect: Rect,
    /// The side of a cell, in points.
    pub cell: f32,
}

impl Layout {
    /// A cell is a whole number of pixels, so that tiles have no seams.
    pub fn new(canvas: &Canvas) -> Self {
        let widest = (canvas.size.x - 2.0 * space::GAP) / SIZE.x;
        let tallest = (canvas.size.y - ROOM_ABOVE - ROOM_BELOW) / (SIZE.y + HEDGE);
        let cell = (widest.min(tallest) * canvas.pixels_per_point).floor().max(1.0) / canvas.pixels_per_point;
        let size = cell * vec2(SIZE.x, SIZE.y);
        let corner = (canvas.size - size + vec2(0.0, ROOM_ABOVE - ROOM_BELOW + HEDGE * cell)) / 2.0;
        Self { rect: Rect::from_min_size(corner.to_pos2().round_to_pixels(canvas.pixels_per_point), size), cell }
    }

    /// The place on the lawn, in cells, that is under a pointer in logical pixels.
    pub fn under_pointer(canvas: &Canvas, pointer: Vec2) -> Option<Vec2> {
        let layout = Self::new(canvas);
        let point = canvas.point_at(pointer);
        let place = (point - layout.rect.min) / layout.cell;
        layout.with_hedge().contains(point).then_some(Vec2::new(place.x, place.y))
    }

    pub fn with_hedge(&self) -> Rect {
        self.rect.with_min_y(self.rect.top() - HEDGE * self.cell)
    }

    /// Where a place on the lawn is on the screen.
    pub fn point(&self, place: Vec2) -> Pos2 {
        self.rect.min + self.cell * vec2(place.x, place.y)
    }
}
