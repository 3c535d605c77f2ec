//! What the board shows: a floor of a game, or of the editor's draft as it would begin.

use std::sync::Arc;

use bevy::prelude::*;

use super::layout::{Grid, Layout};
use crate::app::shell::window::Canvas;
use crate::tower::definition::Tower;
use crate::tower::rules::State;

#[derive(Resource)]
pub struct Scene {
    pub tower: Arc<Tower>,
    pub state: State,
    pub floor: u16,
}

/// While a speech is read, the game as it stood at those words, if it has changed since.
#[derive(Resource, Default)]
pub struct Backdrop(pub Option<State>);

/// Where the scene's floor lies in this frame.
#[derive(Resource, Deref)]
pub struct ShownGrid(Grid);

/// Replaces the scene, unless that is what it shows already.
pub fn show(commands: &mut Commands, shown: Option<&Scene>, tower: &Arc<Tower>, state: &State, floor: u16) {
    let is_shown =
        shown.is_some_and(|scene| Arc::ptr_eq(&scene.tower, tower) && scene.floor == floor && scene.state == *state);
    if !is_shown {
        commands.insert_resource(Scene { tower: tower.clone(), state: state.clone(), floor });
    }
}

pub fn has_backdrop(backdrop: Res<Backdrop>) -> bool {
    backdrop.0.is_some()
}

pub(super) fn place_grid(
    mut commands: Commands,
    scene: Res<Scene>,
    canvas: Res<Canvas>,
    shown: Option<Res<ShownGrid>>,
) {
    let grid = Layout::new(&canvas, &scene.tower, scene.floor).grid;
    if shown.is_none_or(|shown| shown.0 != grid) {
        commands.insert_resource(ShownGrid(grid));
    }
}

pub(super) fn clear(mut commands: Commands) {
    commands.remove_resource::<Scene>();
}
