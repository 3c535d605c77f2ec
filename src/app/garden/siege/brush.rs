//! Painting in the lawn's own units.

use bevy::prelude::Vec2;
use bevy_egui::egui::emath::{GuiRounding, Rot2};
use bevy_egui::egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, StrokeKind, pos2, vec2};

use crate::app::garden::lawn::{SIZE, Zone};
use crate::app::shell::art::{self, Art};
use crate::app::shell::theme;
use crate::app::shell::widgets::Line;
use crate::app::shell::window::Canvas;

const ABOVE: f32 = 58.0;
const BELOW: f32 = 72.0;
/// In cells. Heads in the top row reach into it.
const HEDGE: f32 = 0.6;

/// Where the lawn lies on the screen.
#[derive(Clone, Copy)]
pub struct Layout {
    pub rect: Rect,
    pub cell: f32,
}

impl Layout {
    /// A cell is a whole number of pixels, so that tiles have no seams.
    pub fn new(&Canvas { size: screen, pixels_per_point, .. }: &Canvas) -> Self {
        let largest = ((screen.x - 16.0) / SIZE.x).min((screen.y - ABOVE - BELOW) / (SIZE.y + HEDGE));
        let cell = (largest * pixels_per_point).floor().max(1.0) / pixels_per_point;
        let size = cell * vec2(SIZE.x, SIZE.y);
        let corner = (screen - size + vec2(0.0, ABOVE - BELOW + HEDGE * cell)) / 2.0;
        Self { rect: Rect::from_min_size(corner.to_pos2().round_to_pixels(pixels_per_point), size), cell }
    }

    pub fn with_hedge(&self) -> Rect {
        self.rect.with_min_y(self.rect.top() - HEDGE * self.cell)
    }

    pub fn point(&self, place: Vec2) -> Pos2 {
        self.rect.min + self.cell * vec2(place.x, place.y)
    }

    pub fn place(&self, point: Pos2) -> Option<Vec2> {
        let place = (point - self.rect.min) / self.cell;
        self.with_hedge().contains(point).then_some(Vec2::new(place.x, place.y))
    }
}

#[derive(Clone, Copy)]
pub struct Pose {
    pub art: Art,
    pub centre: Vec2,
    /// In cells. It is drawn at this size, and then stretched; a negative width mirrors it.
    pub size: f32,
    pub stretch: Vec2,
    pub turn: f32,
    pub tint: Color32,
}

impl Pose {
    pub fn at(art: Art, centre: Vec2, size: f32) -> Self {
        Self { art, centre, size, stretch: Vec2::ONE, turn: 0.0, tint: Color32::WHITE }
    }

    /// With its feet a little below `place`. A squat of less than 1 presses it to the ground.
    pub fn standing(art: Art, place: Vec2, size: f32, facing: f32, squat: f32) -> Self {
        let centre = place + Vec2::Y * (0.3 - 0.4 * size * squat);
        Self { stretch: Vec2::new(facing * (1.5 - squat / 2.0), squat), ..Self::at(art, centre, size) }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { tint: self.tint.gamma_multiply(opacity.clamp(0.0, 1.0)), ..self }
    }

    pub fn scaled(self, by: f32) -> Self {
        Self { stretch: self.stretch * by, ..self }
    }
}

pub struct Brush {
    pub painter: Painter,
    pub layout: Layout,
    /// Reduced motion: nothing sways, and the screen's edge does not flash.
    pub is_calm: bool,
}

impl Brush {
    pub fn sprite(&self, pose: Pose) {
        let (side, centre) = (pose.size * self.layout.cell, self.layout.point(pose.centre));
        let mut mesh = Mesh::with_texture(art::smooth_texture(self.painter.ctx(), pose.art, side));
        let (left, size) = (f32::from(pose.stretch.x < 0.0), side * vec2(pose.stretch.x.abs(), pose.stretch.y));
        mesh.add_rect_with_uv(
            Rect::from_center_size(centre, size),
            Rect::from_min_max(pos2(left, 0.0), pos2(1.0 - left, 1.0)),
            pose.tint,
        );
        mesh.rotate(Rot2::from_angle(pose.turn), centre);
        self.painter.add(mesh);
    }

    /// Adds this much light to a sprite that has just been painted.
    pub fn light(&self, pose: Pose, color: Color32, strength: f32) {
        if strength > 0.0 {
            self.sprite(Pose { tint: color.gamma_multiply(strength.min(1.0)).additive(), ..pose });
        }
    }

    pub fn zone(&self, zone: Zone, fill: Color32, edge: Color32) {
        let (centre, half) = (self.layout.point(zone.centre), self.layout.cell * vec2(zone.half.x, zone.half.y));
        match zone.is_round {
            true => self.painter.circle(centre, half.x, fill, (2.0, edge)),
            false => {
                self.painter.rect(Rect::from_center_size(centre, 2.0 * half), 6, fill, (2.0, edge), StrokeKind::Inside)
            }
        };
    }

    pub fn line(&self, from: Vec2, to: Vec2, cells: f32, color: Color32) {
        self.painter.line_segment([from, to].map(|end| self.layout.point(end)), (cells * self.layout.cell, color));
    }

    pub fn text(&self, text: String, at: Vec2, size: f32, color: Color32) {
        Line::bold(text, (size * self.layout.cell).round()).color(color).outlined(
            &self.painter,
            Align2::CENTER_CENTER,
            self.layout.point(at),
        );
    }

    pub fn gauge(&self, at: Vec2, cells: f32, share: f32, color: Color32) {
        let rect = Rect::from_center_size(self.layout.point(at), vec2(cells * self.layout.cell, 6.0));
        self.painter.rect_filled(rect, 0, theme::OUTLINE);
        self.painter.rect_filled(rect.shrink(1.0).split_left_right_at_fraction(share).0, 0, color);
    }

    /// A swing between −1 and 1.
    pub fn sway(&self, phase: f32) -> f32 {
        if self.is_calm { 0.0 } else { phase.sin() }
    }
}
