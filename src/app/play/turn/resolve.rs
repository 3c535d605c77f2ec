//! One system for each kind of event. Each calls that event's resolver in the rules.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::events::*;
use super::schedule::{Turn, TurnStep};
use crate::app::play::game::CurrentGame;
use crate::tower::definition::Tower;
use crate::tower::rules::{Encounter, State};

#[derive(SystemParam)]
struct Resolver<'w> {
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

fn stride(mut events: MessageReader<StepEvent>, mut resolver: Resolver) {
    for &StepEvent(stride) in events.read() {
        resolver.apply(Encounter::Stride(stride), |_, state| stride.resolve(state));
    }
}

fn combat(mut events: MessageReader<CombatEvent>, mut resolver: Resolver) {
    for &CombatEvent { combat, .. } in events.read() {
        resolver.apply(Encounter::Combat(combat), |tower, state| combat.resolve(tower, state));
    }
}

fn pickup(mut events: MessageReader<PickupEvent>, mut resolver: Resolver) {
    for &PickupEvent { pickup, .. } in events.read() {
        resolver.apply(Encounter::Pickup(pickup), |tower, state| pickup.resolve(tower, state));
    }
}

fn door(mut events: MessageReader<DoorEvent>, mut resolver: Resolver) {
    for &DoorEvent { unlock, .. } in events.read() {
        resolver.apply(Encounter::Door(unlock), |tower, state| unlock.resolve(tower, state));
    }
}

fn stairs(mut events: MessageReader<StairsEvent>, mut resolver: Resolver) {
    for &StairsEvent(climb) in events.read() {
        resolver.apply(Encounter::Stairs(climb), |_, state| climb.resolve(state));
    }
}

fn shop(mut events: MessageReader<ShopEvent>, mut resolver: Resolver) {
    for &ShopEvent(purchase) in events.read() {
        resolver.apply(Encounter::Shop(purchase), |_, state| purchase.resolve(state));
    }
}

fn tool(mut events: MessageReader<ToolEvent>, mut resolver: Resolver) {
    for &ToolEvent { used, .. } in events.read() {
        resolver.apply(Encounter::Tool(used), |tower, state| used.resolve(tower, state));
    }
}

fn opening(mut events: MessageReader<SeedEvent>, mut resolver: Resolver) {
    for &SeedEvent(opening) in events.read() {
        resolver.apply(Encounter::Opening(opening), |_, state| opening.resolve(state));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        (stride, combat, pickup, door, stairs, shop, tool, opening, record).chain().in_set(TurnStep::Resolve),
    );
}
fn record(
    mut attempts: MessageReader<MoveAttempted>,
    mut resolved: MessageReader<Resolved>,
    mut game: ResMut<CurrentGame>,
) {
    if let (Some(attempt), Some(Resolved(met))) = (attempts.read().last(), resolved.read().last()) {
        game.record(attempt.action, attempt.group, *met);
    }
}
