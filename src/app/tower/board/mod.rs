//! The floor on the screen. It follows the state and catches up with it; it never holds the game back.

mod effects;
mod figures;
mod hero;
mod marks;
mod preview;
pub(super) mod scenery;
mod tiles;

use bevy::prelude::*;
use bevy_egui::egui;

pub use marks::Marks;

use super::layout::{Grid, Layout};
use super::{CurrentGame, Viewing};
use crate::app::shell::window::Canvas;
use crate::app::shell::{Phase, Screen};

/// Depths, from the back.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
enum Layer {
    Ground,
    Things,
    Monsters,
    Ghosts,
    Hero,
    Flashes,
}

impl Layer {
    /// egui's points run down the screen, and the world's units up it.
    fn at(self, point: egui::Pos2) -> Vec3 {
        Vec3::new(point.x, -point.y, f32::from(self as u8))
    }
}

/// Where the shown floor lies in this frame.
#[derive(Resource, Deref, PartialEq)]
struct ShownGrid(Grid);

pub(super) fn plugin(app: &mut App) {
    let systems = (
        place_grid,
        tiles::load_floor,
        tiles::follow_state,
        tiles::bob_monsters,
        hero::follow_turns,
        hero::animate,
        effects::stage,
        effects::animate,
        preview::follow_pointer,
    );
    app.add_message::<hero::Arrival>()
        .init_resource::<tiles::TileArt>()
        .add_systems(OnEnter(Screen::Tower), hero::spawn)
        .add_systems(Update, systems.chain().run_if(resource_exists::<CurrentGame>).in_set(Phase::Present));
}

fn place_grid(
    mut commands: Commands,
    shown: Option<ResMut<ShownGrid>>,
    canvas: Res<Canvas>,
    game: Res<CurrentGame>,
    viewing: Res<Viewing>,
) {
    let grid = ShownGrid(Layout::new(&canvas, game.tower(), viewing.floor(&game)).grid);
    match shown {
        Some(mut shown) => _ = shown.set_if_neq(grid),
        None => commands.insert_resource(grid),
    }
}
