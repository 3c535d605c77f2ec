//! Ways across the tower. They are lists of ordinary actions, so following one cannot bypass a rule.
//! They are found and forecast without the tower's secrets.

mod collect;
mod cost;
mod search;
mod shopping;

use std::cell::RefCell;

use rustc_hash::FxHashSet;

use super::definition::{Direction, FloorSet, Pos, Resources, Thing, Tower};
use super::rules::{self, Action, Fact, Intent, Refusal, State, can_pass, landing};
pub use collect::{Collecting, collect, gather};
use cost::{Passing, cost};
pub use cost::{collectible, is_best_avoided, is_free, is_free_loot, is_free_step_to};
use search::{Leg, end_of_crossing, end_of_move, search};
pub use shopping::{Counter, Order, Spree, counters, spree, ways_to_choose};

/// A way to a cell, and what following it would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trip {
    pub moves: Vec<Action>,
    /// The cell that each move is made against.
    pub cells: Vec<Pos>,
    /// Where the hero should be after each move, as far as the first that is refused.
    pub stands: Vec<Pos>,
    /// Whether its last move is against a wall or solid terrain. That is worth trying, and `outcome` leaves it out.
    pub ends_in_bump: bool,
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
    let floors = floors_towards(state, target.floor);
    let is_target = |at: Pos| at == target || (at.floor != target.floor && landing(tower, state, at) == target);
    let way = search(tower, state, floors, |at| cost(tower, state, at, Passing::Anything), is_target)?;
    let (last, earlier) = way.split_last()?;
    let mut legs = Vec::new();
    let mut obstacles = 0;
    for &leg in earlier {
        legs.push(leg);
        if !is_free(tower, state, leg.at) {
            obstacles += 1;
        }
        // The first move only clears the cell.
        if tower.options().stay_put && state.thing_at(tower, leg.at).is_solid() {
            legs.push(leg);
        }
    }
    legs.push(*last);
    let cells = legs.iter().map(|leg| leg.at).collect();
    let mut trip = Trip {
        moves: actions(legs),
        cells,
        stands: Vec::new(),
        ends_in_bump: false,
        obstacles,
        spent: Resources::default(),
        outcome: Err(Refusal::Wall),
    };
    trip.outcome = trip.try_moves(tower, state.clone());
    Some(trip)
}

/// The floors over which a walk to one of them may lead.
pub fn floors_towards(state: &State, floor: u16) -> FloorSet {
    if floor == state.pos.floor {
        return FloorSet::only(floor);
    }
    let mut floors = state.visited;
    floors.insert(floor);
    floors
}

impl Trip {
    /// Notes what the moves spend and where they lead, as far as the first that is refused.
    fn try_moves(&mut self, tower: &Tower, mut state: State) -> Result<State, Refusal> {
        for (index, &action) in self.moves.iter().enumerate() {
            let mut lost = Resources::default();
            let played = rules::step_as_seen(tower, &mut state, action, |fact| {
                if let Fact::Lost(good, amount) = fact {
                    lost[good] = lost[good].saturating_add(amount);
                }
            });
            let is_last = index + 1 == self.moves.len();
            if is_last && played == Err(Refusal::Wall) && !tower.is_basic() {
                self.ends_in_bump = true;
            } else {
                played?;
            }
            self.spent = self.spent.plus(&lost);
            self.stands.push(state.pos);
        }
        Ok(state)
    }
}

/// The shortest free way over `floors` that ends with a move against a wanted cell.
pub fn free_way(tower: &Tower, state: &State, floors: FloorSet, wanted: impl Fn(Pos) -> bool) -> Option<Vec<Action>> {
    search(tower, state, floors, |at| cost(tower, state, at, Passing::FreeCells), wanted).map(actions)
}

/// A free way, or else the one through the least harm. It tries the floors between here and `floor` first, for speed.
pub fn direct_way(tower: &Tower, state: &State, floor: u16, wanted: impl Fn(Pos) -> bool) -> Option<Vec<Action>> {
    let through_hazards = |at| cost(tower, state, at, Passing::Hazards);
    free_way(tower, state, FloorSet::between(state.pos.floor, floor), &wanted)
        .or_else(|| search(tower, state, tower.all_floors().into(), through_hazards, &wanted).map(actions))
}

/// The [`direct_way`] to an intent's cell, ending with the action that carries it out.
pub fn way_for(tower: &Tower, state: &State, intent: Intent) -> Option<Vec<Action>> {
    let target = match intent {
        Intent::Use(tool) => return Some(vec![Action::Use(tool, None)]),
        Intent::Enter(at) | Intent::Buy(at, _) | Intent::UseOn(_, at) => at,
        Intent::UseItem(..) | Intent::Equip(_) | Intent::Choose(..) => return None,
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
            Intent::UseItem(..) | Intent::Equip(_) | Intent::Choose(..) => {}
        }
    }
    way
}

/// Makes the moves as the player would foresee them.
pub fn follow(tower: &Tower, state: &mut State, way: &[Action]) -> Result<(), Refusal> {
    for &action in way {
        rules::step_as_seen(tower, state, action, |_| {})?;
    }
    Ok(())
}

/// The loot that the hero could walk to for nothing, the nearest first.
pub fn free_loot(tower: &Tower, state: &State) -> Vec<Pos> {
    let mut loot = free_to_face(tower, state, tower.all_floors().into());
    loot.retain(|&at| is_free_loot(tower, state, at));
    loot
}

/// Every cell other than bare floor and walls that the hero could move against after a free walk, the nearest first.
pub fn free_to_face(tower: &Tower, state: &State, floors: FloorSet) -> Vec<Pos> {
    let found = RefCell::new(Vec::new());
    free_way(tower, state, floors, |at| {
        if !matches!(state.thing_at(tower, at), Thing::Floor | Thing::Wall) {
            found.borrow_mut().push(at);
        }
        false
    });
    let mut cells = found.into_inner();
    let mut listed = FxHashSet::default();
    cells.retain(|&at| listed.insert(at));
    cells
}

fn actions(way: Vec<Leg>) -> Vec<Action> {
    way.into_iter().map(|leg| leg.action).collect()
}

/// The cells of the hero's floor that he can walk to for nothing without leaving it.
pub fn free_cells(tower: &Tower, state: &State) -> FxHashSet<Pos> {
    let mut found = FxHashSet::from_iter([state.pos]);
    let mut waiting = vec![state.pos];
    while let Some(from) = waiting.pop() {
        for direction in Direction::ALL {
            let Some(at) = tower.beside(from, direction) else { continue };
            if !can_pass(tower, state, from, direction) || !is_free(tower, state, at) {
                continue;
            }
            for to in
                [end_of_move(tower, state, at, direction), end_of_crossing(tower, state, at)].into_iter().flatten()
            {
                if to.floor == from.floor && found.insert(to) {
                    waiting.push(to);
                }
            }
        }
    }
    found
}
