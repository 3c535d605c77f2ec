//! The menu. Everything is in it, so that a gamepad can reach whatever has no button of its own.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

use super::keys::PassesKeys;
use super::settings::SettingsDialog;
use super::{route_browser, skipped};
use crate::app::play::advice::hints::WatchSolver;
use crate::app::play::controls::Control;
use crate::app::play::saving::ExportRoute;
use crate::app::play::view::{AddGameDialog, View};
use crate::app::play::walking;
use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{self, CloseAllDialogs, CloseDialog};
use crate::app::shell::requests::Request;
use crate::app::shell::save_guard::Quit;
use crate::app::shell::theme::{height, space};
use crate::app::shell::widgets::{self, Button};
use crate::text::Describe;
use crate::tower::definition::Look;
use crate::tr;

const WIDTH: f32 = 500.0;

#[derive(Component, Clone)]
#[require(PassesKeys)]
pub struct Menu;

pub(super) fn plugin(app: &mut App) {
    app.add_game_dialog(show);
}

fn show(_: &mut Menu, ui: &Ui, view: &View) -> Option<Request> {
    let rows = rows(view);
    let rows_height = (height::LARGE_BUTTON + space::GAP) * rows.len() as f32 - space::GAP;
    view.dialog(ui, tr!(view.language, "menu"), vec2(WIDTH, modal::HEAD_HEIGHT + rows_height), |ui| {
        let mut asked = None;
        // In a short window the rows share what there is.
        let row_height = (ui.available_height() + space::GAP) / rows.len() as f32 - space::GAP;
        for row in rows {
            let rect = widgets::strip(ui, row_height.min(height::LARGE_BUTTON));
            if let Some(request) = widgets::button_row(ui, rect, row) {
                asked = Some(request);
            }
        }
        asked
    })
}

fn rows(view: &View) -> Vec<Vec<(Button, Request)>> {
    let language = view.language;
    let plain = |label: String, request: Request| (Button::new(label), request);
    let watch_solver = Button::new(tr!(language, "watch-solver"));
    let pairs = [
        [
            (Button::new(tr!(language, "resume")).key("Esc").primary(true), CloseDialog.into()),
            view.control(tr!(language, "restart"), Control::Restart),
        ],
        [
            view.control(tr!(language, "quick-save"), Control::Save),
            view.control(tr!(language, "quick-load"), Control::Load),
        ],
        [
            view.control(tr!(language, "saved-games"), Control::Saves),
            view.control(tr!(language, "history"), Control::History),
        ],
        [
            view.control(tr!(language, "floors"), Control::Floors),
            view.control(tr!(language, "monsters"), Control::Details),
        ],
        [
            view.control(tr!(language, "shops"), Control::Shops),
            view.control(tr!(language, "monster-table"), Control::Table),
        ],
        [
            view.control(tr!(language, "control-cursor"), Control::Cursor),
            view.control(tr!(language, "control-collect-all"), Control::CollectAll),
        ],
        [view.control(tr!(language, "hint"), Control::Hint), view.control(tr!(language, "review"), Control::Review)],
        [
            view.control(tr!(language, "watch-replay"), Control::Replay),
            view.control(tr!(language, "undo-step"), Control::UndoStep),
        ],
        [
            plain(tr!(language, "export-route"), ExportRoute(view.game.cursor()).into()),
            plain(tr!(language, "import-route"), route_browser::open()),
        ],
        [
            view.control(tr!(language, "go-back"), Control::Rescue),
            (watch_solver, Request::from(CloseAllDialogs).then(WatchSolver)),
        ],
        [
            plain(tr!(language, "settings"), stack::open(SettingsDialog)),
            view.control(tr!(language, "help"), Control::Help),
        ],
        [view.way_out(), plain(tr!(language, "quit"), Quit.into())],
    ];
    let mut rows: Vec<_> = pairs.into_iter().map(Vec::from).collect();
    let tools: Vec<_> =
        view.tools().map(|tool| view.control(Look::Tool(tool).describe(language), Control::Tool(tool))).collect();
    if !tools.is_empty() {
        rows.push(tools);
    }
    if walking::crossing(view.game).is_some() {
        rows.insert(1, vec![view.control(tr!(language, "cross-stairs"), Control::Cross)]);
    }
    let for_events = event_buttons(view);
    if !for_events.is_empty() {
        // It comes high up, since this is a gamepad's way to the inventory.
        rows.insert(1, for_events);
    }
    if view.game.tower().is_approximate() {
        rows.push(vec![plain(tr!(language, "show-skipped"), skipped::open(view.game.tower()))]);
    }
    rows
}

fn event_buttons(view: &View) -> Vec<(Button, Request)> {
    let language = view.language;
    let all = [
        (tr!(language, "inventory"), Control::Inventory),
        (tr!(language, "fly"), Control::Fly),
        (tr!(language, "reach"), Control::Reach),
    ];
    let applying = all.into_iter().filter(|&(_, control)| control.applies_to(view.game.tower()));
    applying.map(|(label, control)| view.control(label, control)).collect()
}
