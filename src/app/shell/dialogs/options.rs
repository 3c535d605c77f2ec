//! The rows of a settings dialog, and those of them that every game has. A row gives its value if that was changed.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Rect, Ui};
use strum::VariantArray;

use crate::app::shell::fields;
use crate::app::shell::settings::Preferences;
use crate::app::shell::theme::{height, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::text::Language;
use crate::tr;

const LABEL_SHARE: f32 = 0.56;
const PERCENT_STEP: u64 = 10;
const VOLUMES: RangeInclusive<u64> = 0..=100;
const SCALES: RangeInclusive<u64> = 70..=130;

/// The shell's own settings. A change takes effect at once.
pub fn general(ui: &mut Ui, preferences: &mut Preferences) {
    let language = preferences.language();
    let languages = Language::VARIANTS.iter().map(|&choice| (tr!(choice, "language-name"), choice)).collect();
    if let Some(chosen) = choice(ui, tr!(language, "language"), language, languages) {
        preferences.choose_language(chosen);
    }
    let settings = &mut preferences.settings;
    if let Some(volume) = percent(ui, tr!(language, "music"), settings.music_percent, VOLUMES) {
        settings.change(move |settings| settings.music_percent = volume);
    }
    if let Some(volume) = percent(ui, tr!(language, "effects"), settings.effects_percent, VOLUMES) {
        settings.change(move |settings| settings.effects_percent = volume);
    }
    if let Some(scale) = percent(ui, tr!(language, "interface-scale"), settings.scale_percent, SCALES) {
        settings.change(move |settings| settings.scale_percent = scale);
    }
    if let Some(is_on) = switch(ui, language, tr!(language, "control-full-screen"), settings.full_screen) {
        settings.change(move |settings| settings.full_screen = is_on);
    }
    if let Some(is_on) = switch(ui, language, tr!(language, "reduced-motion"), settings.reduced_motion) {
        settings.change(move |settings| settings.reduced_motion = is_on);
    }
}

pub fn stepper(
    ui: &mut Ui,
    label: String,
    shown: String,
    value: u64,
    step: u64,
    range: RangeInclusive<u64>,
) -> Option<u64> {
    let place = row(ui, label);
    let mut chosen = value;
    fields::stepper(ui, place, shown, &mut chosen, step, range);
    (chosen != value).then_some(chosen)
}

pub fn switch(ui: &mut Ui, language: Language, label: String, is_on: bool) -> Option<bool> {
    choice(ui, label, is_on, vec![(tr!(language, "on"), true), (tr!(language, "off"), false)])
}

fn percent(ui: &mut Ui, label: String, value: u16, range: RangeInclusive<u64>) -> Option<u16> {
    stepper(ui, label, format!("{value}%"), value.into(), PERCENT_STEP, range).map(|chosen| chosen as u16)
}

pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, label: String, value: T, options: Vec<(String, T)>) -> Option<T> {
    let place = row(ui, label);
    let mut chosen = value;
    fields::choice(ui, place, &mut chosen, options);
    (chosen != value).then_some(chosen)
}

/// Writes a label, and gives the place for its control.
fn row(ui: &mut Ui, label: String) -> Rect {
    let (left, right) = widgets::strip(ui, height::BUTTON).split_left_right_at_fraction(LABEL_SHARE);
    Line::bold(label, text::LABEL).within(left.width() - space::GAP).left(ui.painter(), left.left_center());
    right
}
