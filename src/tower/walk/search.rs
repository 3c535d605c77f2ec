//! The cheapest way to a cell, as far as the player can know.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::cost::{is_best_avoided, is_free};
use crate::tower::definition::{Direction, FloorSet, Pos, Thing, Tower};
use crate::tower::rules::{Action, State, can_pass, landing, portal, slides};

/// Loot that some monster punishes is walked round, if that takes fewer steps than this.
const DETOUR: u32 = 200;

/// One move of a way.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub action: Action,
    /// The cell that it is made against.
    pub at: Pos,
}

/// For each cell that a search has come to, the move that came to it.
struct Arrivals<'a> {
    tower: &'a Tower,
    first_cell: usize,
    directions: Vec<Option<Direction>>,
    /// For those that were not a step from the next cell: where from, and how.
    leaps: FxHashMap<Pos, (Pos, Leg)>,
}

impl<'a> Arrivals<'a> {
    fn new(tower: &'a Tower, floors: FloorSet) -> Self {
        let lowest = floors.lowest().unwrap_or(0);
        let highest = floors.highest().unwrap_or(0);
        let first_cell = tower.cell_index(Pos { floor: lowest, row: 0, col: 0 });
        let cell_count = (lowest..=highest).map(|floor| tower.floor(floor).cell_count()).sum();
        Self { tower, first_cell, directions: vec![None; cell_count], leaps: FxHashMap::default() }
    }

    fn direction(&self, at: Pos) -> Option<Direction> {
        self.directions[self.tower.cell_index(at) - self.first_cell]
    }

    fn set(&mut self, from: Pos, direction: Direction, leg: Leg, to: Pos) {
        self.directions[self.tower.cell_index(to) - self.first_cell] = Some(direction);
        if to != leg.at || leg.action != Action::Move(direction) {
            self.leaps.insert(to, (from, leg));
        }
    }

    fn came_from(&self, at: Pos) -> Option<(Pos, Leg)> {
        let direction = self.direction(at)?;
        let step = || Some((at.toward(direction.opposite())?, Leg { action: Action::Move(direction), at }));
        self.leaps.get(&at).copied().or_else(step)
    }

    /// The moves that come to `stand`, and then the last.
    fn way_through(&self, mut stand: Pos, last: Leg) -> Vec<Leg> {
        let mut way = vec![last];
        while let Some((from, leg)) = self.came_from(stand) {
            way.push(leg);
            stand = from;
        }
        way.reverse();
        way
    }
}

/// Dijkstra's search, by the cost of cells and then by steps. The hero's own floor is always among those searched.
pub(super) fn search(
    tower: &Tower,
    state: &State,
    mut floors: FloorSet,
    cost: impl Fn(Pos) -> Option<u64>,
    wanted: impl Fn(Pos) -> bool,
) -> Option<Vec<Leg>> {
    floors.insert(state.pos.floor);
    let mut arrivals = Arrivals::new(tower, floors);
    let mut frontier = BinaryHeap::from([Reverse((0, 0, state.pos))]);
    while let Some(Reverse((paid, steps, from))) = frontier.pop() {
        for direction in Direction::ALL {
            let Some(at) = tower.beside(from, direction) else { continue };
            if !can_pass(tower, state, from, direction) {
                continue;
            }
            let step = Leg { action: Action::Move(direction), at };
            let end = end_of_move(tower, state, at, direction);
            if wanted(at) || end.is_some_and(|end| slides(tower, state, at) && wanted(end)) {
                return Some(arrivals.way_through(from, step));
            }
            let crossing = Leg { action: Action::Cross(direction), at };
            for (leg, to) in [(step, end), (crossing, end_of_crossing(tower, state, at))] {
                // A cell's cost is the same from every side, so the first way to it is the best.
                if let Some(to) = to
                    && floors.contains(to.floor)
                    && to != state.pos
                    && arrivals.direction(to).is_none()
                    && let Some(cost) = cost(at)
                {
                    arrivals.set(from, direction, leg, to);
                    let length = if is_best_avoided(tower, state, at) { DETOUR } else { 1 };
                    frontier.push(Reverse((paid + cost, steps + length, to)));
                }
            }
        }
    }
    None
}

/// Where a move onto a cell leaves the hero. `None` if he would slide into something that is not free.
#[inline]
pub(super) fn end_of_move(tower: &Tower, state: &State, mut at: Pos, direction: Direction) -> Option<Pos> {
    while slides(tower, state, at) && portal(tower, state, at).is_none() && can_pass(tower, state, at, direction) {
        let next = tower.beside(at, direction)?;
        let thing = state.thing_at(tower, next);
        if thing.looks_like_wall() || matches!(thing, Thing::Terrain(terrain) if terrain.solid) {
            break;
        }
        if !is_free(tower, state, next) {
            return None;
        }
        at = next;
    }
    Some(landing(tower, state, at))
}

#[inline]
pub(super) fn end_of_crossing(tower: &Tower, state: &State, at: Pos) -> Option<Pos> {
    portal(tower, state, at).filter(|portal| portal.crossable && !slides(tower, state, at)).map(|_| at)
}
