//! The card on which someone speaks or asks: his picture, his name and his words.

use std::sync::Arc;

use bevy_egui::egui::{Galley, Painter, Rect, vec2};

use crate::app::play::view::View;
use crate::app::shell::art::Art;
use crate::app::shell::theme::{self, space, stroke, text};
use crate::app::shell::widgets::{self, Line};
use crate::app::shell::wrap;
use crate::tower::rules::Saying;
use crate::tower::wording;

/// What a card's frame takes of its width, and of its height.
pub const FRAME: f32 = 2.0 * (space::INSET + stroke::THIN);
const NARROWEST: f32 = 460.0;
const WIDEST: f32 = 620.0;
const NAME_HEIGHT: f32 = 28.0;

pub fn width(view: &View) -> f32 {
    (view.layout.grid.rect.width() - 2.0 * space::MARGIN).clamp(NARROWEST, WIDEST)
}

/// A narrator has neither picture nor name, and his words take their room.
pub struct Speaker {
    picture: Option<Art>,
    name: Option<String>,
    picture_side: f32,
}

impl Speaker {
    pub fn of(view: &View, saying: &Saying, picture_side: f32) -> Self {
        let tower = view.game.tower();
        let kind = saying.speaker.map(|kind| tower.kind(kind));
        let visible = kind.filter(|kind| !wording::is_invisible(kind));
        Self { picture: visible.map(Art::from), name: wording::speaker(view.language, tower, saying), picture_side }
    }

    pub fn picture_height(&self) -> f32 {
        if self.picture.is_some() { self.picture_side } else { 0.0 }
    }

    pub fn name_height(&self) -> f32 {
        if self.name.is_some() { NAME_HEIGHT } else { 0.0 }
    }

    fn indent(&self) -> f32 {
        if self.picture.is_some() { self.picture_side + space::MARGIN } else { 0.0 }
    }

    /// It leaves room for a scroll bar only if the words are taller than `tallest`.
    pub fn lay_out(&self, painter: &Painter, view: &View, saying: &Saying, size: f32, tallest: f32) -> Arc<Galley> {
        let words = saying.text.with_line_breaks(view.language);
        let room = width(view) - FRAME - self.indent() - space::HAIR;
        let galley = wrap::layout(painter, &words, theme::regular(size), theme::TEXT, room);
        if galley.size().y <= tallest {
            return galley;
        }
        wrap::layout(painter, &words, theme::regular(size), theme::TEXT, room - space::MARGIN)
    }

    /// Gives what is left of `rect`, beside the picture and under the name.
    pub fn paint(&self, painter: &Painter, rect: Rect) -> Rect {
        if let Some(picture) = self.picture {
            widgets::icon(painter, picture, rect.left_center() + vec2(self.picture_side / 2.0, 0.0), self.picture_side);
        }
        let beside = rect.with_min_x(rect.left() + self.indent());
        if let Some(name) = &self.name {
            let name = Line::bold(name, text::HEADING).color(theme::ACCENT);
            name.within(beside.width()).left(painter, beside.min + vec2(0.0, space::PADDING));
        }
        beside.with_min_y(beside.top() + self.name_height())
    }
}
