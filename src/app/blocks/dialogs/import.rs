//! Shows a theme from a file, and asks whether to use it.

use bevy::prelude::*;
use bevy_egui::egui::{self, StrokeKind, Ui, vec2};
use strum::VariantArray;

use crate::app::blocks::colors::Colors;
use crate::app::blocks::controls::{is_back, is_system_chord};
use crate::app::blocks::pieces::paint_piece;
use crate::app::blocks::profile::Profile;
use crate::app::blocks::wording;
use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{self, AddDialog, CloseDialog, ReadsKeys, Top};
use crate::app::shell::input::{DialogInput, Input, Inputs};
use crate::app::shell::persisted::Persisted;
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::settings::Preferences;
use crate::app::shell::theme::{self, corner, space, stroke, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::blocks::theme::{Theme, ThemeFile};
use crate::blocks::{Piece, Shape};
use crate::text::Language;
use crate::tr;

const SIZE: egui::Vec2 = vec2(560.0, 360.0);
const SAMPLE_HEIGHT: f32 = 124.0;
const PIECE_CELL: f32 = 14.0;
/// From the middle of the sample.
const TITLE_OFFSET: egui::Vec2 = vec2(0.0, -32.0);
const PIECES_OFFSET: egui::Vec2 = vec2(0.0, 22.0);

#[derive(Component, Clone)]
#[require(ReadsKeys)]
pub struct Import(pub ThemeFile);

#[derive(Event, Clone, Copy)]
struct Accept;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(show)
        .add_observer(read_input.run_if(stack::is_on_top::<Import>))
        .add_observer(accept.run_if(stack::is_on_top::<Import>));
}

fn read_input(input: On<DialogInput>, mut commands: Commands, inputs: Res<Inputs>, profile: Res<Persisted<Profile>>) {
    let Input::Down(switch) = input.0 else { return };
    if is_system_chord(&input.0, &inputs, &profile.bindings) {
        return;
    }
    if is_back(switch) {
        commands.trigger(CloseDialog);
    } else {
        commands.trigger(Accept);
    }
}

fn accept(_: On<Accept>, import: Top<Import>, mut commands: Commands, mut profile: ResMut<Persisted<Profile>>) {
    let theme = import.0.theme.clone();
    profile.change(move |profile| profile.import(theme.clone()));
    commands.trigger(CloseDialog);
}

fn show(import: Top<Import>, ui: Res<RootUi>, preferences: Res<Preferences>) -> Option<Request> {
    let language = preferences.language();
    let ThemeFile { theme: offered, refused_text } = &import.0;
    modal::dialog(&ui, language, &tr!(language, "import-theme"), SIZE, |ui| {
        sample(ui, language, offered);
        if let Some(path) = refused_text {
            widgets::paragraph(ui, tr!(language, "theme-text-refused", path = path), text::SMALL, theme::ORANGE);
        }
        widgets::paragraph(ui, &offered.description, text::BODY, theme::TEXT);
        if !offered.publisher.is_empty() {
            Line::dim(tr!(language, "theme-publisher", name = offered.publisher), text::BODY).show(ui);
        }
        let accept = Button::new(tr!(language, "use-theme")).key(tr!(language, "any-key")).primary(true);
        modal::foot(ui, [(accept, Accept.into()), modal::cancel(language)])
    })
}

/// The theme's name and a piece of each shape, in its own colours.
fn sample(ui: &mut Ui, language: Language, offered: &Theme) {
    let colors = Colors::from(&offered.palette);
    let rect = widgets::strip(ui, SAMPLE_HEIGHT);
    let painter = ui.painter();
    painter.rect(rect, corner::CARD, colors.background, (stroke::FOCUS, colors.mild), StrokeKind::Inside);
    Line::bold(wording::theme_name(language, offered), text::TITLE)
        .color(colors.strong)
        .within(rect.width() - 2.0 * space::MARGIN)
        .centre(painter, rect.center() + TITLE_OFFSET);
    let places = widgets::columns(rect.shrink(space::INSET), Shape::VARIANTS.len(), 0.0);
    for ((&shape, color), place) in Shape::VARIANTS.iter().zip(colors.blocks).zip(places) {
        paint_piece(painter, Piece { shape, orientation: 1 }, color, place.center() + PIECES_OFFSET, PIECE_CELL);
    }
}
