//! A tower's par: stored for a built-in tower, and otherwise searched for once and remembered.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::{Goal, Moment, Oracle, Route, Status};
use crate::store::StoreError;
use crate::tower::definition::{Builtin, Tower};
use crate::tower::history::{NodeId, Tree, route};
use crate::tower::records::{Par, Records};
use crate::tower::rules::State;

/// With the replay of its answer, this stays within five seconds.
const SEARCH_TIME: Duration = Duration::from_millis(4800);

/// The par that needs no search. The oracle learns its route.
pub fn known(tree: &Tree, records: &Records, oracle: &Oracle) -> Result<Option<Par>, StoreError> {
    let tower = tree.tower();
    let (text, proved) = match Builtin::matching(tower) {
        Some(builtin) => (builtin.par_route().to_owned(), false),
        None => match records.of(tower)?.par {
            Some(par) if par.hp.is_some() => (par.route, par.proved),
            none_found => return Ok(none_found),
        },
    };
    Ok(replayed(tower, &text).map(|route| {
        oracle.learn(&Moment::of(tree, NodeId::ROOT), &route);
        Par { hp: Some(route.hp), proved, route: text }
    }))
}

/// Gives the par with the outcome of remembering it. A cancelled search is not remembered.
pub fn search(
    tower: &Tower,
    start: &Moment,
    records: &Records,
    oracle: &Oracle,
    cancel: &AtomicBool,
) -> (Par, Result<(), StoreError>) {
    let answer = oracle.ask(tower, start, Goal::BestWin, SEARCH_TIME, cancel);
    let proved = matches!(answer.status(), Status::Optimal | Status::Unwinnable);
    let (hp, route) = answer.route.map(|route| (route.hp, route::to_text(&route.moves))).unzip();
    let par = Par { hp, proved, route: route.unwrap_or_default() };
    let stored = if cancel.load(Relaxed) {
        Ok(())
    } else {
        records.update(tower, |record| record.par = Some(par.clone())).map(drop)
    };
    (par, stored)
}

fn replayed(tower: &Tower, text: &str) -> Option<Route> {
    Route::replay(tower, &State::new(tower), route::moves(text)?)
}
