//! A turn: what an action would meet, and carrying that out.

use super::action::{Action, Refusal};
use super::apply::apply;
use super::combat::Combat;
use super::door::Unlock;
use super::effect::{Effects, Fact};
use super::encounter::{Encounter, Seeding};
use super::hazard::Movement;
use super::odds::could_kill;
use super::pickup::Pickup;
use super::shop::Purchase;
use super::stairs::Climb;
use super::state::State;
use super::talk::Talk;
use super::tools::ToolUse;
use crate::tower::definition::{Direction, Pos, Thing, Tower};

/// What an action would meet, or why it is refused.
pub fn plan(tower: &Tower, state: &State, action: Action) -> Result<Encounter, Refusal> {
    if state.won {
        return Err(Refusal::AlreadyWon);
    }
    if state.is_defeated() {
        return Err(Refusal::Defeated);
    }
    match action {
        Action::Move(direction) => plan_move(tower, state, direction),
        Action::Use(tool, direction) => ToolUse::plan(tower, state, tool, direction).map(Encounter::Tool),
        Action::Buy(direction, ware) => {
            let seller = tower.beside(state.pos, direction).ok_or(Refusal::NotOnOffer)?;
            Purchase::plan(tower, state, seller, ware).map(Encounter::Shop)
        }
        Action::Seed(seed) if tower.has_chance() && state.seed.is_none() => {
            Ok(Encounter::Seed(Seeding { at: state.pos, seed }))
        }
        Action::Seed(_) => Err(Refusal::NoSeedWanted),
    }
}

fn plan_move(tower: &Tower, state: &State, direction: Direction) -> Result<Encounter, Refusal> {
    let at = tower.beside(state.pos, direction).ok_or(Refusal::Wall)?;
    let onto_floor = || Movement::plan_unless_fatal(tower, state, at, state.hero.hp).map(Encounter::Movement);
    let Some(kind) = state.kind_id_at(tower, at) else { return onto_floor() };
    let talk = || Ok(Encounter::Talk(Talk::plan(tower, at, kind, direction)));
    match tower.kind(kind).thing {
        Thing::Wall => Err(Refusal::Wall),
        Thing::Floor => onto_floor(),
        Thing::StairsUp | Thing::StairsDown => Ok(Encounter::Stairs(Climb::plan(tower, state, at, kind))),
        Thing::Loot(loot) => Pickup::plan(tower, state, at, kind, loot).map(Encounter::Pickup),
        Thing::Door(color) => Unlock::plan(tower, state, at, kind, color).map(Encounter::Door),
        Thing::Gate(_) => Err(Refusal::Guarded { guards: state.guards_of(tower, at).len() }),
        Thing::Monster(_) => Combat::plan(tower, state, at, kind).map(Encounter::Combat),
        Thing::Sage(_) if state.bought(at, 0) > 0 => talk(),
        Thing::Trader(_) | Thing::Merchant(_) => talk(),
        Thing::Shop(_) | Thing::Sage(_) => Purchase::plan(tower, state, at, 0).map(Encounter::Shop),
    }
}

/// Applies the effects of an encounter that [`plan`] gave for this state.
#[inline]
pub fn resolve(tower: &Tower, state: &mut State, encounter: &Encounter, mut on_fact: impl FnMut(Fact)) {
    let mut effects = Effects::new();
    encounter.add_effects(tower, state, &mut effects);
    for &effect in &effects {
        apply(tower, state, effect, &mut on_fact);
    }
}

/// Plans an action and resolves it, for callers that have no use for the facts.
pub fn step(tower: &Tower, state: &mut State, action: Action) -> Result<Encounter, Refusal> {
    let planned = plan(tower, state, action);
    if let Ok(encounter) = &planned {
        resolve(tower, state, encounter, |_| {});
    }
    planned
}

/// The monster's cell, if an action would begin a fight under chance that could kill the hero.
pub fn risk(tower: &Tower, state: &State, action: Action) -> Option<Pos> {
    if tower.has_chance()
        && let Ok(Encounter::Combat(combat)) = plan(tower, state, action)
        && could_kill(tower, state, combat.movement.at)
    {
        Some(combat.movement.at)
    } else {
        None
    }
}
