//! Lawns set up by hand.

use bevy::prelude::*;
use magic_tower::app::garden::lawn::*;
use magic_tower::garden::Run;

/// A wave in which nothing comes by itself.
pub fn quiet(run: Run) -> Lawn {
    let mut lawn = Lawn::new(run, default());
    let mut clock = lawn.world.resource_mut::<Clock>();
    (clock.wave.sizes, clock.wave.leader, clock.wave.escort, clock.steps_left) = ((0, 0, 0), None, None, None);
    lawn
}

pub fn add(lawn: &mut Lawn, id: &str, at: Vec2) -> Entity {
    let wave = lawn.get::<Clock>().number;
    lawn.world.spawn((At(at), Zombie::new(super::zombie(id), wave))).id()
}

/// It neither walks nor attacks.
pub fn add_dummy(lawn: &mut Lawn, id: &str, at: Vec2, hp: u32) -> Entity {
    let entity = add(lawn, id, at);
    let mut dummy = lawn.world.get_mut::<Zombie>(entity).unwrap();
    (dummy.hp, dummy.scaled.hp, dummy.scaled.speed, dummy.scaled.chance) = (hp, hp, 0.0, 0);
    entity
}

/// Gives all that happened.
pub fn pass(lawn: &mut Lawn, seconds: f32) -> Vec<LawnEvent> {
    let steps = 0..(seconds / STEP).round() as u32;
    steps.flat_map(|_| (lawn.step(), lawn.get::<LawnEvents>().to_vec()).1).collect()
}

pub fn blows(news: &[LawnEvent]) -> Vec<u32> {
    news.iter()
        .filter_map(|news| if let LawnEvent::Struck { damage, .. } = news { Some(*damage) } else { None })
        .collect()
}

pub fn gardener(lawn: &mut Lawn) -> &mut Gardener {
    lawn.world.resource_mut::<Gardener>().into_inner()
}

/// Moves every plant to one place, facing right.
pub fn gather_plants(lawn: &mut Lawn, place: Vec2) {
    for (mut at, mut plant) in lawn.world.query::<(&mut At, &mut LawnPlant)>().iter_mut(&mut lawn.world) {
        (at.0, plant.facing) = (place, 1.0);
    }
}
