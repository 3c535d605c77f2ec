//! The form for what the hero starts with.

use bevy::prelude::{App, Component};
use bevy_egui::egui::{Ui, vec2};

use super::form::{self, AddForm};
use super::parts;
use crate::app::editor::view::View;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, text};
use crate::app::shell::widgets;
use crate::tower::definition::Start;
use crate::tr;

const WIDTH: f32 = 560.0;
const HEIGHT_WITHOUT_FIELDS: f32 = 76.0;

#[derive(Component, Clone)]
struct HeroForm;

pub fn open() -> Request {
    form::open(HeroForm)
}

pub(super) fn plugin(app: &mut App) {
    app.add_form(show);
}

fn show(_: &mut HeroForm, ui: &Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let editor = view.editor;
    let size = vec2(WIDTH, HEIGHT_WITHOUT_FIELDS + parts::resources_height());
    view.dialog(ui, tr!(language, "form-hero"), size, |ui| {
        let mut manifest = editor.draft().manifest().clone();
        let mut figures = manifest.hero.figures();
        parts::resources(ui, language, &mut figures);
        widgets::paragraph(ui, tr!(language, "hero-note"), text::CAPTION, theme::DIM);
        // His place stays as it is written, even if it is off the map.
        let Start { floor, row, col, .. } = manifest.hero;
        manifest.hero = Start { floor, row, col, ..Start::of(figures, editor.tower.start()) };
        form::set_manifest(editor, manifest)
    })
}
