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

/// The par that needs no search: the better of the built-in and the remembered one. The oracle learns its route.
pub fn known(tree: &Tree, records: &Records, oracle: &Oracle) -> Option<Par> {
    let tower = tree.tower();
    let built_in =
        Builtin::matching(tower).map(|builtin| Par { hp: None, proved: false, route: builtin.par_route().to_owned() });
    // Records that cannot be read are reported when something cannot be entered in them.
    let remembered = records.of(tower).ok().and_then(|record| record.par);
    let replay = |par: Par| {
        let route = replayed(tower, &par.route).inspect(|route| oracle.learn(&Moment::of(tree, NodeId::ROOT), route));
        Par { hp: route.map(|route| route.hp), ..par }
    };
    built_in.into_iter().chain(remembered).map(replay).max_by_key(|par| par.hp)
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
