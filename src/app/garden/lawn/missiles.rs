//! What zombies throw or drop at the gardener.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{Burst, Context, Countdown, LawnEvent, Position, SIZE, STEP, Trail, Zone, space};
use crate::garden::catalogue::Attack;

/// Of a wreck, or of a zombie that leaps.
pub(super) const LANDING_RADIUS: f32 = 1.5;
const WRECK_WARNING: Countdown = Countdown(1.0);
const WRECKS_IN_RING: u8 = 5;
const RING_RADIUS: f32 = 2.2;
const POLE_SPEED: f32 = 10.0;
const BALL_SPEED: f32 = 5.0;
const BOULDER_SPEED: f32 = 10.0;
const BOULDER_ROWS: usize = 5;
const BOULDER_WARNING: Countdown = Countdown(1.3);
const BOULDER_RADIUS: f32 = 0.5;
const THROWN_RADIUS: f32 = 0.35;
/// In radians.
const MISS_ANGLE: f32 = 0.6;

/// It lands one second after it appears.
#[derive(Component)]
pub struct Wreck {
    pub left: Countdown,
    damage: u32,
}

#[derive(Component)]
pub struct Missile {
    pub kind: MissileKind,
    pub velocity: Vec2,
    pub warning: Countdown,
    damage: u32,
    /// It was thrown wide in the fog.
    will_miss: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MissileKind {
    Pole,
    Ball,
    Boulder(Trail),
}

#[derive(Clone, Copy)]
pub(super) struct Throw {
    pub from: Vec2,
    pub direction: Vec2,
    pub damage: u32,
    pub will_miss: bool,
}

impl Missile {
    /// The pan cannot be thrown while one of these flies.
    pub(super) fn is_homing(&self) -> bool {
        self.kind == MissileKind::Ball && !self.will_miss
    }
}

impl Wreck {
    pub fn danger(at: Vec2) -> Zone {
        Zone::circle(at, LANDING_RADIUS)
    }
}

/// Spawns whatever the attack throws.
pub(super) fn launch(context: &mut Context, attack: Attack, throw: Throw) {
    match attack {
        Attack::Pole => spawn_thrown(context, MissileKind::Pole, POLE_SPEED, throw),
        Attack::Ball => spawn_thrown(context, MissileKind::Ball, BALL_SPEED, throw),
        Attack::WrecksInTurn => spawn_wreck(context, context.gardener.at, throw.damage),
        Attack::WrecksAround => spawn_ring_of_wrecks(context, throw.damage),
        Attack::Boulders => spawn_boulders(context, throw),
        Attack::Rush | Attack::Pounce | Attack::Leap | Attack::Punch | Attack::Stamp => {}
    }
}

fn spawn_thrown(context: &mut Context, kind: MissileKind, speed: f32, throw: Throw) {
    let Throw { from, mut direction, damage, will_miss } = throw;
    if will_miss {
        direction = Vec2::from_angle(MISS_ANGLE).rotate(direction);
    }
    let missile = Missile { kind, velocity: speed * direction, warning: Countdown::OVER, damage, will_miss };
    context.commands.spawn((Position(from), missile));
}

fn spawn_wreck(context: &mut Context, at: Vec2, damage: u32) {
    context.commands.spawn((Position(at), Wreck { left: WRECK_WARNING, damage }));
}

fn spawn_ring_of_wrecks(context: &mut Context, damage: u32) {
    let first_angle = context.random.random_range(0.0..TAU);
    for index in 0..WRECKS_IN_RING {
        let angle = first_angle + f32::from(index) * TAU / f32::from(WRECKS_IN_RING);
        let at = space::clamp_to_lawn(context.gardener.at + RING_RADIUS * Vec2::from_angle(angle));
        spawn_wreck(context, at, damage);
    }
}

/// They roll in from the edge that is nearer to the thrower.
fn spawn_boulders(context: &mut Context, throw: Throw) {
    let trail = *[Trail::Fire, Trail::Ice].choose(&mut context.random.0).expect("there are two");
    let is_from_left = throw.from.x < SIZE.x / 2.0;
    let x = if is_from_left { 0.0 } else { SIZE.x };
    let speed = if is_from_left { BOULDER_SPEED } else { -BOULDER_SPEED };
    for row in (0..space::ROWS).sample(&mut context.random.0, BOULDER_ROWS) {
        let boulder = Missile {
            kind: MissileKind::Boulder(trail),
            velocity: Vec2::X * speed,
            warning: BOULDER_WARNING,
            damage: throw.damage,
            will_miss: false,
        };
        context.commands.spawn((Position(Vec2::new(x, row as f32 + 0.5)), boulder));
    }
}

/// Something heavy comes down on a zone.
pub(super) fn crush(context: &mut Context, zone: Zone, damage: u32) {
    context.events.push(LawnEvent::Burst(zone, Burst::Dust));
    if zone.touches(context.gardener.at, 0.0) {
        context.gardener.strike(damage);
    }
}

pub(super) fn fly(
    mut context: Context,
    mut missiles: Query<(Entity, &mut Position, &mut Missile)>,
    mut wrecks: Query<(Entity, &Position, &mut Wreck), Without<Missile>>,
) {
    for (entity, at, mut wreck) in &mut wrecks {
        if wreck.left.tick() {
            crush(&mut context, Wreck::danger(at.0), wreck.damage);
            context.commands.entity(entity).despawn();
        }
    }
    for (entity, mut at, mut missile) in &mut missiles {
        if !missile.warning.tick() {
            continue;
        }
        if missile.is_homing() && context.gardener.is_alive() {
            missile.velocity = (context.gardener.at - at.0).normalize_or(Vec2::X) * missile.velocity.length();
        }
        at.0 += missile.velocity * STEP;
        if let MissileKind::Boulder(trail) = missile.kind {
            context.ground.lay(at.0, trail);
        }
        let is_boulder = matches!(missile.kind, MissileKind::Boulder(_));
        let radius = if is_boulder { BOULDER_RADIUS } else { THROWN_RADIUS };
        let has_hit = !missile.will_miss && context.gardener.is_within(at.0, radius);
        if has_hit {
            context.gardener.strike(missile.damage);
        }
        let has_left_lawn = !Zone::LAWN.touches(at.0, 0.5);
        if has_left_lawn || (has_hit && !is_boulder) {
            context.commands.entity(entity).despawn();
        }
    }
}
