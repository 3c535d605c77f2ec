//! Asks the rules what a move meets, and says so with the matching event. It changes nothing.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::events::*;
use crate::app::tower::CurrentGame;
use crate::tower::rules::{self, Encounter};

#[derive(SystemParam)]
pub(super) struct Events<'w> {
    stride: MessageWriter<'w, StrideEvent>,
    combat: MessageWriter<'w, CombatEvent>,
    pickup: MessageWriter<'w, PickupEvent>,
    door: MessageWriter<'w, DoorEvent>,
    stairs: MessageWriter<'w, StairsEvent>,
    shop: MessageWriter<'w, ShopEvent>,
    tool: MessageWriter<'w, ToolEvent>,
    opening: MessageWriter<'w, OpeningEvent>,
    refused: MessageWriter<'w, Refused>,
}

pub(super) fn detect(mut attempts: MessageReader<MoveAttempted>, game: Res<CurrentGame>, mut events: Events) {
    for &MoveAttempted { action, .. } in attempts.read() {
        match rules::plan(game.tower(), game.state(), action) {
            Ok(Encounter::Stride(stride)) => _ = events.stride.write(StrideEvent(stride)),
            Ok(Encounter::Combat(combat)) => _ = events.combat.write(CombatEvent(combat)),
            Ok(Encounter::Pickup(pickup)) => _ = events.pickup.write(PickupEvent(pickup)),
            Ok(Encounter::Door(unlock)) => _ = events.door.write(DoorEvent(unlock)),
            Ok(Encounter::Stairs(climb)) => _ = events.stairs.write(StairsEvent(climb)),
            Ok(Encounter::Shop(purchase)) => _ = events.shop.write(ShopEvent(purchase)),
            Ok(Encounter::Tool(used)) => _ = events.tool.write(ToolEvent(used)),
            Ok(Encounter::Opening(opening)) => _ = events.opening.write(OpeningEvent(opening)),
            Err(refusal) => _ = events.refused.write(Refused { refusal, action: Some(action) }),
        }
    }
}
