//! The dialog in which any game's keys are changed.

use std::marker::PhantomData;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::modal;
use super::stack::{self, AddDialog, Top};
use crate::app::shell::bindings::{Binding, Bindings, Scheme};
use crate::app::shell::input::{DialogInput, Input, Inputs};
use crate::app::shell::persisted::{self, Persistable, Persisted};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::settings::Preferences;
use crate::app::shell::theme::{height, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::text::Language;
use crate::tr;

const WIDTH: f32 = 860.0;
const TALLEST: f32 = 530.0;
/// The title and the foot.
const FIXED_HEIGHT: f32 = 100.0;
const ROW_GAP: f32 = 5.0;
const LABEL_SHARE: f32 = 0.54;
const RESET_WIDTH: f32 = 190.0;

/// A game's stored settings, which hold its keys.
pub trait HasBindings: Persistable {
    type Control: Scheme;

    fn bindings(&self) -> &Bindings<Self::Control>;

    fn bindings_mut(&mut self) -> &mut Bindings<Self::Control>;
}

#[derive(Component, Default)]
pub struct Rebinding<P: HasBindings>(PhantomData<P>);

/// The button that opens the dialog for a game.
pub fn button<P: HasBindings>(language: Language) -> (Button, Request) {
    (Button::new(tr!(language, "change-keys")), stack::open_new::<Rebinding<P>>())
}

pub fn plugin<P: HasBindings>(app: &mut App) {
    app.add_dialog(show::<P>).add_observer(bind::<P>.run_if(stack::is_on_top::<Rebinding<P>>));
}

fn bind<P: HasBindings>(input: On<DialogInput>, mut profile: ResMut<Persisted<P>>) {
    if let Input::Rebound(binding, key) = input.0 {
        profile.change(move |profile| profile.bindings_mut().bind(binding, key));
    }
}

fn show<P: HasBindings>(
    _: Top<Rebinding<P>>,
    ui: Res<RootUi>,
    profile: Res<Persisted<P>>,
    preferences: Res<Preferences>,
    inputs: Res<Inputs>,
) -> Option<Request> {
    let language = preferences.language();
    let controls = P::Control::all();
    let rows = controls.len().div_ceil(2);
    let size = vec2(WIDTH, (FIXED_HEIGHT + height::LARGE_BUTTON * rows as f32).min(TALLEST));
    modal::dialog(&ui, language, &tr!(language, "keys"), size, |ui| {
        let (lists, foot) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - height::BUTTON);
        let row_height = ((lists.height() - space::GAP) / rows as f32).floor() - ROW_GAP;
        let mut asked = None;
        for (column, place) in controls.chunks(rows).zip(widgets::columns(lists, 2, space::GUTTER)) {
            let ui = &mut widgets::region(ui, place);
            ui.spacing_mut().item_spacing.y = ROW_GAP;
            for &control in column {
                let row = widgets::strip(ui, row_height);
                if let Some(binding) = control_row(ui, row, language, profile.bindings(), control, inputs.rebinding) {
                    asked = Some(Request::new(move |world| world.resource_mut::<Inputs>().rebinding = Some(binding)));
                }
            }
        }

        let (place, button) = foot.split_left_right_at_x(foot.right() - RESET_WIDTH);
        let takes_any_key = controls.iter().any(|control| control.takes_any_key());
        let note = if takes_any_key { tr!(language, "any-keys-note") } else { tr!(language, "keys-note") };
        Line::dim(note, text::SMALL).within(place.width() - space::GAP).left(ui.painter(), place.left_center());
        if Button::new(tr!(language, "reset-keys")).at(ui, button).clicked() {
            asked = Some(persisted::change(|profile: &mut P| *profile.bindings_mut() = Bindings::default()));
        }
        asked
    })
}

/// Gives the binding that was clicked.
fn control_row<C: Scheme>(
    ui: &mut Ui,
    row: egui::Rect,
    language: Language,
    bindings: &Bindings<C>,
    control: C,
    waiting: Option<Binding>,
) -> Option<Binding> {
    let (label, keys) = row.split_left_right_at_fraction(LABEL_SHARE);
    Line::bold(control.name(language), text::BODY)
        .within(label.width() - space::GAP)
        .left(ui.painter(), label.left_center());
    let buttons = bindings.keys(control).into_iter().enumerate().map(|(slot, key)| {
        let binding = Binding::new(control, slot);
        let is_waiting = waiting == Some(binding);
        let name = key.map_or("–".into(), |key| key.to_string());
        let label = if is_waiting { tr!(language, "press-a-key") } else { name };
        (Button::new(label).text_size(text::BODY).primary(is_waiting), binding)
    });
    widgets::button_row(ui, keys, buttons)
}
