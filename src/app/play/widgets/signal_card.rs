//! A card with a coloured light, for the lamp and for the editor's verdict.

use bevy_egui::egui::{Color32, Rect, Ui, vec2};

use crate::app::shell::widgets::{self, Line};
use crate::app::shell::{theme, wrap};

/// A light with its heading and detail, and so much room under them.
pub fn show(ui: &mut Ui, (color, glow): (Color32, f32), heading: String, detail: String, room: f32) -> Rect {
    let detail = wrap::layout(ui.painter(), detail, theme::regular(13.0), theme::DIM, ui.available_width() - 28.0);
    let card = widgets::strip(ui, 44.0 + detail.size().y + room);
    ui.painter().rect_filled(card, 10, theme::CARD);
    let light = card.min + vec2(23.0, 21.0);
    ui.painter().circle_filled(light, 10.0, color.gamma_multiply(0.18 * glow));
    ui.painter().circle_filled(light, 6.5, color.gamma_multiply(glow));
    Line::bold(heading, 16.0).within(card.width() - 52.0).left(ui.painter(), light + vec2(17.0, -1.0));
    ui.painter().galley(card.min + vec2(14.0, 35.0), detail, theme::DIM);
    card
}
