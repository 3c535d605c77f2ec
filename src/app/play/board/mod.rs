//! A floor as entities. It shows a [`scene::Scene`], and knows nothing of who plays or edits it.

pub mod layout;
pub mod scene;
pub mod scenery;
mod sprite_set;
pub mod things;
pub mod thumbnail;
pub mod tiles;

use bevy::prelude::*;

use crate::app::screen::Screen;
use crate::app::shell::schedule::Phase;

/// The order of the board's work in each frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardStep {
    /// A room says what to show.
    SetScene,
    Load,
    Animate,
}

pub(super) fn plugin(app: &mut App) {
    let load = (
        scene::place_grid,
        tiles::build_maps,
        things::load_floor,
        tiles::paint_ground,
        tiles::paint_covers,
        tiles::attach_things,
        tiles::place_maps,
    );
    app.init_resource::<things::Things>()
        .init_resource::<tiles::TileArt>()
        .init_resource::<scene::Backdrop>()
        .configure_sets(
            Update,
            (BoardStep::SetScene, BoardStep::Load, BoardStep::Animate).chain().in_set(Phase::Present),
        )
        .add_systems(Update, load.chain().run_if(resource_exists::<scene::Scene>).in_set(BoardStep::Load))
        .add_systems(OnEnter(Screen::Title), (scene::clear, things::clear, tiles::clear))
        .add_observer(tiles::detach_thing);
}
