//! What an input means in the editor, while no dialog is open.

use bevy::prelude::*;
use bevy_egui::egui;
use strum::VariantArray;

use super::brush::Brush;
use super::forms::leave::LeaveEditor;
use super::pictures::ImportPicture;
use super::saving::SaveTower;
use super::selection::{SelectBrush, SelectSymbol};
use super::state::Editor;
use super::{controls, stroke};
use crate::app::play::board::layout::Layout;
use crate::app::play::controls::{Control, DIGIT_KEYS};
use crate::app::play::profile::Profile;
use crate::app::screen::Screen;
use crate::app::shell::dialogs::stack;
use crate::app::shell::input::{Input, Inputs, Mode, Press, ScreenInput, ScreenMode};
use crate::app::shell::persisted::Persisted;
use crate::app::shell::requests::Request;
use crate::app::shell::window::Canvas;
use crate::tower::definition::{Direction, Pos};

/// A point this far inside the board's edge is still on a cell.
const EDGE_INSET: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), |mut mode: ResMut<ScreenMode>| mode.0 = Mode::Play)
        .add_observer(read_pointer.run_if(in_state(Screen::Editor)))
        .add_observer(read_confirm_and_back.run_if(in_state(Screen::Editor)))
        .add_observer(read_press.run_if(in_state(Screen::Editor)))
        .add_observer(read_drop.run_if(in_state(Screen::Editor).and_then(stack::no_dialog)));
}

fn read_pointer(input: On<ScreenInput>, mut commands: Commands, mut editor: ResMut<Editor>, canvas: Res<Canvas>) {
    let grid = Layout::new(&canvas, &editor.tower, editor.floor).grid;
    let cell_at = |pointer| grid.cell_at(canvas.point_at(pointer));
    match input.0 {
        Input::Click(pointer) if let Some(cell) = cell_at(pointer) => stroke::begin(&mut editor, cell),
        Input::Point(pointer) if editor.is_drawing() => {
            // A drag that leaves the board goes on along its edge.
            let on_board = grid.rect.shrink(EDGE_INSET).clamp(canvas.point_at(pointer));
            if let Some(cell) = grid.cell_at(on_board) {
                stroke::move_to(&mut editor, cell);
            }
        }
        Input::Point(pointer) => editor.cursor = cell_at(pointer),
        Input::Release => stroke::finish(&mut editor, &mut commands),
        Input::SideClick(pointer) => {
            if let Some(symbol) = cell_at(pointer).and_then(|cell| editor.draft().symbol_at(cell)) {
                commands.trigger(SelectSymbol(symbol));
            }
        }
        _ => {}
    }
}

fn read_confirm_and_back(input: On<ScreenInput>, mut commands: Commands, mut editor: ResMut<Editor>) {
    match input.0 {
        Input::Confirm if editor.is_drawing() => stroke::finish(&mut editor, &mut commands),
        Input::Confirm if let Some(cell) = editor.cursor => {
            stroke::begin(&mut editor, cell);
            if !editor.brush.spans() {
                stroke::finish(&mut editor, &mut commands);
            }
        }
        Input::Back if editor.is_drawing() => editor.stroke.clear(),
        Input::Back => commands.trigger(LeaveEditor),
        _ => {}
    }
}

fn read_press(
    input: On<ScreenInput>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    mut inputs: ResMut<Inputs>,
    profile: Res<Persisted<Profile>>,
) {
    let Input::Press(press) = input.0 else { return };
    if let Some(request) = fixed_key(press) {
        commands.queue(request);
    }
    let Some(control) = Control::read(press, &profile.bindings, &mut inputs) else { return };
    if let Some(direction) = control.direction() {
        step_cursor(&mut editor, direction);
    } else if let Some(request) = controls::request(control, &editor) {
        commands.queue(request);
    }
}

/// The editor's own keys, which cannot be rebound.
fn fixed_key(press: Press) -> Option<Request> {
    match press {
        Press::Key(key) => {
            let brush = Brush::VARIANTS.iter().find(|brush| DIGIT_KEYS[brush.digit()] == key.code)?;
            Some(SelectBrush(*brush).into())
        }
        Press::Shortcut(key, letter) if !key.shift => match letter {
            egui::Key::S => Some(SaveTower.into()),
            egui::Key::C => Some(SelectBrush(Brush::Copy).into()),
            egui::Key::V => Some(SelectBrush(Brush::Paste).into()),
            _ => None,
        },
        Press::Shortcut(..) | Press::Pad(_) => None,
    }
}

/// With no cursor on the board, the first step puts it in the middle.
fn step_cursor(editor: &mut Editor, direction: Direction) {
    let floor = editor.tower.floor(editor.floor);
    let target = match editor.cursor {
        Some(cell) => editor.tower.beside(cell, direction).unwrap_or(cell),
        None => Pos { floor: editor.floor, row: floor.rows / 2, col: floor.cols / 2 },
    };
    stroke::move_to(editor, target);
}

fn read_drop(input: On<ScreenInput>, mut commands: Commands, editor: Res<Editor>) {
    if let Input::Drop(file) = &input.0 {
        commands.trigger(ImportPicture { symbol: editor.symbol, file: file.clone() });
    }
}
