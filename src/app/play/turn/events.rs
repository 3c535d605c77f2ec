//! The messages of a turn, in the order in which they are written.

use bevy::prelude::*;

use crate::tower::definition::Pos;
use crate::tower::history::UndoGroup;
use crate::tower::rules::{
    Act, Action, Climb, Combat, Encounter, Fact, Movement, Pickup, Purchase, Refusal, Seeding, Talk, ToolUse, Unlock,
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
pub struct MovementEvent(pub Movement);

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
    /// `None` for a false wall, which is part of the ground.
    pub door: Option<Entity>,
    pub unlock: Unlock,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct StairsEvent(pub Climb);

#[derive(Message, Clone, Copy, Debug)]
pub struct ShopEvent(pub Purchase);

/// The hero has moved against someone who only talks, or who waits for him to choose a ware.
#[derive(Message, Clone, Copy, Debug)]
pub struct TalkEvent(pub Talk);

#[derive(Message, Clone, Copy, Debug)]
pub struct ToolEvent {
    /// `None` for a wall, and for a tool that is not aimed.
    pub target: Option<Entity>,
    pub used: ToolUse,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct SeedEvent(pub Seeding);

/// The hero has done something whose effects are the tower's own.
#[derive(Message, Clone, Copy, Debug)]
pub struct ActEvent(pub Act);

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

/// One of the consequences of this turn's event.
#[derive(Message, Clone, Debug)]
pub struct Happened(pub Fact);

/// An encounter that has changed the state, and is now in the history.
#[derive(Message, Clone, Copy, Debug, Deref)]
pub struct Resolved(pub Encounter);

/// An event that the rules can resolve.
pub(super) trait EncounterEvent: Message {
    fn encounter(&self) -> Encounter;
}

impl EncounterEvent for MovementEvent {
    fn encounter(&self) -> Encounter {
        Encounter::Movement(self.0)
    }
}

impl EncounterEvent for CombatEvent {
    fn encounter(&self) -> Encounter {
        Encounter::Combat(self.combat)
    }
}

impl EncounterEvent for PickupEvent {
    fn encounter(&self) -> Encounter {
        Encounter::Pickup(self.pickup)
    }
}

impl EncounterEvent for DoorEvent {
    fn encounter(&self) -> Encounter {
        Encounter::Door(self.unlock)
    }
}

impl EncounterEvent for StairsEvent {
    fn encounter(&self) -> Encounter {
        Encounter::Stairs(self.0)
    }
}

impl EncounterEvent for ShopEvent {
    fn encounter(&self) -> Encounter {
        Encounter::Shop(self.0)
    }
}

impl EncounterEvent for TalkEvent {
    fn encounter(&self) -> Encounter {
        Encounter::Talk(self.0)
    }
}

impl EncounterEvent for ToolEvent {
    fn encounter(&self) -> Encounter {
        Encounter::Tool(self.used)
    }
}

impl EncounterEvent for SeedEvent {
    fn encounter(&self) -> Encounter {
        Encounter::Seed(self.0)
    }
}

impl EncounterEvent for ActEvent {
    fn encounter(&self) -> Encounter {
        Encounter::Act(self.0)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MoveAttempted>()
        .add_message::<RiskFound>()
        .add_message::<MovementEvent>()
        .add_message::<CombatEvent>()
        .add_message::<PickupEvent>()
        .add_message::<DoorEvent>()
        .add_message::<StairsEvent>()
        .add_message::<ShopEvent>()
        .add_message::<TalkEvent>()
        .add_message::<ToolEvent>()
        .add_message::<SeedEvent>()
        .add_message::<ActEvent>()
        .add_message::<Refused>()
        .add_message::<Happened>()
        .add_message::<Resolved>();
}
