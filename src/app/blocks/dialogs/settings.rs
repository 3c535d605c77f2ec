//! Blockfall's settings, above those that every game has.

use bevy::prelude::{App, Component, Res, ResMut};
use bevy_egui::egui::{Ui, Vec2, vec2};

use crate::app::blocks::profile::Profile;
use crate::app::shell::dialogs::stack::{AddDialog, Top};
use crate::app::shell::dialogs::{modal, options, rebinding};
use crate::app::shell::persisted::Persisted;
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::settings::Preferences;
use crate::blocks::Handling;
use crate::text::Language;
use crate::tr;

const SIZE: Vec2 = vec2(480.0, 534.0);
const DELAY_STEP_MS: u64 = 10;
const INTERVAL_STEP_MS: u64 = 3;
const FACTOR_STEP: u64 = 2;

#[derive(Component, Clone)]
pub struct Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(show).add_plugins(rebinding::plugin::<Profile>);
}

fn show(
    _: Top<Settings>,
    ui: Res<RootUi>,
    mut profile: ResMut<Persisted<Profile>>,
    mut preferences: ResMut<Preferences>,
) -> Option<Request> {
    let language = preferences.language();
    modal::dialog(&ui, language, &tr!(language, "settings"), SIZE, |ui| {
        handling(ui, language, &mut profile);
        if let Some(is_on) = options::switch(ui, language, tr!(language, "ghost-piece"), !profile.hides_ghost) {
            profile.change(move |profile| profile.hides_ghost = !is_on);
        }
        options::general(ui, &mut preferences);
        modal::foot(ui, [rebinding::button::<Profile>(language)])
    })
}

fn handling(ui: &mut Ui, language: Language, profile: &mut Persisted<Profile>) {
    let Handling { repeat_delay_ms: delay, repeat_interval_ms: interval, soft_drop_factor: factor } = profile.handling;

    let label = tr!(language, "repeat-delay");
    if let Some(delay) = options::stepper(ui, label, format!("{delay} ms"), delay, DELAY_STEP_MS, Handling::DELAYS) {
        profile.change(move |profile| profile.handling.repeat_delay_ms = delay);
    }
    let label = tr!(language, "repeat-interval");
    let shown = format!("{interval} ms");
    if let Some(interval) = options::stepper(ui, label, shown, interval, INTERVAL_STEP_MS, Handling::INTERVALS) {
        profile.change(move |profile| profile.handling.repeat_interval_ms = interval);
    }
    let label = tr!(language, "soft-drop-speed");
    if let Some(factor) = options::stepper(ui, label, format!("×{factor}"), factor, FACTOR_STEP, Handling::FACTORS) {
        profile.change(move |profile| profile.handling.soft_drop_factor = factor);
    }
}
