//! The wave's time, and the zombies that it brings.

use bevy::prelude::*;

use super::{At, Gardener, LawnEvent, STEPS_PER_SECOND, Scene, Wait, Zombie, space};
use crate::garden::catalogue::{Wave, ZombieId};

const MOST_ZOMBIES: usize = 80;
const LEAST_DISTANCE: f32 = 2.0;
const AFTER_LEADER: u32 = 5 * STEPS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Cleared,
    /// The boss is dead.
    Won,
    /// The lawn stays live, and the zombies turn on each other.
    Died,
}

#[derive(Resource)]
pub struct Clock {
    pub number: u32,
    pub wave: Wave,
    pub steps: u32,
    pub steps_left: Option<u32>,
    pub outcome: Option<Outcome>,
}

/// A warning on the ground, where a zombie is about to be.
#[derive(Component)]
pub struct SpawnMarker {
    pub kind: ZombieId,
    pub left: Wait,
    is_leader: bool,
}

impl Clock {
    pub(super) fn new(number: u32) -> Self {
        let wave = Wave::numbered(number).clone();
        Self { number, steps: 0, steps_left: wave.length.map(|length| length * STEPS_PER_SECOND), wave, outcome: None }
    }

    pub(super) fn note_leader_dead(&mut self) {
        match &mut self.steps_left {
            Some(left) => *left = AFTER_LEADER.min(*left),
            None => _ = self.outcome.get_or_insert(Outcome::Won),
        }
    }
}

pub(super) fn tick(mut clock: ResMut<Clock>, mut scene: Scene, zombies: Query<&Zombie>, mounds: Query<&SpawnMarker>) {
    let (second, wave) = (clock.steps / STEPS_PER_SECOND, &clock.wave);
    if clock.steps.is_multiple_of(STEPS_PER_SECOND) {
        let (batch, size) = (wave.batch(second), |second| wave.size(wave.third(second)));
        scene.news.extend((size(second) != size(second.saturating_sub(1))).then_some(LawnEvent::Surge(size(second))));
        scene.news.extend(batch.leader.or(batch.escort).map(LawnEvent::Leader));
        let members = (0..batch.size).map(|_| Wave::draw_member(clock.number, &mut scene.dice.0));
        let kinds: Vec<_> = batch.leader.into_iter().chain(batch.escort).chain(members).collect();
        for kind in kinds.into_iter().take(MOST_ZOMBIES.saturating_sub(zombies.count() + mounds.count())) {
            let mut places = std::iter::repeat_with(|| space::anywhere(&mut scene.dice.0));
            let at = places.find(|at| at.distance(scene.gardener.at) >= LEAST_DISTANCE).expect("endless");
            scene
                .commands
                .spawn((At(at), SpawnMarker { kind, left: Wait(1.0), is_leader: Some(kind) == batch.leader }));
        }
    }
    clock.steps += 1;
}

pub(super) fn rise(mut commands: Commands, mut mounds: Query<(Entity, &At, &mut SpawnMarker)>, clock: Res<Clock>) {
    for (entity, &at, mut rising) in &mut mounds {
        if rising.left.tick() {
            commands.entity(entity).despawn();
            commands.spawn((at, Zombie { is_leader: rising.is_leader, ..Zombie::new(rising.kind, clock.number) }));
        }
    }
}

pub(super) fn end(mut clock: ResMut<Clock>, gardener: Res<Gardener>) {
    if clock.outcome.is_none() {
        clock.steps_left = clock.steps_left.map(|left| left.saturating_sub(1));
        clock.outcome =
            (gardener.hp == 0).then_some(Outcome::Died).or((clock.steps_left == Some(0)).then_some(Outcome::Cleared));
    }
}
