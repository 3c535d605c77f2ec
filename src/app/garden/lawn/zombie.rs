//! A zombie, whom it is after, and how it moves.

use bevy::math::FloatOrd;
use bevy::prelude::*;

use super::hits::Source;
use super::plants::Windy;
use super::space::Crowd;
use super::{Context, Countdown, Glowing, LawnPlant, Position, SIZE, STEP, Taunting, Trail, Zone, space};
use crate::garden::Figure;
use crate::garden::catalogue::{Attack, Gear, Rage, Scaled, ZombieId};

pub const FLASH_SECONDS: f32 = 0.15;
/// Each zombie gives way to only so many others, so that a crush costs no more than a crowd.
const MAX_NEIGHBOURS: usize = 4;
const SEPARATION_RADIUS: f32 = 0.5;
/// As a share of its speed.
const SEPARATION_STRENGTH: f32 = 0.8;
/// In per cent.
const MIN_AIRBORNE_HEADWIND: f32 = 50.0;
const RUSH_SPEED_FACTOR: f32 = 2.0;
const POUNCE_SPEED_FACTOR: f32 = 3.0;
/// How far short of a plant or another zombie it stops.
const TARGET_GAP: f32 = 0.3;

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
    pub frozen: Countdown,
    pub stunned: Countdown,
    pub flash: Countdown,
    pub charm: Option<Charm>,
    pub target: Target,
    /// Each in per cent, with the time that it has left.
    pub(super) slows: Vec<(f32, Countdown)>,
    pub(super) next_try: Countdown,
    pub(super) next_bite: Countdown,
    pub(super) next_boulders: Countdown,
    pub(super) last_hit: Source,
    /// For one that sweeps: 1 to go down the lawn, or −1.
    pub(super) row_step: f32,
}

/// It fights other zombies, and dies after its last attack.
#[derive(Clone, Copy, Debug)]
pub struct Charm {
    pub attacks_left: u32,
    pub damage: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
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
        left: Countdown,
        repeats: u8,
    },
    Rushing(Countdown),
    Pouncing(Vec2, Countdown),
    /// It takes one second.
    Leaping {
        from: Vec2,
        to: Vec2,
        left: Countdown,
    },
    Resting(Countdown),
}

impl ZombieState {
    /// Counts down one step, and returns whether the state has run out.
    pub(super) fn tick(&mut self) -> bool {
        match self {
            Self::Walking => false,
            Self::WindingUp { left, .. }
            | Self::Leaping { left, .. }
            | Self::Rushing(left)
            | Self::Pouncing(_, left)
            | Self::Resting(left) => left.tick(),
        }
    }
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
            target: Target::Nobody,
            slows: Vec::new(),
            next_try: Countdown(1.0),
            next_bite: default(),
            next_boulders: default(),
            last_hit: default(),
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
        let rage_factor = self.rage().map_or(1.0, |rage| rage.speed_times);
        self.scaled.speed * rage_factor * (1.0 - self.slow / 100.0)
    }

    pub(super) fn rage(&self) -> Option<&'static Rage> {
        if self.has_gear { None } else { self.kind.kind().enraged.as_ref() }
    }

    pub(super) fn slow_by(&mut self, percent: f32, seconds: f32) {
        // One that is neither stronger nor longer than the new one can never matter again.
        self.slows.retain(|&(known, left)| known > percent || left.0 > seconds);
        self.slows.push((percent, Countdown(seconds)));
    }

    pub(super) fn stun(&mut self, seconds: f32) {
        self.stunned.0 = self.stunned.0.max(seconds);
        // A leap cannot be stopped in the air.
        if !matches!(self.state, ZombieState::Leaping { .. }) {
            self.state = ZombieState::Walking;
        }
    }

    /// Its gear falls at a quarter of its HP.
    pub(super) fn wound(&mut self, damage: u32) {
        self.hp -= damage;
        self.flash = Countdown(FLASH_SECONDS);
        if self.hp <= self.scaled.hp / 4 {
            self.has_gear = false;
        }
    }

    fn tick_statuses(&mut self) {
        self.flash.tick();
        self.frozen.tick();
        self.stunned.tick();
        self.slows.retain_mut(|(_, left)| !left.tick());
    }
}

pub(super) fn choose_target(
    context: Context,
    mut zombies: Query<(Entity, &Position, &mut Zombie)>,
    taunts: Query<(Entity, &Position), With<Taunting>>,
) {
    for (entity, at, mut zombie) in &mut zombies {
        zombie.target = if zombie.kind.sweeps {
            Target::Nobody
        } else if zombie.charm.is_some() || !context.gardener.is_alive() {
            let others = context.crowd.grounded_in(Zone::LAWN).filter(|body| body.entity != entity);
            match space::nearest(others, at.0) {
                Some(body) => Target::Zombie(body.entity, body.at),
                None => Target::Nobody,
            }
        } else {
            match taunts.iter().min_by_key(|(_, plant_at)| FloatOrd(plant_at.distance_squared(at.0))) {
                Some((plant, plant_at)) => Target::Plant(plant, plant_at.0),
                None => Target::Gardener,
            }
        };
    }
}

type Lanterns<'w, 's> = Query<'w, 's, (&'static Position, &'static LawnPlant, &'static Glowing), Without<Zombie>>;

pub(super) fn walk(
    mut context: Context,
    mut zombies: Query<(Entity, &mut Position, &mut Zombie)>,
    lanterns: Lanterns,
    winds: Query<&LawnPlant, With<Windy>>,
) {
    let headwind = winds.iter().map(|plant| plant.figures.get(Figure::Headwind)).reduce(f32::max);
    for (entity, mut at, mut zombie) in &mut zombies {
        let zombie = &mut *zombie;
        zombie.tick_statuses();
        let heading = heading(zombie, at.0, context.gardener.at);
        let wind_against_it = if heading.x < 0.0 { headwind } else { None };
        zombie.slow = strongest_slow(zombie, at.0, &lanterns, wind_against_it);
        if zombie.is_helpless() {
            continue;
        }
        let speed = zombie.speed();
        let step = heading * speed * STEP;
        zombie.stride += step.length();
        if heading.x.abs() > 0.1 {
            zombie.facing = heading.x.signum();
        }
        let next = if let ZombieState::Leaping { from, to, left } = zombie.state {
            to.lerp(from, left.0)
        } else if zombie.kind.sweeps {
            context.ground.lay(at.0, Trail::Ice);
            follow_rows(zombie, at.0 + step)
        } else if zombie.kind.is_large() {
            at.0 + step
        } else {
            at.0 + step + separation(&context.crowd, entity, at.0) * speed * SEPARATION_STRENGTH * STEP
        };
        at.0 = space::clamp_to_lawn(next);
    }
}

/// In per cent. Slows do not add up.
fn strongest_slow(zombie: &Zombie, at: Vec2, lanterns: &Lanterns, headwind: Option<f32>) -> f32 {
    let mut strongest = 0.0_f32;
    for &(percent, _) in &zombie.slows {
        strongest = strongest.max(percent);
    }
    for (lantern_at, plant, glow) in lanterns {
        if lantern_at.distance(at) <= glow.0 {
            strongest = strongest.max(plant.figures.get(Figure::Slow));
        }
    }
    if let Some(percent) = headwind {
        strongest = strongest.max(percent);
        if zombie.is_airborne() {
            strongest = strongest.max(MIN_AIRBORNE_HEADWIND);
        }
    }
    strongest
}

/// Away from its neighbours, and no longer than 1.
fn separation(crowd: &Crowd, entity: Entity, at: Vec2) -> Vec2 {
    let neighbours = crowd.all_in(Zone::circle(at, SEPARATION_RADIUS)).filter(|body| body.entity != entity);
    let push: Vec2 = neighbours.take(MAX_NEIGHBOURS).map(|body| (at - body.at).normalize_or_zero()).sum();
    push.clamp_length_max(1.0)
}

/// Its direction, times its share of full speed.
fn heading(zombie: &Zombie, at: Vec2, gardener: Vec2) -> Vec2 {
    let toward = |goal: Vec2, near: f32| if at.distance(goal) > near { (goal - at).normalize() } else { Vec2::ZERO };
    let chase = match zombie.target {
        Target::Nobody if zombie.kind.sweeps => Vec2::X * zombie.facing,
        Target::Nobody => Vec2::ZERO,
        Target::Gardener => toward(gardener, zombie.kind.radius),
        Target::Plant(_, goal) | Target::Zombie(_, goal) => toward(goal, zombie.kind.radius + TARGET_GAP),
    };
    match zombie.state {
        ZombieState::Walking => chase,
        ZombieState::Rushing(_) => RUSH_SPEED_FACTOR * chase,
        ZombieState::Pouncing(direction, _) => POUNCE_SPEED_FACTOR * direction,
        ZombieState::WindingUp { .. } | ZombieState::Leaping { .. } | ZombieState::Resting(_) => Vec2::ZERO,
    }
}

/// Keeps a sweeping zombie in the middle of its row. At each edge it turns into the next row.
fn follow_rows(zombie: &mut Zombie, to: Vec2) -> Vec2 {
    let mut y = space::centre_of(space::cell_of(to)).y;
    let is_at_edge = (to.x - SIZE.x / 2.0) * zombie.facing > SIZE.x / 2.0 - 0.5;
    if is_at_edge {
        let has_next_row = (0.0..SIZE.y).contains(&(y + zombie.row_step));
        if !has_next_row {
            zombie.row_step = -zombie.row_step;
        }
        y += zombie.row_step;
        zombie.facing = -zombie.facing;
    }
    to.with_y(y)
}
