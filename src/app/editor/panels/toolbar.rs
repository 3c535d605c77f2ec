//! The tower's folder name, and the row of buttons along the top.

use bevy::prelude::App;
use bevy_egui::egui::{Ui, Vec2, vec2};

use super::panel::{AddEditorPanel, Panel};
use crate::app::editor::forms::leave::LeaveEditor;
use crate::app::editor::view::View;
use crate::app::editor::{controls, forms};
use crate::app::play::controls::Control;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::text::printable;
use crate::tr;

const NAME_OFFSET: Vec2 = vec2(space::HAIR, -1.0);

pub(super) fn plugin(app: &mut App) {
    app.add_editor_panel(Panel::Toolbar, show);
}

fn show(ui: &mut Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let layout = view.layout;
    let document = &view.editor.document;
    let (name, row) = layout.top.split_left_right_at_x(layout.left.right() + layout.gap);
    let folder = printable(&document.folder().file_name().unwrap_or_default().to_string_lossy());
    Line::bold(folder, text::FIGURE)
        .color(theme::ACCENT)
        .within(name.width() - layout.gap)
        .left(ui.painter(), name.left_center() + NAME_OFFSET);

    let button = |label| Button::new(label).text_size(text::BODY);
    let (save_button, save) = controls::button(view, tr!(language, "save-tower"), Control::Save);
    let buttons = [
        controls::button(view, tr!(language, "undo"), Control::Undo),
        controls::button(view, tr!(language, "redo"), Control::Redo),
        (save_button.primary(!document.is_saved()), save),
        (button(tr!(language, "form-tower")), Some(forms::tower::open())),
        (button(tr!(language, "form-hero")), Some(forms::hero::open())),
        controls::button(view, tr!(language, "playtest"), Control::Replay),
        controls::button(view, tr!(language, "help"), Control::Help),
        (button(tr!(language, "replay-leave")).key("Esc"), Some(LeaveEditor.into())),
    ];
    widgets::button_row(ui, row, buttons).flatten()
}
