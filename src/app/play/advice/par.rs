//! The open tower's par.

use std::time::Duration;

use bevy::prelude::*;

use super::coach::ReadAdviser;
use crate::app::play::game::{Activity, CurrentGame, Entering, InitPerGame, ResultStore};
use crate::app::play::log::Announce;
use crate::app::screen::InTower;
use crate::app::shell::notes::Note;
use crate::app::shell::schedule::Phase;
use crate::app::shell::task::Task;
use crate::platform::storage::StoreError;
use crate::tower::coach::par;
use crate::tower::history::Game;
use crate::tower::records::{Par, Record, Records};

/// The first frames come first.
const SEARCH_DELAY: Duration = Duration::from_millis(500);

#[derive(Resource, Default)]
pub struct TowerPar {
    /// `None` until one is known.
    pub par: Option<Par>,
    search_due: Option<Duration>,
    searching: Option<Task<(Par, Result<(), StoreError>)>>,
}

impl TowerPar {
    pub fn hp(&self) -> Option<u64> {
        self.par.as_ref()?.hp
    }

    /// Enters a win in the records, as par too if it beats that. Gives the record as it was before.
    pub fn enter_win(&mut self, game: &Game, records: &Records) -> Result<Record, StoreError> {
        let new_par = self.par.as_ref().and_then(|par| par.beaten_by(game));
        if new_par.is_some() {
            self.par.clone_from(&new_par);
        }
        records.enter_win(game, new_par)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<TowerPar>()
        .add_systems(OnEnter(InTower), look_up.in_set(Entering::Prepare))
        .add_systems(Update, (start_search, finish_search).run_if(in_state(InTower)).in_set(Phase::Present));
}

fn look_up(
    mut tower_par: ResMut<TowerPar>,
    game: Res<CurrentGame>,
    adviser: ReadAdviser,
    time: Res<Time<Real>>,
    store: ResultStore,
) {
    tower_par.par = par::known(game.tower(), &store.records(), adviser.get().coach());
    if par::needs_search(game.tower(), &store.records()) {
        tower_par.search_due = Some(time.elapsed() + SEARCH_DELAY);
    }
}

fn start_search(
    mut tower_par: ResMut<TowerPar>,
    game: Res<CurrentGame>,
    time: Res<Time<Real>>,
    store: ResultStore,
    adviser: ReadAdviser,
) {
    if tower_par.search_due.take_if(|due| *due <= time.elapsed()).is_some() {
        let tower = game.tower().clone();
        let records = store.records();
        tower_par.searching =
            Some(adviser.get().ask(move |coach, cancel| par::search(&tower, &records, coach, cancel)));
    }
}

fn finish_search(
    mut commands: Commands,
    mut tower_par: ResMut<TowerPar>,
    game: Res<CurrentGame>,
    activity: Res<State<Activity>>,
    store: ResultStore,
) {
    let Some((par, stored)) = Task::finish(&mut tower_par.searching) else { return };
    // The player may have won while it searched, and done better.
    if tower_par.par.as_ref().is_none_or(|known| known.hp <= par.hp) {
        tower_par.par = Some(par);
    }
    let mut failure = stored.err();
    if game.state().won && *activity.get() == Activity::Playing {
        failure = failure.or(tower_par.enter_win(&game, &store.records()).err());
    }
    if let Some(error) = failure {
        commands.trigger(Announce(Note::failure(error)));
    }
}
