//! Turns a plan into moves, playing each through the real rules.

use super::Route;
use super::puzzle::{Puzzle, START, Step};
use crate::tower::definition::{Thing, Tower};
use crate::tower::rules::State;
use crate::tower::walk;

/// `None` if the rules refuse the plan, or it does not win, or `gives_up` says so.
pub fn realise(
    tower: &Tower,
    from: &State,
    puzzle: &Puzzle,
    plan: &[Step],
    gives_up: impl Fn() -> bool,
) -> Option<Route> {
    let (mut state, mut moves) = (from.clone(), Vec::new());
    let mut pickups_left: Vec<_> = puzzle.rooms.iter().map(|room| room.pickups).collect();
    let mut opened = &[START][..];
    for &step in plan {
        // Knowing how many there are spares a search of the whole tower for one more.
        let pickups = opened.iter().map(|&room| std::mem::take(&mut pickups_left[room])).sum();
        moves.extend(
            std::iter::from_fn(|| walk::gather_one(tower, &mut state, &tower.all_floors())).take(pickups).flatten(),
        );
        let way = match step {
            _ if gives_up() => return None,
            Step::Clear(gate) => {
                let gate = &puzzle.gates[gate];
                opened = &gate.rooms;
                walk::direct_way(tower, &state, gate.at.floor, |at| at == gate.at)?
            }
            Step::Buy(shop) => walk::direct_way(tower, &state, state.pos.floor, |at| {
                tower.kind_at(at).thing == Thing::Shop(puzzle.shops[shop])
            })?,
        };
        walk::follow(tower, &mut state, &way).ok()?;
        moves.extend(way);
    }
    Route::replay(tower, from, moves)
}
