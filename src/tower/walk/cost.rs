//! What passing a cell weighs, as far as the player can know.

use crate::tower::definition::{Loot, Pos, Thing, Tower};
use crate::tower::rules::{self, FightContext, State};
use crate::tower::rules::{afflictions, can_open, expected_fight, has_known_trigger, is_punished, threats};

/// What each of these weighs against lost HP when choosing a way through.
const DOOR_COST: u64 = 100;
const KEYLESS_DOOR_COST: u64 = 1000;
const AFFLICTION_COST: u64 = 1000;
const TRIGGER_COST: u64 = 100;
const IMPASSABLE_COST: u64 = 1 << 40;

/// What a way may go through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Passing {
    FreeCells,
    Hazards,
    Anything,
}

/// What can be picked up in passing. The treasure cannot, since it ends the game.
pub fn collectible(thing: &Thing) -> Option<Loot> {
    thing.loot().filter(|&loot| loot != Loot::Treasure)
}

pub fn is_free_loot(tower: &Tower, state: &State, at: Pos) -> bool {
    collectible(state.thing_at(tower, at)).is_some() && is_free(tower, state, at)
}

/// Whether stepping onto a cell costs nothing, apart from poison.
pub fn is_free(tower: &Tower, state: &State, at: Pos) -> bool {
    cost(tower, state, at, Passing::FreeCells).is_some()
}

/// Whether a step onto a cell costs nothing, and leaves the hero at `home`.
pub fn is_free_step_to(tower: &Tower, state: &State, at: Pos, home: Pos) -> bool {
    rules::landing(tower, state, at) == home && is_free(tower, state, at)
}

/// `None` if it may not be passed. Only a free cell weighs nothing.
pub(super) fn cost(tower: &Tower, state: &State, at: Pos, passing: Passing) -> Option<u64> {
    let of_thing = cost_of_thing(tower, state, at, passing)?;
    let of_step = cost_of_step(tower, state, at);
    if of_step > 0 && passing == Passing::FreeCells { None } else { Some(of_thing + of_step) }
}

fn cost_of_thing(tower: &Tower, state: &State, at: Pos, passing: Passing) -> Option<u64> {
    Some(match state.thing_at(tower, at) {
        Thing::Floor | Thing::StairsUp | Thing::StairsDown => 0,
        Thing::Loot(Loot::Item(_) | Loot::Key(_) | Loot::Tool(_) | Loot::Carried) => 0,
        Thing::Terrain(terrain) if !terrain.solid => 0,
        Thing::Wall | Thing::Terrain(_) | Thing::Box(_) | Thing::Loot(Loot::Treasure) => return None,
        Thing::Shop(_) | Thing::Sage(_) | Thing::Trader(_) | Thing::Merchant(_) => return None,
        Thing::Door(_) | Thing::Lock(_) | Thing::Gate(_) | Thing::Monster(_) if passing != Passing::Anything => {
            return None;
        }
        &Thing::Door(color) if state.hero.keys[color] > 0 => DOOR_COST,
        Thing::Lock(lock) if lock.secret => return None,
        Thing::Lock(lock) if can_open(tower, state, at, lock) => DOOR_COST,
        Thing::Door(_) | Thing::Lock(_) => KEYLESS_DOOR_COST,
        Thing::Gate(_) => IMPASSABLE_COST,
        Thing::Monster(monster) if monster.wins => return None,
        Thing::Monster(_) => match expected_fight(tower, FightContext::at(tower, state, at)?) {
            Some(fight) => fight.loss.min(IMPASSABLE_COST) + 1,
            None => IMPASSABLE_COST,
        },
    })
}

fn cost_of_step(tower: &Tower, state: &State, at: Pos) -> u64 {
    let mut cost = 0;
    let threats = threats(tower, state, at);
    if !threats.is_empty() {
        cost += rules::hazard(state.hero.hp, threats.iter().map(|threat| threat.harm)).min(IMPASSABLE_COST) + 1;
    }
    if !tower.is_basic() {
        if afflictions(tower, state, at).into_iter().any(|status| !state.has_status(status)) {
            cost += AFFLICTION_COST;
        }
        if has_known_trigger(tower, state, at) {
            cost += TRIGGER_COST;
        }
    }
    cost
}

/// Whether it is loot that some monster punishes.
pub fn is_best_avoided(tower: &Tower, state: &State, at: Pos) -> bool {
    collectible(state.thing_at(tower, at)).is_some_and(|loot| is_punished(&loot.gives(), tower.ability_examples()))
}
