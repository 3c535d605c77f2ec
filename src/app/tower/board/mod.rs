//! The floor on the screen. It follows the state and catches up with it; it never holds the game back.

mod effects;
mod figures;
mod hero;
mod marks;
mod preview;
pub(super) mod scenery;
mod tiles;

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy_egui::egui;

pub use marks::Marks;

use super::editor::Editor;
use super::layout::{Grid, Layout};
use super::ringside::Ringside;
use super::{CurrentGame, Viewing};
use crate::app::shell::{Phase, Screen};
use crate::tower::definition::Tower;
use crate::tower::rules::State;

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

/// What the tiles show: a game, or the editor's draft as it would begin.
#[derive(Resource)]
struct Scene {
    tower: Arc<Tower>,
    state: State,
}

impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.tower, &other.tower) && self.state == other.state
    }
}

pub(super) fn plugin(app: &mut App) {
    let tiles = (tiles::load_floor, tiles::follow_state, tiles::bob_monsters).chain().run_if(resource_exists::<Scene>);
    let play = (hero::follow_turns, hero::animate, effects::stage, effects::animate, preview::follow_pointer);
    app.add_message::<hero::Arrival>()
        .init_resource::<tiles::TileArt>()
        .add_systems(OnEnter(Screen::Tower), hero::spawn)
        .add_systems(
            Update,
            (set_scene, tiles, play.chain().run_if(resource_exists::<CurrentGame>)).chain().in_set(Phase::Present),
        );
}

fn set_scene(world: &mut World) {
    let (tower, state, floor) = match (world.get_resource::<CurrentGame>(), world.get_resource::<Editor>()) {
        (Some(game), _) => {
            let game = world.resource::<Ringside>().shown(game);
            (game.tower().clone(), game.state().clone(), world.resource::<Viewing>().floor(game))
        }
        (None, Some(editor)) => (editor.tower.clone(), State::new(&editor.tower), editor.floor),
        (None, None) => return drop(world.remove_resource::<Scene>()),
    };
    let grid = ShownGrid(Layout::new(world.resource(), &tower, floor).grid);
    put(world, grid);
    put(world, Scene { tower, state });
}

fn put<R: Resource<Mutability = Mutable> + PartialEq>(world: &mut World, value: R) {
    match world.get_resource_mut::<R>() {
        Some(mut held) => _ = held.set_if_neq(value),
        None => world.insert_resource(value),
    }
}
