//! Which of Blockfall's two screens is shown.

use bevy::prelude::*;

use crate::app::screen::Screen;
use crate::app::shell::input::{Mode, ScreenMode};

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Blocks)]
pub enum Stage {
    /// The difficulty screen.
    #[default]
    Lobby,
    Round,
}

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Stage>().add_systems(OnEnter(Screen::Blocks), read_keys_directly);
}

fn read_keys_directly(mut mode: ResMut<ScreenMode>) {
    mode.0 = Mode::Direct;
}
