//! Flying to a floor that the hero has visited.

use super::action::Refusal;
use super::script::{Fuel, Scope};
use super::state::{State, Variable};
use crate::tower::definition::{Function, Node, Pos, Power, Tower};

/// Where a flight to a floor would end.
pub fn flight_to(tower: &Tower, state: &State, floor: u16) -> Result<Pos, Refusal> {
    if !state.has_power(tower, Power::Flight) {
        return Err(Refusal::NoFlight);
    }
    let fuel = Fuel::for_move();
    let scope = Scope::new(tower, state, state.pos, &fuel);
    let takeoff = tower.floor_entry(state.pos.floor).and_then(|entry| entry.takeoff.as_ref());
    if !scope.holds(takeoff) || !scope.holds(tower.options().flight_if.as_ref()) {
        return Err(Refusal::NoTakeoff);
    }
    if !tower.all_floors().contains(&floor) || !state.visited.contains(floor) {
        return Err(Refusal::NoLanding);
    }
    let landing = match tower.floor_entry(floor).and_then(|entry| entry.landing.as_ref()) {
        Some(landing) => Scope { here: Pos { floor, ..state.pos }, ..scope }.pos(landing),
        None => usual_landing(tower, state, floor).or_else(|| scope.pos_of(state.variable(Variable::LeftAt(floor)))),
    };
    landing.ok_or(Refusal::NoLanding)
}

/// Whether the floor's `landing` goes by `left_at`.
pub(super) fn lands_where_he_left(tower: &Tower, floor: u16) -> bool {
    let Some(landing) = tower.floor_entry(floor).and_then(|entry| entry.landing.as_ref()) else { return false };
    let mut does = false;
    landing.root().visit(&mut |node| does |= matches!(node, Node::Call(Function::LeftAt, _)));
    does
}

/// The stairs by which he would have come on foot.
fn usual_landing(tower: &Tower, state: &State, floor: u16) -> Option<Pos> {
    let target = tower.floor(floor);
    if floor >= state.pos.floor {
        target.stairs_down.or(target.stairs_up)
    } else {
        target.stairs_up.or(target.stairs_down)
    }
}
