//! The form for what one symbol means, and how it looks.

use bevy::prelude::{App, Component};
use bevy_egui::egui::{Id, Rect, Ui, UiBuilder, Vec2, vec2};

use super::entry_fields;
use super::form::{self, AddForm};
use crate::app::editor::edits::{ApplyEdit, ApplyFormEdit};
use crate::app::editor::pictures;
use crate::app::editor::state::Editor;
use crate::app::editor::swatches::{self, Swatch};
use crate::app::editor::view::View;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, height, space, text};
use crate::app::shell::widgets::{self, Button};
use crate::text::{Describe, Language, printable};
use crate::tower::definition::{Entry, Kind, Look, Symbol, Thing};
use crate::tower::draft::Edit;
use crate::tr;

const SIZE: Vec2 = vec2(900.0, 600.0);
const APPEARANCE_WIDTH: f32 = 316.0;
const COLUMN_GAP: f32 = 18.0;
const FIELD_GAP: f32 = 5.0;
const PORTRAIT_SIDE: f32 = 72.0;

#[derive(Component, Clone)]
struct EntryForm {
    symbol: Symbol,
}

pub fn open(symbol: Symbol) -> Request {
    form::open(EntryForm { symbol })
}

pub(super) fn plugin(app: &mut App) {
    app.add_form(show);
}

fn show(form: &mut EntryForm, ui: &Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let editor = view.editor;
    let symbol = form.symbol;
    let kind = editor.kind(symbol);
    let before = editor.draft().manifest().legend.get(&symbol).cloned().or_else(|| Entry::with_figures_of(&kind.thing));
    let title = format!("{}  '{}'", kind.describe(language), printable(&symbol.to_string()));
    view.dialog(ui, title, SIZE, |ui| {
        let (left, right) = ui.max_rect().split_left_right_at_x(ui.max_rect().right() - APPEARANCE_WIDTH);
        let left = left.with_max_x(left.right() - COLUMN_GAP);
        let mut entry = before.clone();
        meaning(&mut widgets::region(ui, left), view, &kind, entry.as_mut());
        let clicked = appearance(ui, right, view, &kind, entry.as_mut());
        if clicked.is_some() || entry == before {
            return clicked;
        }
        Some(ApplyFormEdit(editor.draft().defining(symbol, entry?)).into())
    })
}

/// The symbol's faults, and then its fields.
fn meaning(ui: &mut Ui, view: &View, kind: &Kind, entry: Option<&mut Entry>) {
    let language = view.language;
    ui.spacing_mut().item_spacing.y = FIELD_GAP;
    widgets::scrolling(ui, |ui| {
        for fault in view.editor.faults.iter().filter(|fault| fault.symbol == Some(kind.symbol)) {
            widgets::paragraph(ui, fault.problem.describe(language), text::SMALL, theme::RED);
        }
        // A fault that comes or goes must not take the keyboard from the field being typed in.
        ui.scope_builder(UiBuilder::new().id(Id::new(kind.symbol)), |ui| match entry {
            Some(entry) => entry_fields::show(ui, language, &view.editor.tower, &kind.thing, entry),
            None => entry_fields::show_none(ui, language),
        });
    });
}

/// Its sprite or picture, and the button that takes its entry away.
fn appearance(ui: &mut Ui, rect: Rect, view: &View, kind: &Kind, entry: Option<&mut Entry>) -> Option<Request> {
    let (above, foot) = rect.split_top_bottom_at_y(rect.bottom() - 2.0 * height::FIELD - space::SNUG);
    let ui = &mut widgets::region(ui, above.with_max_y(above.bottom() - space::GAP));
    let head = widgets::strip(ui, PORTRAIT_SIDE);
    widgets::icon(ui.painter(), kind.into(), head.center(), PORTRAIT_SIDE);
    if kind.picture.is_none()
        && let Some(labels) = entry.and_then(Entry::labels)
        && let Some(look) = sprites(ui, view.language, kind.look)
    {
        *labels.sprite = Some(look);
    }
    let upper = foot.with_max_y(foot.top() + height::FIELD);
    let lower = foot.with_min_y(foot.bottom() - height::FIELD);
    let picture = picture_buttons(ui, upper, view.language, view.editor, kind);
    let removal = remove_button(ui, lower, view.language, view.editor, kind.symbol);
    removal.or(picture)
}

/// Gives the one that was clicked.
fn sprites(ui: &mut Ui, language: Language, selected: Look) -> Option<Look> {
    let is_scenery =
        |look| matches!(look, Look::Floor | Look::Wall | Look::StairsUp | Look::StairsDown | Look::Unknown);
    let swatch = |look: Look| Swatch { name: look.describe(language), layers: [Some(look.into()), None] };
    let all: Vec<_> = Look::all().iter().copied().filter(|&look| !is_scenery(look)).collect();
    widgets::scrolling(ui, |ui| swatches::grid(ui, &all, selected, swatch))
}

fn picture_buttons(ui: &mut Ui, place: Rect, language: Language, editor: &Editor, kind: &Kind) -> Option<Request> {
    let symbol = kind.symbol;
    let can_have_picture = !matches!(kind.thing, Thing::Floor | Thing::Wall);
    let has_picture = editor.draft().manifest().pictures.contains_key(&symbol);
    let button = |label| Button::new(label).text_size(text::BODY);
    let buttons = [
        (
            button(tr!(language, "own-picture")).enabled(can_have_picture),
            form::begin_undo_step().then(pictures::browse(symbol)),
        ),
        (button(tr!(language, "drop-picture")).enabled(has_picture), ApplyFormEdit(Edit::RemovePicture(symbol)).into()),
    ];
    widgets::button_row(ui, place, buttons)
}

fn remove_button(ui: &mut Ui, place: Rect, language: Language, editor: &Editor, symbol: Symbol) -> Option<Request> {
    let is_standard = Look::of_symbol(symbol).is_some();
    let label = if is_standard { tr!(language, "reset-entry") } else { tr!(language, "remove-entry") };
    let has_entry = editor.draft().manifest().legend.contains_key(&symbol);
    let button = Button::new(label).text_size(text::BODY).enabled(has_entry);
    widgets::button_row(ui, place, [(button, ApplyEdit(Edit::RemoveEntry(symbol)).into())])
}
