//! The shell's settings, and the way to Garden Siege's keys.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use crate::app::garden::profile::Profile;
use crate::app::shell::dialogs::stack::{AddDialog, Top};
use crate::app::shell::dialogs::{modal, options, rebinding};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::settings::Preferences;
use crate::tr;

const SIZE: egui::Vec2 = vec2(480.0, 358.0);

#[derive(Component, Clone)]
pub struct Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(show);
}

fn show(_: Top<Settings>, ui: Res<RootUi>, mut preferences: ResMut<Preferences>) -> Option<Request> {
    let language = preferences.language();
    modal::dialog(&ui, language, &tr!(language, "settings"), SIZE, |ui| {
        options::general(ui, &mut preferences);
        modal::foot(ui, [rebinding::button::<Profile>(language)])
    })
}
