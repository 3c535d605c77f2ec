//! Lawns set up by hand.

use bevy::prelude::*;
use magic_tower::app::garden::lawn::*;
use magic_tower::garden::Run;

/// A wave in which nothing comes by itself.
pub fn quiet_lawn(run: Run) -> Lawn {
    let mut lawn = Lawn::new(run, default());
    let mut clock = lawn.world.resource_mut::<Clock>();
    clock.wave.sizes = [0; 3];
    clock.wave.leader = None;
    clock.wave.escort = None;
    clock.steps_left = None;
    lawn
}

pub fn add_zombie(lawn: &mut Lawn, id: &str, at: Vec2) -> Entity {
    let wave = lawn.get::<Clock>().number;
    lawn.world.spawn((Position(at), Zombie::new(super::zombie(id), wave))).id()
}

/// It neither walks nor attacks.
pub fn add_dummy(lawn: &mut Lawn, id: &str, at: Vec2, hp: u32) -> Entity {
    let entity = add_zombie(lawn, id, at);
    let mut dummy = lawn.world.get_mut::<Zombie>(entity).unwrap();
    dummy.hp = hp;
    dummy.scaled.hp = hp;
    dummy.scaled.speed = 0.0;
    dummy.scaled.chance = 0;
    entity
}

pub fn add_pickup(lawn: &mut Lawn, loot: Loot, value: u32, seconds: f32) {
    lawn.world.spawn((Position(Vec2::ONE), Pickup { loot, value, left: Countdown(seconds) }));
}

/// Returns all that happened.
pub fn advance(lawn: &mut Lawn, seconds: f32) -> Vec<LawnEvent> {
    let mut events = Vec::new();
    for _ in 0..(seconds / STEP).round() as u32 {
        lawn.step();
        events.extend_from_slice(lawn.get::<LawnEvents>());
    }
    events
}

/// By each hit on a zombie.
pub fn damage_dealt(events: &[LawnEvent]) -> Vec<u32> {
    let mut hits = Vec::new();
    for event in events {
        if let LawnEvent::Struck { damage, .. } = *event {
            hits.push(damage);
        }
    }
    hits
}

/// By the gardener, in each step that hurt him.
pub fn damage_taken(events: &[LawnEvent]) -> Vec<u32> {
    let mut hits = Vec::new();
    for event in events {
        if let LawnEvent::Hurt(damage) = *event {
            hits.push(damage);
        }
    }
    hits
}

pub fn gardener(lawn: &mut Lawn) -> &mut Gardener {
    lawn.world.resource_mut::<Gardener>().into_inner()
}

/// Moves every plant to one place, facing right.
pub fn gather_plants(lawn: &mut Lawn, place: Vec2) {
    for (mut at, mut plant) in lawn.world.query::<(&mut Position, &mut LawnPlant)>().iter_mut(&mut lawn.world) {
        at.0 = place;
        plant.facing = 1.0;
    }
}
