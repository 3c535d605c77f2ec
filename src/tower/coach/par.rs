//! A tower's par: stored with it, or else searched for once and remembered.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::spans::Cut;
use super::{Coach, background};
use crate::platform::storage::StoreError;
use crate::tower::definition::{Builtin, Tower};
use crate::tower::history::route;
use crate::tower::records::{Par, Records};
use crate::tower::rules::{Action, State};
use crate::tower::solver::{Answer, Goal, Request, Route, Status};

/// With the replay of its answer, this stays within five seconds.
const SEARCH_TIME: Duration = Duration::from_millis(4800);
/// The first win of a large tower with events can take minutes, and the lamp needs one to go by.
const FIRST_WIN_TIME: Duration = Duration::from_secs(180);

/// Under chance, par is the median of a stored route over this many seeds.
const SEEDS: u64 = 25;

/// The par that needs no search: the better of the tower's own and the remembered one. The coach learns its route.
pub fn known(tower: &Tower, records: &Records, coach: &Coach) -> Option<Par> {
    if tower.has_chance() {
        let route = stored_text(tower).unwrap_or_default();
        return Some(Par { hp: with_middling_luck(tower, route), proved: false, route: route.to_owned() });
    }
    let learn = |route: Route| {
        let hp = route.hp;
        coach.learn(tower, route);
        hp
    };
    let stored = stored_text(tower).zip(stored_route(tower));
    let stored = stored.map(|(text, route)| Par { hp: Some(learn(route)), proved: false, route: text.to_owned() });
    // Records that cannot be read are reported when something cannot be entered in them.
    let remembered = records.of(tower).ok().and_then(|record| record.par);
    let remembered = remembered.map(|par| Par { hp: replayed(tower, &par.route).map(learn), ..par });
    stored.into_iter().chain(remembered).max_by_key(|par| par.hp)
}

/// An author's `par.txt` may be from before his last edit, so it is only where the search begins.
pub fn needs_search(tower: &Tower, records: &Records) -> bool {
    let is_remembered = records.of(tower).is_ok_and(|record| record.par.is_some());
    !is_remembered && !tower.has_chance() && Builtin::matching(tower).is_none()
}

/// The route in the tower's `par.txt`, if it wins.
pub fn stored_route(tower: &Tower) -> Option<Route> {
    replayed(tower, stored_text(tower).filter(|_| !tower.has_chance())?)
}

/// A built-in tower's is kept out of its blueprint, so that a better one reaches old saves.
fn stored_text(tower: &Tower) -> Option<&str> {
    tower.blueprint().par.as_deref().or_else(|| Builtin::matching(tower).map(Builtin::par_route))
}

fn replayed(tower: &Tower, text: &str) -> Option<Route> {
    Route::replay(tower, &State::new(tower), route::moves(text)?)
}

fn with_middling_luck(tower: &Tower, route: &str) -> Option<u64> {
    let mut moves = route::moves(route)?;
    // An exported route begins with the seed that it was played on.
    moves.retain(|action| !matches!(action, Action::Seed(_)));
    let play = |seed| Route::replay(tower, &State::new(tower), [&[Action::Seed(seed)], &moves[..]].concat());
    let mut results: Vec<_> = (0..SEEDS).map(|seed| play(seed).map(|route| route.hp)).collect();
    results.sort_unstable();
    results[results.len() / 2]
}

/// Gives the par with the outcome of remembering it. A cancelled search is not remembered.
pub fn search(tower: &Tower, records: &Records, coach: &Coach, cancel: &AtomicBool) -> (Par, Result<(), StoreError>) {
    let start = Cut::of_new_game(tower);
    let ask = |goal, time| coach.search(tower, &start, 0, Request { goal, time, ..background(tower) }, cancel);
    let mut answer = ask(Goal::BestWin, SEARCH_TIME);
    if answer.status() == Status::Unknown && !tower.is_basic() {
        answer = ask(Goal::AnyWin, FIRST_WIN_TIME);
        if answer.status() == Status::Winnable {
            answer = answer.merge(ask(Goal::BestWin, SEARCH_TIME));
        }
    }
    let proved = matches!(answer.status(), Status::Optimal | Status::Unwinnable);
    let answer = answer.merge(Answer::of(stored_route(tower)));
    let (hp, route) = answer.route.map(|route| (route.hp, route::to_text(&route.moves))).unzip();
    let par = Par { hp, proved, route: route.unwrap_or_default() };
    let stored = if cancel.load(Relaxed) {
        Ok(())
    } else {
        records.update(tower, |record| record.note_par(par.clone())).map(drop)
    };
    (par, stored)
}
