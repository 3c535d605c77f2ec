//! The card under the lamp: what to do with the tool in hand, a hint, or a first-time tip.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, StrokeKind, Ui, Vec2, vec2};

use crate::app::play::advice::hints::Hints;
use crate::app::play::aiming::TakeAim;
use crate::app::play::controls::Control;
use crate::app::play::game::Aim;
use crate::app::play::tips::CurrentTip;
use crate::app::play::view::{LeftColumn, Panel, ReadView, View};
use crate::app::play::walking::Wield;
use crate::app::play::widgets::signal_card;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::theme::{self, corner, space, stroke, text};
use crate::app::shell::widgets::{self, Button};
use crate::app::shell::{persisted, wrap};
use crate::text::Describe;
use crate::tower::coach::{Grade, Hint};
use crate::tower::definition::Look;
use crate::tr;

/// The space above a card's text.
const TEXT_TOP: f32 = 9.0;
/// With the button at the foot of the column.
const ROOM_FOR_TIP: f32 = 124.0;
const DISMISS_BUTTON: Vec2 = Vec2::splat(24.0);

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Panel::Advice, show);
}

fn show(mut ui: ResMut<LeftColumn>, view: ReadView, hints: Res<Hints>, tip: Res<CurrentTip>) -> Option<Request> {
    let view = view.get();
    if let Some(tool) = view.viewing.wielded {
        let words = tr!(view.language, "tip-aiming", tool = Look::Tool(tool).describe(view.language));
        return tip_card(&mut ui, words).then(|| Wield(tool).into());
    }
    if let Some(aim) = view.viewing.aim {
        let name = match aim {
            Aim::Item(kind) => view.game.tower().kind(kind).describe(view.language),
            Aim::Reach => tr!(view.language, "control-reach"),
        };
        return tip_card(&mut ui, tr!(view.language, "tip-aiming", tool = name)).then(|| TakeAim(aim).into());
    }
    if view.viewing.cursor_cell(view.game).is_some() {
        return tip_card(&mut ui, tr!(view.language, "tip-cursor")).then(|| Control::Cursor.request());
    }
    if hints.shown.is_some() || hints.is_thinking() {
        return hint_card(&mut ui, &view, hints.shown.as_ref());
    }
    let tip = tip.tip.filter(|_| ui.available_height() >= ROOM_FOR_TIP)?;
    let is_dismissed = tip_card(&mut ui, tip.words(view.language, &view.profile.bindings));
    is_dismissed.then(|| persisted::change(move |profile| tip.mark_seen(profile)))
}

/// `None` is a hint that is still being thought of.
fn hint_card(ui: &mut Ui, view: &View, hint: Option<&Hint>) -> Option<Request> {
    let language = view.language;
    let words = match hint {
        Some(hint) => hint.words(language, view.game.tower(), view.game.state()),
        None => tr!(language, "thinking"),
    };
    let width = ui.available_width() - 2.0 * space::INSET;
    let galley = wrap::layout(ui.painter(), words, theme::regular(text::SMALL), theme::TEXT, width);
    let mut height = galley.size().y + 2.0 * TEXT_TOP + signal_card::BUTTON_ROOM;
    let mut paragraphs = vec![galley];
    // In a short window the last reasons give way to its button, and to the one at the foot of the column.
    let room = ui.available_height() - theme::height::BAR - space::GAP;
    for reason in hint.map(|hint| hint.reasons_in_words(language, view.game.tower())).unwrap_or_default() {
        let reason = wrap::layout(ui.painter(), reason, theme::regular(text::CAPTION), theme::DIM, width);
        if height + reason.size().y + space::TIGHT > room {
            break;
        }
        height += reason.size().y + space::TIGHT;
        paragraphs.push(reason);
    }
    let card = widgets::strip(ui, height);
    ui.painter().rect(card, corner::CARD, theme::CARD, (stroke::THIN, theme::BLUE), StrokeKind::Inside);
    let mut corner = card.min + vec2(space::INSET, TEXT_TOP);
    for paragraph in paragraphs {
        let next = corner + vec2(0.0, paragraph.size().y + space::TIGHT);
        ui.painter().galley(corner, paragraph, theme::TEXT);
        corner = next;
    }

    let names_a_cell = hint.is_some_and(|hint| hint.grade == Grade::Cell);
    let label = if names_a_cell { tr!(language, "hint-play") } else { tr!(language, "hint-more") };
    let (button, request) = view.control(label, Control::Hint);
    let button = button.text_size(text::BODY).enabled(hint.is_some());
    button.at(ui, signal_card::button_place(card)).clicked().then_some(request)
}

/// Gives whether it was dismissed.
fn tip_card(ui: &mut Ui, words: String) -> bool {
    let width = ui.available_width() - 2.0 * space::MARGIN - DISMISS_BUTTON.x;
    let galley = wrap::layout(ui.painter(), words, theme::regular(text::SMALL), theme::TEXT, width);
    let card = widgets::strip(ui, galley.size().y + 2.0 * TEXT_TOP);
    ui.painter().rect(card, corner::CARD, theme::CARD, (stroke::THIN, theme::ACCENT), StrokeKind::Inside);
    ui.painter().galley(card.min + vec2(space::MARGIN, TEXT_TOP), galley, theme::TEXT);
    let place = Align2::RIGHT_TOP.anchor_size(card.shrink(space::SNUG).right_top(), DISMISS_BUTTON);
    Button::new("×").text_size(text::SMALL).at(ui, place).clicked()
}
