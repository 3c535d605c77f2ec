//! Ways across the tower. They are lists of ordinary actions, so following one cannot bypass a rule.
//! They are found and forecast without the tower's secrets.

mod cost;
mod search;

use std::cell::Cell;

use rustc_hash::FxHashSet;

use super::definition::{Direction, FloorSet, Pos, Resources, Tower};
use super::rules::{self, Action, Fact, Intent, Refusal, State, can_pass, landing};
use cost::Passing;
pub use cost::{collectible, is_free, is_free_loot};
use search::{Leg, end_of_crossing, end_of_move, search};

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
    let floors = if target.floor == state.pos.floor { FloorSet::only(target.floor) } else { state.visited };
    let is_target = |at: Pos| at == target || (at.floor != target.floor && landing(tower, state, at) == target);
    let way = search(tower, state, floors, Passing::Anything, is_target)?;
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

/// Picks up everything that is free to reach on `floors`, the hero's own floor first. Gives the moves made.
pub fn gather(tower: &Tower, state: &mut State, floors: FloorSet) -> Vec<Action> {
    let home = state.pos;
    let mut moves = Vec::new();
    // An event may keep the hero from a piece of loot, or put it back, so each is tried only once.
    let mut tried = FxHashSet::default();
    while let Some((loot, way)) = nearest_loot(tower, state, floors, &tried) {
        if !tower.is_basic() {
            tried.insert(loot);
            if !is_safe_errand(tower, state, &way, home, floors) {
                continue;
            }
        }
        if follow(tower, state, &way).is_err() {
            break;
        }
        moves.extend(way);
    }
    moves
}

/// Its cell, and the way to it.
fn nearest_loot(tower: &Tower, state: &State, floors: FloorSet, tried: &FxHashSet<Pos>) -> Option<(Pos, Vec<Action>)> {
    let found = Cell::new(state.pos);
    let is_wanted = |at| {
        found.set(at);
        is_free_loot(tower, state, at) && !tried.contains(&at)
    };
    let nearest_on = |floors| free_way(tower, state, floors, is_wanted);
    let way = nearest_on(FloorSet::only(state.pos.floor)).or_else(|| nearest_on(floors))?;
    Some((found.get(), way))
}

/// Whether a way loses nothing, sets off nothing that the player knows of, and leaves him a free way home.
fn is_safe_errand(tower: &Tower, state: &State, way: &[Action], home: Pos, floors: FloorSet) -> bool {
    let mut after = state.clone();
    let mut is_quiet = true;
    for &action in way {
        let watch = |fact: Fact| is_quiet &= !fact.is_surprise() && !matches!(fact, Fact::Lost(..));
        if rules::step_as_seen(tower, &mut after, action, watch).is_err() {
            return false;
        }
    }
    let is_home = |at| at == home || landing(tower, &after, at) == home;
    is_quiet && !after.is_asked() && (after.pos == home || free_way(tower, &after, floors, is_home).is_some())
}

/// Makes the moves as the player would foresee them.
pub fn follow(tower: &Tower, state: &mut State, way: &[Action]) -> Result<(), Refusal> {
    for &action in way {
        rules::step_as_seen(tower, state, action, |_| {})?;
    }
    Ok(())
}

/// The moves that collect everything free on the visited floors and end on the floor where they began.
/// While each step costs, nothing is free.
pub fn collect(tower: &Tower, state: &State) -> Vec<Action> {
    if rules::poison_per_step(tower, state) > 0 {
        return Vec::new();
    }
    let mut after = state.clone();
    let mut moves = gather(tower, &mut after, state.visited);
    if after.pos.floor != state.pos.floor {
        let is_back = |at| landing(tower, &after, at) == state.pos && is_free(tower, &after, at);
        moves.extend(free_way(tower, &after, state.visited, is_back).unwrap_or_default());
    }
    moves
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
