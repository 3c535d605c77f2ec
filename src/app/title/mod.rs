//! The title screen. It is the only room that knows every game.

pub mod catalogue;
mod chooser;
mod folders;
mod input;
mod page;
mod random;
mod side_games;
mod tower_card;

use bevy::prelude::*;

use super::screen::Screen;
use super::shell::save_guard::Unstored;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((catalogue::plugin, page::plugin, input::plugin))
        .add_plugins((chooser::plugin, random::plugin, side_games::plugin))
        .add_systems(OnEnter(Screen::Title), |mut unstored: ResMut<Unstored>| *unstored = default());
}
