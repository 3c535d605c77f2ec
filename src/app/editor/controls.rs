//! What the game's controls do in the editor, for their keys and their buttons alike.

use super::edits::{RedoEdit, UndoEdit};
use super::forms;
use super::playtest::StartPlaytest;
use super::saving::SaveTower;
use super::selection::{ShowFloor, ToggleRoute};
use super::state::Editor;
use super::view::View;
use crate::app::play::controls::Control;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::text;
use crate::app::shell::widgets::Button;

/// `None` if the control can do nothing now.
pub fn request(control: Control, editor: &Editor) -> Option<Request> {
    let request = match control {
        Control::Undo | Control::UndoStep if editor.document.can_undo() => UndoEdit.into(),
        Control::Redo | Control::RedoStep if editor.document.can_redo() => RedoEdit.into(),
        Control::Save => SaveTower.into(),
        Control::Replay => StartPlaytest::FromStart.into(),
        Control::FloorAbove if editor.floor < editor.top_floor() => ShowFloor(editor.floor + 1).into(),
        Control::FloorBelow if editor.floor > 0 => ShowFloor(editor.floor - 1).into(),
        Control::Hint => ToggleRoute.into(),
        Control::Details => forms::entry::open(editor.symbol),
        Control::Help => forms::help::open(),
        _ => return None,
    };
    Some(request)
}

/// A button that does what a control's key does.
pub fn button(view: &View, label: String, control: Control) -> (Button, Option<Request>) {
    let request = request(control, view.editor);
    let button = view.button(label, control).text_size(text::BODY).enabled(request.is_some());
    (button, request)
}
