//! Ways across the tower. They are lists of ordinary actions, so following one cannot bypass a rule.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::definition::{Direction, Loot, Pos, Resources, Thing, Tool, Tower};
use super::rules::{self, Action, Aim, Refusal, State, is_punished, landing, prospect, threats};

/// What a door, or a monster that cannot be hurt, weighs against lost HP when choosing a way through.
const DOOR_TOLL: u64 = 100;
const IMPASSABLE_TOLL: u64 = 1 << 40;
/// Loot that some monster punishes is walked round, if that takes fewer steps than this.
const DETOUR: u32 = 200;

/// What a way may go through.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Passing {
    FreeCells,
    Hazards,
    Anything,
}

/// A way to a cell, and what following it would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trip {
    pub moves: Vec<Action>,
    /// The cell that each move is made against.
    pub cells: Vec<Pos>,
    /// How many monsters, doors and hazards stand before the last cell. A trip with none is free.
    pub obstacles: usize,
    /// What it uses up, whatever it also gains.
    pub spent: Resources,
    /// Under chance this is the real outcome, which must not be shown.
    pub outcome: Result<State, Refusal>,
}

/// The way to a cell: a free one if there is any, or else the one through the cheapest obstacles.
/// Stairs are taken only to reach another floor.
pub fn trip(tower: &Tower, state: &State, target: Pos) -> Option<Trip> {
    let floors = if target.floor == state.pos.floor { target.floor..=target.floor } else { state.visited.clone() };
    let way = search(tower, state, &floors, Passing::Anything, |at| {
        at == target || (at.floor != target.floor && landing(tower, at) == target)
    })?;
    let (moves, cells): (Vec<_>, Vec<_>) = way.into_iter().unzip();
    let obstacles = cells[..cells.len() - 1].iter().filter(|&&at| !is_free(tower, state, at)).count();
    let (mut after, mut spent) = (state.clone(), Resources::default());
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
    search(tower, state, floors, Passing::FreeCells, wanted).map(actions)
}

/// A free way, or else the one through the least harm. It tries the floors between here and `floor` first, for speed.
pub fn direct_way(tower: &Tower, state: &State, floor: u8, wanted: impl Fn(Pos) -> bool) -> Option<Vec<Action>> {
    let between = floor.min(state.pos.floor)..=floor.max(state.pos.floor);
    free_way(tower, state, &between, &wanted)
        .or_else(|| search(tower, state, &tower.all_floors(), Passing::Hazards, &wanted).map(actions))
}

/// The [`direct_way`] to an aim, ending with the action that achieves it.
pub fn way_for(tower: &Tower, state: &State, aim: Aim) -> Option<Vec<Action>> {
    let Some(target) = aim.at() else { return Some(vec![Action::Use(Tool::HolyWater, None)]) };
    direct_way(tower, state, target.floor, |at| at == target).map(|way| ending_in(tower, aim, way))
}

/// Turns the last move of a way, which is against the aim's cell, into the action for that aim.
pub fn ending_in(tower: &Tower, aim: Aim, mut way: Vec<Action>) -> Vec<Action> {
    if let Some(last @ &mut Action::Move(direction)) = way.last_mut() {
        match aim {
            Aim::Buy(at, ware) if tower.kind_at(at).thing.has_menu() => *last = Action::Buy(direction, ware),
            Aim::Strike(tool, _) => *last = Action::Use(tool, Some(direction)),
            _ => {}
        }
    }
    way
}

/// Picks up everything that is free to reach on `floors`. Gives the moves made.
pub fn gather(tower: &Tower, state: &mut State, floors: &RangeInclusive<u8>) -> Vec<Action> {
    let gather_one = || {
        let within = |floors| free_way(tower, state, &floors, |at| is_free_spoil(tower, state, at));
        let way = within(state.pos.floor..=state.pos.floor).or_else(|| within(floors.clone()))?;
        follow(tower, state, &way).ok().map(|()| way)
    };
    std::iter::from_fn(gather_one).flatten().collect()
}

pub fn follow(tower: &Tower, state: &mut State, way: &[Action]) -> Result<(), Refusal> {
    way.iter().try_for_each(|&action| rules::step(tower, state, action).map(drop))
}

/// The moves that collect everything free on the visited floors and end on the floor where they began.
pub fn collect(tower: &Tower, state: &State) -> Vec<Action> {
    let mut after = state.clone();
    let mut moves = gather(tower, &mut after, &state.visited);
    if after.pos.floor != state.pos.floor {
        let is_back = |at| landing(tower, at) == state.pos && is_free(tower, &after, at);
        moves.extend(free_way(tower, &after, &state.visited, is_back).unwrap_or_default());
    }
    moves
}

/// What can be picked up in passing. The treasure cannot, since it ends the game.
pub fn spoil(thing: &Thing) -> Option<Loot> {
    if let Thing::Loot(loot) = *thing { (loot != Loot::Treasure).then_some(loot) } else { None }
}

pub fn is_free_spoil(tower: &Tower, state: &State, at: Pos) -> bool {
    spoil(state.thing_at(tower, at)).is_some() && is_free(tower, state, at)
}

/// Whether stepping onto a cell costs nothing.
pub fn is_free(tower: &Tower, state: &State, at: Pos) -> bool {
    toll(tower, state, at, Passing::FreeCells).is_some()
}

/// What passing a cell weighs, if it may be passed. Only a free cell weighs nothing.
fn toll(tower: &Tower, state: &State, at: Pos, passing: Passing) -> Option<u64> {
    let own = match state.thing_at(tower, at) {
        Thing::Floor | Thing::StairsUp | Thing::StairsDown => 0,
        thing if spoil(thing).is_some() => 0,
        _ if passing != Passing::Anything => return None,
        &Thing::Door(color) if state.hero.keys[color] > 0 => DOOR_TOLL,
        Thing::Door(_) => 10 * DOOR_TOLL,
        Thing::Gate(_) => IMPASSABLE_TOLL,
        Thing::Monster(monster) if !monster.wins => {
            prospect(tower, &state.hero, monster).map_or(IMPASSABLE_TOLL, |fight| fight.loss.min(IMPASSABLE_TOLL) + 1)
        }
        _ => return None,
    };
    let threats = threats(tower, state, at);
    let harm = || rules::hazard(state.hero.hp, threats.iter().map(|threat| threat.harm)).min(IMPASSABLE_TOLL) + 1;
    if threats.is_empty() { Some(own) } else { (passing != Passing::FreeCells).then(|| own + harm()) }
}

fn actions(way: Vec<(Action, Pos)>) -> Vec<Action> {
    way.into_iter().map(|(action, _)| action).collect()
}

/// Dijkstra's search, by tolls and then by steps. The hero's own floor is always among those searched.
fn search(
    tower: &Tower,
    state: &State,
    floors: &RangeInclusive<u8>,
    passing: Passing,
    wanted: impl Fn(Pos) -> bool,
) -> Option<Vec<(Action, Pos)>> {
    let floors = state.pos.floor.min(*floors.start())..=state.pos.floor.max(*floors.end());
    let first_cell = tower.cell_index(Pos { floor: *floors.start(), row: 0, col: 0 });
    let index = |pos| tower.cell_index(pos) - first_cell;
    let is_shunned =
        |at| spoil(state.thing_at(tower, at)).is_some_and(|loot| is_punished(&loot.gives(), tower.gifted_monsters()));
    // For each cell that has been come to, the move that came to it.
    let mut arrivals = vec![None; floors.clone().map(|floor| tower.floor(floor).cell_count()).sum()];
    let mut frontier = BinaryHeap::from([Reverse((0, 0, state.pos))]);
    while let Some(Reverse((paid, steps, from))) = frontier.pop() {
        for direction in Direction::ALL {
            let Some(at) = tower.beside(from, direction) else { continue };
            if wanted(at) {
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
            // A cell's toll is the same from every side, so the first way to it is the best.
            let to = landing(tower, at);
            if floors.contains(&to.floor)
                && to != state.pos
                && arrivals[index(to)].is_none()
                && let Some(toll) = toll(tower, state, at, passing)
            {
                arrivals[index(to)] = Some(direction);
                frontier.push(Reverse((paid + toll, steps + if is_shunned(at) { DETOUR } else { 1 }, to)));
            }
        }
    }
    None
}

/// The cells of the hero's floor that he can walk to for nothing without leaving it.
pub fn free_cells(tower: &Tower, state: &State) -> FxHashSet<Pos> {
    let (mut found, mut waiting) = (FxHashSet::from_iter([state.pos]), vec![state.pos]);
    while let Some(stand) = waiting.pop() {
        let is_open = |&at: &Pos| landing(tower, at) == at && is_free(tower, state, at);
        waiting.extend(tower.neighbours(stand).filter(is_open).filter(|&at| found.insert(at)));
    }
    found
}
