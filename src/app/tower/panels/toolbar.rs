//! The buttons along the top.

use bevy_egui::egui::{Ui, vec2};

use super::View;
use crate::app::shell::controls::Control;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::tower::layout::Layout;
use crate::app::tower::{Command, Page};
use crate::tr;

const ROOM_FOR_BUTTONS: f32 = 940.0;

pub fn show(ui: &mut Ui, layout: &Layout, view: &View) -> Option<Command> {
    let language = view.language;
    let (mut row, board_left) = (layout.top, layout.left.right() + layout.gap);
    if row.right() - board_left >= ROOM_FOR_BUTTONS {
        Line::bold(tr!(language, "game-name"), 24.0)
            .color(theme::ACCENT)
            .left(ui.painter(), row.left_center() + vec2(2.0, -1.0));
        row.set_left(board_left);
    }
    let buttons = [
        view.control(tr!(language, "undo"), Control::Undo),
        view.control(tr!(language, "redo"), Control::Redo),
        view.control(tr!(language, "save"), Control::Save),
        view.control(tr!(language, "load"), Control::Load),
        view.control(tr!(language, "hint"), Control::Hint),
        view.control(tr!(language, "history"), Control::History),
        view.control(tr!(language, "floors"), Control::Floors),
        view.control(tr!(language, "restart"), Control::Restart),
        view.control(tr!(language, "help"), Control::Help),
        (Button::new(tr!(language, "menu")).key("Esc"), Some(Page::Menu.into())),
    ];
    let mut buttons = Vec::from(buttons);
    if view.is_playtest {
        let (back, command) = view.way_out();
        buttons.splice(2..4, [(back.primary(true), command)]);
    }
    widgets::button_row(ui, row, buttons.into_iter().map(|(button, command)| (button.text_size(14.0), command)))
        .flatten()
}
