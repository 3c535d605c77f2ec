//! The editor's screen: the toolbar, with the palette and the sidebar on either side of the board.

use bevy_egui::egui::{Ui, vec2};

use super::forms::Form;
use super::{EditCommand, Editor, Leaving, input, overlay, palette, sidebar};
use crate::app::shell::controls::Control;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::shell::window::Canvas;
use crate::app::tower::layout::Layout;
use crate::app::tower::panels::Common;
use crate::app::tower::{Command, Page};
use crate::tr;

pub fn show(ui: &mut Ui, common: &Common, editor: &Editor, canvas: &Canvas) -> Option<Command> {
    let layout = Layout::new(canvas, &editor.tower, editor.floor);
    overlay::paint(ui.painter(), editor, &layout.grid);
    let asked = [
        toolbar(ui, common, editor, &layout),
        palette::show(&mut widgets::region(ui, layout.left), common, editor),
        sidebar::show(&mut widgets::region(ui, layout.right), common, editor),
    ];
    asked.into_iter().flatten().next()
}

/// A button that does what a control's key does.
pub(super) fn control(common: &Common, editor: &Editor, label: String, control: Control) -> (Button, Option<Command>) {
    let command = input::command_for(control, editor);
    (common.button(label, control).text_size(14.0).enabled(command.is_some()), command)
}

fn toolbar(ui: &mut Ui, common: &Common, editor: &Editor, layout: &Layout) -> Option<Command> {
    let language = common.language;
    let (name, row) = layout.top.split_left_right_at_x(layout.left.right() + layout.gap);
    let folder = crate::text::printable(&editor.document.folder().file_name().unwrap_or_default().to_string_lossy());
    let title = Line::bold(folder, 20.0).color(theme::ACCENT).within(name.width() - layout.gap);
    title.left(ui.painter(), name.left_center() + vec2(2.0, -1.0));

    let form = |label, form| (Button::new(label).text_size(14.0), Some(Page::Form(form).into()));
    let (save, saving) = control(common, editor, tr!(language, "save-tower"), Control::Save);
    let buttons = [
        control(common, editor, tr!(language, "undo"), Control::Undo),
        control(common, editor, tr!(language, "redo"), Control::Redo),
        (save.primary(!editor.document.is_saved()), saving),
        form(tr!(language, "form-tower"), Form::Tower),
        form(tr!(language, "form-hero"), Form::Hero),
        control(common, editor, tr!(language, "playtest"), Control::Replay),
        control(common, editor, tr!(language, "help"), Control::Help),
        (
            Button::new(tr!(language, "replay-leave")).key("Esc").text_size(14.0),
            Some(EditCommand::Leave(Leaving::AskIfChanged).into()),
        ),
    ];
    widgets::button_row(ui, row, buttons).flatten()
}
