//! Turns a plan into moves, playing each through the real rules.

use super::Route;
use super::puzzle::{Puzzle, Step};
use crate::tower::definition::{Pos, Thing, Tower};
use crate::tower::rules::{self, State};
use crate::tower::walk;

/// `None` if the rules refuse the plan or it does not win.
pub fn realise(tower: &Tower, from: &State, puzzle: &Puzzle, plan: &[Step]) -> Option<Route> {
    let floors = tower.all_floors();
    let mut state = from.clone();
    let mut moves = walk::gather(tower, &mut state, &floors);
    let mut is_looted: Vec<_> = puzzle.rooms.iter().map(|room| room.loot == Default::default()).collect();
    for &step in plan {
        let wanted = |at: Pos| match step {
            Step::Clear(gate) => at == puzzle.gates[gate].at,
            Step::Buy(shop) => tower.kind_at(at).thing == Thing::Shop(puzzle.shops[shop]),
        };
        let way = walk::free_way(tower, &state, &floors, wanted)?;
        way.iter().try_for_each(|&action| rules::step(tower, &mut state, action).map(drop)).ok()?;
        moves.extend(way);
        if let Step::Clear(gate) = step {
            let unlooted =
                puzzle.gates[gate].rooms.iter().filter(|&&room| !std::mem::replace(&mut is_looted[room], true));
            if unlooted.count() > 0 {
                moves.extend(walk::gather(tower, &mut state, &floors));
            }
        }
    }
    Route::replay(tower, from, moves)
}
