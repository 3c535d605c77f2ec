//! The messages of a turn, in the order in which they are written.

use bevy::prelude::*;

use crate::tower::definition::{Direction, Pos};
use crate::tower::history::UndoGroup;
use crate::tower::rules::{
    Action, Climb, Combat, Encounter, Opening, Pickup, Purchase, Refusal, Stride, ToolUse, Unlock,
};

#[derive(Message, Clone, Copy, Debug)]
pub struct MoveAttempted {
    pub action: Action,
    pub group: UndoGroup,
}

/// A move was held back, since it begins a fight on this cell that could kill.
#[derive(Message, Clone, Copy, Debug)]
pub struct RiskFound {
    pub action: Action,
    pub at: Pos,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct StepEvent(pub Stride);

#[derive(Message, Clone, Copy, Debug)]
pub struct CombatEvent {
    pub monster: Entity,
    pub combat: Combat,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct PickupEvent {
    pub item: Entity,
    pub pickup: Pickup,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct DoorEvent {
    pub door: Entity,
    pub unlock: Unlock,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct StairsEvent(pub Climb);

#[derive(Message, Clone, Copy, Debug)]
pub struct ShopEvent(pub Purchase);

/// The hero has moved against someone who only talks, or who waits for him to choose a ware.
#[derive(Message, Clone, Copy, Debug)]
pub struct TalkEvent {
    pub at: Pos,
    pub direction: Direction,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct ToolEvent {
    /// `None` for a wall, and for a tool that is not aimed.
    pub target: Option<Entity>,
    pub used: ToolUse,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct SeedEvent(pub Opening);

#[derive(Message, Clone, Copy, Debug)]
pub struct Refused {
    pub refusal: Refusal,
    /// `None` when a click was refused before the hero set out.
    pub action: Option<Action>,
}

impl Refused {
    pub fn unmoved(refusal: Refusal) -> Self {
        Self { refusal, action: None }
    }
}

/// An encounter that has changed the state, and is now in the history.
#[derive(Message, Clone, Copy, Debug, Deref)]
pub struct Resolved(pub Encounter);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MoveAttempted>()
        .add_message::<RiskFound>()
        .add_message::<StepEvent>()
        .add_message::<CombatEvent>()
        .add_message::<PickupEvent>()
        .add_message::<DoorEvent>()
        .add_message::<StairsEvent>()
        .add_message::<ShopEvent>()
        .add_message::<TalkEvent>()
        .add_message::<ToolEvent>()
        .add_message::<SeedEvent>()
        .add_message::<Refused>()
        .add_message::<Resolved>();
}
