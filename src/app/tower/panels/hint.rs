//! The card with a hint.

use bevy_egui::egui::{Rect, StrokeKind, Ui, vec2};

use super::View;
use crate::app::shell::controls::Control;
use crate::app::shell::wrap;
use crate::app::shell::{theme, widgets};
use crate::app::tower::Command;
use crate::tower::solver::{Grade, Hint};
use crate::tr;

/// `None` is a hint that is still being thought of.
pub fn show(ui: &mut Ui, view: &View, hint: Option<&Hint>) -> Option<Command> {
    let language = view.language;
    let words = hint
        .map_or_else(|| tr!(language, "thinking"), |hint| hint.words(language, view.game.tower(), view.game.state()));
    let text = wrap::layout(ui.painter(), words, theme::regular(13.0), theme::TEXT, ui.available_width() - 28.0);
    let card = widgets::strip(ui, text.size().y + 58.0);
    ui.painter().rect(card, 10, theme::CARD, (1.0, theme::BLUE), StrokeKind::Inside);
    ui.painter().galley(card.min + vec2(14.0, 9.0), text, theme::TEXT);
    let next = if hint.is_some_and(|hint| hint.grade == Grade::Cell) {
        tr!(language, "hint-play")
    } else {
        tr!(language, "hint-more")
    };
    let (button, command) = view.control(next, Control::Hint);
    let place = Rect::from_min_max(card.left_bottom() + vec2(10.0, -42.0), card.max - vec2(10.0, 10.0));
    command.filter(|_| button.text_size(14.0).enabled(hint.is_some()).at(ui, place).clicked())
}
