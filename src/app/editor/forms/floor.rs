//! The form for the shown floor's name, theme and size.

use bevy::prelude::{App, Component};
use bevy_egui::egui::{Ui, Vec2, vec2};
use strum::VariantArray;

use super::form::{self, AddForm};
use super::parts::{self, LABEL_SHARE};
use crate::app::editor::edits::ApplyFormEdit;
use crate::app::editor::selection::ShowFloor;
use crate::app::editor::state::Editor;
use crate::app::editor::view::View;
use crate::app::shell::fields;
use crate::app::shell::requests::Request;
use crate::text::Language;
use crate::tower::definition::{FloorEntry, MAX_SIDE, Theme};
use crate::tr;

const SIZE: Vec2 = vec2(640.0, 280.0);

#[derive(Component, Clone)]
struct FloorForm;

pub fn open() -> Request {
    form::open(FloorForm)
}

pub(super) fn plugin(app: &mut App) {
    app.add_form(show);
}

fn show(_: &mut FloorForm, ui: &Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let title = tr!(language, "floor-number", floor = usize::from(view.editor.floor) + 1);
    view.dialog(ui, title, SIZE, |ui| {
        let restyled = name_and_theme(ui, language, view.editor);
        let resized = size(ui, language, view.editor);
        let other_floor = go_to(ui, language, view.editor);
        other_floor.or(resized).or(restyled)
    })
}

fn name_and_theme(ui: &mut Ui, language: Language, editor: &Editor) -> Option<Request> {
    let number = usize::from(editor.floor) + 1;
    let before = editor.draft().manifest().floors.get(&number).cloned().unwrap_or_default();
    let mut entry = before.clone();
    parts::names(ui, language, &mut entry.name, &mut entry.name_zh);

    let shown_theme = editor.tower.theme(editor.floor);
    let mut theme = shown_theme;
    let options = Theme::VARIANTS.iter().map(|&theme| (theme_name(language, theme), theme)).collect();
    let place = fields::labelled(ui, &tr!(language, "theme-from-here"), LABEL_SHARE);
    fields::choice(ui, place, &mut theme, options);
    if theme != shown_theme {
        entry.theme = Some(theme);
    }

    if entry == before {
        return None;
    }
    let mut manifest = editor.draft().manifest().clone();
    manifest.floors.insert(number, entry);
    manifest.floors.retain(|_, entry| *entry != FloorEntry::default());
    form::set_manifest(editor, manifest)
}

/// It resizes the floor as the form found it, so that shrinking and growing again loses nothing.
fn size(ui: &mut Ui, language: Language, editor: &Editor) -> Option<Request> {
    let floor = editor.tower.floor(editor.floor);
    let rows = side(ui, &tr!(language, "rows"), floor.rows);
    let cols = side(ui, &tr!(language, "columns"), floor.cols);
    if rows == usize::from(floor.rows) && cols == usize::from(floor.cols) {
        return None;
    }
    Some(ApplyFormEdit(editor.before_form.resizing(editor.floor, rows, cols)).into())
}

fn side(ui: &mut Ui, label: &str, cells: u8) -> usize {
    let mut cells = u64::from(cells);
    let place = fields::labelled(ui, label, LABEL_SHARE);
    fields::stepper(ui, place, cells.to_string(), &mut cells, 1, 1..=MAX_SIDE as u64);
    cells as usize
}

/// The arrows alone would be a long way through hundreds of floors.
fn go_to(ui: &mut Ui, language: Language, editor: &Editor) -> Option<Request> {
    let label = tr!(language, "go-to-floor");
    let shown = u64::from(editor.floor) + 1;
    let mut number = shown;
    let place = fields::labelled(ui, &label, LABEL_SHARE);
    fields::number(ui, place, &label, &mut number, 1..=u64::from(editor.top_floor()) + 1);
    if number == shown {
        return None;
    }
    Some(ShowFloor(number as u16 - 1).into())
}

fn theme_name(language: Language, theme: Theme) -> String {
    match theme {
        Theme::Stone => tr!(language, "theme-stone"),
        Theme::Moss => tr!(language, "theme-moss"),
        Theme::Frost => tr!(language, "theme-frost"),
        Theme::Ember => tr!(language, "theme-ember"),
        Theme::Star => tr!(language, "theme-star"),
    }
}
