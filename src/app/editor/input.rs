//! What an input means in the editor, while no dialog is open.

use bevy::input::keyboard::KeyCode;
use bevy_egui::egui;
use strum::VariantArray;

use super::forms::Form;
use super::{Brush, EditCommand, Editor, Leaving};
use crate::app::shell::controls::Control;
use crate::app::shell::input::Input;
use crate::app::shell::window::Canvas;
use crate::app::tower::layout::Layout;
use crate::app::tower::{Command, Page};
use crate::tower::definition::{Direction, Pos};

pub fn interpret(input: Input, editor: &mut Editor, canvas: &Canvas) -> Option<Command> {
    let grid = Layout::new(canvas, &editor.tower, editor.floor).grid;
    let cell_at = |pointer| grid.cell_at(canvas.point_at(pointer));
    match input {
        Input::Click(pointer) => editor.press(cell_at(pointer)?),
        // A drag that leaves the board goes on along its edge.
        Input::Point(pointer) if editor.stroke.is_some() => {
            editor.move_to(grid.cell_at(grid.rect.shrink(0.5).clamp(canvas.point_at(pointer)))?);
        }
        Input::Point(pointer) => editor.cursor = cell_at(pointer),
        Input::Release => return editor.release(),
        Input::SideClick(pointer) => {
            return Some(EditCommand::Letter(editor.draft().letter_at(cell_at(pointer)?)?).into());
        }
        Input::Confirm if editor.stroke.is_some() => return editor.release(),
        Input::Confirm => {
            editor.press(editor.cursor?);
            return (!editor.brush.spans()).then(|| editor.release()).flatten();
        }
        Input::Back => return editor.stroke.take().is_none().then(|| EditCommand::Leave(Leaving::AskIfChanged).into()),
        Input::Press(control) => {
            match Direction::ALL.into_iter().zip(Control::MOVES).find(|(_, moves)| *moves == control) {
                Some((direction, _)) => {
                    let middle = Pos { floor: grid.floor, row: grid.rows / 2, col: grid.cols / 2 };
                    editor.move_to(
                        editor.cursor.map_or(middle, |cell| editor.tower.beside(cell, direction).unwrap_or(cell)),
                    );
                }
                None => return command_for(control, editor),
            }
        }
        Input::PlainKey(code) => return brush_for(code).map(|brush| EditCommand::Brush(brush).into()),
        Input::Shortcut(key) => return shortcut(key).map(Command::from),
        Input::Drop(path) => return Some(EditCommand::Import(editor.letter, path).into()),
        _ => {}
    }
    None
}

/// The command behind a control, for its key and its buttons alike.
pub(super) fn command_for(control: Control, editor: &Editor) -> Option<Command> {
    let command = match control {
        Control::Undo | Control::UndoStep if editor.document.can_undo() => EditCommand::Undo,
        Control::Redo | Control::RedoStep if editor.document.can_redo() => EditCommand::Redo,
        Control::Save => EditCommand::Save,
        Control::Replay => EditCommand::Playtest(None),
        Control::FloorAbove if editor.floor < *editor.tower.all_floors().end() => EditCommand::Floor(editor.floor + 1),
        Control::FloorBelow => EditCommand::Floor(editor.floor.checked_sub(1)?),
        Control::Hint => EditCommand::ToggleRoute,
        Control::Details => return Some(Page::Form(Form::Entry(editor.letter)).into()),
        Control::Help => return Some(Page::Form(Form::Help).into()),
        _ => return None,
    };
    Some(command.into())
}

fn shortcut(key: egui::Key) -> Option<EditCommand> {
    match key {
        egui::Key::S => Some(EditCommand::Save),
        egui::Key::C => Some(EditCommand::Brush(Brush::Copy)),
        egui::Key::V => Some(EditCommand::Brush(Brush::Paste)),
        _ => None,
    }
}

fn brush_for(code: KeyCode) -> Option<Brush> {
    use KeyCode::*;
    const DIGITS: [KeyCode; 10] = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    Brush::VARIANTS.iter().copied().find(|brush| DIGITS[brush.digit()] == code)
}
