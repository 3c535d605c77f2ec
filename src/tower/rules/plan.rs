//! What an action would meet, or why it is refused.

use super::odds::could_kill;
use super::{Climb, Combat, Encounter, Pickup, Purchase, State, Stride, ToolUse, Unlock};
use crate::tower::definition::{Direction, Good, KeyColor, Pos, Thing, Tool, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    /// Only a tool that is aimed has a direction.
    Use(Tool, Option<Direction>),
    /// A ware, from 0, of the seller that way.
    Buy(Direction, u8),
    /// Begins a game under chance. As the first action, it lets one history hold games of any seed.
    Seed(u64),
}

impl Action {
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Move(direction) | Self::Buy(direction, _) => Some(direction),
            Self::Use(_, direction) => direction,
            Self::Seed(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Wall,
    NoKey(KeyColor),
    Guarded {
        guards: usize,
    },
    TooWeak {
        at: Pos,
        atk: u64,
        needed: u64,
    },
    Fatal {
        at: Pos,
        hp: u64,
        loss: u64,
    },
    FatalStep {
        hp: u64,
        loss: u64,
    },
    TooPoor {
        good: Good,
        held: u64,
        price: u64,
    },
    NotOnOffer,
    NoTool(Tool),
    NoTarget(Tool),
    /// The hero has moved against someone who only talks, or who waits for him to choose a ware.
    Greeted {
        at: Pos,
        direction: Direction,
    },
    NoSeedWanted,
    AlreadyWon,
    Defeated,
}

/// The seed of a game's rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub at: Pos,
    pub seed: u64,
}

impl Opening {
    pub fn resolve(&self, state: &mut State) {
        state.seed = Some(self.seed);
    }
}

pub fn plan(tower: &Tower, state: &State, action: Action) -> Result<Encounter, Refusal> {
    let target = action.direction().map_or(Some(state.pos), |direction| tower.beside(state.pos, direction));
    match action {
        _ if state.won => Err(Refusal::AlreadyWon),
        _ if state.is_defeated() => Err(Refusal::Defeated),
        Action::Move(direction) => move_against(tower, state, target.ok_or(Refusal::Wall)?, direction),
        Action::Use(tool, direction) => {
            let target = target.filter(|_| tool.is_aimed() == direction.is_some());
            ToolUse::plan(tower, state, tool, target).map(Encounter::Tool)
        }
        Action::Buy(_, ware) => {
            Purchase::plan(tower, state, target.ok_or(Refusal::NotOnOffer)?, ware).map(Encounter::Shop)
        }
        Action::Seed(seed) if tower.has_chance() && state.seed.is_none() => {
            Ok(Encounter::Opening(Opening { at: state.pos, seed }))
        }
        Action::Seed(_) => Err(Refusal::NoSeedWanted),
    }
}

fn move_against(tower: &Tower, state: &State, at: Pos, direction: Direction) -> Result<Encounter, Refusal> {
    match *state.thing_at(tower, at) {
        Thing::Wall => Err(Refusal::Wall),
        Thing::Floor => Stride::survive(tower, state, at, state.hero.hp).map(Encounter::Stride),
        Thing::StairsUp | Thing::StairsDown => Ok(Encounter::Stairs(Climb::plan(tower, state, at))),
        Thing::Loot(loot) => Pickup::plan(tower, state, at, loot).map(Encounter::Pickup),
        Thing::Door(color) => Unlock::plan(tower, state, at, color).map(Encounter::Door),
        Thing::Gate(_) => Err(Refusal::Guarded { guards: state.guards_of(tower, at).len() }),
        Thing::Monster(ref monster) => Combat::plan(tower, state, at, monster).map(Encounter::Combat),
        Thing::Sage(_) if state.bought(at, 0) > 0 => Err(Refusal::Greeted { at, direction }),
        Thing::Trader(_) | Thing::Merchant(_) => Err(Refusal::Greeted { at, direction }),
        Thing::Shop(_) | Thing::Sage(_) => Purchase::plan(tower, state, at, 0).map(Encounter::Shop),
    }
}

/// Plans an action and resolves it.
pub fn step(tower: &Tower, state: &mut State, action: Action) -> Result<Encounter, Refusal> {
    let encounter = plan(tower, state, action)?;
    match &encounter {
        Encounter::Stride(stride) => stride.resolve(state),
        Encounter::Combat(combat) => combat.resolve(tower, state),
        Encounter::Pickup(pickup) => pickup.resolve(tower, state),
        Encounter::Door(unlock) => unlock.resolve(tower, state),
        Encounter::Stairs(climb) => climb.resolve(state),
        Encounter::Shop(purchase) => purchase.resolve(state),
        Encounter::Tool(used) => used.resolve(tower, state),
        Encounter::Opening(opening) => opening.resolve(state),
    }
    Ok(encounter)
}

/// The monster's cell, if an action would begin a fight under chance that could kill the hero.
pub fn risk(tower: &Tower, state: &State, action: Action) -> Option<Pos> {
    let at = tower.has_chance().then(|| plan(tower, state, action))?.ok()?.at();
    let monster = state.thing_at(tower, at).monster().filter(|_| matches!(action, Action::Move(_)))?;
    could_kill(tower, state, at, monster).then_some(at)
}
