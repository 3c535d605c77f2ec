//! The question before a fight under chance that could kill.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use crate::app::play::turn::{AcceptRisk, RiskFound, Turn, TurnStep};
use crate::app::play::view::{AddGameDialog, View};
use crate::app::shell::art::Art;
use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{self, CloseAllDialogs};
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, text};
use crate::app::shell::widgets::{self, Button};
use crate::text::Describe;
use crate::tower::{rules, wording};
use crate::tr;

const SIZE: egui::Vec2 = vec2(480.0, 190.0);
const PICTURE_SIDE: f32 = 80.0;
const PICTURE_CENTRE: egui::Vec2 = vec2(40.0, 42.0);
const TEXT_INDENT: f32 = 98.0;

#[derive(Component, Clone)]
pub struct RiskQuestion(RiskFound);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, open.in_set(TurnStep::Report)).add_game_dialog(show);
}

fn open(mut commands: Commands, mut risks: MessageReader<RiskFound>) {
    for &risk in risks.read() {
        commands.queue(stack::open(RiskQuestion(risk)));
    }
}

fn show(question: &mut RiskQuestion, ui: &Ui, view: &View) -> Option<Request> {
    let RiskFound { action, at } = question.0;
    let language = view.language;
    let tower = view.game.tower();
    let monster = view.game.state().kind_at(tower, at)?;
    let odds = rules::odds_at(tower, view.game.state(), at)?;
    let words = tr!(
        language,
        "risk-question",
        name = monster.describe(language),
        chance = wording::death_chance(&odds),
        mean = odds.mean.loss,
        hp = view.hero().hp
    );
    view.dialog(ui, tr!(language, "risk-title"), SIZE, |ui| {
        pictured(ui, monster.into(), words);
        let accept = Request::from(CloseAllDialogs).then(AcceptRisk(action));
        // Cancel comes first, so that a stray Enter kills nobody.
        modal::foot(ui, [modal::cancel(language), (Button::new(tr!(language, "risk-accept")), accept)])
    })
}

/// A paragraph with a picture beside it.
pub(super) fn pictured(ui: &mut Ui, art: Art, words: String) {
    let area = ui.max_rect();
    widgets::icon(ui.painter(), art, area.min + PICTURE_CENTRE, PICTURE_SIDE);
    let beside = &mut widgets::region(ui, area.with_min_x(area.left() + TEXT_INDENT));
    widgets::paragraph(beside, words, text::LABEL, theme::TEXT);
}
