//! Under chance: the question before a fight that could kill, and the end if it does.

use bevy_egui::egui::{Ui, vec2};

use super::frame;
use super::question::cancel;
use crate::app::shell::art::Art;
use crate::app::shell::controls::Control;
use crate::app::shell::modal::foot;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button};
use crate::app::tower::panels::View;
use crate::app::tower::{Command, PlayCommand};
use crate::text::Describe;
use crate::tower::definition::Pos;
use crate::tower::rules::{self, Action};
use crate::tower::wording;
use crate::tr;

pub(super) fn ask(ui: &Ui, view: &View, action: Action, at: Pos) -> Option<Command> {
    let (language, kind) = (view.language, view.game.tower().kind_at(at));
    let odds = rules::odds_at(view.game.tower(), view.game.state(), at)?;
    let chance = wording::death_chance(&odds);
    let (name, hp) = (kind.describe(language), view.hero().hp);
    let question = tr!(language, "risk-question", name = name, chance = chance, mean = odds.mean.loss, hp = hp);
    frame(ui, view, tr!(language, "risk-title"), vec2(480.0, 190.0), |ui| {
        pictured(ui, kind.into(), question);
        // Cancel comes first, so that a stray Enter kills nobody.
        foot(ui, [cancel(language), (Button::new(tr!(language, "risk-accept")), PlayCommand::Dare(action).into())])
    })
}

pub(super) fn defeat(ui: &Ui, view: &View) -> Option<Command> {
    let (language, game) = (view.language, view.game);
    let cause = game.tree().event(game.cursor()).and_then(|(met, _)| wording::encounter(language, game.tower(), met));
    frame(ui, view, tr!(language, "defeat"), vec2(520.0, 200.0), |ui| {
        pictured(ui, Art::SKULL, tr!(language, "defeat-advice", cause = cause.unwrap_or_default()));
        let (undo, command) = view.control(tr!(language, "undo"), Control::Undo);
        let buttons =
            [(undo.primary(true), command), view.control(tr!(language, "restart"), Control::Restart), view.way_out()];
        foot(ui, buttons).flatten()
    })
}

fn pictured(ui: &mut Ui, art: Art, text: String) {
    let area = ui.max_rect();
    widgets::icon(ui.painter(), art, area.min + vec2(40.0, 42.0), 80.0);
    widgets::paragraph(&mut widgets::region(ui, area.with_min_x(area.left() + 98.0)), text, 15.0, theme::TEXT);
}
