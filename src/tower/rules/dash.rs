//! Going to a cell of the same floor in one move, where nothing is in the way.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::action::Refusal;
use super::hazard::{Harm, Movement, Threat, Way, hazard, retreat, threats};
use super::script::{Sight, has_own_trigger};
use super::stairs::{landing, portal};
use super::state::State;
use super::terrain::{afflictions, can_pass, slides};
use crate::tower::definition::{Direction, Pos, Tower};

pub(super) fn plan(tower: &Tower, state: &State, to: Pos) -> Result<Movement, Refusal> {
    if !tower.options().dash {
        return Err(Refusal::NotInThisTower);
    }
    let is_clear = |at| {
        let is_empty = state.thing_at(tower, at).loot().is_none();
        is_empty && is_harmless(tower, state, at) && !has_own_trigger(tower, state, Sight::Everything, at)
    };
    let steps = *distances(tower, state, is_clear).get(&to).ok_or(Refusal::Blocked)?;
    Ok(Movement { way: Way::Dash { steps }, ..Movement::harmless(to) })
}

/// The hero's cell, and those that harmless bare floor joins to it.
pub(super) fn cells_in_reach(tower: &Tower, state: &State) -> Vec<Pos> {
    let is_bare = |at| state.occupant(tower, at).is_none() && is_harmless(tower, state, at);
    if is_bare(state.pos) { distances(tower, state, is_bare).into_keys().collect() } else { vec![state.pos] }
}

fn is_harmless(tower: &Tower, state: &State, at: Pos) -> bool {
    let stays = portal(tower, state, at).map_or_else(|| landing(tower, state, at) == at, |portal| portal.crossable);
    let threats = threats(tower, state, at);
    let moves_a_monster = |threat: &Threat| {
        let backs_away =
            matches!(threat.harm, Harm::Repulse(_)) && retreat(tower, state, at, threat.sources[0]).is_some();
        backs_away || threat.harm == Harm::Capture
    };
    !state.thing_at(tower, at).is_solid()
        && stays
        && !slides(tower, state, at)
        && hazard(state.hero.hp, threats.iter().map(|threat| threat.harm)) == 0
        && !threats.iter().any(moves_a_monster)
        && afflictions(tower, state, at).is_empty()
}

fn distances(tower: &Tower, state: &State, is_open: impl Fn(Pos) -> bool) -> FxHashMap<Pos, u16> {
    let mut distances = FxHashMap::from_iter([(state.pos, 0)]);
    let mut waiting = VecDeque::from([state.pos]);
    while let Some(from) = waiting.pop_front() {
        for direction in Direction::ALL {
            if let Some(to) = tower.beside(from, direction)
                && !distances.contains_key(&to)
                && can_pass(tower, state, from, direction)
                && is_open(to)
            {
                distances.insert(to, distances[&from] + 1);
                waiting.push_back(to);
            }
        }
    }
    distances
}
