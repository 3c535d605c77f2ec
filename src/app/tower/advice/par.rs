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
use crate::tower::records::Par;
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
