//! Keeps the board's scene on the game: in each frame for the eye, and within a frame for the next collision.

use bevy::prelude::*;

use super::board::BoardStep;
use super::board::scene::{self, Backdrop, Scene, has_backdrop};
use super::board::things::{self, Things};
use super::fight_playback::FightPlayback;
use super::game::{CurrentGame, Viewing};
use super::turn::{MoveAttempted, Turn, TurnStep};
use crate::app::screen::InTower;
use crate::tower::definition::Thing;

pub(super) fn plugin(app: &mut App) {
    let show = (show_game.run_if(not(has_backdrop)), show_backdrop).run_if(in_state(InTower));
    app.add_systems(Update, show.in_set(BoardStep::SetScene))
        .add_systems(Turn, (show_game, things::load_floor).chain().run_if(needs_an_entity).in_set(TurnStep::LoadFloor));
}

fn show_game(
    mut commands: Commands,
    shown: Option<Res<Scene>>,
    game: Res<CurrentGame>,
    playback: Res<FightPlayback>,
    viewing: Res<Viewing>,
) {
    let game = playback.shown(&game);
    scene::show(&mut commands, shown.as_deref(), game.tower(), game.state(), viewing.floor(game));
}

fn show_backdrop(mut commands: Commands, shown: Option<Res<Scene>>, game: Res<CurrentGame>, backdrop: Res<Backdrop>) {
    if let Some(state) = &backdrop.0 {
        scene::show(&mut commands, shown.as_deref(), game.tower(), state, state.pos.floor);
    }
}

/// Whether the move is against something whose entity is missing or out of date. Most moves of a long walk are not.
fn needs_an_entity(mut attempts: MessageReader<MoveAttempted>, game: Res<CurrentGame>, things: Res<Things>) -> bool {
    let Some(direction) = attempts.read().last().and_then(|attempt| attempt.action.direction()) else { return false };
    let Some(cell) = game.tower().beside(game.state().pos, direction) else { return false };
    let is_passage =
        matches!(game.state().thing_at(game.tower(), cell), Thing::Floor | Thing::StairsUp | Thing::StairsDown);
    !is_passage && !things.agree_at(game.tower(), game.state(), cell)
}
