//! An exact search on the real rules, which knows where the hero stands. It is far slower than the one on rooms and
//! gates, and is needed only when that one's best plan would strand him on stairs.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::scoreboard::Scoreboard;
use super::{Answer, Goal, Request, Route};
use crate::tower::definition::{Direction, Pos, Thing, Tower};
use crate::tower::rules::{Action, State};
use crate::tower::walk;

/// Improves on `known`, whose upper bound must be true.
pub fn improve(tower: &Tower, from: &State, request: &Request, scoreboard: &Scoreboard, mut known: Answer) -> Answer {
    let most_states = request.memory_bytes / (tower.cell_count() / 4 + 600);
    let mut best_hp = FxHashMap::default();
    // Each move with the index of the one before it.
    let mut trail: Vec<(Option<usize>, Vec<Action>)> = Vec::new();
    let mut waiting = VecDeque::from([(from.clone(), None)]);
    while let Some((state, parent)) = waiting.pop_front() {
        if trail.len() > most_states
            || scoreboard.is_interrupted()
            || (request.goal == Goal::AnyWin && known.route.is_some())
        {
            return known;
        }
        for mut way in ways_out(tower, &state) {
            let mut next = state.clone();
            if walk::follow(tower, &mut next, &way).is_err() {
                continue;
            }
            if next.thing_at(tower, next.pos) == Thing::Floor {
                let floor = next.pos.floor;
                way.extend(walk::gather(tower, &mut next, &(floor..=floor)));
            }
            let (hp, mut key) = (next.hero.hp, next.clone());
            (key.hero.hp, key.visited) = (0, 0..=0);
            let best = best_hp.entry(key).or_insert(0);
            if *best >= hp {
                continue;
            }
            *best = hp;
            trail.push((parent, way));
            if !next.won {
                waiting.push_back((next, Some(trail.len() - 1)));
            } else if known.route.as_ref().is_none_or(|route| route.hp < hp) {
                let back: Vec<_> =
                    std::iter::successors(trail.last(), |(parent, _)| parent.map(|parent| &trail[parent])).collect();
                known.route =
                    Route::replay(tower, from, back.into_iter().rev().flat_map(|(_, way)| way.clone()).collect());
            }
        }
    }
    Answer { upper_bound: known.route.as_ref().map_or(0, |route| route.hp), ..known }
}

/// A way to each cell that is more than bare floor and can be moved against without passing another.
fn ways_out(tower: &Tower, state: &State) -> Vec<Vec<Action>> {
    if state.thing_at(tower, state.pos) != Thing::Floor {
        return Direction::ALL.map(|direction| vec![Action::Move(direction)]).into();
    }
    let (mut seen, mut ways) = (FxHashSet::<Pos>::default(), Vec::new());
    let is_new = |seen: &FxHashSet<Pos>, at| state.thing_at(tower, at) != Thing::Floor && !seen.contains(&at);
    while let Some(way) = walk::free_way(tower, state, &(state.pos.floor..=state.pos.floor), |at| is_new(&seen, at)) {
        seen.extend(way.iter().try_fold(state.pos, |pos, &Action::Move(direction)| pos.toward(direction)));
        ways.push(way);
    }
    ways
}
