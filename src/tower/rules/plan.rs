//! What an action would meet. It reads the game and never changes it.

use super::action::{Action, Refusal};
use super::combat::Combat;
use super::deed::{Act, Deed};
use super::door::Unlock;
use super::encounter::{Encounter, Seeding};
use super::flight::flight_to;
use super::hazard::{Movement, Way};
use super::pickup::Pickup;
use super::script::{Sight, would_fire};
use super::shop::Purchase;
use super::stairs::{Climb, portal};
use super::state::State;
use super::talk::Talk;
use super::terrain::can_pass;
use super::tools::ToolUse;
use super::{boxes, dash};
use crate::tower::definition::{Direction, Event, KindId, Pos, Thing, Tower};

/// What an action meets first, before any trigger has had its say.
#[inline]
pub(super) fn first_encounter(
    tower: &Tower,
    state: &State,
    action: Action,
    sight: Sight,
) -> Result<Encounter, Refusal> {
    if state.won {
        return Err(Refusal::AlreadyWon);
    }
    if state.is_defeated() {
        return Err(Refusal::Defeated);
    }
    if state.is_asked() && !matches!(action, Action::Choose(_) | Action::Answer(_) | Action::Seed(_)) {
        return Err(Refusal::MustAnswer);
    }
    match action {
        Action::Move(direction) => plan_move(tower, state, direction, sight),
        Action::Use(tool, direction) => ToolUse::plan(tower, state, tool, direction).map(Encounter::Tool),
        Action::Buy(direction, ware) => {
            let seller = tower.beside(state.pos, direction).filter(|_| can_pass(tower, state, state.pos, direction));
            Purchase::plan(tower, state, seller.ok_or(Refusal::NotOnOffer)?, ware).map(Encounter::Shop)
        }
        Action::Seed(seed) if tower.has_chance() && state.seed.is_none() => {
            Ok(Encounter::Seed(Seeding { at: state.pos, seed }))
        }
        Action::Seed(_) => Err(Refusal::NoSeedWanted),
        Action::Turn(_) if tower.is_basic() => Err(Refusal::NotInThisTower),
        Action::Turn(direction) => Ok(Encounter::Act(Act::on_the_spot(state, None, Deed::Turn(direction)))),
        Action::Cross(direction) => plan_crossing(tower, state, direction).map(Encounter::Movement),
        Action::Reach(direction) => plan_reach(tower, state, direction, sight).map(Encounter::Pickup),
        Action::Dash { row, col } => dash::plan(tower, state, Pos { row, col, ..state.pos }).map(Encounter::Movement),
        Action::UseItem(item, direction) => Act::plan_use(tower, state, item, direction).map(Encounter::Act),
        Action::Equip(item) => Act::plan_equip(tower, state, item).map(Encounter::Act),
        Action::Unequip(item) => Act::plan_unequip(tower, state, item).map(Encounter::Act),
        Action::Fly(floor) => {
            Ok(Encounter::Act(Act { at: flight_to(tower, state, floor)?, kind: None, deed: Deed::Fly }))
        }
        Action::Choose(index) => Act::plan_choice(tower, state, index).map(Encounter::Act),
        Action::Answer(number) => Act::plan_answer(tower, state, number).map(Encounter::Act),
    }
}

/// The next cell that way, unless the map ends or terrain bars it.
#[inline]
fn next_cell(tower: &Tower, state: &State, direction: Direction) -> Result<Pos, Refusal> {
    let at = tower.beside(state.pos, direction).ok_or(Refusal::Wall)?;
    if can_pass(tower, state, state.pos, direction) { Ok(at) } else { Err(Refusal::Blocked) }
}

pub(super) fn plan_move(
    tower: &Tower,
    state: &State,
    direction: Direction,
    sight: Sight,
) -> Result<Encounter, Refusal> {
    let at = next_cell(tower, state, direction)?;
    if !tower.is_basic()
        && let Some(act) = triggered_act(tower, state, at, sight)
    {
        return Ok(Encounter::Act(act));
    }
    let onto_floor = || Movement::plan_unless_fatal(tower, state, at, state.hero.hp).map(Encounter::Movement);
    let Some(kind) = state.kind_id_at(tower, at) else { return onto_floor() };
    let talk = || Ok(Encounter::Talk(Talk::plan(tower, at, kind, direction)));
    match &tower.kind(kind).thing {
        Thing::Wall => Err(Refusal::Wall),
        Thing::Floor => onto_floor(),
        Thing::Terrain(terrain) if terrain.solid => Err(Refusal::Wall),
        Thing::Terrain(_) if portal(tower, state, at).is_none() => onto_floor(),
        Thing::StairsUp | Thing::StairsDown | Thing::Terrain(_) => {
            Ok(Encounter::Stairs(Climb::plan(tower, state, at, kind)))
        }
        Thing::Loot(_) => Pickup::plan(tower, state, at, kind).map(Encounter::Pickup),
        Thing::Lock(lock) if lock.secret && sight == Sight::Known => Err(Refusal::Wall),
        Thing::Door(_) | Thing::Lock(_) => Unlock::plan(tower, state, at, kind).map(Encounter::Door),
        Thing::Gate(_) => match state.guards_of(tower, at).len() {
            0 => Err(Refusal::Locked(kind)),
            guards => Err(Refusal::Guarded { guards }),
        },
        Thing::Monster(_) => Combat::plan(tower, state, at, kind).map(Encounter::Combat),
        Thing::Box(_) => plan_push(tower, state, at, kind, direction).map(Encounter::Act),
        Thing::Sage(_) if state.bought(tower, at, 0) > 0 => talk(),
        Thing::Trader(_) | Thing::Merchant(_) => talk(),
        Thing::Shop(_) | Thing::Sage(_) => Purchase::plan(tower, state, at, 0).map(Encounter::Shop),
    }
}

/// A trigger may stand in for what is on a cell, or come before its fight.
fn triggered_act(tower: &Tower, state: &State, at: Pos, sight: Sight) -> Option<Act> {
    let kind = state.occupant(tower, at);
    let fires = |event| would_fire(tower, state, sight, event, at, kind);
    if fires(Event::Bump) {
        Some(Act { at, kind, deed: Deed::Bump })
    } else if state.monster_at(tower, at).is_some() && fires(Event::BeforeFight) {
        Some(Act { at, kind, deed: Deed::Challenge })
    } else {
        None
    }
}

fn plan_push(tower: &Tower, state: &State, at: Pos, kind: KindId, direction: Direction) -> Result<Act, Refusal> {
    boxes::push(tower, state, at, direction)?;
    Ok(Act { at, kind: Some(kind), deed: Deed::Push })
}

fn plan_crossing(tower: &Tower, state: &State, direction: Direction) -> Result<Movement, Refusal> {
    let at = next_cell(tower, state, direction)?;
    if !portal(tower, state, at).is_some_and(|portal| portal.crossable) {
        return Err(Refusal::Blocked);
    }
    Ok(Movement { way: Way::Cross, ..Movement::plan(tower, state, at, state.hero.hp) })
}

fn plan_reach(tower: &Tower, state: &State, direction: Direction, sight: Sight) -> Result<Pickup, Refusal> {
    if !tower.options().reach {
        return Err(Refusal::NotInThisTower);
    }
    let at = next_cell(tower, state, direction)?;
    let kind = state.occupant(tower, at).filter(|_| triggered_act(tower, state, at, sight).is_none());
    let kind = kind.ok_or(Refusal::NothingToTake)?;
    let loot = tower.loot_on(kind, at.floor).ok_or(Refusal::NothingToTake)?;
    Ok(Pickup { kind, movement: Movement::staying(at), loot })
}
