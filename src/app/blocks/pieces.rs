//! Pieces outside the field.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Vec2, pos2};

use crate::app::shell::art::{self, Art};
use crate::blocks::Piece;

pub const BLOCK: Art = Art("blocks/block");

/// A piece in its orientation, centred on a point.
pub fn paint_piece(painter: &Painter, piece: Piece, color: Color32, centre: Pos2, cell: f32) {
    let corners = piece.at(0, 0).cells().map(|at| pos2(at.col.into(), at.row.into()) * cell);
    let offset = centre - Rect::from_points(&corners).center();
    for corner in corners {
        art::paint_tinted(painter, BLOCK, Rect::from_center_size(corner + offset, Vec2::splat(cell)), color);
    }
}
