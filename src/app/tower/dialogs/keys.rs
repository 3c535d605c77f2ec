//! Rebinding keys.

use bevy_egui::egui::{Ui, vec2};
use strum::VariantArray;

use super::frame;
use crate::app::shell::controls::{Binding, Bindings, Control};
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::tower::panels::Common;
use crate::app::tower::{Command, InterfaceCommand};
use crate::text::Describe;
use crate::tr;

pub(super) fn show(ui: &Ui, common: &Common) -> Option<Command> {
    let language = common.language;
    frame(ui, common, tr!(language, "keys"), vec2(860.0, 530.0), |ui| {
        let (lists, foot) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - 36.0);
        let mut asked = None;
        for (controls, place) in
            Control::VARIANTS.chunks(Control::VARIANTS.len().div_ceil(2)).zip(widgets::columns(lists, 2, 30.0))
        {
            let ui = &mut widgets::region(ui, place);
            ui.spacing_mut().item_spacing.y = 5.0;
            let height = ((place.height() - 8.0) / controls.len() as f32).floor() - 5.0;
            for &control in controls {
                let (label, keys) = widgets::strip(ui, height).split_left_right_at_fraction(0.54);
                Line::bold(control.describe(language), 14.0)
                    .within(label.width() - 8.0)
                    .left(ui.painter(), label.left_center());
                let buttons = common.settings.bindings.keys(control).into_iter().enumerate().map(|(slot, key)| {
                    let binding = Binding { control, slot };
                    let waiting = common.rebinding == Some(binding);
                    let label = if waiting {
                        tr!(language, "press-a-key")
                    } else {
                        key.map_or("–".into(), |key| key.to_string())
                    };
                    (Button::new(label).text_size(14.0).primary(waiting), InterfaceCommand::Rebind(binding).into())
                });
                asked = widgets::button_row(ui, keys, buttons).or(asked);
            }
        }
        let (note, button) = foot.split_left_right_at_x(foot.right() - 190.0);
        Line::dim(tr!(language, "keys-note"), 13.0).within(note.width() - 8.0).left(ui.painter(), note.left_center());
        let reset = Button::new(tr!(language, "reset-keys")).at(ui, button).clicked();
        reset.then(|| common.change_settings(|settings| settings.bindings = Bindings::default())).or(asked)
    })
}
