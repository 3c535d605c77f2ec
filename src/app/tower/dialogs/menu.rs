//! The menu. Everything is in it, so that a gamepad can reach whatever has no button of its own.

use bevy_egui::egui::{Ui, vec2};

use super::frame;
use crate::app::shell::controls::Control;
use crate::app::shell::widgets::{self, Button};
use crate::app::tower::panels::{View, tool_controls};
use crate::app::tower::{AdviceCommand, Command, InterfaceCommand, Page, SaveCommand, SessionCommand};
use crate::text::Describe;
use crate::tower::definition::Look;
use crate::tr;

pub(super) fn show(ui: &Ui, view: &View) -> Option<Command> {
    let language = view.language;
    let plain = |label: String, command: Command| (Button::new(label), Some(command));
    let rows = [
        [
            (Button::new(tr!(language, "resume")).key("Esc").primary(true), Some(InterfaceCommand::CloseDialog.into())),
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
            plain(tr!(language, "export-route"), SaveCommand::ExportRoute(view.game.cursor()).into()),
            plain(tr!(language, "import-route"), Page::ImportRoute.into()),
        ],
        [
            view.control(tr!(language, "rescue"), Control::Rescue),
            plain(tr!(language, "watch-solver"), AdviceCommand::WatchSolver.into()),
        ],
        [plain(tr!(language, "settings"), Page::Settings.into()), view.control(tr!(language, "help"), Control::Help)],
        [view.way_out(), plain(tr!(language, "quit"), SessionCommand::Quit.into())],
    ];
    let tools = tool_controls(view.game.tower())
        .map(|(tool, control)| view.control(Look::tool(tool).describe(language), control));
    let rows: Vec<_> = rows.into_iter().map(Vec::from).chain([tools.collect()]).filter(|row| !row.is_empty()).collect();
    frame(ui, view, tr!(language, "menu"), vec2(460.0, 38.0 + 48.0 * rows.len() as f32), |ui| {
        rows.into_iter().fold(None, |asked, row| {
            let rect = widgets::strip(ui, 40.0);
            widgets::button_row(ui, rect, row).flatten().or(asked)
        })
    })
}
