//! What every part of the HUD draws from.

use bevy_egui::egui::{Painter, Rect, vec2};

use crate::app::blocks::colors::Colors;
use crate::app::blocks::layout::Layout;
use crate::app::blocks::profile::Profile;
use crate::app::blocks::round::Round;
use crate::app::shell::theme::space;
use crate::blocks::Game;
use crate::text::Language;

const CARD_HEIGHT: f32 = 140.0;

pub struct Hud<'a> {
    pub painter: Painter,
    pub language: Language,
    pub colors: Colors,
    pub layout: Layout,
    pub profile: &'a Profile,
    pub round: &'a Round,
    pub game: &'a Game,
}

/// A side column: a card at each end, and a table between them.
pub struct Column {
    pub top: Rect,
    pub table: Rect,
    pub bottom: Rect,
}

impl Column {
    pub fn within(rect: Rect) -> Self {
        let (top, rest) = rect.split_top_bottom_at_y(rect.top() + CARD_HEIGHT);
        let (middle, bottom) = rest.split_top_bottom_at_y(rect.bottom() - CARD_HEIGHT);
        Self { top, table: middle.shrink2(vec2(space::MARGIN, space::INSET)), bottom }
    }
}
