//! A question with its choices, for the player to answer or for a replay to show.

use std::sync::Arc;

use bevy_egui::egui::{Galley, Painter, Rect, Ui, vec2};

use super::speaker_card::{self, Speaker};
use crate::app::play::view::View;
use crate::app::shell::theme::{self, height, icon, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::app::shell::wrap;
use crate::text::Describe;
use crate::tower::rules::Question;

/// The most that the words take of the card's height. More of them scroll.
const WORDS_SHARE: f32 = 0.5;
/// On either side of a choice's words, for its keys.
const KEY_ROOM: f32 = 36.0;
/// The choices that a digit makes.
pub const SHORTCUTS: usize = 9;

pub struct QuestionCard {
    pub rect: Rect,
    speaker: Speaker,
    words: Arc<Galley>,
    head_height: f32,
    choices: Vec<Arc<Galley>>,
}

impl QuestionCard {
    /// `extra_height` is for whatever follows the choices.
    pub fn lay_out(painter: &Painter, view: &View, question: &Question, extra_height: f32) -> Self {
        let tallest = view.layout.left.height() - 2.0 * space::MARGIN;
        let speaker = Speaker::of(view, &question.saying, icon::PORTRAIT);
        let room = tallest * WORDS_SHARE;
        let mut words = speaker.lay_out(painter, view, &question.saying, text::SUBHEADING, room);
        if words.size().y > room {
            words = speaker.lay_out(painter, view, &question.saying, text::SMALL, room);
        }
        let head_height = (speaker.name_height() + words.size().y.min(room).ceil()).max(speaker.picture_height());

        let width = speaker_card::width(view);
        let choice_width = width - speaker_card::FRAME - 2.0 * KEY_ROOM - space::MARGIN;
        let mut choices = Vec::new();
        for offer in &question.choices {
            let color = if offer.is_allowed { theme::TEXT } else { theme::FAINT };
            let words = offer.text.describe(view.language);
            choices.push(wrap::layout(painter, words, theme::bold(text::LABEL), color, choice_width));
        }
        let list_height: f32 = choices.iter().map(|words| row_height(words) + space::TIGHT).sum();
        let height = speaker_card::FRAME + head_height + space::GAP + list_height + extra_height;
        let rect = view.layout.grid.away_from(view.game.state().pos, vec2(width, height.min(tallest)));
        // A small floor's board is less tall than the panels.
        let overhang =
            (view.layout.left.top() - rect.top()).max(0.0) - (rect.bottom() - view.layout.left.bottom()).max(0.0);
        Self { rect: rect.translate(vec2(0.0, overhang)), speaker, words, head_height, choices }
    }

    /// Gives what is left of `inside`, under the words.
    pub fn show_head(&self, ui: &mut Ui, inside: Rect) -> Rect {
        let (head, rest) = inside.split_top_bottom_at_y(inside.top() + self.head_height);
        let place = self.speaker.paint(ui.painter(), head);
        widgets::scrolling(&mut widgets::region(ui, place), |ui| ui.label(self.words.clone()));
        rest.with_min_y(rest.top() + space::GAP)
    }

    pub fn choice_height(&self, index: usize) -> f32 {
        row_height(&self.choices[index])
    }

    pub fn paint_choice(&self, painter: &Painter, row: Rect, index: usize) {
        if index < SHORTCUTS {
            Line::dim(index + 1, text::SMALL).centre(painter, row.left_center() + vec2(KEY_ROOM / 2.0, 0.0));
        }
        let words = self.choices[index].clone();
        painter.galley(row.left_center() + vec2(KEY_ROOM, -words.size().y / 2.0), words, theme::TEXT);
    }
}

fn row_height(words: &Galley) -> f32 {
    height::BAR.max(words.size().y.ceil() + space::PADDING)
}
