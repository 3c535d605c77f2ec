//! The card that goes between floors, and adds, removes and reorders them.

use bevy::prelude::App;
use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use super::panel::{AddEditorPanel, Panel};
use crate::app::editor::edits::ApplyEdit;
use crate::app::editor::view::View;
use crate::app::editor::{controls, forms};
use crate::app::play::controls::Control;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{height, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::tower::definition::MAX_FLOORS;
use crate::tower::draft::Edit;
use crate::tr;

const CARD_HEIGHT: f32 = 128.0;
const HEAD_HEIGHT: f32 = 38.0;
const ROW_HEIGHT: f32 = 28.0;
const ARROWS_SIZE: Vec2 = vec2(92.0, height::FIELD);
const NUMBER_OFFSET: Vec2 = vec2(space::HAIR, 9.0);
const NAME_OFFSET: Vec2 = vec2(space::HAIR, 29.0);

pub(super) fn plugin(app: &mut App) {
    app.add_sidebar_panel(Panel::Floors, show);
}

fn show(ui: &mut Ui, view: &View) -> Option<Request> {
    let card = widgets::strip(ui, CARD_HEIGHT);
    let ui = &mut widgets::card(ui, card);
    ui.spacing_mut().item_spacing.y = space::SNUG;
    let stepped = head(ui, view);
    let changed = add_and_remove(ui, view);
    let reordered = reorder(ui, view);
    reordered.or(changed).or(stepped)
}

fn head(ui: &mut Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let editor = view.editor;
    let head = widgets::strip(ui, HEAD_HEIGHT);
    let (words, arrows) = head.split_left_right_at_x(head.right() - ARROWS_SIZE.x);
    let width = words.width() - space::SNUG;
    let number =
        tr!(language, "floor-of", floor = usize::from(editor.floor) + 1, floors = editor.draft().floor_count());
    Line::bold(number, text::HEADING).within(width).left(ui.painter(), words.min + NUMBER_OFFSET);
    let name = editor.tower.floor_name(language, editor.floor).unwrap_or_default();
    Line::dim(name, text::CAPTION).within(width).left(ui.painter(), words.min + NAME_OFFSET);

    let buttons = [
        controls::button(view, "▼".into(), Control::FloorBelow),
        controls::button(view, "▲".into(), Control::FloorAbove),
    ];
    let place = Rect::from_min_size(arrows.min + vec2(0.0, space::TIGHT), ARROWS_SIZE);
    widgets::button_row(ui, place, buttons).flatten()
}

fn add_and_remove(ui: &mut Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let floor = view.editor.floor;
    let count = view.editor.draft().floor_count();
    let buttons = [
        edit_button(tr!(language, "add-floor"), count < MAX_FLOORS, Edit::AddFloor(floor)),
        edit_button(tr!(language, "remove-floor"), count > 1, Edit::RemoveFloor(floor)),
        (Button::new(tr!(language, "form-floor")).text_size(text::SMALL), forms::floor::open()),
    ];
    let row = widgets::strip(ui, ROW_HEIGHT);
    widgets::button_row(ui, row, buttons)
}

fn reorder(ui: &mut Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let floor = view.editor.floor;
    let has_floor_above = usize::from(floor) + 1 < view.editor.draft().floor_count();
    let buttons = [
        edit_button(tr!(language, "lower-floor"), floor > 0, Edit::SwapFloors(floor, floor.saturating_sub(1))),
        edit_button(tr!(language, "raise-floor"), has_floor_above, Edit::SwapFloors(floor, floor + 1)),
    ];
    let row = widgets::strip(ui, ROW_HEIGHT);
    widgets::button_row(ui, row, buttons)
}

fn edit_button(label: String, is_possible: bool, edit: Edit) -> (Button, Request) {
    (Button::new(label).text_size(text::SMALL).enabled(is_possible), ApplyEdit(edit).into())
}
