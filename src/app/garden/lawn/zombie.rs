//! A zombie, whom it is after, and how it moves.

use bevy::math::FloatOrd;
use bevy::prelude::*;

use super::plants::Windy;
use super::{At, Glowing, LawnPlant, SIZE, STEP, Scene, Taunting, Trail, Wait, Zone, space};
use crate::garden::Figure;
use crate::garden::catalogue::{Attack, Gear, Rage, Scaled, ZombieId};

/// Each zombie gives way to only so many others, so that a crush costs no more than a crowd.
const MOST_JOSTLERS: usize = 4;
const ELBOW_ROOM: f32 = 0.5;

#[derive(Component, Clone, Debug)]
pub struct Zombie {
    pub kind: ZombieId,
    pub scaled: Scaled,
    pub hp: u32,
    pub is_leader: bool,
    pub has_gear: bool,
    pub facing: f32,
    /// How far it has walked. Its whole animation follows from this.
    pub stride: f32,
    pub state: ZombieState,
    /// The strongest slow on it now, in per cent.
    pub slow: f32,
    pub frozen: Wait,
    pub stunned: Wait,
    pub flash: Wait,
    /// The attacks that it has left, and their damage.
    pub charm: Option<(u32, u32)>,
    pub quarry: Quarry,
    pub(super) slows: Vec<(f32, Wait)>,
    pub(super) next_try: Wait,
    pub(super) next_bite: Wait,
    pub(super) next_boulders: Wait,
    pub(super) last_blow: super::hits::Source,
    /// For one that sweeps: 1 to go down the lawn, or −1.
    pub(super) row_step: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quarry {
    Nobody,
    Gardener,
    Plant(Entity, Vec2),
    Zombie(Entity, Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ZombieState {
    Walking,
    /// With where it is aimed, and how many more times it will come.
    WindingUp {
        attack: Attack,
        aim: Vec2,
        left: Wait,
        repeats: u8,
    },
    Rushing(Wait),
    Pouncing(Vec2, Wait),
    /// It takes one second.
    Leaping {
        from: Vec2,
        to: Vec2,
        left: Wait,
    },
    Resting(Wait),
}

impl Zombie {
    pub fn new(kind: ZombieId, wave: u32) -> Self {
        let scaled = kind.in_wave(wave);
        Self {
            kind,
            scaled,
            hp: scaled.hp,
            is_leader: false,
            has_gear: kind.gear.is_some(),
            facing: 1.0,
            stride: 0.0,
            state: ZombieState::Walking,
            slow: 0.0,
            frozen: default(),
            stunned: default(),
            flash: default(),
            charm: None,
            quarry: Quarry::Nobody,
            slows: Vec::new(),
            next_try: Wait(1.0),
            next_bite: default(),
            next_boulders: default(),
            last_blow: default(),
            row_step: 1.0,
        }
    }

    pub fn is_airborne(&self) -> bool {
        self.has_gear && self.kind.gear == Some(Gear::Balloon)
    }

    pub fn is_tinted(&self) -> bool {
        self.slow > 0.0
    }

    pub fn is_helpless(&self) -> bool {
        !self.frozen.is_over() || !self.stunned.is_over()
    }

    pub fn speed(&self) -> f32 {
        self.scaled.speed * self.rage().map_or(1.0, |rage| rage.speed_times) * (1.0 - self.slow / 100.0)
    }

    pub(super) fn rage(&self) -> Option<&'static Rage> {
        self.kind.kind().enraged.as_ref().filter(|_| !self.has_gear)
    }

    pub(super) fn slow_by(&mut self, percent: f32, seconds: f32) {
        self.slows.retain(|&(known, left)| known > percent || left.0 > seconds);
        self.slows.push((percent, Wait(seconds)));
    }
}

pub(super) fn choose_quarry(
    scene: Scene,
    mut zombies: Query<(Entity, &At, &mut Zombie)>,
    taunts: Query<(Entity, &At), With<Taunting>>,
) {
    for (entity, at, mut zombie) in &mut zombies {
        let taunt = taunts.iter().min_by_key(|(_, plant)| FloatOrd(plant.distance_squared(at.0)));
        zombie.quarry = match taunt {
            _ if zombie.kind.sweeps => Quarry::Nobody,
            _ if zombie.charm.is_some() || !scene.gardener.is_alive() => {
                let others = scene.crowd.grounded_in(Zone::LAWN).filter(|body| body.entity != entity);
                space::nearest(others, at.0).map_or(Quarry::Nobody, |body| Quarry::Zombie(body.entity, body.at))
            }
            Some((plant, at)) => Quarry::Plant(plant, at.0),
            None => Quarry::Gardener,
        };
    }
}

pub(super) fn walk(
    mut scene: Scene,
    mut zombies: Query<(Entity, &mut At, &mut Zombie)>,
    lanterns: Query<(&At, &LawnPlant, &Glowing), Without<Zombie>>,
    winds: Query<&LawnPlant, With<Windy>>,
) {
    let headwind = winds.iter().map(|plant| plant.figures.get(Figure::Headwind)).reduce(f32::max);
    for (entity, mut at, mut zombie) in &mut zombies {
        let zombie = &mut *zombie;
        zombie.flash.tick();
        zombie.slows.retain_mut(|(_, left)| !left.tick());
        let way = course(zombie, at.0, scene.gardener.at);
        let lit = lanterns.iter().filter(|(lantern, _, glow)| lantern.distance(at.0) <= glow.0);
        let wind =
            headwind.filter(|_| way.x < 0.0).map(|slow| if zombie.is_airborne() { slow.max(50.0) } else { slow });
        let slows = zombie
            .slows
            .iter()
            .map(|&(percent, _)| percent)
            .chain(lit.map(|(_, plant, _)| plant.figures.get(Figure::Slow)));
        zombie.slow = slows.chain(wind).fold(0.0, f32::max);
        let _ = (zombie.frozen.tick(), zombie.stunned.tick());
        if zombie.is_helpless() {
            continue;
        }
        let speed = zombie.speed();
        let step = way * speed * STEP;
        zombie.stride += step.length();
        zombie.facing = if way.x.abs() > 0.1 { way.x.signum() } else { zombie.facing };
        at.0 = match zombie.state {
            ZombieState::Leaping { from, to, left } => to.lerp(from, left.0),
            _ if zombie.kind.sweeps => {
                scene.ground.lay(at.0, Trail::Ice);
                swept(zombie, at.0 + step)
            }
            _ if zombie.kind.is_large() => at.0 + step,
            _ => {
                let others = scene.crowd.all_in(Zone::circle(at.0, ELBOW_ROOM)).filter(|body| body.entity != entity);
                let push: Vec2 = others.take(MOST_JOSTLERS).map(|body| (at.0 - body.at).normalize_or_zero()).sum();
                at.0 + step + push.clamp_length_max(1.0) * speed * 0.8 * STEP
            }
        };
        at.0 = space::kept_inside(at.0);
    }
}

/// Its direction, times its share of full speed.
fn course(zombie: &Zombie, at: Vec2, gardener: Vec2) -> Vec2 {
    let toward = |goal: Vec2, near: f32| if at.distance(goal) > near { (goal - at).normalize() } else { Vec2::ZERO };
    let chase = match zombie.quarry {
        Quarry::Nobody if zombie.kind.sweeps => Vec2::X * zombie.facing,
        Quarry::Nobody => Vec2::ZERO,
        Quarry::Gardener => toward(gardener, zombie.kind.radius),
        Quarry::Plant(_, goal) | Quarry::Zombie(_, goal) => toward(goal, zombie.kind.radius + 0.3),
    };
    match zombie.state {
        ZombieState::Walking => chase,
        ZombieState::Rushing(_) => 2.0 * chase,
        ZombieState::Pouncing(way, _) => 3.0 * way,
        ZombieState::WindingUp { .. } | ZombieState::Leaping { .. } | ZombieState::Resting(_) => Vec2::ZERO,
    }
}

/// At each edge it turns into the next row.
fn swept(zombie: &mut Zombie, to: Vec2) -> Vec2 {
    let mut y = space::centre_of(space::cell_of(to)).y;
    if (to.x - SIZE.x / 2.0) * zombie.facing > SIZE.x / 2.0 - 0.5 {
        zombie.row_step *= if (0.0..SIZE.y).contains(&(y + zombie.row_step)) { 1.0 } else { -1.0 };
        (y, zombie.facing) = (y + zombie.row_step, -zombie.facing);
    }
    to.with_y(y)
}
