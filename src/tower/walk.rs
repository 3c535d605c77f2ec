//! Ways across the tower. They are lists of ordinary moves, so following one cannot bypass a rule.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::definition::{Direction, Loot, Pos, Thing, Tower};
use super::rules::{self, Action, Refusal, State, forecast, landing};

/// What a door, or a monster that cannot be hurt, weighs against lost HP when choosing a way through.
const DOOR_TOLL: u64 = 100;
const IMPASSABLE_TOLL: u64 = 1 << 40;

/// A way to a cell, and what following it would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trip {
    pub moves: Vec<Action>,
    /// The cell that each move is made against.
    pub cells: Vec<Pos>,
    /// How many monsters and doors stand before the last cell. A trip with none is free.
    pub obstacles: usize,
    pub outcome: Result<State, Refusal>,
}

/// The way to a cell: a free one if there is any, or else the one through the cheapest obstacles.
/// Stairs are taken only to reach another floor.
pub fn trip(tower: &Tower, state: &State, target: Pos) -> Option<Trip> {
    let floors = if target.floor == state.pos.floor { target.floor..=target.floor } else { state.visited.clone() };
    let toll = |thing| match thing {
        Thing::Door(color) => Some(if state.hero.keys[color] > 0 { DOOR_TOLL } else { 10 * DOOR_TOLL }),
        Thing::Monster(monster) if !monster.wins => {
            Some(forecast(&state.hero, &monster).map_or(IMPASSABLE_TOLL, |fight| fight.loss.min(IMPASSABLE_TOLL) + 1))
        }
        _ => None,
    };
    let elsewhere = target.floor != state.pos.floor;
    let way =
        search(tower, state, &floors, toll, |at| if elsewhere { landing(tower, at) == target } else { at == target })?;
    let (moves, cells): (Vec<_>, Vec<_>) = way.into_iter().unzip();
    let obstacles = cells[..cells.len() - 1].iter().filter(|&&at| toll(state.thing_at(tower, at)).is_some()).count();
    let mut after = state.clone();
    let outcome = moves.iter().try_for_each(|&action| rules::step(tower, &mut after, action).map(drop));
    Some(Trip { moves, cells, obstacles, outcome: outcome.map(|()| after) })
}

/// The shortest free way over `floors` that ends with a move against a wanted cell.
pub fn free_way(
    tower: &Tower,
    state: &State,
    floors: &RangeInclusive<u8>,
    wanted: impl Fn(Pos) -> bool,
) -> Option<Vec<Action>> {
    Some(search(tower, state, floors, |_| None, wanted)?.into_iter().map(|(action, _)| action).collect())
}

/// Picks up every item and key that is free to reach on `floors`, nearest first. Gives the moves made.
pub fn gather(tower: &Tower, state: &mut State, floors: &RangeInclusive<u8>) -> Vec<Action> {
    let mut moves = Vec::new();
    while !state.won
        && let Some(way) = free_way(tower, state, floors, |at| is_spoil(state.thing_at(tower, at)))
    {
        for action in way {
            rules::step(tower, state, action).expect("a free way");
            moves.push(action);
        }
    }
    moves
}

/// The moves that collect everything free on the visited floors and end on the floor where they began.
pub fn collect(tower: &Tower, state: &State) -> Vec<Action> {
    let mut after = state.clone();
    let mut moves = gather(tower, &mut after, &state.visited);
    if after.pos.floor != state.pos.floor {
        moves.extend(free_way(tower, &after, &state.visited, |at| landing(tower, at) == state.pos).unwrap_or_default());
    }
    moves
}

/// Whether it is worth picking up in passing. The treasure is not, since it ends the game.
pub fn is_spoil(thing: Thing) -> bool {
    matches!(thing, Thing::Loot(Loot::Item(_) | Loot::Key(_)))
}

/// Dijkstra's search, by tolls and then by steps. `toll` prices the obstacles that may be passed.
fn search(
    tower: &Tower,
    state: &State,
    floors: &RangeInclusive<u8>,
    toll: impl Fn(Thing) -> Option<u64>,
    wanted: impl Fn(Pos) -> bool,
) -> Option<Vec<(Action, Pos)>> {
    let mut came_from = FxHashMap::from_iter([(state.pos, None)]);
    let mut frontier = BinaryHeap::from([Reverse((0, 0, state.pos))]);
    while let Some(Reverse((paid, steps, from))) = frontier.pop() {
        for direction in Direction::ALL {
            let Some(at) = tower.beside(from, direction) else { continue };
            let thing = state.thing_at(tower, at);
            if thing != Thing::Wall && wanted(at) {
                let back = std::iter::successors(Some((from, direction, at)), |(from, ..)| came_from[from]);
                let mut way: Vec<_> = back.map(|(_, direction, at)| (Action::Move(direction), at)).collect();
                way.reverse();
                return Some(way);
            }
            let is_free = matches!(thing, Thing::Floor | Thing::StairsUp | Thing::StairsDown) || is_spoil(thing);
            let to = landing(tower, at);
            // A cell's toll is the same from every side, so the first way to it is the best.
            if floors.contains(&to.floor)
                && !came_from.contains_key(&to)
                && let Some(toll) = if is_free { Some(0) } else { toll(thing) }
            {
                came_from.insert(to, Some((from, direction, at)));
                frontier.push(Reverse((paid + toll, steps + 1, to)));
            }
        }
    }
    None
}
