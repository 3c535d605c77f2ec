//! How to use the editor.

use bevy::prelude::{App, Component};
use bevy_egui::egui::Ui;

use super::form::{self, AddForm};
use crate::app::editor::view::View;
use crate::app::shell::dialogs::modal;
use crate::app::shell::requests::Request;
use crate::tr;

#[derive(Component, Clone)]
struct EditorHelp;

pub fn open() -> Request {
    form::open(EditorHelp)
}

pub(super) fn plugin(app: &mut App) {
    app.add_form(show);
}

fn show(_: &mut EditorHelp, ui: &Ui, view: &View) -> Option<Request> {
    modal::help(ui, view.language, &tr!(view.language, "editor-help"))
}
