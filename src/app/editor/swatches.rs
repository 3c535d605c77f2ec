//! A grid of pictures to choose among.

use bevy_egui::egui::{Painter, Rect, StrokeKind, Ui, Vec2};

use crate::app::shell::art::{self, Art};
use crate::app::shell::theme::{self, corner, icon, space, stroke};
use crate::app::shell::widgets;

const SIDE: f32 = icon::LARGE;
const PICTURE_INSET: f32 = 3.0;

pub struct Swatch<T> {
    pub value: T,
    pub name: String,
    pub layers: [Option<Art>; 2],
}

/// Gives the value of the one that was clicked.
pub fn grid<T: Copy + PartialEq>(ui: &mut Ui, swatches: &[Swatch<T>], selected: T) -> Option<T> {
    let across = ((ui.available_width() / (SIDE + space::HAIR)) as usize).max(1);
    ui.spacing_mut().item_spacing.y = space::HAIR;
    let mut clicked = None;
    for row in swatches.chunks(across) {
        let places = widgets::columns(widgets::strip(ui, SIDE), across, space::HAIR);
        for (swatch, place) in row.iter().zip(places) {
            let rect = Rect::from_center_size(place.center(), Vec2::splat(SIDE));
            if widgets::tile(ui, rect, &swatch.name, false).on_hover_text(&swatch.name).clicked() {
                clicked = Some(swatch.value);
            }
            if ui.is_rect_visible(rect) {
                paint_layers(ui.painter(), swatch.layers, rect.shrink(PICTURE_INSET));
            }
            if swatch.value == selected {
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
