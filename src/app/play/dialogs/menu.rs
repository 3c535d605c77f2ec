//! The menu. Everything is in it, so that a gamepad can reach whatever has no button of its own.

use bevy_egui::egui::{Ui, vec2};

use super::keys::PassesKeys;
use super::route_browser;
use super::settings::SettingsDialog;
use crate::app::play::advice::hints::WatchSolver;
use crate::app::play::controls::Control;
use crate::app::play::saving::ExportRoute;
use crate::app::play::view::{AddGameDialog, View};
use crate::app::shell::dialogs::stack::{self, CloseAllDialogs, CloseDialog};
use crate::app::shell::requests::Request;
use crate::app::shell::save_guard::Quit;
use crate::app::shell::widgets::{self, Button};
use crate::text::Describe;
use crate::tower::definition::Look;
use crate::tr;
use bevy::prelude::{App, Component};

#[derive(Component, Clone)]
#[require(PassesKeys)]
pub struct Menu;

pub(super) fn plugin(app: &mut App) {
    app.add_game_dialog(show);
}

fn show(_: &mut Menu, ui: &Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let plain = |label: String, command: Request| (Button::new(label), command);
    let rows = [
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
            view.control(tr!(language, "watch-replay"), Control::Replay),
            view.control(tr!(language, "undo-step"), Control::UndoStep),
        ],
        [
            plain(tr!(language, "export-route"), ExportRoute(view.game.cursor()).into()),
            plain(tr!(language, "import-route"), route_browser::open()),
        ],
        [
            view.control(tr!(language, "rescue"), Control::Rescue),
            plain(tr!(language, "watch-solver"), Request::from(CloseAllDialogs).then(WatchSolver)),
        ],
        [
            plain(tr!(language, "settings"), stack::open(SettingsDialog)),
            view.control(tr!(language, "help"), Control::Help),
        ],
        [view.way_out(), plain(tr!(language, "quit"), Quit.into())],
    ];
    let tools = view.tools().map(|tool| view.control(Look::Tool(tool).describe(language), Control::Tool(tool)));
    let rows: Vec<_> = rows.into_iter().map(Vec::from).chain([tools.collect()]).filter(|row| !row.is_empty()).collect();
    view.dialog(ui, tr!(language, "menu"), vec2(460.0, 38.0 + 48.0 * rows.len() as f32), |ui| {
        rows.into_iter().fold(None, |asked, row| {
            let rect = widgets::strip(ui, 40.0);
            widgets::button_row(ui, rect, row).or(asked)
        })
    })
}
