//! The dialog in which any game's keys are changed.

use bevy_egui::egui::{Ui, vec2};

use super::bindings::{Binding, Bindings, Scheme};
use super::modal;
use super::widgets::{self, Button, Line};
use crate::text::Language;
use crate::tr;

#[derive(Clone, Copy, Debug)]
pub enum KeysCommand {
    /// Waits for the key to give it.
    Listen(Binding),
    Reset,
    Close,
}

pub fn show<C: Scheme>(
    ui: &Ui,
    language: Language,
    bindings: &Bindings<C>,
    waiting: Option<Binding>,
) -> Option<KeysCommand> {
    let rows = C::VARIANTS.len().div_ceil(2);
    let size = vec2(860.0, (100.0 + 40.0 * rows as f32).min(530.0));
    modal::dialog(ui, language, &tr!(language, "keys"), size, KeysCommand::Close, |ui| {
        let (lists, foot) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - 36.0);
        let mut asked = None;
        for (controls, place) in C::VARIANTS.chunks(rows).zip(widgets::columns(lists, 2, 30.0)) {
            let ui = &mut widgets::region(ui, place);
            ui.spacing_mut().item_spacing.y = 5.0;
            let height = ((place.height() - 8.0) / rows as f32).floor() - 5.0;
            for &control in controls {
                let (label, keys) = widgets::strip(ui, height).split_left_right_at_fraction(0.54);
                let name = language.format(control.into(), None);
                Line::bold(name, 14.0).within(label.width() - 8.0).left(ui.painter(), label.left_center());
                let buttons = bindings.keys(control).into_iter().enumerate().map(|(slot, key)| {
                    let binding = Binding::new(control, slot);
                    let is_waiting = waiting == Some(binding);
                    let label = if is_waiting {
                        tr!(language, "press-a-key")
                    } else {
                        key.map_or("–".into(), |key| key.to_string())
                    };
                    (Button::new(label).text_size(14.0).primary(is_waiting), KeysCommand::Listen(binding))
                });
                asked = widgets::button_row(ui, keys, buttons).or(asked);
            }
        }
        let (place, button) = foot.split_left_right_at_x(foot.right() - 190.0);
        let note = if C::VARIANTS.iter().any(|control| control.takes_any_key()) {
            tr!(language, "any-keys-note")
        } else {
            tr!(language, "keys-note")
        };
        Line::dim(note, 13.0).within(place.width() - 8.0).left(ui.painter(), place.left_center());
        Button::new(tr!(language, "reset-keys")).at(ui, button).clicked().then_some(KeysCommand::Reset).or(asked)
    })
}
