//! The question that a replay has come to, with the answer that follows. It takes no input.

use bevy::prelude::*;
use bevy_egui::egui::{StrokeKind, Ui};

use crate::app::play::replay::Replay;
use crate::app::play::view::{Panel, ReadView};
use crate::app::play::widgets::question_card::QuestionCard;
use crate::app::play::widgets::speaker_card;
use crate::app::shell::schedule::{Draw, RootUi};
use crate::app::shell::theme::{self, corner, height, space, stroke, text};
use crate::app::shell::widgets::{self, Line};
use crate::tower::rules::{self, Action};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Draw, show.in_set(Panel::Fight));
}

fn show(mut ui: ResMut<RootUi>, view: ReadView, replay: If<Res<Replay>>) {
    let view = view.get();
    let Some(question) = rules::question(view.game.tower(), view.game.state()) else { return };
    let number_height = if question.choices.is_empty() { height::BAR } else { 0.0 };
    let card = QuestionCard::lay_out(ui.painter(), &view, &question, number_height);
    ui.painter().rect(card.rect, corner::DIALOG, theme::CARD, (stroke::THIN, theme::BLUE), StrokeKind::Inside);
    let body = card.show_head(&mut ui, card.rect.shrink(speaker_card::FRAME / 2.0));

    let answer = replay.next_move(view.game);
    if let Some(Action::Answer(number)) = answer {
        Line::bold(number, text::FIGURE).color(theme::ACCENT).centre(ui.painter(), body.center());
    }
    widgets::scrolling(&mut widgets::region(&mut ui, body), |ui| {
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        for index in 0..question.choices.len() {
            show_choice(ui, &card, index, answer == Some(Action::Choose(index as u8)));
        }
    });
}

fn show_choice(ui: &mut Ui, card: &QuestionCard, index: usize, is_chosen: bool) {
    let row = widgets::strip(ui, card.choice_height(index));
    ui.painter().rect_filled(row, corner::BUTTON, if is_chosen { theme::HOVERED } else { theme::WINDOW });
    if is_chosen {
        ui.painter().rect_stroke(row, corner::BUTTON, (stroke::FOCUS, theme::ACCENT), StrokeKind::Inside);
        ui.scroll_to_rect(row, None);
    }
    card.paint_choice(ui.painter(), row, index);
}
