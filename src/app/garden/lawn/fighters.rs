//! The acts that hurt zombies.

use bevy::prelude::*;

use super::hits::Source;
use super::plants::{Behaviour, Shy, Swallow, Wrecking};
use super::space::{Body, Crowd};
use super::{Burst, Context, Countdown, Hit, LawnEvent, LawnPlant, Position, Shot, Zombie, Zone, space};
use crate::garden::Figure;
use crate::garden::catalogue::{Area, Barrel, Build, Flight, Gun, Pulse};

/// Between the shots of one barrel, and between pulses.
const BURST_GAP: f32 = 0.12;
/// Between bites at a zombie that is too large to swallow.
const BITE_INTERVAL: f32 = 1.0;

pub(super) fn hide(context: Context, mut plants: Query<(&Position, &mut LawnPlant, Option<&Shy>)>) {
    for (at, mut plant, shy) in &mut plants {
        plant.is_hiding = shy.is_some_and(|shy| context.crowd.grounded_in(Zone::circle(at.0, shy.0)).next().is_some());
    }
}

pub(super) fn shoot(mut context: Context, mut plants: Query<(&Position, &mut LawnPlant, &Behaviour<&'static Gun>)>) {
    for (at, mut plant, behaviour) in &mut plants {
        if !plant.cooldown.is_over() || plant.is_hiding {
            continue;
        }
        let gun = behaviour.act;
        let Some(target) = find_target(&context.crowd, &plant, gun, at.0) else { continue };
        let barrels = draw_volley(&mut context, &plant, gun);
        for (index, &barrel) in barrels.iter().enumerate() {
            let muzzle = Muzzle::new(gun, barrel, at.0, plant.facing);
            let earlier_shots = barrels[..index].iter().filter(|&&other| other == barrel).count();
            let mut shot = new_shot(&plant, gun, muzzle.direction);
            shot.delay = Countdown(BURST_GAP * earlier_shots as f32);
            shot.explodes = context.roll(plant.figures.get(Figure::Explode));
            if gun.flight == Flight::Lob {
                shot.target = Some(target.entity);
            }
            context.commands.spawn((Position(muzzle.at), shot));
        }
        context.events.push(LawnEvent::Fired);
        plant.start_cooldown();
    }
}

/// Where a barrel's shots start, and which way they go.
struct Muzzle {
    at: Vec2,
    direction: Vec2,
}

impl Muzzle {
    fn new(gun: &Gun, Barrel(degrees, rows): Barrel, plant_at: Vec2, facing: f32) -> Self {
        if gun.flight == Flight::Roll {
            return Self { at: plant_at.with_x(0.0), direction: Vec2::X };
        }
        Self {
            at: plant_at + Vec2::Y * f32::from(rows),
            direction: Vec2::from_angle(degrees.to_radians()) * Vec2::new(facing, 1.0),
        }
    }
}

/// A zombie that one of its barrels could hit.
fn find_target(crowd: &Crowd, plant: &LawnPlant, gun: &Gun, at: Vec2) -> Option<Body> {
    gun.barrels.iter().find_map(|&barrel| {
        let muzzle = Muzzle::new(gun, barrel, at, plant.facing);
        let zone =
            if gun.is_eager { Zone::LAWN } else { Zone::lane(muzzle.at, muzzle.direction.x.signum() * plant.reach()) };
        let mut bodies = crowd.all_in(zone).filter(|body| gun.pops || !body.is_airborne);
        if gun.flight == Flight::Lob { space::nearest(bodies, muzzle.at) } else { bodies.next().copied() }
    })
}

/// The barrel of each shot. Extra shots come from the first: one for each 100 per cent, and a chance of one more.
fn draw_volley(context: &mut Context, plant: &LawnPlant, gun: &Gun) -> Vec<Barrel> {
    let percent = plant.figures.count(Figure::ExtraShots);
    let mut extra_shots = percent as usize / 100;
    if context.roll((percent % 100) as f32) {
        extra_shots += 1;
    }
    let mut barrels = gun.barrels.clone();
    barrels.extend(std::iter::repeat_n(gun.barrels[0], extra_shots));
    barrels
}

fn new_shot(plant: &LawnPlant, gun: &'static Gun, direction: Vec2) -> Shot {
    let velocity = direction * plant.figures.get(Figure::ShotSpeed);
    let mut shot = Shot::new(("props", gun.shot.as_str()), velocity, Hit { pops: gun.pops, ..plant.hit });
    shot.flight = gun.flight;
    shot.range = plant.reach();
    if gun.flight == Flight::Roll {
        shot.look = ("plants", plant.kind.kind().id.as_str());
        shot.size = 1.0;
        shot.pierce = u32::MAX;
    } else {
        shot.size *= 1.0 + plant.figures.get(Figure::ShotSize) / 100.0;
        shot.pierce = plant.figures.count(Figure::Pierce);
    }
    shot
}

/// A series of pulses begins only if it hits something, and then always runs to its end.
pub(super) fn pulse(mut context: Context, mut plants: Query<(&Position, &mut LawnPlant, &mut Behaviour<Pulse>)>) {
    for (at, mut plant, mut behaviour) in &mut plants {
        if !behaviour.wait.tick() {
            continue;
        }
        let Pulse { area, times, every } = behaviour.act;
        let is_first = behaviour.left == 0;
        let needs_cooldown = is_first && every.is_none();
        if needs_cooldown && !plant.cooldown.is_over() {
            continue;
        }
        let zone = Zone::of(area, at.0, plant.facing, plant.reach());
        let has_hit = context.hit_all(zone, plant.hit);
        if is_first && !has_hit {
            continue;
        }
        if needs_cooldown {
            plant.start_cooldown();
        }
        if is_first {
            behaviour.left = times;
        }
        behaviour.left -= 1;
        behaviour.wait = Countdown(every.unwrap_or(BURST_GAP));
        if area != Area::Cell {
            context.events.push(LawnEvent::Burst(zone, Burst::Spores));
        }
    }
}

pub(super) fn swallow(mut context: Context, mut plants: Query<(&Position, &mut LawnPlant, &mut Behaviour<Swallow>)>) {
    let Context { crowd, hits, events, .. } = &mut context;
    for (at, mut plant, mut behaviour) in &mut plants {
        if !plant.cooldown.is_over() {
            continue;
        }
        let zone = plant.lane_ahead(at.0);
        let is_taken =
            |body: &Body| hits.iter().any(|(entity, hit)| *entity == body.entity && hit.source == Source::Swallow);
        let small = crowd.grounded_in(zone).filter(|body| !body.is_large && !is_taken(body));
        let mouthful: Vec<_> = small.take(plant.figures.count(Figure::Mouthful) as usize).collect();
        if !mouthful.is_empty() {
            for body in mouthful {
                hits.push_back((body.entity, Hit { source: Source::Swallow, ..plant.hit }));
                events.push(LawnEvent::Pulled(body.at, at.0));
            }
            plant.start_cooldown();
        } else if let Some(large) = crowd.grounded_in(zone).find(|body| body.is_large)
            && behaviour.wait.tick_repeating(BITE_INTERVAL)
        {
            hits.push_back((large.entity, plant.hit));
            plant.recoil = LawnPlant::RECOIL;
        }
    }
}

pub(super) fn wreck(
    mut context: Context,
    mut plants: Query<(Entity, &Position, &mut Wrecking)>,
    zombies: Query<&Zombie>,
) {
    for (entity, at, mut quota) in &mut plants {
        let zone = Zone::cell(at.0);
        let is_vehicle = |body: &Body| zombies.get(body.entity).is_ok_and(|zombie| zombie.kind.build == Build::Vehicle);
        let Some(vehicle) = context.crowd.all_in(zone).copied().find(is_vehicle) else { continue };
        context.hits.push_back((vehicle.entity, Hit { source: Source::Wreck, ..default() }));
        context.events.push(LawnEvent::Burst(zone, Burst::Blast));
        quota.0 = quota.0.saturating_sub(1);
        if quota.0 == 0 {
            context.commands.entity(entity).despawn();
        }
    }
}
