//! Dialogs that tell the player something, or ask him whether he is sure.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use super::modal;
use super::stack::{self, AddDialog, CloseDialog, Top};
use crate::app::shell::notes::{Note, Tone};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::settings::Preferences;
use crate::app::shell::theme::{self, height, space, text};
use crate::app::shell::widgets::{self, Button};
use crate::app::shell::wrap;
use crate::text::{Describe, Language};
use crate::tr;

const NOTICE_WIDTH: f32 = 600.0;
const NOTICE_FOOT: f32 = height::LARGE_BUTTON + space::PADDING;
const CONFIRM_SIZE: egui::Vec2 = vec2(460.0, 170.0);

/// Something to read.
#[derive(Component, Clone)]
pub struct Notice(pub Note);

/// Opens a notice that explains an error.
pub fn explain(error: impl Describe + Send + Sync + 'static) -> Request {
    stack::open(Notice(Note::failure(error)))
}

/// Asks before something that cannot be taken back.
#[derive(Component, Clone)]
pub struct Confirm {
    verb: Note,
    question: Note,
    action: Request,
}

/// Opens a question. `verb` is its title, and the label of the button that runs `action`.
pub fn confirm(
    verb: impl Fn(Language) -> String + Send + Sync + 'static,
    question: impl Fn(Language) -> String + Send + Sync + 'static,
    action: impl Into<Request>,
) -> Request {
    stack::open(Confirm {
        verb: Note::new(Tone::Plain, verb),
        question: Note::new(Tone::Plain, question),
        action: action.into(),
    })
}

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(show_notice).add_dialog(show_question);
}

fn show_notice(notice: Top<Notice>, ui: Res<RootUi>, preferences: Res<Preferences>) -> Option<Request> {
    let language = preferences.language();
    let font = theme::regular(text::LABEL);
    let words = wrap::layout(ui.painter(), notice.0.describe(language), font, theme::TEXT, NOTICE_WIDTH);
    let size = vec2(NOTICE_WIDTH, modal::HEAD_HEIGHT + words.size().y.ceil() + space::GAP + NOTICE_FOOT);
    modal::dialog(&ui, language, &tr!(language, "notice"), size, |ui| {
        let place = ui.max_rect().with_max_y(ui.max_rect().bottom() - NOTICE_FOOT);
        widgets::scrolling(&mut widgets::region(ui, place), |ui| ui.label(words));
        modal::foot(ui, [(Button::new(tr!(language, "ok")).key("Enter").primary(true), CloseDialog.into())])
    })
}

fn show_question(confirm: Top<Confirm>, ui: Res<RootUi>, preferences: Res<Preferences>) -> Option<Request> {
    let language = preferences.language();
    let verb = confirm.verb.describe(language);
    modal::dialog(&ui, language, &verb, CONFIRM_SIZE, |ui| {
        widgets::paragraph(ui, confirm.question.describe(language), text::LABEL, theme::TEXT);
        let yes = Request::from(CloseDialog).then(confirm.action.clone());
        // Cancel comes first, so that a stray Enter destroys nothing.
        modal::foot(ui, [modal::cancel(language), (Button::new(&verb), yes)])
    })
}
