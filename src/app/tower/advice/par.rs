//! The open tower's par.

use std::time::Duration;

use bevy::prelude::*;

use super::{Consult, SharedOracle};
use crate::app::shell::notes::Note;
use crate::app::shell::task::Task;
use crate::app::tower::CurrentGame;
use crate::app::tower::log::News;
use crate::app::tower::session::Keeping;
use crate::store::StoreError;
use crate::tower::history::{Game, route};
use crate::tower::records::{Par, Records, Win};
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
    /// Enters a win in the records, as par too if it beats that. Gives the best win before it.
    pub fn enter_win(&mut self, game: &Game, records: &Records) -> Result<Option<Win>, StoreError> {
        let (win, par_hp, mut earlier) = (Win::of(game), self.par.as_ref().and_then(|par| par.hp), None);
        let beats_par = !game.tower().has_chance() && par_hp.is_some_and(|hp| hp < win.hp);
        if beats_par {
            self.par = Some(Par { hp: Some(win.hp), proved: false, route: route::to_text(&game.route()) });
        }
        records.update(game.tower(), |record| {
            earlier = record.best;
            record.note_win(win);
            if beats_par {
                record.par.clone_from(&self.par);
            }
        })?;
        Ok(earlier)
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
        tower_par.par = Some(par);
        stored.unwrap_or_else(|error| news.announce(Note::failure(error)));
    }
}
