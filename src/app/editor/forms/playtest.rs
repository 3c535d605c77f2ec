//! The form for the figures with which a playtest begins at some cell.

use bevy::prelude::{App, Component};
use bevy_egui::egui::{Ui, vec2};

use super::form::{self, AddForm};
use super::parts;
use crate::app::editor::playtest::StartPlaytest;
use crate::app::editor::state::Editor;
use crate::app::editor::view::View;
use crate::app::shell::dialogs::modal;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, text};
use crate::app::shell::widgets::{self, Button};
use crate::tower::definition::{Pos, Resources};
use crate::tower::wording;
use crate::tr;

const WIDTH: f32 = 600.0;
const HEIGHT_WITHOUT_FIELDS: f32 = 136.0;

#[derive(Component, Clone)]
struct PlaytestForm {
    cell: Pos,
    hero: Resources,
}

/// It suggests the figures with which the best route comes to that floor.
pub fn open(editor: &Editor, cell: Pos) -> Request {
    let on_arrival = editor.best_route().and_then(|best| best.arrivals[usize::from(cell.floor)]);
    form::open(PlaytestForm { cell, hero: on_arrival.unwrap_or(editor.tower.hero()) })
}

pub(super) fn plugin(app: &mut App) {
    app.add_form(show);
}

fn show(form: &mut PlaytestForm, ui: &Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let title = tr!(language, "playtest-from", place = wording::place(language, form.cell));
    let size = vec2(WIDTH, HEIGHT_WITHOUT_FIELDS + parts::resources_height());
    view.dialog(ui, title, size, |ui| {
        // It comes first, so that Enter starts at once.
        let start = Button::new(tr!(language, "playtest")).key("Enter").primary(true);
        let is_started = modal::foot(ui, [(start, ())]).is_some();
        parts::resources(ui, language, &mut form.hero);
        widgets::paragraph(ui, tr!(language, "playtest-note"), text::CAPTION, theme::DIM);
        if is_started { Some(StartPlaytest::FromCell { cell: form.cell, hero: form.hero }.into()) } else { None }
    })
}
