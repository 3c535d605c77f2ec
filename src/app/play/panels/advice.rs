//! The card under the lamp: what to do with the tool in hand, a hint, or a first-time tip.

use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, vec2};

use crate::app::play::advice::hints::Hints;
use crate::app::play::controls::Control;
use crate::app::play::tips::CurrentTip;
use crate::app::play::view::{LeftColumn, Panel, ReadView, View};
use crate::app::play::walking::Wield;
use crate::app::shell::persisted;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button};
use crate::app::shell::wrap;
use crate::text::Describe;
use crate::tower::definition::Look;
use crate::tower::solver::{Grade, Hint};
use crate::tr;
use bevy::prelude::{App, Res, ResMut};

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Panel::Advice, show);
}

fn show(mut ui: ResMut<LeftColumn>, view: ReadView, hints: Res<Hints>, tip: Res<CurrentTip>) -> Option<Request> {
    let view = view.get();
    if let Some(tool) = view.viewing.wielded {
        let words = tr!(view.language, "tip-aiming", tool = Look::Tool(tool).describe(view.language));
        return tip_card(&mut ui, words).then(|| Wield(tool).into());
    }
    if hints.shown.is_some() || hints.is_thinking() {
        return hint_card(&mut ui, &view, hints.shown.as_ref());
    }
    let tip = tip.tip?;
    let is_dismissed = tip_card(&mut ui, tip.words(view.language, &view.profile.bindings));
    is_dismissed.then(|| persisted::change(move |profile| tip.mark_seen(profile)))
}

/// `None` is a hint that is still being thought of.
fn hint_card(ui: &mut Ui, view: &View, hint: Option<&Hint>) -> Option<Request> {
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
    let (button, request) = view.control(next, Control::Hint);
    let place = Rect::from_min_max(card.left_bottom() + vec2(10.0, -42.0), card.max - vec2(10.0, 10.0));
    button.text_size(14.0).enabled(hint.is_some()).at(ui, place).clicked().then_some(request)
}

/// Gives whether it was dismissed.
fn tip_card(ui: &mut Ui, words: String) -> bool {
    let text = wrap::layout(ui.painter(), words, theme::regular(13.0), theme::TEXT, ui.available_width() - 48.0);
    let card = widgets::strip(ui, text.size().y + 18.0);
    ui.painter().rect(card, 10, theme::CARD, (1.0, theme::ACCENT), StrokeKind::Inside);
    ui.painter().galley(card.min + vec2(12.0, 9.0), text, theme::TEXT);
    let corner = Align2::RIGHT_TOP.anchor_size(card.right_top() + vec2(-6.0, 6.0), vec2(24.0, 24.0));
    Button::new("×").text_size(13.0).at(ui, corner).clicked()
}
