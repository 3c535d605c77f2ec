//! The open tower's par.

use std::time::Duration;

use bevy::prelude::*;

use super::{Consult, SharedOracle};
use crate::app::shell::notes::Note;
use crate::app::shell::task::Task;
use crate::app::tower::log::News;
use crate::app::tower::session::Keeping;
use crate::app::tower::{CurrentGame, Replay};
use crate::platform::storage::StoreError;
use crate::tower::history::Game;
use crate::tower::records::{Par, Record, Records};
use crate::tower::solver::par;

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
    /// Enters a win in the records, as par too if it beats that. Gives the record as it was before.
    pub fn enter_win(&mut self, game: &Game, records: &Records) -> Result<Record, StoreError> {
        let new_par = self.par.as_ref().and_then(|par| par.beaten_by(game));
        if new_par.is_some() {
            self.par.clone_from(&new_par);
        }
        records.enter_win(game, new_par)
    }
}

pub(super) fn look_up(
    mut tower_par: ResMut<TowerPar>,
    game: Res<CurrentGame>,
    oracle: Res<SharedOracle>,
    keeping: Keeping,
    time: Res<Time<Real>>,
) {
    tower_par.par = par::known(game.tower(), &keeping.records(), &oracle.0);
    tower_par.search_due = par::needs_search(game.tower(), &keeping.records()).then(|| time.elapsed() + SEARCH_DELAY);
}

pub(super) fn search(
    mut tower_par: ResMut<TowerPar>,
    game: Res<CurrentGame>,
    replay: Option<Res<Replay>>,
    keeping: Keeping,
    time: Res<Time<Real>>,
    consult: Consult,
    mut news: News,
) {
    if tower_par.search_due.take_if(|due| *due <= time.elapsed()).is_some() {
        let (tower, records) = (game.tower().clone(), keeping.records());
        tower_par.searching = consult.ask(move |oracle, cancel| par::search(&tower, &records, oracle, cancel));
    }
    if let Some((par, stored)) = Task::finish(&mut tower_par.searching) {
        // The player may have won while it searched, and done better.
        if tower_par.par.as_ref().is_none_or(|known| known.hp <= par.hp) {
            tower_par.par = Some(par);
        }
        let is_won = game.state().won && replay.is_none();
        let entered = if is_won { tower_par.enter_win(&game, &keeping.records()).map(drop) } else { Ok(()) };
        if let Err(error) = stored.and(entered) {
            news.announce(Note::failure(error));
        }
    }
}
