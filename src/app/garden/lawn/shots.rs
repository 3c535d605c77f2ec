//! Whatever flies or rolls at zombies: shots, walnuts, debris and mowers.

use bevy::prelude::*;
use rand::RngExt;

use super::hits::Source;
use super::{At, Blow, Burst, SIZE, STEP, Scene, Wait, Zombie, Zone, space};
use crate::garden::Deed;
use crate::garden::catalogue::Flight;

#[derive(Component, Clone, Debug)]
pub struct Shot {
    /// The folder and name of its sprite.
    pub look: (&'static str, &'static str),
    pub velocity: Vec2,
    pub blow: Blow,
    pub flight: Flight,
    /// Its width. It is a row high at least, so that it hits all that a plant would call in line.
    pub size: f32,
    pub range: f32,
    pub flown: f32,
    /// How many zombies it can still pass through.
    pub pierce: u32,
    /// Before it leaves.
    pub delay: Wait,
    pub explodes: bool,
    pub target: Option<Entity>,
    pub struck: Vec<Entity>,
    pub is_mower: bool,
}

impl Shot {
    pub fn new(look: (&'static str, &'static str), velocity: Vec2, blow: Blow) -> Self {
        Self {
            look,
            velocity,
            blow,
            flight: Flight::Straight,
            size: 0.5,
            range: 2.0 * SIZE.x,
            flown: 0.0,
            pierce: 0,
            delay: Wait(0.0),
            explodes: false,
            target: None,
            struck: Vec::new(),
            is_mower: false,
        }
    }

    pub(super) fn debris(onward: Vec2, damage: u32) -> Self {
        Self {
            range: 3.0,
            ..Self::new(
                ("props", "debris"),
                8.0 * onward,
                Blow { damage: damage.into(), source: Source::Debris, ..default() },
            )
        }
    }

    fn can_hit(&self, body: &space::Body) -> bool {
        (self.blow.pops || !body.is_airborne) && !self.struck.contains(&body.entity)
    }
}

pub(super) fn fly(
    mut scene: Scene,
    mut shots: Query<(Entity, &mut At, &mut Shot)>,
    zombies: Query<&At, (With<Zombie>, Without<Shot>)>,
) {
    for (entity, mut at, mut shot) in &mut shots {
        let shot = &mut *shot;
        if !shot.delay.tick() {
            continue;
        }
        let speed = shot.velocity.length();
        match shot.target.map(|target| zombies.get(target)) {
            Some(Ok(target)) => shot.velocity = (target.0 - at.0).normalize_or(Vec2::X) * speed,
            _ if shot.flight == Flight::Homing => {
                shot.target = space::nearest(scene.crowd.all_in(Zone::LAWN).filter(|body| shot.can_hit(body)), at.0)
                    .map(|body| body.entity);
            }
            _ => shot.target = None,
        }
        if shot.flight == Flight::Roll && (at.y - SIZE.y / 2.0) * shot.velocity.y.signum() > SIZE.y / 2.0 - 0.5 {
            shot.velocity.y = -shot.velocity.y;
        }
        (at.0, shot.flown) = (at.0 + shot.velocity * STEP, shot.flown + speed * STEP);

        let zone = Zone::rectangle(at.0, shot.size.max(speed * STEP), shot.size.max(1.0));
        let is_wanted = |body: &&space::Body| {
            shot.can_hit(body) && (shot.flight != Flight::Lob || shot.target.is_none_or(|target| target == body.entity))
        };
        let struck = scene.crowd.all_in(zone).find(is_wanted).map(|body| body.entity);
        let is_spent = struck.is_some_and(|struck| strike(&mut scene, shot, at.0, struck));
        if is_spent || shot.flown >= shot.range || !Zone::LAWN.touches(at.0, 1.0) {
            if shot.is_mower && shot.struck.is_empty() {
                scene.deeds.note(Deed::EmptyPass, 1);
            }
            scene.commands.entity(entity).despawn();
        }
    }
}

/// Gives whether that is the end of the shot.
fn strike(scene: &mut Scene, shot: &mut Shot, at: Vec2, zombie: Entity) -> bool {
    if shot.explodes {
        scene.blast(Zone::circle(at, 3.0), Blow::plain(super::hits::share(shot.blow.damage, 500.0)), Burst::Blast);
        return true;
    }
    scene.hits.push_back((zombie, shot.blow));
    let Some(pierce) = shot.pierce.checked_sub(1) else { return true };
    (shot.pierce, shot.target) = (pierce, None);
    shot.struck.push(zombie);
    if shot.flight == Flight::Roll {
        let goes_up = if shot.velocity.y == 0.0 { scene.dice.random() } else { shot.velocity.y > 0.0 };
        shot.velocity = Vec2::new(1.0, if goes_up { -1.0 } else { 1.0 }).normalize() * shot.velocity.length();
    }
    false
}
