//! The messages of a turn, in the order in which they are written.

use bevy::prelude::*;

use crate::tower::history::UndoGroup;
use crate::tower::rules::{
    Action, Climb, Combat, Encounter, Opening, Pickup, Purchase, Refusal, Stride, ToolUse, Unlock,
};

#[derive(Message, Clone, Copy, Debug)]
pub struct MoveAttempted {
    pub action: Action,
    pub group: UndoGroup,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct StrideEvent(pub Stride);

#[derive(Message, Clone, Copy, Debug)]
pub struct CombatEvent(pub Combat);

#[derive(Message, Clone, Copy, Debug)]
pub struct PickupEvent(pub Pickup);

#[derive(Message, Clone, Copy, Debug)]
pub struct DoorEvent(pub Unlock);

#[derive(Message, Clone, Copy, Debug)]
pub struct StairsEvent(pub Climb);

#[derive(Message, Clone, Copy, Debug)]
pub struct ShopEvent(pub Purchase);

#[derive(Message, Clone, Copy, Debug)]
pub struct ToolEvent(pub ToolUse);

#[derive(Message, Clone, Copy, Debug)]
pub struct OpeningEvent(pub Opening);

#[derive(Message, Clone, Copy, Debug)]
pub struct Refused {
    pub refusal: Refusal,
    /// `None` when a click was refused before the hero set out.
    pub action: Option<Action>,
}

/// An encounter that has changed the state.
#[derive(Message, Clone, Copy, Debug, Deref)]
pub struct Resolved(pub Encounter);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MoveAttempted>()
        .add_message::<StrideEvent>()
        .add_message::<CombatEvent>()
        .add_message::<PickupEvent>()
        .add_message::<DoorEvent>()
        .add_message::<StairsEvent>()
        .add_message::<ShopEvent>()
        .add_message::<ToolEvent>()
        .add_message::<OpeningEvent>()
        .add_message::<Refused>()
        .add_message::<Resolved>();
}
