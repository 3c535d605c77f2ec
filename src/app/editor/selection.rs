//! Choosing what to draw with, and what to look at. None of it changes the draft.

use bevy::prelude::*;

use super::brush::Brush;
use super::state::Editor;
use crate::app::screen::Screen;
use crate::tower::definition::{Pos, Symbol};

#[derive(Event, Clone, Copy)]
pub struct SelectBrush(pub Brush);

#[derive(Event, Clone, Copy)]
pub struct SelectSymbol(pub Symbol);

#[derive(Event, Clone, Copy)]
pub struct ShowFloor(pub u16);

/// Shows a cell's floor, with the cursor on it.
#[derive(Event, Clone, Copy)]
pub struct ShowCell(pub Pos);

#[derive(Event, Clone, Copy)]
pub struct ToggleRoute;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(select_brush.run_if(in_state(Screen::Editor)))
        .add_observer(select_symbol.run_if(in_state(Screen::Editor)))
        .add_observer(show_floor.run_if(in_state(Screen::Editor)))
        .add_observer(show_cell.run_if(in_state(Screen::Editor)))
        .add_observer(toggle_route.run_if(in_state(Screen::Editor)));
}

fn select_brush(select: On<SelectBrush>, mut editor: ResMut<Editor>) {
    editor.brush = select.0;
    editor.stroke.clear();
}

fn select_symbol(select: On<SelectSymbol>, mut editor: ResMut<Editor>) {
    editor.select_symbol(select.0);
}

fn show_floor(show: On<ShowFloor>, mut editor: ResMut<Editor>) {
    let floor = show.0;
    let cursor = editor.cursor.map(|cell| Pos { floor, ..cell });
    editor.show(floor, cursor);
}

fn show_cell(show: On<ShowCell>, mut editor: ResMut<Editor>) {
    let cell = show.0;
    editor.show(cell.floor, Some(cell));
}

fn toggle_route(_: On<ToggleRoute>, mut editor: ResMut<Editor>) {
    editor.shows_route = !editor.shows_route;
}
