//! A grid of pictures to choose among.

use bevy_egui::egui::{Painter, Rect, StrokeKind, Ui, Vec2};

use crate::app::shell::art::{self, Art};
use crate::app::shell::theme::{self, corner, icon, space, stroke};
use crate::app::shell::widgets;

const SIDE: f32 = icon::LARGE;
const PICTURE_INSET: f32 = 3.0;

pub struct Swatch {
    pub name: String,
    pub layers: [Option<Art>; 2],
}

/// Gives the value of the one that was clicked.
pub fn grid<T: Copy + PartialEq>(ui: &mut Ui, values: &[T], selected: T, swatch_of: impl Fn(T) -> Swatch) -> Option<T> {
    let across = ((ui.available_width() / (SIDE + space::HAIR)) as usize).max(1);
    ui.spacing_mut().item_spacing.y = space::HAIR;
    let mut clicked = None;
    for row in values.chunks(across) {
        let strip = widgets::strip(ui, SIDE);
        if widgets::skip_if_far(ui, strip, row.len()) {
            continue;
        }
        for (&value, place) in row.iter().zip(widgets::columns(strip, across, space::HAIR)) {
            let swatch = swatch_of(value);
            let rect = Rect::from_center_size(place.center(), Vec2::splat(SIDE));
            if widgets::tile(ui, rect, &swatch.name, false).on_hover_text(&swatch.name).clicked() {
                clicked = Some(value);
            }
            if ui.is_rect_visible(rect) {
                paint_layers(ui.painter(), swatch.layers, rect.shrink(PICTURE_INSET));
            }
            if value == selected {
                ui.painter().rect_stroke(rect, corner::BUTTON, (stroke::MARK, theme::ACCENT), StrokeKind::Inside);
            }
        }
    }
    clicked
}

pub fn paint_layers(painter: &Painter, layers: [Option<Art>; 2], rect: Rect) {
    for layer in layers.into_iter().flatten() {
        art::paint(painter, layer, rect);
    }
}
