//! The acts that hurt zombies.

use bevy::prelude::*;

use super::hits::Source;
use super::plants::{Does, Shy, Swallow, Wrecking};
use super::{At, Blow, Burst, LawnEvent, LawnPlant, Scene, Shot, Wait, Zombie, Zone, space};
use crate::garden::Figure;
use crate::garden::catalogue::{Area, Barrel, Build, Flight, Gun, Pulse};

/// Between the shots of one barrel, and between pulses.
const BURST_GAP: f32 = 0.12;

pub(super) fn hide(scene: Scene, mut plants: Query<(&At, &mut LawnPlant, Option<&Shy>)>) {
    for (at, mut plant, shy) in &mut plants {
        plant.is_hiding = shy.is_some_and(|shy| scene.crowd.grounded_in(Zone::circle(at.0, shy.0)).next().is_some());
    }
}

pub(super) fn shoot(mut scene: Scene, mut plants: Query<(&At, &mut LawnPlant, &Does<&'static Gun>)>) {
    for (at, mut plant, Does { act: gun, .. }) in
        plants.iter_mut().filter(|(_, plant, _)| plant.cooldown.is_over() && !plant.is_hiding)
    {
        let muzzle = |Barrel(degrees, row)| {
            let way = Vec2::from_angle(f32::to_radians(degrees)) * Vec2::new(plant.facing, 1.0);
            if gun.flight == Flight::Roll { (at.with_x(0.0), Vec2::X) } else { (at.0 + Vec2::Y * f32::from(row), way) }
        };
        let in_sight = |&barrel: &Barrel| {
            let (from, way) = muzzle(barrel);
            let zone = if gun.is_eager { Zone::LAWN } else { Zone::lane(from, way.x.signum() * plant.reach()) };
            let mut bodies = scene.crowd.all_in(zone).filter(|body| gun.pops || !body.is_airborne);
            if gun.flight == Flight::Lob { space::nearest(bodies, from) } else { bodies.next().copied() }
        };
        let Some(target) = gun.barrels.iter().find_map(in_sight) else { continue };
        let extra = plant.figures.count(Figure::ExtraShots);
        let extra = extra / 100 + u32::from(scene.happens((extra % 100) as f32));
        let barrels: Vec<_> = gun.barrels.iter().copied().chain((0..extra).map(|_| gun.barrels[0])).collect();
        for (index, &barrel) in barrels.iter().enumerate() {
            let ((from, way), earlier) =
                (muzzle(barrel), barrels[..index].iter().filter(|&&other| other == barrel).count());
            let shot = Shot {
                delay: Wait(BURST_GAP * earlier as f32),
                explodes: scene.happens(plant.figures.get(Figure::Explode)),
                target: (gun.flight == Flight::Lob).then_some(target.entity),
                ..shot_of(&plant, gun, way)
            };
            scene.commands.spawn((At(from), shot));
        }
        scene.news.push(LawnEvent::Fired);
        plant.rest();
    }
}

fn shot_of(plant: &LawnPlant, gun: &'static Gun, way: Vec2) -> Shot {
    let rolls = gun.flight == Flight::Roll;
    let look = if rolls { ("plants", plant.kind.kind().id.as_str()) } else { ("props", gun.shot.as_str()) };
    let usual = Shot::new(look, way * plant.figures.get(Figure::ShotSpeed), Blow { pops: gun.pops, ..plant.blow });
    Shot {
        flight: gun.flight,
        range: plant.reach(),
        size: if rolls { 1.0 } else { usual.size * (1.0 + plant.figures.get(Figure::ShotSize) / 100.0) },
        pierce: if rolls { u32::MAX } else { plant.figures.count(Figure::Pierce) },
        ..usual
    }
}

pub(super) fn pulse(mut scene: Scene, mut plants: Query<(&At, &mut LawnPlant, &mut Does<Pulse>)>) {
    for (at, mut plant, mut does) in &mut plants {
        let Pulse { area, times, every } = does.act;
        let zone = Zone::of(area, at.0, plant.facing, plant.reach());
        let is_ready = does.wait.tick() && (does.left > 0 || every.is_some() || plant.cooldown.is_over());
        if !is_ready || !(scene.hit_all(zone, plant.blow) || does.left > 0) {
            continue;
        }
        if does.left == 0 && every.is_none() {
            plant.rest();
        }
        (does.left, does.wait) = (does.left.checked_sub(1).unwrap_or(times - 1), Wait(every.unwrap_or(BURST_GAP)));
        scene.news.extend((area != Area::Cell).then_some(LawnEvent::Burst(zone, Burst::Spores)));
    }
}

pub(super) fn swallow(mut scene: Scene, mut plants: Query<(&At, &mut LawnPlant, &mut Does<Swallow>)>) {
    for (at, mut plant, mut does) in plants.iter_mut().filter(|(_, plant, _)| plant.cooldown.is_over()) {
        let Scene { crowd, hits, news, .. } = &mut scene;
        let (zone, gulp, before) = (plant.ahead(at.0), Blow { source: Source::Swallow, ..plant.blow }, hits.len());
        let is_taken = |body: &&space::Body| {
            hits.iter().any(|(entity, blow)| *entity == body.entity && blow.source == Source::Swallow)
        };
        let small = crowd.grounded_in(zone).filter(|body| !body.is_large && !is_taken(body));
        for body in small.take(plant.figures.count(Figure::Mouthful) as usize).collect::<Vec<_>>() {
            hits.push_back((body.entity, gulp));
            news.push(LawnEvent::Pulled(body.at, at.0));
        }
        if hits.len() > before {
            plant.rest();
        } else if let Some(large) = crowd.grounded_in(zone).find(|body| body.is_large).filter(|_| does.wait.every(1.0))
        {
            hits.push_back((large.entity, plant.blow));
            plant.recoil = LawnPlant::RECOIL;
        }
    }
}

pub(super) fn wreck(mut scene: Scene, mut plants: Query<(Entity, &At, &mut Wrecking)>, zombies: Query<&Zombie>) {
    for (entity, at, mut quota) in &mut plants {
        let (zone, is_vehicle) =
            (Zone::rectangle(at.0, 1.0, 1.0), |zombie: &Zombie| zombie.kind.build == Build::Vehicle);
        let Some(vehicle) =
            scene.crowd.all_in(zone).find(|body| zombies.get(body.entity).is_ok_and(is_vehicle)).copied()
        else {
            continue;
        };
        scene.hits.push_back((vehicle.entity, Blow { source: Source::Wreck, ..default() }));
        scene.news.push(LawnEvent::Burst(zone, Burst::Blast));
        quota.0 = quota.0.saturating_sub(1);
        if quota.0 == 0 {
            scene.commands.entity(entity).despawn();
        }
    }
}
