//! What zombies do to the gardener, to a plant that taunts them, and to each other. Every attack is signalled first.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::gardener::RADIUS;
use super::hits::Source;
use super::zombie::Quarry;
use super::{
    At, Blow, Burst, ItemEffects, LawnEvent, LawnPlant, SIZE, STEP, Scene, Taunting, Trail, Wait, Zombie, ZombieState,
    Zone, space,
};
use crate::garden::Figure;
use crate::garden::catalogue::Attack;

const WIND_UP: f32 = 0.5;
const LANDING_RADIUS: f32 = 1.5;
const BOULDER_WARNING: f32 = 1.3;
const BOULDER_INTERVAL: f32 = 20.0;

/// It lands one second after it appears.
#[derive(Component)]
pub struct Wreck {
    pub left: Wait,
    damage: u32,
}

#[derive(Component)]
pub struct Missile {
    pub kind: MissileKind,
    pub velocity: Vec2,
    pub warning: Wait,
    damage: u32,
    /// In the fog.
    is_astray: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MissileKind {
    Pole,
    Ball,
    Boulder(Trail),
}

impl Missile {
    pub(super) fn blocks_pan(&self) -> bool {
        self.kind == MissileKind::Ball && !self.is_astray
    }
}

impl Wreck {
    pub fn danger(at: Vec2) -> Zone {
        Zone::circle(at, LANDING_RADIUS)
    }
}

impl Zombie {
    /// Where what it is doing will hurt, if that is an area.
    pub fn danger(&self, at: Vec2) -> Option<Zone> {
        match self.state {
            ZombieState::Leaping { to, .. } => Some(Zone::circle(to, LANDING_RADIUS)),
            ZombieState::WindingUp { attack: Attack::Punch, aim, .. } => {
                Some(Zone::circle(at.move_towards(aim, self.scaled.reach), 1.0))
            }
            ZombieState::WindingUp { attack: Attack::Stamp, .. } => Some(Zone::circle(at, self.scaled.reach)),
            _ => None,
        }
    }

    fn choices(&self, distance: f32) -> &'static [Attack] {
        let kind = self.kind.kind();
        match self.rage() {
            _ if distance > kind.far.unwrap_or(self.scaled.reach) => &kind.far_attacks,
            _ if distance > self.scaled.reach => &[],
            Some(rage) => &rage.attacks,
            None => &kind.attacks,
        }
    }
}

pub(super) fn begin(mut scene: Scene, mut zombies: Query<(&At, &mut Zombie)>) {
    for (at, mut zombie) in zombies.iter_mut().filter(|(_, zombie)| !zombie.is_helpless()) {
        let (has_boulders, interval) = (zombie.next_boulders.tick(), (zombie.kind.tries_a_second as f32).recip());
        let chance = zombie.scaled.chance * zombie.rage().map_or(1, |rage| rage.chance_times);
        let is_free = zombie.state == ZombieState::Walking && zombie.quarry == Quarry::Gardener;
        if !(is_free && zombie.next_try.every(interval) && scene.happens(chance as f32)) {
            continue;
        }
        let (aim, is_possible) = (scene.gardener.at, |attack: &&Attack| has_boulders || **attack != Attack::Boulders);
        zombie.state = match zombie.choices(at.distance(aim)).iter().filter(is_possible).choose(&mut scene.dice.0) {
            None => ZombieState::Walking,
            Some(Attack::Leap) => ZombieState::Leaping { from: at.0, to: aim, left: Wait(1.0) },
            Some(&attack) => {
                let repeats = match attack {
                    Attack::Punch | Attack::Stamp => 1,
                    Attack::WrecksInTurn => 4,
                    _ => 0,
                };
                ZombieState::WindingUp { attack, aim, left: Wait(WIND_UP), repeats }
            }
        };
    }
}

/// Counts down whatever each is doing, and carries out the attacks that are due.
pub(super) fn land(mut scene: Scene, mut zombies: Query<(&At, &mut Zombie)>, gadgets: Res<ItemEffects>) {
    for (at, mut zombie) in zombies.iter_mut().filter(|(_, zombie)| !zombie.is_helpless()) {
        let is_due = match &mut zombie.state {
            ZombieState::Walking => false,
            ZombieState::WindingUp { left, .. } | ZombieState::Leaping { left, .. } => left.tick(),
            ZombieState::Rushing(left) | ZombieState::Pouncing(_, left) | ZombieState::Resting(left) => left.tick(),
        };
        if !is_due {
            continue;
        }
        zombie.danger(at.0).into_iter().for_each(|zone| crush(&mut scene, zone, zombie.scaled.attack));
        let ZombieState::WindingUp { attack, aim, repeats, .. } =
            std::mem::replace(&mut zombie.state, ZombieState::Walking)
        else {
            continue;
        };
        let is_astray = !gadgets.fog.is_over() && scene.dice.random();
        let way = (aim - at.0).normalize_or(Vec2::X);
        release(&mut scene, attack, (at.0, way), zombie.scaled.attack, is_astray);
        zombie.state = match attack {
            _ if repeats > 0 => {
                ZombieState::WindingUp { attack, aim: scene.gardener.at, left: Wait(WIND_UP), repeats: repeats - 1 }
            }
            Attack::Rush => ZombieState::Rushing(Wait(1.0)),
            Attack::Pounce => ZombieState::Pouncing(way, Wait(0.5)),
            _ if zombie.kind.is_large() => ZombieState::Resting(Wait(1.0)),
            _ => ZombieState::Walking,
        };
        if attack == Attack::Boulders {
            zombie.next_boulders = Wait(BOULDER_INTERVAL);
        }
    }
}

fn crush(scene: &mut Scene, zone: Zone, damage: u32) {
    scene.news.push(LawnEvent::Burst(zone, Burst::Dust));
    if zone.touches(scene.gardener.at, 0.0) {
        scene.gardener.strike(damage);
    }
}

/// Whatever the attack throws.
fn release(scene: &mut Scene, attack: Attack, (from, way): (Vec2, Vec2), damage: u32, is_astray: bool) {
    let (gardener, wreck) = (scene.gardener.at, || Wreck { left: Wait(1.0), damage });
    let missile = |kind, velocity| Missile { kind, velocity, warning: Wait(0.0), damage, is_astray };
    let way = if is_astray { Vec2::from_angle(0.6).rotate(way) } else { way };
    match attack {
        Attack::Pole => _ = scene.commands.spawn((At(from), missile(MissileKind::Pole, 10.0 * way))),
        Attack::Ball => _ = scene.commands.spawn((At(from), missile(MissileKind::Ball, 5.0 * way))),
        Attack::WrecksInTurn => _ = scene.commands.spawn((At(gardener), wreck())),
        Attack::WrecksAround => {
            let first = scene.dice.random_range(0.0..TAU);
            for angle in (0..5_u8).map(|index| first + f32::from(index) * TAU / 5.0) {
                scene.commands.spawn((At(space::kept_inside(gardener + 2.2 * Vec2::from_angle(angle))), wreck()));
            }
        }
        Attack::Boulders => {
            let kind = MissileKind::Boulder(*[Trail::Fire, Trail::Ice].choose(&mut scene.dice.0).expect("two"));
            let (x, speed) = if from.x < SIZE.x / 2.0 { (0.0, 10.0) } else { (SIZE.x, -10.0) };
            for row in (0..space::ROWS).sample(&mut scene.dice.0, 5) {
                let boulder =
                    Missile { warning: Wait(BOULDER_WARNING), is_astray: false, ..missile(kind, Vec2::X * speed) };
                scene.commands.spawn((At(Vec2::new(x, row as f32 + 0.5)), boulder));
            }
        }
        Attack::Rush | Attack::Pounce | Attack::Leap | Attack::Punch | Attack::Stamp => {}
    }
}

pub(super) fn fly(
    mut scene: Scene,
    mut missiles: Query<(Entity, &mut At, &mut Missile)>,
    mut wrecks: Query<(Entity, &At, &mut Wreck), Without<Missile>>,
) {
    for (entity, at, mut wreck) in &mut wrecks {
        if wreck.left.tick() {
            crush(&mut scene, Wreck::danger(at.0), wreck.damage);
            scene.commands.entity(entity).despawn();
        }
    }
    for (entity, mut at, mut missile) in &mut missiles {
        if !missile.warning.tick() {
            continue;
        } else if missile.blocks_pan() && scene.gardener.is_alive() {
            missile.velocity = (scene.gardener.at - at.0).normalize_or(Vec2::X) * missile.velocity.length();
        }
        at.0 += missile.velocity * STEP;
        let trail = if let MissileKind::Boulder(trail) = missile.kind { Some(trail) } else { None };
        trail.into_iter().for_each(|trail| scene.ground.lay(at.0, trail));
        let has_hit = !missile.is_astray && scene.gardener.is_within(at.0, if trail.is_some() { 0.5 } else { 0.35 });
        if has_hit {
            scene.gardener.strike(missile.damage);
        }
        if (has_hit && trail.is_none()) || !Zone::LAWN.touches(at.0, 0.5) {
            scene.commands.entity(entity).despawn();
        }
    }
}

pub(super) fn touch(
    mut scene: Scene,
    mut zombies: Query<(Entity, &At, &mut Zombie)>,
    mut taunts: Query<(&mut LawnPlant, &mut Taunting)>,
) {
    for (entity, at, mut zombie) in zombies.iter_mut().filter(|(.., zombie)| !zombie.is_helpless()) {
        let (radius, scaled, charm) = (zombie.kind.radius, zombie.scaled, zombie.charm);
        if charm.is_none() && scene.gardener.is_within(at.0, radius + RADIUS) {
            scene.gardener.strike(match zombie.state {
                ZombieState::Leaping { .. } => 0,
                ZombieState::Rushing(_) | ZombieState::Pouncing(..) => scaled.attack,
                _ => scaled.touch,
            });
        }
        let (Quarry::Plant(victim, place) | Quarry::Zombie(victim, place)) = zombie.quarry else { continue };
        if !zombie.next_bite.tick() || at.distance(place) > radius + 0.7 {
            continue;
        }
        zombie.next_bite = Wait(1.0);
        let damage = charm.map_or(scaled.attack.max(scaled.touch), |(_, damage)| damage);
        match taunts.get_mut(victim) {
            Ok((mut plant, mut taunt)) => bite(&mut scene, (victim, place, &mut plant, &mut taunt), entity, damage),
            Err(_) => {
                scene.hits.push_back((victim, Blow { damage: damage.into(), source: Source::Zombie, ..default() }))
            }
        }
        zombie.charm = charm.map(|(attacks, damage)| (attacks.saturating_sub(1), damage));
        if matches!(zombie.charm, Some((0, _))) {
            zombie.hp = 0;
        }
    }
}

fn bite(
    scene: &mut Scene,
    (entity, at, plant, taunt): (Entity, Vec2, &mut LawnPlant, &mut Taunting),
    biter: Entity,
    damage: u32,
) {
    if taunt.hp == 0 {
        return;
    }
    (taunt.hp, plant.recoil) = (taunt.hp.saturating_sub(damage), LawnPlant::RECOIL);
    if scene.happens(plant.figures.get(Figure::Reflect)) {
        scene.hits.push_back((biter, Blow::plain(super::hits::share(damage, plant.figures.get(Figure::ReflectShare)))));
    }
    if taunt.hp == 0 {
        scene.commands.entity(entity).despawn();
        if scene.happens(plant.figures.get(Figure::DeathBlast)) {
            scene.blast(Zone::circle(at, 2.0), Blow::plain(taunt.max_hp / 2), Burst::Blast);
        }
    }
}
