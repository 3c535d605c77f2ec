//! Painting in the lawn's own units, which are cells.

use bevy::prelude::Vec2;
use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{Align2, Color32, Mesh, Painter, Rect, StrokeKind, pos2, vec2};

use super::layout::Layout;
use crate::app::garden::lawn::Zone;
use crate::app::shell::art::{self, Art};
use crate::app::shell::theme::{self, corner, stroke};
use crate::app::shell::widgets::Line;

/// How far below its place a standing figure's feet are.
const FEET_BELOW: f32 = 0.3;
/// From a sprite's feet to its centre, as a share of its height.
const CENTRE_HEIGHT: f32 = 0.4;
/// In points.
const GAUGE_HEIGHT: f32 = 6.0;
const UPRIGHT_UV: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
const MIRRORED_UV: Rect = Rect::from_min_max(pos2(1.0, 0.0), pos2(0.0, 1.0));

#[derive(Clone, Copy)]
pub struct Pose {
    pub art: Art,
    pub centre: Vec2,
    /// It is drawn at this size, and then stretched; a negative width mirrors it.
    pub size: f32,
    pub stretch: Vec2,
    /// In radians.
    pub rotation: f32,
    pub tint: Color32,
}

impl Pose {
    pub fn at(art: Art, centre: Vec2, size: f32) -> Self {
        Self { art, centre, size, stretch: Vec2::ONE, rotation: 0.0, tint: Color32::WHITE }
    }

    /// With its feet a little below `place`. A squash of less than 1 presses it to the ground, and widens it.
    pub fn standing(art: Art, place: Vec2, size: f32, facing: f32, squash: f32) -> Self {
        let centre = place + Vec2::Y * (FEET_BELOW - CENTRE_HEIGHT * size * squash);
        let width = 1.0 + (1.0 - squash) / 2.0;
        Self { stretch: Vec2::new(facing * width, squash), ..Self::at(art, centre, size) }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { tint: self.tint.gamma_multiply(opacity.clamp(0.0, 1.0)), ..self }
    }

    pub fn scaled(self, by: f32) -> Self {
        Self { stretch: self.stretch * by, ..self }
    }

    pub fn rotated(self, rotation: f32) -> Self {
        Self { rotation, ..self }
    }

    pub fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }
}

pub struct Brush {
    pub painter: Painter,
    pub layout: Layout,
    /// Nothing sways, and the screen's edge does not flash.
    pub reduced_motion: bool,
}

impl Brush {
    pub fn sprite(&self, pose: Pose) {
        let side = pose.size * self.layout.cell;
        let centre = self.layout.point(pose.centre);
        let rect = Rect::from_center_size(centre, side * vec2(pose.stretch.x.abs(), pose.stretch.y));
        let uv = if pose.stretch.x < 0.0 { MIRRORED_UV } else { UPRIGHT_UV };
        let mut mesh = Mesh::with_texture(art::smooth_texture(self.painter.ctx(), pose.art, side));
        mesh.add_rect_with_uv(rect, uv, pose.tint);
        mesh.rotate(Rot2::from_angle(pose.rotation), centre);
        self.painter.add(mesh);
    }

    /// Adds this much light to a sprite that has just been painted.
    pub fn light(&self, pose: Pose, color: Color32, strength: f32) {
        if strength > 0.0 {
            self.sprite(pose.tinted(color.gamma_multiply(strength.min(1.0)).additive()));
        }
    }

    /// Fills the cell that has this top left corner.
    pub fn tile(&self, art: Art, corner: Vec2) {
        let rect = Rect::from_min_size(self.layout.point(corner), vec2(self.layout.cell, self.layout.cell));
        art::paint(&self.painter, art, rect);
    }

    pub fn zone(&self, zone: Zone, fill: Color32, edge: Color32) {
        let centre = self.layout.point(zone.centre);
        let half = self.layout.cell * vec2(zone.half.x, zone.half.y);
        if zone.is_round {
            self.painter.circle(centre, half.x, fill, (stroke::FOCUS, edge));
        } else {
            let rect = Rect::from_center_size(centre, 2.0 * half);
            self.painter.rect(rect, corner::ROW, fill, (stroke::FOCUS, edge), StrokeKind::Inside);
        }
    }

    pub fn line(&self, from: Vec2, to: Vec2, width: f32, color: Color32) {
        self.painter.line_segment([self.layout.point(from), self.layout.point(to)], (width * self.layout.cell, color));
    }

    pub fn text(&self, text: String, at: Vec2, size: f32, color: Color32) {
        let line = Line::bold(text, (size * self.layout.cell).round()).color(color);
        line.outlined(&self.painter, Align2::CENTER_CENTER, self.layout.point(at));
    }

    pub fn gauge(&self, at: Vec2, width: f32, share: f32, color: Color32) {
        let rect = Rect::from_center_size(self.layout.point(at), vec2(width * self.layout.cell, GAUGE_HEIGHT));
        let (filled, _) = rect.shrink(stroke::THIN).split_left_right_at_fraction(share);
        self.painter.rect_filled(rect, 0, theme::OUTLINE);
        self.painter.rect_filled(filled, 0, color);
    }

    /// A swing between −1 and 1.
    pub fn sway(&self, phase: f32) -> f32 {
        if self.reduced_motion { 0.0 } else { phase.sin() }
    }
}
