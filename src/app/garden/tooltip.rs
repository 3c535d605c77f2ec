//! Tooltips that show at once, beside their widget, for the keyboard as well as the pointer.

use bevy_egui::egui::{Color32, LayerId, Order, Rect, Response, StrokeKind, Vec2, pos2};

use super::view::View;
use super::wording::Lines;
use crate::app::shell::theme::{self, corner, space, stroke, text};
use crate::app::shell::{window, wrap};

const TEXT_WIDTH: f32 = 250.0;

pub struct Tooltip {
    pub heading: String,
    /// Of the heading and the edge.
    pub color: Color32,
    pub lines: Lines,
}

/// The content is worked out only if it will show.
pub fn show(view: &View, response: &Response, content: impl FnOnce() -> Tooltip) {
    let is_pointed_at = if view.by_keyboard { response.has_focus() } else { response.hovered() };
    if is_pointed_at {
        paint(response, content());
    }
}

fn paint(response: &Response, Tooltip { heading, color, lines }: Tooltip) {
    let painter = response.ctx.layer_painter(LayerId::new(Order::Tooltip, response.id));
    let mut galleys = vec![wrap::layout(&painter, heading, theme::bold(text::SUBHEADING), color, TEXT_WIDTH)];
    for (line, color) in lines {
        galleys.push(wrap::layout(&painter, line, theme::regular(text::SMALL), color, TEXT_WIDTH));
    }
    let mut size = Vec2::ZERO;
    for galley in &galleys {
        size.x = size.x.max(galley.size().x);
        size.y += galley.size().y;
    }

    let padding = Vec2::splat(space::PADDING);
    let rect = place_beside(response, size + 2.0 * padding);
    painter.rect(rect, corner::CARD, theme::WINDOW, (stroke::EDGE, color), StrokeKind::Inside);
    let mut cursor = rect.min + padding;
    for galley in galleys {
        let height = galley.size().y;
        painter.galley(cursor, galley, theme::TEXT);
        cursor.y += height;
    }
}

/// To the right of the widget if there is room, or else to its left.
fn place_beside(response: &Response, size: Vec2) -> Rect {
    let screen = window::screen(&response.ctx).shrink(space::SNUG);
    let widget = response.rect.expand(space::SNUG);
    let fits_right = widget.right() + size.x < screen.right();
    let left = if fits_right { widget.right() } else { widget.left() - size.x };
    let top = response.rect.top().min(screen.bottom() - size.y).max(screen.top());
    Rect::from_min_size(pos2(left, top), size)
}
