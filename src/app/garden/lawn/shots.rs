//! Whatever flies or rolls at zombies: shots, walnuts, debris and mowers.

use bevy::prelude::*;
use rand::RngExt;

use super::hits::{self, Source};
use super::space::{Body, Crowd};
use super::{Burst, Context, Countdown, Hit, Position, SIZE, STEP, Zombie, Zone, space};
use crate::garden::Deed;
use crate::garden::catalogue::Flight;

const DEBRIS_SPEED: f32 = 8.0;
const DEBRIS_RANGE: f32 = 3.0;
const EXPLOSION_RADIUS: f32 = 3.0;
/// Of the shot's own damage.
const EXPLOSION_PERCENT: f32 = 500.0;

#[derive(Component, Clone, Debug)]
pub struct Shot {
    /// The folder and name of its sprite.
    pub look: (&'static str, &'static str),
    pub velocity: Vec2,
    pub hit: Hit,
    pub flight: Flight,
    /// Its width. It is a row high at least, so that it hits all that a plant would call in line.
    pub size: f32,
    pub range: f32,
    pub flown: f32,
    /// How many zombies it can still pass through.
    pub pierce: u32,
    /// Before it leaves.
    pub delay: Countdown,
    pub explodes: bool,
    pub target: Option<Entity>,
    pub struck: Vec<Entity>,
    pub is_mower: bool,
}

impl Shot {
    pub fn new(look: (&'static str, &'static str), velocity: Vec2, hit: Hit) -> Self {
        Self {
            look,
            velocity,
            hit,
            flight: Flight::Straight,
            size: 0.5,
            range: 2.0 * SIZE.x,
            flown: 0.0,
            pierce: 0,
            delay: Countdown::OVER,
            explodes: false,
            target: None,
            struck: Vec::new(),
            is_mower: false,
        }
    }

    pub(super) fn debris(direction: Vec2, damage: u32) -> Self {
        let hit = Hit { damage: damage.into(), source: Source::Debris, ..default() };
        Self { range: DEBRIS_RANGE, ..Self::new(("props", "debris"), DEBRIS_SPEED * direction, hit) }
    }

    fn can_hit(&self, body: &Body) -> bool {
        (self.hit.pops || !body.is_airborne) && !self.struck.contains(&body.entity)
    }

    fn flies_over(&self, body: &Body) -> bool {
        self.flight == Flight::Lob && self.target.is_some_and(|target| target != body.entity)
    }

    /// For a shot whose target is gone. Only a homing one finds another.
    fn next_target(&self, crowd: &Crowd, at: Vec2) -> Option<Entity> {
        if self.flight != Flight::Homing {
            return None;
        }
        let candidates = crowd.all_in(Zone::LAWN).filter(|body| self.can_hit(body));
        space::nearest(candidates, at).map(|body| body.entity)
    }

    fn is_rolling_off_lawn(&self, at: Vec2) -> bool {
        self.flight == Flight::Roll && (at.y - SIZE.y / 2.0) * self.velocity.y.signum() > SIZE.y / 2.0 - 0.5
    }
}

pub(super) fn fly(
    mut context: Context,
    mut shots: Query<(Entity, &mut Position, &mut Shot)>,
    zombies: Query<&Position, (With<Zombie>, Without<Shot>)>,
) {
    for (entity, mut at, mut shot) in &mut shots {
        let shot = &mut *shot;
        if !shot.delay.tick() {
            continue;
        }
        let speed = shot.velocity.length();
        if let Some(target) = shot.target
            && let Ok(target_at) = zombies.get(target)
        {
            shot.velocity = (target_at.0 - at.0).normalize_or(Vec2::X) * speed;
        } else {
            shot.target = shot.next_target(&context.crowd, at.0);
        }
        if shot.is_rolling_off_lawn(at.0) {
            shot.velocity.y = -shot.velocity.y;
        }
        at.0 += shot.velocity * STEP;
        shot.flown += speed * STEP;

        // At least as wide as its step, so that it cannot jump over a zombie.
        let zone = Zone::rectangle(at.0, shot.size.max(speed * STEP), shot.size.max(1.0));
        let victim = context.crowd.all_in(zone).find(|body| shot.can_hit(body) && !shot.flies_over(body)).copied();
        let is_spent = match victim {
            Some(victim) => strike(&mut context, shot, at.0, victim.entity),
            None => false,
        };
        if is_spent || shot.flown >= shot.range || !Zone::LAWN.touches(at.0, 1.0) {
            if shot.is_mower && shot.struck.is_empty() {
                context.progress.note(Deed::EmptyPass, 1);
            }
            context.commands.entity(entity).despawn();
        }
    }
}

/// Returns whether that is the end of the shot.
fn strike(context: &mut Context, shot: &mut Shot, at: Vec2, zombie: Entity) -> bool {
    if shot.explodes {
        let damage = hits::percent_of(shot.hit.damage, EXPLOSION_PERCENT);
        context.blast(Zone::circle(at, EXPLOSION_RADIUS), Hit::plain(damage), Burst::Blast);
        return true;
    }
    context.hits.push_back((zombie, shot.hit));
    if shot.pierce == 0 {
        return true;
    }
    shot.pierce -= 1;
    shot.target = None;
    shot.struck.push(zombie);
    if shot.flight == Flight::Roll {
        let goes_up = if shot.velocity.y == 0.0 { context.random.random() } else { shot.velocity.y > 0.0 };
        let y = if goes_up { -1.0 } else { 1.0 };
        shot.velocity = Vec2::new(1.0, y).normalize() * shot.velocity.length();
    }
    false
}
