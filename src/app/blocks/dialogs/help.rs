//! The rules, and a list of the penalties.

use bevy::prelude::{App, Component, Res};
use bevy_egui::egui::{Ui, Vec2, vec2};
use strum::VariantArray;

use super::any_key::AnyKeyCloses;
use crate::app::blocks::wording;
use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{AddDialog, Top};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::settings::Preferences;
use crate::app::shell::theme::{self, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::blocks::penalty::Kind;
use crate::text::Language;
use crate::tr;

const SIZE: Vec2 = vec2(880.0, 500.0);
const PENALTY_HEIGHT: f32 = 41.0;
/// The middles of a penalty's two lines, from the top of its row.
const NAME_Y: f32 = 9.0;
const EFFECT_Y: f32 = 29.0;

#[derive(Component, Clone)]
#[require(AnyKeyCloses)]
pub struct Help;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(show);
}

fn show(_: Top<Help>, ui: Res<RootUi>, preferences: Res<Preferences>) -> Option<Request> {
    let language = preferences.language();
    modal::dialog(&ui, language, &tr!(language, "help"), SIZE, |ui| {
        let places: Vec<_> = widgets::columns(ui.max_rect(), 2, space::GUTTER).collect();
        rules(&mut widgets::region(ui, places[0]), language);
        penalties(&mut widgets::region(ui, places[1]), language);
        None
    })
}

fn rules(ui: &mut Ui, language: Language) {
    for line in tr!(language, "blockfall-help").lines() {
        widgets::paragraph(ui, line, text::BODY, theme::TEXT);
    }
}

fn penalties(ui: &mut Ui, language: Language) {
    for &kind in Kind::VARIANTS {
        let row = widgets::strip(ui, PENALTY_HEIGHT);
        Line::bold(wording::penalty_name(language, kind), text::LABEL)
            .color(theme::RED)
            .left(ui.painter(), row.min + vec2(0.0, NAME_Y));
        Line::dim(wording::penalty_effect(language, kind), text::BODY)
            .within(row.width())
            .left(ui.painter(), row.min + vec2(0.0, EFFECT_Y));
    }
}
