//! Asks what to do with unsaved work before leaving.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::form::{self, AddForm};
use crate::app::editor::saving::SaveAndClose;
use crate::app::editor::session::CloseEditor;
use crate::app::editor::state::Editor;
use crate::app::editor::view::View;
use crate::app::screen::Screen;
use crate::app::shell::dialogs::modal;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, text};
use crate::app::shell::widgets::{self, Button};
use crate::tr;

const SIZE: egui::Vec2 = vec2(480.0, 150.0);

/// Closes the editor, at once if nothing would be lost.
#[derive(Event, Clone, Copy)]
pub struct LeaveEditor;

#[derive(Component, Clone)]
struct LeaveQuestion;

pub(super) fn plugin(app: &mut App) {
    app.add_form(show).add_observer(leave.run_if(in_state(Screen::Editor)));
}

fn leave(_: On<LeaveEditor>, mut commands: Commands, editor: Res<Editor>) {
    if editor.document.is_changed() {
        commands.queue(form::open(LeaveQuestion));
    } else {
        commands.trigger(CloseEditor);
    }
}

fn show(_: &mut LeaveQuestion, ui: &Ui, view: &View) -> Option<Request> {
    let language = view.language;
    view.dialog(ui, tr!(language, "leave-title"), SIZE, |ui| {
        widgets::paragraph(ui, tr!(language, "leave-question"), text::LABEL, theme::TEXT);
        let buttons = [
            (Button::new(tr!(language, "save-tower")).primary(true), SaveAndClose.into()),
            (Button::new(tr!(language, "discard")), CloseEditor.into()),
            modal::cancel(language),
        ];
        modal::foot(ui, buttons)
    })
}
