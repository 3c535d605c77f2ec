//! The walls worth a pickaxe: those that alone stand between two places.

use rustc_hash::FxHashMap;

use super::tools::WALL_BREAKER;
use crate::tower::definition::{Pos, Thing, Tower};
use crate::tower::rules::State;
use crate::tower::walk;

/// Each such wall, with the first that joins the same places.
pub fn find(tower: &Tower, state: &State) -> Vec<(Pos, Pos)> {
    let places = places(tower, state);
    let place = |at| places[tower.cell_index(at)];
    let mut first_between = FxHashMap::default();
    let mut breaches = Vec::new();
    for wall in tower.cells().filter(|&at| WALL_BREAKER.suits(tower, state, at)) {
        let beside = || tower.neighbours(wall).filter(|&at| *state.thing_at(tower, at) != Thing::Wall);
        let open: Vec<_> = beside().filter(|&at| walk::is_free(tower, state, at)).map(place).collect();
        // A monster or door that one of these places already touches is no new place.
        let is_apart = |&at: &Pos| !tower.neighbours(at).any(|other| open.contains(&place(other)));
        let mut sides: Vec<_> = beside().filter(is_apart).map(place).chain(open.iter().copied()).collect();
        sides.sort_unstable();
        sides.dedup();
        if sides.len() > 1 {
            breaches.push((wall, *first_between.entry(sides).or_insert(wall)));
        }
    }
    breaches
}

/// For each cell, the first of the free cells that it is joined to on its floor, or else itself.
fn places(tower: &Tower, state: &State) -> Vec<Option<Pos>> {
    let mut places = vec![None; tower.cell_count()];
    for first in tower.cells() {
        let mut waiting = vec![first];
        while let Some(at) = waiting.pop() {
            let place = &mut places[tower.cell_index(at)];
            if place.is_none() {
                *place = Some(first);
                let is_free = |&at: &Pos| walk::is_free(tower, state, at);
                waiting.extend(is_free(&at).then(|| tower.neighbours(at).filter(is_free)).into_iter().flatten());
            }
        }
    }
    places
}
