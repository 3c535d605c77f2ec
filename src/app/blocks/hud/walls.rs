//! The field's frame. Its side walls are gauges of the moves that are left.

use bevy_egui::egui::{Rect, pos2, vec2};

use super::view::Hud;
use crate::app::blocks::layout::Layout;
use crate::app::shell::theme::space;
use crate::blocks::SEGMENTS;

const CORNER: f32 = 3.0;
const BEAM_THICKNESS: f32 = 6.0;
/// From the field's edge to a beam's middle.
const BEAM_OFFSET: f32 = 5.0;
/// In cells. It is also the distance from the field's edge to a segment's middle.
const SEGMENT_WIDTH: f32 = 0.6;

pub fn paint(hud: &Hud) {
    beams(hud);
    gauges(hud);
}

fn beams(hud: &Hud) {
    let Layout { field, cell, .. } = hud.layout;
    let color = if hud.game.speed.is_some() { hud.colors.fault } else { hud.colors.mild };
    let size = vec2(field.width() + 2.0 * cell, BEAM_THICKNESS);
    for y in [field.top() - BEAM_OFFSET, field.bottom() + BEAM_OFFSET] {
        hud.painter.rect_filled(Rect::from_center_size(pos2(field.center().x, y), size), CORNER, color);
    }
}

fn gauges(hud: &Hud) {
    let Layout { field, cell, .. } = hud.layout;
    let lit = hud.game.lit_segments();
    let lit_color = match lit {
        0..=3 => hud.colors.fault,
        4..=6 => hud.colors.warning,
        _ => hud.colors.strong,
    };
    let size = vec2(cell * SEGMENT_WIDTH, cell - space::TIGHT);
    for segment in 0..SEGMENTS {
        let color = if segment < lit { lit_color } else { hud.colors.mild };
        let y = field.bottom() - (segment as f32 + 0.5) * cell;
        for x in [field.left() - size.x, field.right() + size.x] {
            hud.painter.rect_filled(Rect::from_center_size(pos2(x, y), size), CORNER, color);
        }
    }
}
