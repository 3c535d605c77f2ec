//! The card with a first-time tip.

use bevy_egui::egui::{Align2, StrokeKind, Ui, vec2};

use super::View;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button};
use crate::app::shell::wrap;
use crate::app::tower::tips::Tip;
use crate::app::tower::{Command, PlayCommand};
use crate::text::Describe;
use crate::tower::definition::{Look, Tool};
use crate::tr;

pub fn show(ui: &mut Ui, view: &View, tip: Tip) -> Option<Command> {
    let dismissed = card(ui, tip.words(view.language, &view.settings.bindings));
    dismissed.then(|| view.change_settings(|settings| _ = settings.seen_tips.insert(tip.to_string())))
}

/// What to do with a tool in hand.
pub fn aiming(ui: &mut Ui, view: &View, tool: Tool) -> Option<Command> {
    let words = tr!(view.language, "tip-aiming", tool = Look::tool(tool).describe(view.language));
    card(ui, words).then(|| PlayCommand::Wield(tool).into())
}

/// Gives whether it was dismissed.
fn card(ui: &mut Ui, words: String) -> bool {
    let text = wrap::layout(ui.painter(), words, theme::regular(13.0), theme::TEXT, ui.available_width() - 48.0);
    let card = widgets::strip(ui, text.size().y + 18.0);
    ui.painter().rect(card, 10, theme::CARD, (1.0, theme::ACCENT), StrokeKind::Inside);
    ui.painter().galley(card.min + vec2(12.0, 9.0), text, theme::TEXT);
    let corner = Align2::RIGHT_TOP.anchor_size(card.right_top() + vec2(-6.0, 6.0), vec2(24.0, 24.0));
    Button::new("×").text_size(13.0).at(ui, corner).clicked()
}
