//! Keeps the board's scene on the draft.

use bevy::prelude::*;

use super::state::Editor;
use crate::app::play::board::BoardStep;
use crate::app::play::board::scene::{self, Scene};
use crate::app::screen::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_draft.run_if(in_state(Screen::Editor)).in_set(BoardStep::SetScene));
}

fn show_draft(mut commands: Commands, shown: Option<Res<Scene>>, editor: Res<Editor>) {
    scene::show(&mut commands, shown.as_deref(), &editor.tower, &editor.initial_state, editor.floor);
}
