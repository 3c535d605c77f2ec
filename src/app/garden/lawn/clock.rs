//! The wave's time, and the zombies that it brings.

use bevy::prelude::*;

use super::{Context, Countdown, Gardener, LawnEvent, Position, STEPS_PER_SECOND, Zombie, space};
use crate::garden::catalogue::{Wave, ZombieId};

const MAX_ZOMBIES: usize = 80;
/// From the gardener to where a zombie appears.
const MIN_SPAWN_DISTANCE: f32 = 2.0;
const SPAWN_WARNING: Countdown = Countdown(1.0);
const STEPS_AFTER_LEADER: u32 = 5 * STEPS_PER_SECOND;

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
    pub left: Countdown,
    is_leader: bool,
}

impl Clock {
    pub(super) fn new(number: u32) -> Self {
        let wave = Wave::numbered(number).clone();
        let steps_left = wave.length.map(|length| length * STEPS_PER_SECOND);
        Self { number, wave, steps: 0, steps_left, outcome: None }
    }

    pub(super) fn on_leader_death(&mut self) {
        if let Some(left) = &mut self.steps_left {
            *left = STEPS_AFTER_LEADER.min(*left);
        } else if self.outcome.is_none() {
            self.outcome = Some(Outcome::Won);
        }
    }
}

/// Counts the step and, at the start of each second, marks where that second's zombies will appear.
pub(super) fn spawn_batch(
    mut clock: ResMut<Clock>,
    mut context: Context,
    zombies: Query<&Zombie>,
    markers: Query<&SpawnMarker>,
) {
    let step = clock.steps;
    clock.steps += 1;
    if !step.is_multiple_of(STEPS_PER_SECOND) {
        return;
    }
    let second = step / STEPS_PER_SECOND;
    let size = clock.wave.size_at(second);
    if size != clock.wave.size_at(second.saturating_sub(1)) {
        context.events.push(LawnEvent::Surge(size));
    }
    let batch = clock.wave.batch(second);
    if let Some(kind) = batch.leader.or(batch.escort) {
        context.events.push(LawnEvent::Leader(kind));
    }
    let mut kinds: Vec<_> = [batch.leader, batch.escort].into_iter().flatten().collect();
    for _ in 0..batch.size {
        kinds.push(Wave::draw_member(clock.number, &mut context.random.0));
    }
    kinds.truncate(MAX_ZOMBIES.saturating_sub(zombies.count() + markers.count()));
    for kind in kinds {
        let at = draw_spawn_point(&mut context);
        let marker = SpawnMarker { kind, left: SPAWN_WARNING, is_leader: batch.leader == Some(kind) };
        context.commands.spawn((Position(at), marker));
    }
}

fn draw_spawn_point(context: &mut Context) -> Vec2 {
    loop {
        let at = space::random_point(&mut context.random.0);
        if at.distance(context.gardener.at) >= MIN_SPAWN_DISTANCE {
            return at;
        }
    }
}

pub(super) fn spawn_zombies(
    mut commands: Commands,
    mut markers: Query<(Entity, &Position, &mut SpawnMarker)>,
    clock: Res<Clock>,
) {
    for (entity, &at, mut marker) in &mut markers {
        if marker.left.tick() {
            commands.entity(entity).despawn();
            commands.spawn((at, Zombie { is_leader: marker.is_leader, ..Zombie::new(marker.kind, clock.number) }));
        }
    }
}

pub(super) fn check_end(mut clock: ResMut<Clock>, gardener: Res<Gardener>) {
    if clock.outcome.is_some() {
        return;
    }
    if let Some(left) = &mut clock.steps_left {
        *left = left.saturating_sub(1);
    }
    if !gardener.is_alive() {
        clock.outcome = Some(Outcome::Died);
    } else if clock.steps_left == Some(0) {
        clock.outcome = Some(Outcome::Cleared);
    }
}
