//! The settings.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Rect, Ui, vec2};
use strum::VariantArray;

use super::frame;
use crate::app::shell::fields;
use crate::app::shell::settings::Settings;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::tower::panels::Common;
use crate::app::tower::{Command, InterfaceCommand, Page};
use crate::text::Language;
use crate::tr;

const STEP_PERCENT: u64 = 10;

pub(super) fn show(ui: &Ui, common: &Common) -> Option<Command> {
    let language = common.language;
    frame(ui, common, tr!(language, "settings"), vec2(480.0, 534.0), |ui| {
        let place = row(ui, tr!(language, "language"));
        let languages = Language::VARIANTS.iter().map(|&choice| {
            (
                Button::new(tr!(choice, "language-name")).primary(choice == language),
                InterfaceCommand::ChooseLanguage(choice).into(),
            )
        });
        let asked = [
            widgets::button_row(ui, place, languages),
            percent(ui, common, tr!(language, "music"), 0..=100, |settings| &mut settings.music_percent),
            percent(ui, common, tr!(language, "effects"), 0..=100, |settings| &mut settings.effects_percent),
            percent(ui, common, tr!(language, "interface-scale"), 70..=130, |settings| &mut settings.scale_percent),
            switch(ui, common, tr!(language, "control-full-screen"), |settings| &mut settings.full_screen),
            switch(ui, common, tr!(language, "reduced-motion"), |settings| &mut settings.reduced_motion),
            switch(ui, common, tr!(language, "show-losses"), |settings| &mut settings.show_losses),
            switch(ui, common, tr!(language, "show-routes"), |settings| &mut settings.show_routes),
            switch(ui, common, tr!(language, "show-lamp"), |settings| &mut settings.show_lamp),
            switch(ui, common, tr!(language, "watch-fights"), |settings| &mut settings.watch_fights),
        ];
        ui.add_space(8.0);
        let foot = widgets::strip(ui, 38.0);
        let tips = Button::new(tr!(language, "show-tips-again")).enabled(!common.settings.seen_tips.is_empty());
        let more = [
            (Button::new(tr!(language, "change-keys")), Page::Keys.into()),
            (tips, common.change_settings(|settings| settings.seen_tips.clear())),
        ];
        widgets::button_row(ui, foot, more).or(asked.into_iter().flatten().next())
    })
}

/// Writes a label, and gives the place for its control.
fn row(ui: &mut Ui, label: String) -> Rect {
    let (left, right) = widgets::strip(ui, 36.0).split_left_right_at_fraction(0.56);
    Line::bold(label, 15.0).within(left.width() - 8.0).left(ui.painter(), left.left_center());
    right
}

fn percent(
    ui: &mut Ui,
    common: &Common,
    label: String,
    range: RangeInclusive<u64>,
    field: fn(&mut Settings) -> &mut u16,
) -> Option<Command> {
    let (place, before) = (row(ui, label), u64::from(*field(&mut common.settings.clone())));
    let mut value = before;
    fields::stepper(ui, place, format!("{before}%"), &mut value, STEP_PERCENT, range);
    (value != before).then(|| common.change_settings(|settings| *field(settings) = value as u16))
}

fn switch(ui: &mut Ui, common: &Common, label: String, field: fn(&mut Settings) -> &mut bool) -> Option<Command> {
    let (place, on) = (row(ui, label), *field(&mut common.settings.clone()));
    let choices = [(tr!(common.language, "on"), true), (tr!(common.language, "off"), false)];
    let chosen =
        widgets::button_row(ui, place, choices.map(|(label, value)| (Button::new(label).primary(value == on), value)));
    chosen.map(|value| common.change_settings(|settings| *field(settings) = value))
}
