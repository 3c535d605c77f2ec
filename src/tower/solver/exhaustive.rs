//! An exact search on the real rules. It is sound for everything that a tower can have, but far slower than a sweep,
//! so it finishes only where little is left to choose. docs/solver.md says why its three reductions are sound.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::reading::Reading;
use super::region::{Exit, Region, Spot};
use super::{Goal, Route};
use crate::tower::definition::{Direction, FloorSet, Tower};
use crate::tower::rules::{SearchKey, State};

struct Node {
    /// The node from which it was reached, and how.
    origin: Option<(usize, Exit)>,
    /// Dropped once it has been expanded.
    state: Option<Box<State>>,
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    state: SearchKey,
    spots: Vec<u64>,
    /// These two only where the tower minds them.
    hp: Option<u64>,
    visited: Option<FloorSet>,
    /// While a question waits, since he may be sliding.
    facing: Option<Direction>,
}

pub struct Exhaustive<'a> {
    tower: &'a Tower,
    from: &'a State,
    reading: &'a Reading,
    goal: Goal,
    most_nodes: usize,
    nodes: Vec<Node>,
    /// By events, and then by HP, so that a position is seldom expanded twice.
    waiting: BinaryHeap<(Reverse<u32>, u64, usize)>,
    best_hp: FxHashMap<Key, u64>,
    /// Its HP and its node.
    best_win: Option<(u64, usize)>,
    /// Whether every move of every position so far has been tried.
    is_complete: bool,
}

impl<'a> Exhaustive<'a> {
    pub fn new(tower: &'a Tower, from: &'a State, reading: &'a Reading, goal: Goal, memory_bytes: usize) -> Self {
        let variables = tower.manifest().variables.len() + tower.triggers().all().len();
        Self {
            tower,
            from,
            reading,
            goal,
            most_nodes: memory_bytes / (tower.cell_count() + 1500 + 200 * variables),
            nodes: vec![Node { origin: None, state: Some(from.clone().into()) }],
            waiting: BinaryHeap::from([(Reverse(0), from.hero.hp, 0)]),
            best_hp: FxHashMap::default(),
            best_win: None,
            is_complete: true,
        }
    }

    /// Whether there is no point in going on.
    pub fn is_over(&self) -> bool {
        let is_answered = self.goal == Goal::AnyWin && self.best_win.is_some();
        self.waiting.is_empty() || self.nodes.len() > self.most_nodes || is_answered
    }

    /// Expands one position.
    pub fn advance(&mut self, should_stop: &dyn Fn() -> bool) {
        let Some((Reverse(events), hp, index)) = self.waiting.pop() else { return };
        let state = self.nodes[index].state.take().expect("expanded once");
        let region = Region::of(self.tower, self.reading, &state);
        let key = Key {
            state: state.search_key(),
            spots: region.bits().to_vec(),
            hp: self.reading.minds_hp.then_some(hp),
            visited: self.reading.minds_visits.then_some(state.visited),
            facing: state.is_asked().then_some(state.facing),
        };
        let best = self.best_hp.entry(key).or_insert(0);
        if *best >= hp {
            return;
        }
        *best = hp;
        let room = (self.most_nodes + 1).saturating_sub(self.nodes.len());
        let exits = region.exits(room, should_stop);
        self.is_complete &= exits.is_complete;
        for (exit, next) in exits.found {
            if next.won {
                self.best_win = self.best_win.max(Some((next.hero.hp, self.nodes.len())));
            } else {
                let is_step = Spot::of(&next).pos != exit.spot.pos && next.search_key() == state.search_key();
                self.waiting.push((Reverse(events + u32::from(!is_step)), next.hero.hp, self.nodes.len()));
            }
            self.nodes.push(Node { origin: Some((index, exit)), state: Some(next.into()) });
        }
    }

    pub fn best_hp(&self) -> u64 {
        self.best_win.map_or(0, |(hp, _)| hp)
    }

    /// There is one only once the search has finished.
    pub fn upper_bound(&self) -> u64 {
        if self.waiting.is_empty() && self.is_complete { self.best_hp() } else { u64::MAX }
    }

    pub fn route(&self) -> Option<Route> {
        let (_, last) = self.best_win?;
        let origins = std::iter::successors(self.nodes[last].origin, |&(parent, _)| self.nodes[parent].origin);
        let mut state = self.from.clone();
        let mut moves = Vec::new();
        for (_, exit) in origins.collect::<Vec<_>>().into_iter().rev() {
            let region = Region::of(self.tower, self.reading, &state);
            moves.extend(region.way_to(exit.spot));
            moves.push(exit.action);
            state = region.play(exit)?;
        }
        Route::replay(self.tower, self.from, moves)
    }
}
