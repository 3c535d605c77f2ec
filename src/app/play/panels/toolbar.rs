//! The buttons along the top.

use bevy_egui::egui::vec2;

use crate::app::play::controls::Control;
use crate::app::play::dialogs::menu::Menu;
use crate::app::play::view::{Panel, ReadView};
use crate::app::shell::dialogs::stack;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::schedule::RootUi;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::tr;
use bevy::prelude::{App, ResMut};

const ROOM_FOR_BUTTONS: f32 = 940.0;

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Panel::Bar, show);
}

fn show(mut ui: ResMut<RootUi>, view: ReadView) -> Option<Request> {
    let view = view.get();
    if view.is_replay {
        return None;
    }
    let ui = &mut **ui;
    let layout = view.layout;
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
        (Button::new(tr!(language, "menu")).key("Esc"), stack::open(Menu)),
    ];
    let mut buttons = Vec::from(buttons);
    if view.is_playtest {
        let (back, command) = view.way_out();
        buttons.splice(2..4, [(back.primary(true), command)]);
    }
    widgets::button_row(ui, row, buttons.into_iter().map(|(button, command)| (button.text_size(14.0), command)))
}
