//! A card with a coloured light, for the lamp and for the editor's verdict.

use bevy_egui::egui::{Color32, Rect, Ui, Vec2, vec2};

use crate::app::shell::theme::{self, corner, height, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::app::shell::wrap;

/// What a button at the foot of a card adds to its height.
pub const BUTTON_ROOM: f32 = height::CARD_BUTTON + space::GAP;
/// The card's height without its detail.
const BASE_HEIGHT: f32 = 44.0;
/// From the card's top left corner.
const LIGHT_AT: Vec2 = vec2(23.0, 21.0);
const HEADING_AT: Vec2 = vec2(40.0, 20.0);
const DETAIL_AT: Vec2 = vec2(space::INSET, 35.0);
const LIGHT_RADIUS: f32 = 6.5;
const HALO_RADIUS: f32 = 10.0;
const HALO_OPACITY: f32 = 0.18;

/// A light, as its colour and brightness, with its heading and detail, and so much room under them.
pub fn show(ui: &mut Ui, (color, glow): (Color32, f32), heading: String, detail: String, room: f32) -> Rect {
    let detail_width = ui.available_width() - 2.0 * DETAIL_AT.x;
    let detail = wrap::layout(ui.painter(), detail, theme::regular(text::SMALL), theme::DIM, detail_width);
    let card = widgets::strip(ui, BASE_HEIGHT + detail.size().y + room);

    let painter = ui.painter();
    painter.rect_filled(card, corner::CARD, theme::CARD);
    painter.circle_filled(card.min + LIGHT_AT, HALO_RADIUS, color.gamma_multiply(HALO_OPACITY * glow));
    painter.circle_filled(card.min + LIGHT_AT, LIGHT_RADIUS, color.gamma_multiply(glow));
    let heading_width = card.width() - HEADING_AT.x - space::MARGIN;
    Line::bold(heading, text::SUBHEADING).within(heading_width).left(painter, card.min + HEADING_AT);
    painter.galley(card.min + DETAIL_AT, detail, theme::DIM);
    card
}

/// Where the button goes in a card that has [`BUTTON_ROOM`].
pub fn button_place(card: Rect) -> Rect {
    let inside = card.shrink(space::PADDING);
    inside.with_min_y(inside.bottom() - height::CARD_BUTTON)
}

/// The room under the detail, in line with it.
pub fn room_place(card: Rect, room: f32) -> Rect {
    let inside = card.shrink2(vec2(DETAIL_AT.x, BASE_HEIGHT - DETAIL_AT.y));
    inside.with_min_y(inside.bottom() - room)
}
