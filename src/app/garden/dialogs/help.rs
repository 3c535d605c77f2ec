//! How to play.

use bevy::prelude::*;

use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{AddDialog, Top};
use crate::app::shell::input::{Input, Press};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::settings::Preferences;
use crate::tr;

#[derive(Component, Clone)]
pub struct Help;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(show);
}

pub fn is_asked_for(input: &Input) -> bool {
    matches!(input, Input::Press(Press::Key(key)) if key.code == KeyCode::F1)
}

fn show(_: Top<Help>, ui: Res<RootUi>, preferences: Res<Preferences>) -> Option<Request> {
    let language = preferences.language();
    modal::help(&ui, language, &tr!(language, "garden-help"))
}
