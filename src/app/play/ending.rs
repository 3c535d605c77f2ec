//! Notices the end of a game, and records a win when it happens.

use bevy::prelude::*;

use super::advice::par::TowerPar;
use super::game::{Activity, CurrentGame, InitPerGame, Reaction, ResultStore};
use super::log::Announce;
use super::saving::QuickLoad;
use crate::app::shell::notes::Note;
use crate::app::shell::schedule::React;
use crate::tower::history::NodeId;
use crate::tower::records::Record;

#[derive(Resource, Default)]
pub struct Ending {
    /// The ended position at which the player stands.
    reached: Option<NodeId>,
    /// Its screen has yet to be shown.
    pub is_screen_due: bool,
    /// The tower's record before this win.
    pub earlier_record: Record,
}

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<Ending>().add_systems(React, notice.in_set(Reaction::Records)).add_observer(show_again);
}

/// The player can come to a won or a lost position by a move, a redo, a load or a replay that he takes over.
fn notice(
    mut commands: Commands,
    mut ending: ResMut<Ending>,
    mut par: ResMut<TowerPar>,
    game: Res<CurrentGame>,
    activity: Res<State<Activity>>,
    store: ResultStore,
) {
    let has_ended = *activity.get() == Activity::Playing && (game.state().won || game.state().is_defeated());
    let reached = has_ended.then(|| game.cursor());
    if reached == ending.reached {
        return;
    }
    *ending = Ending { reached, is_screen_due: has_ended, ..default() };
    if has_ended && game.state().won {
        match par.enter_win(&game, &store.records()) {
            Ok(earlier) => ending.earlier_record = earlier,
            Err(error) => commands.trigger(Announce(Note::failure(error))),
        }
    }
}

/// A load closes the end screen, and may fail, or come to the very position that it left.
fn show_again(_: On<QuickLoad>, mut ending: ResMut<Ending>) {
    ending.is_screen_due = ending.reached.is_some();
}
