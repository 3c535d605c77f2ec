//! Ways across the tower. They are lists of ordinary moves, so following one cannot bypass a rule.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use super::definition::{Direction, Hero, Loot, Pos, Thing, Tower};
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
    /// The HP, keys and gold that it uses up, whatever it also gains.
    pub spent: Hero,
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
    let way = search(tower, state, &floors, toll, |at| {
        at == target || (at.floor != target.floor && landing(tower, at) == target)
    })?;
    let (moves, cells): (Vec<_>, Vec<_>) = way.into_iter().unzip();
    let obstacles = cells[..cells.len() - 1].iter().filter(|&&at| toll(state.thing_at(tower, at)).is_some()).count();
    let (mut after, mut spent) = (state.clone(), Hero::default());
    let outcome = moves
        .iter()
        .try_for_each(|&action| rules::step(tower, &mut after, action).map(|met| spent = spent.plus(&met.price())));
    Some(Trip { moves, cells, obstacles, spent, outcome: outcome.map(|()| after) })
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

/// Like [`free_way`], but it keeps to the floors between here and `floor` if it can, which is much quicker.
pub fn direct_way(tower: &Tower, state: &State, floor: u8, wanted: impl Fn(Pos) -> bool) -> Option<Vec<Action>> {
    let between = floor.min(state.pos.floor)..=floor.max(state.pos.floor);
    free_way(tower, state, &between, &wanted).or_else(|| free_way(tower, state, &tower.all_floors(), &wanted))
}

/// Picks up every item and key that is free to reach on `floors`. Gives the moves made.
pub fn gather(tower: &Tower, state: &mut State, floors: &RangeInclusive<u8>) -> Vec<Action> {
    std::iter::from_fn(|| gather_one(tower, state, floors)).flatten().collect()
}

/// Picks up the nearest item or key, on the hero's own floor if there is one.
pub fn gather_one(tower: &Tower, state: &mut State, floors: &RangeInclusive<u8>) -> Option<Vec<Action>> {
    let within = |floors| free_way(tower, state, &floors, |at| is_spoil(state.thing_at(tower, at)));
    let way = within(state.pos.floor..=state.pos.floor).or_else(|| within(floors.clone()))?;
    follow(tower, state, &way).ok().map(|()| way)
}

pub fn follow(tower: &Tower, state: &mut State, way: &[Action]) -> Result<(), Refusal> {
    way.iter().try_for_each(|&action| rules::step(tower, state, action).map(drop))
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
/// The hero's own floor is always among those searched.
fn search(
    tower: &Tower,
    state: &State,
    floors: &RangeInclusive<u8>,
    toll: impl Fn(Thing) -> Option<u64>,
    wanted: impl Fn(Pos) -> bool,
) -> Option<Vec<(Action, Pos)>> {
    let floors = state.pos.floor.min(*floors.start())..=state.pos.floor.max(*floors.end());
    let first_cell = tower.cell_index(Pos { floor: *floors.start(), row: 0, col: 0 });
    let index = |pos| tower.cell_index(pos) - first_cell;
    // For each cell that has been come to, the move that came to it.
    let mut arrivals = vec![None; floors.clone().map(|floor| tower.floor(floor).cell_count()).sum()];
    let mut frontier = BinaryHeap::from([Reverse((0, 0, state.pos))]);
    while let Some(Reverse((paid, steps, from))) = frontier.pop() {
        for direction in Direction::ALL {
            let Some(at) = tower.beside(from, direction) else { continue };
            let thing = state.thing_at(tower, at);
            if thing != Thing::Wall && wanted(at) {
                let earlier = |&(direction, at): &(Direction, Pos)| {
                    let stood = at.toward(direction.opposite())?;
                    Some((arrivals[index(stood)]?, landing(tower, stood)))
                };
                let mut way: Vec<_> = std::iter::successors(Some((direction, at)), earlier)
                    .map(|(direction, at)| (Action::Move(direction), at))
                    .collect();
                way.reverse();
                return Some(way);
            }
            let is_free = matches!(thing, Thing::Floor | Thing::StairsUp | Thing::StairsDown) || is_spoil(thing);
            let to = landing(tower, at);
            // A cell's toll is the same from every side, so the first way to it is the best.
            if let Some(toll) = if is_free { Some(0) } else { toll(thing) }
                && floors.contains(&to.floor)
                && to != state.pos
                && arrivals[index(to)].is_none()
            {
                arrivals[index(to)] = Some(direction);
                frontier.push(Reverse((paid + toll, steps + 1, to)));
            }
        }
    }
    None
}
