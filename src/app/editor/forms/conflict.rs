//! Asks whether to keep the draft, or load files that were changed outside.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::form::{self, AddForm};
use crate::app::editor::file_watch::{FilesConflict, ResolveConflict};
use crate::app::editor::view::View;
use crate::app::shell::dialogs::modal;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, text};
use crate::app::shell::widgets::{self, Button};
use crate::tr;

const SIZE: egui::Vec2 = vec2(560.0, 190.0);

#[derive(Component, Clone)]
struct ConflictQuestion;

pub(super) fn plugin(app: &mut App) {
    app.add_form(show).add_observer(ask);
}

fn ask(_: On<FilesConflict>, mut commands: Commands) {
    commands.queue(form::open(ConflictQuestion));
}

fn show(_: &mut ConflictQuestion, ui: &Ui, view: &View) -> Option<Request> {
    let language = view.language;
    view.dialog(ui, tr!(language, "conflict-title"), SIZE, |ui| {
        widgets::paragraph(ui, tr!(language, "conflict-question"), text::LABEL, theme::TEXT);
        let buttons = [
            (Button::new(tr!(language, "take-files")), ResolveConflict { keeps_draft: false }.into()),
            (Button::new(tr!(language, "keep-draft")), ResolveConflict { keeps_draft: true }.into()),
        ];
        modal::foot(ui, buttons)
    })
}
