//! One system for each kind of event. Each has the rules apply its effects, and reports the facts.

use bevy::prelude::*;

use super::events::*;
use super::schedule::{Turn, TurnStep};
use crate::app::play::game::CurrentGame;

pub(super) fn plugin(app: &mut App) {
    let resolvers = (
        resolve::<MovementEvent>,
        resolve::<CombatEvent>,
        resolve::<PickupEvent>,
        resolve::<DoorEvent>,
        resolve::<StairsEvent>,
        resolve::<ShopEvent>,
        resolve::<TalkEvent>,
        resolve::<ToolEvent>,
        resolve::<SeedEvent>,
        resolve::<ActEvent>,
    );
    app.add_systems(Turn, resolvers.in_set(TurnStep::Resolve));
}

fn resolve<E: EncounterEvent>(
    mut events: MessageReader<E>,
    mut attempts: MessageReader<MoveAttempted>,
    mut facts: MessageWriter<Happened>,
    mut resolved: MessageWriter<Resolved>,
    mut game: ResMut<CurrentGame>,
) {
    let (Some(attempt), Some(event)) = (attempts.read().last(), events.read().last()) else { return };
    let encounter = event.encounter();
    game.resolve(attempt.action, attempt.group, &encounter, |fact| {
        facts.write(Happened(fact));
    });
    if encounter.is_move() {
        resolved.write(Resolved(encounter));
    }
}
