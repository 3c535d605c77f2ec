//! The shell's settings, and the tower's own.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};
use strum::VariantArray;

use crate::app::play::profile::{Coaching, PlayerAim, Profile};
use crate::app::shell::dialogs::stack::{AddDialog, Top};
use crate::app::shell::dialogs::{modal, options, rebinding};
use crate::app::shell::persisted::{self, Persisted};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::settings::Preferences;
use crate::app::shell::theme::space;
use crate::app::shell::widgets::{self, Button};
use crate::text::Language;
use crate::tr;

const SIZE: egui::Vec2 = vec2(1040.0, 402.0);

#[derive(Component, Clone)]
pub struct SettingsDialog;

type Switch = fn(&mut Profile) -> &mut bool;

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
        let halves: Vec<_> = widgets::columns(ui.max_rect(), 2, space::GUTTER).collect();
        let left = &mut widgets::region(ui, halves[0]);
        options::general(left, &mut preferences);
        switch(left, language, &mut profile, tr!(language, "watch-fights"), |profile| &mut profile.watch_fights);
        let right = &mut widgets::region(ui, halves[1]);
        coach(right, language, &mut profile);
        aids(right, language, &mut profile);

        let tips = Button::new(tr!(language, "show-tips-again")).enabled(!profile.seen_tips.is_empty());
        let forget_tips = persisted::change(|profile: &mut Profile| profile.seen_tips.clear());
        modal::foot(ui, [rebinding::button::<Profile>(language), (tips, forget_tips)])
    })
}

fn coach(ui: &mut Ui, language: Language, profile: &mut Persisted<Profile>) {
    let levels = vec![
        (tr!(language, "coach-full"), Coaching::Full),
        (tr!(language, "coach-lamp"), Coaching::Lamp),
        (tr!(language, "coach-off"), Coaching::Off),
    ];
    if let Some(coach) = options::choice(ui, tr!(language, "coach"), profile.coach, levels) {
        profile.change(move |profile| profile.coach = coach);
    }
    let aims = PlayerAim::VARIANTS.iter().map(|&aim| (aim.name(language), aim)).collect();
    if let Some(aim) = options::choice(ui, tr!(language, "your-aim"), profile.aim, aims) {
        profile.change(move |profile| profile.aim = aim);
    }
}

fn aids(ui: &mut Ui, language: Language, profile: &mut Persisted<Profile>) {
    switch(ui, language, profile, tr!(language, "show-losses"), |profile| &mut profile.show_losses);
    switch(ui, language, profile, tr!(language, "show-criticals"), |profile| &mut profile.show_criticals);
    switch(ui, language, profile, tr!(language, "show-values"), |profile| &mut profile.show_values);
    switch(ui, language, profile, tr!(language, "show-routes"), |profile| &mut profile.show_routes);
    switch(ui, language, profile, tr!(language, "clear-monsters"), |profile| &mut profile.clear_monsters);
}

fn switch(ui: &mut Ui, language: Language, profile: &mut Persisted<Profile>, label: String, field: Switch) {
    let was_on = *field(&mut Profile::clone(profile));
    if let Some(is_on) = options::switch(ui, language, label, was_on) {
        profile.change(move |profile| *field(profile) = is_on);
    }
}
