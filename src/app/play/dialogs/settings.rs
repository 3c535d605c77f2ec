//! The shell's settings, and the tower's own.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use crate::app::play::profile::Profile;
use crate::app::shell::dialogs::stack::{AddDialog, Top};
use crate::app::shell::dialogs::{modal, options, rebinding};
use crate::app::shell::persisted::{self, Persisted};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::settings::Preferences;
use crate::app::shell::widgets::Button;
use crate::text::Language;
use crate::tr;

const SIZE: egui::Vec2 = vec2(480.0, 534.0);

#[derive(Component, Clone)]
pub struct SettingsDialog;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(show);
}

fn show(
    _: Top<SettingsDialog>,
    ui: Res<RootUi>,
    mut preferences: ResMut<Preferences>,
    mut profile: ResMut<Persisted<Profile>>,
) -> Option<Request> {
    let language = preferences.language();
    modal::dialog(&ui, language, &tr!(language, "settings"), SIZE, |ui| {
        options::general(ui, &mut preferences);
        switches(ui, language, &mut profile);
        let tips = Button::new(tr!(language, "show-tips-again")).enabled(!profile.seen_tips.is_empty());
        let forget_tips = persisted::change(|profile: &mut Profile| profile.seen_tips.clear());
        modal::foot(ui, [rebinding::button::<Profile>(language), (tips, forget_tips)])
    })
}

fn switches(ui: &mut Ui, language: Language, profile: &mut Persisted<Profile>) {
    if let Some(is_on) = options::switch(ui, language, tr!(language, "show-losses"), profile.show_losses) {
        profile.change(move |profile| profile.show_losses = is_on);
    }
    if let Some(is_on) = options::switch(ui, language, tr!(language, "show-routes"), profile.show_routes) {
        profile.change(move |profile| profile.show_routes = is_on);
    }
    if let Some(is_on) = options::switch(ui, language, tr!(language, "show-lamp"), profile.show_lamp) {
        profile.change(move |profile| profile.show_lamp = is_on);
    }
    if let Some(is_on) = options::switch(ui, language, tr!(language, "watch-fights"), profile.watch_fights) {
        profile.change(move |profile| profile.watch_fights = is_on);
    }
}
