//! One system for each kind of event. Each calls that event's resolver in the rules.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::events::*;
use crate::app::tower::CurrentGame;
use crate::tower::definition::Tower;
use crate::tower::rules::{Encounter, State};

#[derive(SystemParam)]
pub(super) struct Resolver<'w> {
    game: ResMut<'w, CurrentGame>,
    resolved: MessageWriter<'w, Resolved>,
}

impl Resolver<'_> {
    fn apply(&mut self, met: Encounter, change: impl FnOnce(&Tower, &mut State)) {
        let (tower, state) = self.game.tower_and_state();
        change(tower, state);
        self.resolved.write(Resolved(met));
    }
}

pub(super) fn stride(mut events: MessageReader<StrideEvent>, mut resolver: Resolver) {
    for &StrideEvent(stride) in events.read() {
        resolver.apply(Encounter::Stride(stride), |_, state| stride.resolve(state));
    }
}

pub(super) fn combat(mut events: MessageReader<CombatEvent>, mut resolver: Resolver) {
    for &CombatEvent(combat) in events.read() {
        resolver.apply(Encounter::Combat(combat), |tower, state| combat.resolve(tower, state));
    }
}

pub(super) fn pickup(mut events: MessageReader<PickupEvent>, mut resolver: Resolver) {
    for &PickupEvent(pickup) in events.read() {
        resolver.apply(Encounter::Pickup(pickup), |tower, state| pickup.resolve(tower, state));
    }
}

pub(super) fn door(mut events: MessageReader<DoorEvent>, mut resolver: Resolver) {
    for &DoorEvent(unlock) in events.read() {
        resolver.apply(Encounter::Door(unlock), |tower, state| unlock.resolve(tower, state));
    }
}

pub(super) fn stairs(mut events: MessageReader<StairsEvent>, mut resolver: Resolver) {
    for &StairsEvent(climb) in events.read() {
        resolver.apply(Encounter::Stairs(climb), |_, state| climb.resolve(state));
    }
}

pub(super) fn shop(mut events: MessageReader<ShopEvent>, mut resolver: Resolver) {
    for &ShopEvent(purchase) in events.read() {
        resolver.apply(Encounter::Shop(purchase), |_, state| purchase.resolve(state));
    }
}

pub(super) fn tool(mut events: MessageReader<ToolEvent>, mut resolver: Resolver) {
    for &ToolEvent(used) in events.read() {
        resolver.apply(Encounter::Tool(used), |tower, state| used.resolve(tower, state));
    }
}

pub(super) fn opening(mut events: MessageReader<OpeningEvent>, mut resolver: Resolver) {
    for &OpeningEvent(opening) in events.read() {
        resolver.apply(Encounter::Opening(opening), |_, state| opening.resolve(state));
    }
}
