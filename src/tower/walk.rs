//! Ways across the tower. They are lists of ordinary actions, so following one cannot bypass a rule.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::definition::{Direction, FloorSet, Loot, Pos, Resources, Thing, Tower};
use super::rules::{self, Action, FightContext, Intent, Refusal, State};
use super::rules::{expected_fight, is_punished, landing, threats};

/// What a door, or a monster that cannot be hurt, weighs against lost HP when choosing a way through.
const DOOR_COST: u64 = 100;
const KEYLESS_DOOR_COST: u64 = 1000;
const IMPASSABLE_COST: u64 = 1 << 40;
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
    let floors = if target.floor == state.pos.floor { FloorSet::only(target.floor) } else { state.visited };
    let is_target = |at: Pos| at == target || (at.floor != target.floor && landing(tower, state, at) == target);
    let way = search(tower, state, floors, Passing::Anything, is_target)?;
    let (moves, cells): (Vec<_>, Vec<_>) = way.into_iter().unzip();
    let obstacles = cells[..cells.len() - 1].iter().filter(|&&at| !is_free(tower, state, at)).count();
    let mut spent = Resources::default();
    let outcome = try_moves(tower, state.clone(), &moves, &mut spent);
    Some(Trip { moves, cells, obstacles, spent, outcome })
}

/// Adds up what the moves spend, as far as the first that is refused.
fn try_moves(tower: &Tower, mut state: State, moves: &[Action], spent: &mut Resources) -> Result<State, Refusal> {
    for &action in moves {
        let met = rules::step(tower, &mut state, action)?;
        *spent = spent.plus(&met.price());
    }
    Ok(state)
}

/// The shortest free way over `floors` that ends with a move against a wanted cell.
pub fn free_way(tower: &Tower, state: &State, floors: FloorSet, wanted: impl Fn(Pos) -> bool) -> Option<Vec<Action>> {
    search(tower, state, floors, Passing::FreeCells, wanted).map(actions)
}

/// A free way, or else the one through the least harm. It tries the floors between here and `floor` first, for speed.
pub fn direct_way(tower: &Tower, state: &State, floor: u16, wanted: impl Fn(Pos) -> bool) -> Option<Vec<Action>> {
    free_way(tower, state, FloorSet::between(state.pos.floor, floor), &wanted)
        .or_else(|| search(tower, state, tower.all_floors().into(), Passing::Hazards, &wanted).map(actions))
}

/// The [`direct_way`] to an intent's cell, ending with the action that carries it out.
pub fn way_for(tower: &Tower, state: &State, intent: Intent) -> Option<Vec<Action>> {
    let target = match intent {
        Intent::Use(tool) => return Some(vec![Action::Use(tool, None)]),
        Intent::Enter(at) | Intent::Buy(at, _) | Intent::UseOn(_, at) => at,
    };
    let way = direct_way(tower, state, target.floor, |at| at == target)?;
    Some(ending_in(tower, state, intent, way))
}

/// Turns the last move of a way, which is against the intent's cell, into the action for that intent.
pub fn ending_in(tower: &Tower, state: &State, intent: Intent, mut way: Vec<Action>) -> Vec<Action> {
    if let Some(last) = way.last_mut()
        && let Action::Move(direction) = *last
    {
        match intent {
            Intent::Buy(at, ware) if state.thing_at(tower, at).has_menu() => *last = Action::Buy(direction, ware),
            Intent::UseOn(tool, _) => *last = Action::Use(tool, Some(direction)),
            Intent::Enter(_) | Intent::Buy(..) | Intent::Use(_) => {}
        }
    }
    way
}

/// Picks up everything that is free to reach on `floors`, the hero's own floor first. Gives the moves made.
pub fn gather(tower: &Tower, state: &mut State, floors: FloorSet) -> Vec<Action> {
    let mut moves = Vec::new();
    loop {
        let nearest_on = |floors| free_way(tower, state, floors, |at| is_free_loot(tower, state, at));
        let Some(way) = nearest_on(FloorSet::only(state.pos.floor)).or_else(|| nearest_on(floors)) else { break };
        if follow(tower, state, &way).is_err() {
            break;
        }
        moves.extend(way);
    }
    moves
}

pub fn follow(tower: &Tower, state: &mut State, way: &[Action]) -> Result<(), Refusal> {
    for &action in way {
        rules::step(tower, state, action)?;
    }
    Ok(())
}

/// The moves that collect everything free on the visited floors and end on the floor where they began.
pub fn collect(tower: &Tower, state: &State) -> Vec<Action> {
    let mut after = state.clone();
    let mut moves = gather(tower, &mut after, state.visited);
    if after.pos.floor != state.pos.floor {
        let is_back = |at| landing(tower, &after, at) == state.pos && is_free(tower, &after, at);
        moves.extend(free_way(tower, &after, state.visited, is_back).unwrap_or_default());
    }
    moves
}

/// What can be picked up in passing. The treasure cannot, since it ends the game.
pub fn collectible(thing: &Thing) -> Option<Loot> {
    thing.loot().filter(|&loot| loot != Loot::Treasure)
}

pub fn is_free_loot(tower: &Tower, state: &State, at: Pos) -> bool {
    collectible(state.thing_at(tower, at)).is_some() && is_free(tower, state, at)
}

/// Whether stepping onto a cell costs nothing.
pub fn is_free(tower: &Tower, state: &State, at: Pos) -> bool {
    cost(tower, state, at, Passing::FreeCells).is_some()
}

/// What passing a cell weighs, if it may be passed. Only a free cell weighs nothing.
fn cost(tower: &Tower, state: &State, at: Pos, passing: Passing) -> Option<u64> {
    let of_thing = match state.thing_at(tower, at) {
        Thing::Floor | Thing::StairsUp | Thing::StairsDown => 0,
        Thing::Loot(Loot::Item(_) | Loot::Key(_) | Loot::Tool(_) | Loot::Carried) => 0,
        Thing::Terrain(terrain) if !terrain.solid => 0,
        Thing::Terrain(_) | Thing::Lock(_) | Thing::Box(_) => return None,
        Thing::Wall | Thing::Loot(Loot::Treasure) => return None,
        Thing::Shop(_) | Thing::Sage(_) | Thing::Trader(_) | Thing::Merchant(_) => return None,
        Thing::Door(_) | Thing::Gate(_) | Thing::Monster(_) if passing != Passing::Anything => return None,
        &Thing::Door(color) if state.hero.keys[color] > 0 => DOOR_COST,
        Thing::Door(_) => KEYLESS_DOOR_COST,
        Thing::Gate(_) => IMPASSABLE_COST,
        Thing::Monster(monster) if monster.wins => return None,
        Thing::Monster(_) => match expected_fight(tower, FightContext::at(tower, state, at)?) {
            Some(fight) => fight.loss.min(IMPASSABLE_COST) + 1,
            None => IMPASSABLE_COST,
        },
    };
    let threats = threats(tower, state, at);
    if threats.is_empty() {
        return Some(of_thing);
    }
    if passing == Passing::FreeCells {
        return None;
    }
    let harm = rules::hazard(state.hero.hp, threats.iter().map(|threat| threat.harm));
    Some(of_thing + harm.min(IMPASSABLE_COST) + 1)
}

fn actions(way: Vec<(Action, Pos)>) -> Vec<Action> {
    way.into_iter().map(|(action, _)| action).collect()
}

/// For each cell that a search has come to, the direction of the move that came to it.
struct Arrivals<'a> {
    tower: &'a Tower,
    first_cell: usize,
    directions: Vec<Option<Direction>>,
}

impl<'a> Arrivals<'a> {
    fn new(tower: &'a Tower, floors: FloorSet) -> Self {
        let lowest = floors.lowest().unwrap_or(0);
        let highest = floors.highest().unwrap_or(0);
        let first_cell = tower.cell_index(Pos { floor: lowest, row: 0, col: 0 });
        let cell_count = (lowest..=highest).map(|floor| tower.floor(floor).cell_count()).sum();
        Self { tower, first_cell, directions: vec![None; cell_count] }
    }

    fn get(&self, at: Pos) -> Option<Direction> {
        self.directions[self.tower.cell_index(at) - self.first_cell]
    }

    fn set(&mut self, at: Pos, direction: Direction) {
        self.directions[self.tower.cell_index(at) - self.first_cell] = Some(direction);
    }

    /// The moves that end with one against `at`, each with the cell that it is made against.
    fn way_to(&self, state: &State, mut direction: Direction, mut at: Pos) -> Vec<(Action, Pos)> {
        let mut way = vec![(Action::Move(direction), at)];
        while let Some(stood) = at.toward(direction.opposite())
            && let Some(earlier) = self.get(stood)
        {
            direction = earlier;
            at = landing(self.tower, state, stood);
            way.push((Action::Move(direction), at));
        }
        way.reverse();
        way
    }
}

/// Dijkstra's search, by cost and then by steps. The hero's own floor is always among those searched.
fn search(
    tower: &Tower,
    state: &State,
    mut floors: FloorSet,
    passing: Passing,
    wanted: impl Fn(Pos) -> bool,
) -> Option<Vec<(Action, Pos)>> {
    floors.insert(state.pos.floor);
    let mut arrivals = Arrivals::new(tower, floors);
    let mut frontier = BinaryHeap::from([Reverse((0, 0, state.pos))]);
    while let Some(Reverse((paid, steps, from))) = frontier.pop() {
        for direction in Direction::ALL {
            let Some(at) = tower.beside(from, direction) else { continue };
            if wanted(at) {
                return Some(arrivals.way_to(state, direction, at));
            }
            // A cell's cost is the same from every side, so the first way to it is the best.
            let to = landing(tower, state, at);
            if floors.contains(to.floor)
                && to != state.pos
                && arrivals.get(to).is_none()
                && let Some(cost) = cost(tower, state, at, passing)
            {
                arrivals.set(to, direction);
                let length = if is_best_avoided(tower, state, at) { DETOUR } else { 1 };
                frontier.push(Reverse((paid + cost, steps + length, to)));
            }
        }
    }
    None
}

fn is_best_avoided(tower: &Tower, state: &State, at: Pos) -> bool {
    collectible(state.thing_at(tower, at)).is_some_and(|loot| is_punished(&loot.gives(), tower.ability_examples()))
}

/// The cells of the hero's floor that he can walk to for nothing without leaving it.
pub fn free_cells(tower: &Tower, state: &State) -> FxHashSet<Pos> {
    let mut found = FxHashSet::from_iter([state.pos]);
    let mut waiting = vec![state.pos];
    while let Some(from) = waiting.pop() {
        for at in tower.neighbours(from) {
            if landing(tower, state, at) == at && is_free(tower, state, at) && found.insert(at) {
                waiting.push(at);
            }
        }
    }
    found
}
