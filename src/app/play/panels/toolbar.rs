//! The buttons along the top.

use bevy::prelude::*;
use bevy_egui::egui::{Vec2, vec2};

use crate::app::play::controls::Control;
use crate::app::play::dialogs::menu::Menu;
use crate::app::play::view::{Panel, ReadView, View};
use crate::app::shell::dialogs::stack;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::schedule::RootUi;
use crate::app::shell::theme::{self, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::tr;

/// The game's name is shown only if it leaves this much.
const ROOM_FOR_BUTTONS: f32 = 940.0;
const LOGO_OFFSET: Vec2 = vec2(space::HAIR, -1.0);

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Panel::Bar, show);
}

fn show(mut ui: ResMut<RootUi>, view: ReadView) -> Option<Request> {
    let view = view.get();
    if view.is_replay {
        return None;
    }
    let layout = view.layout;
    let mut row = layout.top;
    let board_left = layout.left.right() + layout.gap;
    if row.right() - board_left >= ROOM_FOR_BUTTONS {
        let logo = Line::bold(tr!(view.language, "game-name"), text::LOGO).color(theme::ACCENT);
        logo.left(ui.painter(), row.left_center() + LOGO_OFFSET);
        row.set_left(board_left);
    }
    let buttons = buttons(&view).into_iter().map(|(button, request)| (button.text_size(text::BODY), request));
    widgets::button_row(&mut ui, row, buttons)
}

fn buttons(view: &View) -> Vec<(Button, Request)> {
    let language = view.language;
    let mut buttons =
        vec![view.control(tr!(language, "undo"), Control::Undo), view.control(tr!(language, "redo"), Control::Redo)];
    if view.is_playtest {
        let (back, request) = view.way_out();
        buttons.push((back.primary(true), request));
    } else {
        buttons.push(view.control(tr!(language, "save"), Control::Save));
        buttons.push(view.control(tr!(language, "load"), Control::Load));
    }
    buttons.extend([
        view.control(tr!(language, "hint"), Control::Hint),
        view.control(tr!(language, "history"), Control::History),
        view.control(tr!(language, "floors"), Control::Floors),
        view.control(tr!(language, "restart"), Control::Restart),
        view.control(tr!(language, "help"), Control::Help),
        (Button::new(tr!(language, "menu")).key("Esc"), stack::open(Menu)),
    ]);
    buttons
}
