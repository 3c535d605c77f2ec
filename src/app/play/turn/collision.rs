//! Finds what a move runs into, and writes the event for it. The rules decide what it would cost; nothing changes here.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::events::*;
use super::schedule::{Turn, TurnStep};
use crate::app::play::board::scenery;
use crate::app::play::board::things::{Door, Monster, Pickup, Things};
use crate::app::play::game::CurrentGame;
use crate::tower::definition::Pos;
use crate::tower::rules::{self, Encounter};

#[derive(SystemParam)]
struct Writers<'w> {
    movement: MessageWriter<'w, MovementEvent>,
    combat: MessageWriter<'w, CombatEvent>,
    pickup: MessageWriter<'w, PickupEvent>,
    door: MessageWriter<'w, DoorEvent>,
    stairs: MessageWriter<'w, StairsEvent>,
    shop: MessageWriter<'w, ShopEvent>,
    talk: MessageWriter<'w, TalkEvent>,
    tool: MessageWriter<'w, ToolEvent>,
    seed: MessageWriter<'w, SeedEvent>,
    act: MessageWriter<'w, ActEvent>,
    refused: MessageWriter<'w, Refused>,
}

/// The things of one sort on the hero's floor.
#[derive(SystemParam)]
struct Colliders<'w, 's, C: Component> {
    things: Res<'w, Things>,
    of_sort: Query<'w, 's, Entity, With<C>>,
}

impl<C: Component> Colliders<'_, '_, C> {
    fn at(&self, cell: Pos) -> Result<Entity> {
        let thing = self.things.at(cell).ok_or("the board has nothing where the rules have something")?;
        Ok(self.of_sort.get(thing)?)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, detect.in_set(TurnStep::Collide));
}

fn detect(
    mut attempts: MessageReader<MoveAttempted>,
    mut writers: Writers,
    game: Res<CurrentGame>,
    things: Res<Things>,
    monsters: Colliders<Monster>,
    pickups: Colliders<Pickup>,
    doors: Colliders<Door>,
) -> Result {
    let Some(&MoveAttempted { action, .. }) = attempts.read().last() else { return Ok(()) };
    let encounter = match rules::plan(game.tower(), game.state(), action) {
        Ok(encounter) => encounter,
        Err(refusal) => {
            writers.refused.write(Refused { refusal, action: Some(action) });
            return Ok(());
        }
    };
    let at = encounter.at();
    match encounter {
        Encounter::Movement(movement) => {
            writers.movement.write(MovementEvent(movement));
        }
        Encounter::Combat(combat) => {
            writers.combat.write(CombatEvent { monster: monsters.at(at)?, combat });
        }
        Encounter::Pickup(pickup) => {
            writers.pickup.write(PickupEvent { item: pickups.at(at)?, pickup });
        }
        Encounter::Door(unlock) => {
            let is_ground = scenery::is_themed_wall(game.tower().kind(unlock.kind));
            let door = if is_ground { None } else { Some(doors.at(at)?) };
            writers.door.write(DoorEvent { door, unlock });
        }
        Encounter::Stairs(climb) => {
            writers.stairs.write(StairsEvent(climb));
        }
        Encounter::Shop(purchase) => {
            writers.shop.write(ShopEvent(purchase));
        }
        Encounter::Talk(talk) => {
            writers.talk.write(TalkEvent(talk));
        }
        Encounter::Tool(used) => {
            let target = if used.tool.is_aimed() { things.at(at) } else { None };
            writers.tool.write(ToolEvent { target, used });
        }
        Encounter::Act(act) => {
            writers.act.write(ActEvent(act));
        }
        Encounter::Seed(seeding) => {
            writers.seed.write(SeedEvent(seeding));
        }
    }
    Ok(())
}
