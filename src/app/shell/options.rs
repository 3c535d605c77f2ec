//! The rows of a settings dialog, and those of them that every game has.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Rect, Ui};
use strum::VariantArray;

use super::fields;
use super::settings::{Preferences, Settings};
use super::widgets::{self, Line};
use crate::text::Language;
use crate::tr;

/// Gives a language that has just been chosen.
pub fn general(ui: &mut Ui, language: Language, settings: &mut Settings) -> Option<Language> {
    let (place, mut chosen) = (row(ui, tr!(language, "language")), language);
    fields::choice(
        ui,
        place,
        &mut chosen,
        Language::VARIANTS.iter().map(|&choice| (tr!(choice, "language-name"), choice)).collect(),
    );
    let mut percent = |label, range, value: &mut u16| {
        let mut wide = u64::from(*value);
        stepper(ui, label, format!("{wide}%"), &mut wide, 10, range);
        *value = wide as u16;
    };
    percent(tr!(language, "music"), 0..=100, &mut settings.music_percent);
    percent(tr!(language, "effects"), 0..=100, &mut settings.effects_percent);
    percent(tr!(language, "interface-scale"), 70..=130, &mut settings.scale_percent);
    switch(ui, language, tr!(language, "control-full-screen"), &mut settings.full_screen);
    switch(ui, language, tr!(language, "reduced-motion"), &mut settings.reduced_motion);
    (chosen != language).then_some(chosen)
}

/// The same rows, taking effect at once.
pub fn in_place(ui: &mut Ui, preferences: &mut Preferences) {
    let chosen = general(ui, preferences.language(), &mut preferences.settings);
    chosen.into_iter().for_each(|language| preferences.choose_language(language));
}

pub fn stepper(ui: &mut Ui, label: String, shown: String, value: &mut u64, step: u64, range: RangeInclusive<u64>) {
    let place = row(ui, label);
    fields::stepper(ui, place, shown, value, step, range);
}

pub fn switch(ui: &mut Ui, language: Language, label: String, value: &mut bool) {
    let place = row(ui, label);
    fields::choice(ui, place, value, vec![(tr!(language, "on"), true), (tr!(language, "off"), false)]);
}

/// Writes a label, and gives the place for its control.
fn row(ui: &mut Ui, label: String) -> Rect {
    let (left, right) = widgets::strip(ui, 36.0).split_left_right_at_fraction(0.56);
    Line::bold(label, 15.0).within(left.width() - 8.0).left(ui.painter(), left.left_center());
    right
}
