//! Shown over the shop once the boss has fallen.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use crate::app::garden::stage::LeaveToMenu;
use crate::app::shell::art::Art;
use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{AddDialog, CloseDialog, Top};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::settings::Preferences;
use crate::app::shell::theme::{self, text};
use crate::app::shell::widgets::{self, Button};
use crate::tr;

const SIZE: egui::Vec2 = vec2(520.0, 290.0);
const MEDAL_SIDE: f32 = 124.0;

#[derive(Component, Clone)]
pub struct Victory;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(show);
}

fn show(_: Top<Victory>, ui: Res<RootUi>, preferences: Res<Preferences>) -> Option<Request> {
    let language = preferences.language();
    modal::dialog(&ui, language, &tr!(language, "lawn-held"), SIZE, |ui| {
        let place = widgets::strip(ui, MEDAL_SIDE);
        widgets::icon(ui.painter(), Art("medal-gold"), place.center(), MEDAL_SIDE);
        widgets::paragraph(ui, tr!(language, "lawn-held-detail"), text::LABEL, theme::TEXT);
        let play_on = Button::new(tr!(language, "play-endless")).primary(true);
        let leave = Button::new(tr!(language, "replay-leave"));
        modal::foot(ui, [(play_on, CloseDialog.into()), (leave, LeaveToMenu.into())])
    })
}
