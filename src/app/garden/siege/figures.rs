//! Whatever stands or flies on the lawn. Lengths are in cells, and angles in radians.

use std::f32::consts::{PI, TAU};

use bevy::prelude::Vec2;
use bevy_egui::egui::Color32;

use super::brush::{Brush, Pose};
use super::state::{INTRO_SECONDS, Siege};
use crate::app::garden::lawn::{
    Clock, Countdown, FLASH_SECONDS, Gardener, ItemEffects, Lawn, LawnPlant, Loot, Mine, Missile, MissileKind, Pan,
    Pickup, SIZE, STEP, Shot, Taunting, Trail, Wreck, Zombie, ZombieState, Zone,
};
use crate::app::garden::sprites::{self, prop};
use crate::app::shell::art::Art;
use crate::app::shell::theme;
use crate::garden::Run;
use crate::garden::catalogue::{Flight, Rarity};
use crate::garden::drops::{Coin, SUN_VALUE};

/// The side of a sprite, in radii of its body.
pub(super) const ZOMBIE_SIZE: f32 = 3.8;
pub(super) const LOOT_SIZE: f32 = 0.46;
const SUN_SIZE: f32 = 0.62;
const GARDENER_SIZE: f32 = 1.25;
const PAN_SIZE: f32 = 0.62;
const TROPHY_SIZE: f32 = 0.42;
const MALLET_SIZE: f32 = 0.7;
const PORTAL_SIZE: f32 = 1.4;
const STATUS_MARK_SIZE: f32 = 0.45;
const SMALL_SHOT_SIZE: f32 = 0.36;
const WRECK_SIZE: f32 = 2.2;

const SLOWED_TINT: Color32 = Color32::from_rgb(0x8c, 0xbe, 0xff);
const CLOSED_PORTAL_OPACITY: f32 = 0.35;
const RESTING_MALLET_OPACITY: f32 = 0.4;
const ICE_OPACITY: f32 = 0.55;
const HIDING_SQUASH: f32 = 0.45;
const BURIED_MINE_SQUASH: f32 = 0.55;

/// When a wave is over the zombies fade, and are gone this long before the shop opens.
const EMPTY_LAWN_SECONDS: f32 = 0.4;
const WRECK_FALL_SECONDS: f32 = 0.4;
/// In cells a second.
const WRECK_FALL_SPEED: f32 = 16.0;
const FOOTSTEPS_A_CELL: f32 = 2.2;
/// In radians a second.
const PAN_SPIN: f32 = 22.0;
const BALL_SPIN: f32 = 8.0;
/// In radians a cell.
const ROLLING_SPIN: f32 = 2.5;
/// How far above its place a thing flies.
const FLYING_HEIGHT: f32 = 0.15;
const HAND_OFFSET: Vec2 = Vec2::new(0.42, -0.2);
const WIND_UP_OFFSET: Vec2 = Vec2::new(-0.2, -0.4);
const MALLET_OFFSET: Vec2 = Vec2::new(0.45, -0.35);
const TROPHY_ORBIT: Vec2 = Vec2::new(0.95, 0.7);

enum Standing<'a> {
    Zombie(&'a Zombie),
    Plant(&'a LawnPlant),
    Mine(&'a Mine),
    Portal { is_open: bool },
}

/// How a zombie holds itself.
struct Posture {
    lean: f32,
    squash: f32,
    lift: f32,
}

pub(super) fn paint(brush: &Brush, siege: &Siege, pointer: Option<Vec2>) {
    let lawn = &siege.lawn;
    let time = lawn.get::<Clock>().steps as f32 * STEP;
    for (at, lying) in lawn.all::<Pickup>() {
        pickup(brush, at, lying, time);
    }
    let zombie_opacity = siege.outro.as_ref().map_or(1.0, |outro| outro.seconds_left - EMPTY_LAWN_SECONDS);
    for (at, standing) in back_to_front(lawn) {
        match standing {
            Standing::Zombie(walker) => zombie(brush, at, walker, zombie_opacity),
            Standing::Plant(growing) => plant(brush, at, growing, time),
            Standing::Mine(planted) => mine(brush, at, planted, time),
            Standing::Portal { is_open } => portal(brush, at, is_open),
        }
    }
    for (at, taunt) in lawn.all::<Taunting>() {
        brush.gauge(at - Vec2::Y * 0.65, 0.8, taunt.hp as f32 / taunt.max_hp as f32, theme::GREEN);
    }
    // Over the rest, so that he is never lost in a crowd.
    gardener(brush, siege, time);
    flying(brush, lawn, time);
    if let Some(cooldown) = lawn.get::<ItemEffects>().mallet
        && let Some(pointer) = pointer
    {
        mallet(brush, pointer, cooldown);
    }
}

fn back_to_front(lawn: &Lawn) -> Vec<(Vec2, Standing<'_>)> {
    let mut all = Vec::new();
    if let Some((portals, cooldown)) = lawn.get::<ItemEffects>().gates {
        all.extend(portals.map(|at| (at, Standing::Portal { is_open: cooldown.is_over() })));
    }
    all.extend(lawn.all().into_iter().map(|(at, plant)| (at, Standing::Plant(plant))));
    all.extend(lawn.all().into_iter().map(|(at, mine)| (at, Standing::Mine(mine))));
    all.extend(lawn.all().into_iter().map(|(at, zombie)| (at, Standing::Zombie(zombie))));
    all.sort_by(|(one, _), (other, _)| one.y.total_cmp(&other.y));
    all
}

fn portal(brush: &Brush, at: Vec2, is_open: bool) {
    let opacity = if is_open { 1.0 } else { CLOSED_PORTAL_OPACITY };
    brush.sprite(Pose::standing(sprites::named("items", "portal"), at, PORTAL_SIZE, 1.0, 1.0).faded(opacity));
}

fn plant(brush: &Brush, at: Vec2, plant: &LawnPlant, time: f32) {
    let recoil = plant.recoil.0 / LawnPlant::RECOIL.0;
    let breath = 0.03 * brush.sway(3.0 * time + at.x);
    let squash = if plant.is_hiding { HIDING_SQUASH } else { 1.0 - 0.2 * recoil + breath };
    let place = at - Vec2::X * plant.facing * 0.08 * recoil;
    brush.sprite(Pose::standing(sprites::plant(plant.kind), place, 1.0, plant.facing, squash));
}

/// It lies low, trembles in its last second of arming, and then breathes.
fn mine(brush: &Brush, at: Vec2, mine: &Mine, time: f32) {
    let pulse_rate = if mine.arming.is_over() { 5.0 } else { 30.0 };
    let squash = if mine.arming.0 > 1.0 { BURIED_MINE_SQUASH } else { 1.0 + 0.08 * brush.sway(pulse_rate * time) };
    brush.sprite(Pose::standing(sprites::plant(mine.card.kind), at, 1.0, 1.0, squash));
}

fn mallet(brush: &Brush, pointer: Vec2, cooldown: Countdown) {
    let swing = -cooldown.0.min(0.8);
    let opacity = if cooldown.is_over() { 1.0 } else { RESTING_MALLET_OPACITY };
    let pose = Pose::at(sprites::named("items", "mallet"), pointer + MALLET_OFFSET, MALLET_SIZE);
    brush.sprite(pose.rotated(swing).faded(opacity));
}

fn gardener(brush: &Brush, siege: &Siege, time: f32) {
    let gardener = siege.lawn.get::<Gardener>();
    // In the intro he walks in from beyond the left edge, and arrives before it ends.
    let share_to_walk = (siege.intro_seconds_left / INTRO_SECONDS * 1.3 - 0.3).max(0.0);
    let distance_to_walk = share_to_walk * (SIZE.x / 2.0 + 1.0);
    let at = gardener.at - Vec2::X * distance_to_walk;
    let stride = gardener.stride + distance_to_walk;
    let name = if !gardener.is_alive() {
        "gardener-fallen"
    } else if (stride * FOOTSTEPS_A_CELL) as u32 % 2 == 1 {
        "gardener-step"
    } else {
        "gardener"
    };
    let ring = Zone::circle(at + Vec2::Y * 0.15, 0.36);
    brush.zone(ring, theme::ACCENT.gamma_multiply(0.2), theme::ACCENT.gamma_multiply(0.8));
    let waddle = 0.06 * brush.sway(stride * 7.0);
    let pose = Pose::standing(prop(name), at, GARDENER_SIZE, gardener.facing, 1.0).rotated(waddle);
    brush.sprite(pose);
    brush.light(pose, theme::RED, 2.0 * gardener.invulnerable.0);
    if gardener.is_alive() {
        pan(brush, siege.lawn.get::<Pan>(), at, gardener.facing, time);
        trophies(brush, siege.run(), at, time);
    }
}

fn pan(brush: &Brush, pan: &Pan, gardener: Vec2, facing: f32, time: f32) {
    let mirror = Vec2::new(facing, 1.0);
    let hand = gardener + HAND_OFFSET * mirror;
    let (centre, rotation) = match *pan {
        Pan::Held => (hand, PI * facing),
        Pan::WindingUp(left) => (hand + WIND_UP_OFFSET * mirror, (PI - 0.9 + 3.0 * left.0) * facing),
        Pan::Out(at, _) | Pan::Back(at) => (at + Vec2::Y * HAND_OFFSET.y, PAN_SPIN * time),
    };
    brush.sprite(Pose { rotation, stretch: mirror, ..Pose::at(prop("pan"), centre, PAN_SIZE) });
}

/// The red items circle the gardener.
fn trophies(brush: &Brush, run: &Run, gardener: Vec2, time: f32) {
    let trophies: Vec<_> = run.items.iter().filter(|(item, _)| item.rarity == Rarity::Red).collect();
    let centre = gardener - Vec2::Y * 0.25;
    let first_angle = if brush.reduced_motion { 0.0 } else { time };
    for (index, (item, _)) in trophies.iter().enumerate() {
        let angle = first_angle + TAU * index as f32 / trophies.len() as f32;
        brush.sprite(Pose::at(sprites::item(item), centre + Vec2::from_angle(angle) * TROPHY_ORBIT, TROPHY_SIZE));
    }
}

fn posture(state: ZombieState) -> Posture {
    match state {
        ZombieState::WindingUp { left, .. } => Posture { lean: -0.25, squash: 0.75 + 0.4 * left.0, lift: 0.0 },
        ZombieState::Rushing(_) => Posture { lean: 0.3, squash: 1.0, lift: 0.0 },
        ZombieState::Pouncing(_, left) => Posture { lean: 0.5, squash: 1.0, lift: 0.35 * (left.0 * TAU).sin() },
        ZombieState::Leaping { left, .. } => Posture { lean: 0.0, squash: 1.1, lift: 2.5 * (left.0 * PI).sin() },
        ZombieState::Walking | ZombieState::Resting(_) => Posture { lean: 0.0, squash: 1.0, lift: 0.0 },
    }
}

fn zombie(brush: &Brush, at: Vec2, zombie: &Zombie, opacity: f32) {
    let size = zombie.kind.radius * ZOMBIE_SIZE;
    let posture = posture(zombie.state);
    let gait = brush.sway(zombie.stride * 6.0 / size);
    let flinch = zombie.flash.0 / FLASH_SECONDS;
    let place = at - Vec2::new(zombie.facing * 0.1 * flinch, posture.lift + 0.05 * gait.abs());
    let pose =
        Pose::standing(sprites::zombie(zombie.kind, zombie.has_gear), place, size, zombie.facing, posture.squash)
            .rotated(zombie.facing * posture.lean + 0.09 * gait)
            .tinted(if zombie.is_tinted() { SLOWED_TINT } else { Color32::WHITE });
    brush.sprite(pose.faded(opacity));
    if opacity >= 1.0 {
        brush.light(pose, Color32::WHITE, flinch);
        zombie_status(brush, zombie, pose);
    }
}

fn zombie_status(brush: &Brush, zombie: &Zombie, pose: Pose) {
    let head = pose.centre - Vec2::Y * pose.size / 2.0;
    if matches!(zombie.state, ZombieState::WindingUp { .. }) {
        brush.light(pose, Color32::RED, 0.9);
    }
    if !zombie.frozen.is_over() {
        brush.sprite(Pose::at(prop("ice-boulder"), pose.centre, pose.size).faded(ICE_OPACITY));
    }
    if !zombie.stunned.is_over() {
        brush.sprite(Pose::at(prop("stun"), head, STATUS_MARK_SIZE));
    }
    if zombie.charm.is_some() {
        brush.sprite(Pose::at(prop("charm"), head, STATUS_MARK_SIZE));
    }
    if zombie.hp < zombie.scaled.hp && !zombie.is_leader {
        brush.gauge(head, pose.size * 0.55, zombie.hp as f32 / zombie.scaled.hp as f32, theme::RED);
    }
}

fn flying(brush: &Brush, lawn: &Lawn, time: f32) {
    for (at, fired) in lawn.all::<Shot>() {
        if fired.delay.is_over() {
            shot(brush, at, fired);
        }
    }
    for (at, thrown) in lawn.all::<Missile>() {
        if thrown.warning.is_over() {
            missile(brush, at, thrown, time);
        }
    }
    for (at, wreck) in lawn.all::<Wreck>() {
        if wreck.left.0 < WRECK_FALL_SECONDS {
            brush.sprite(Pose::at(prop("wreck"), at - Vec2::Y * WRECK_FALL_SPEED * wreck.left.0, WRECK_SIZE));
        }
    }
}

fn shot(brush: &Brush, at: Vec2, shot: &Shot) {
    let (folder, name) = shot.look;
    let art = sprites::named(folder, name);
    let is_rolling = shot.flight == Flight::Roll;
    let arc = if shot.flight == Flight::Lob { (shot.flown * 0.5).min(0.9) } else { 0.0 };
    let centre = at - Vec2::Y * (FLYING_HEIGHT + arc);
    let pose = if shot.is_mower || is_rolling {
        Pose::at(art, centre, 1.0)
    } else {
        Pose::at(art, centre, SMALL_SHOT_SIZE).scaled((2.0 * shot.size).min(4.0))
    };
    let rotation = if is_rolling || name == "debris" { ROLLING_SPIN * shot.flown } else { shot.velocity.to_angle() };
    brush.sprite(pose.rotated(rotation));
}

fn missile(brush: &Brush, at: Vec2, missile: &Missile, time: f32) {
    let centre = at - Vec2::Y * FLYING_HEIGHT;
    let pose = match missile.kind {
        MissileKind::Pole => Pose::at(prop("pole"), centre, 1.1).rotated(missile.velocity.to_angle()),
        MissileKind::Ball => Pose::at(prop("ball"), centre, 0.5).rotated(BALL_SPIN * time),
        MissileKind::Boulder(trail) => {
            let art = prop(if trail == Trail::Ice { "ice-boulder" } else { "fire-boulder" });
            Pose::at(art, centre, 1.2).rotated(at.x)
        }
    };
    brush.sprite(pose);
}

pub(super) fn loot_art(loot: Loot) -> Art {
    prop(match loot {
        Loot::Sun => "sun-drop",
        Loot::Heal => "heal",
        Loot::Coin(Coin::Silver) => "silver-coin",
        Loot::Coin(Coin::Gold) => "gold-coin",
        Loot::Coin(Coin::Diamond) => "diamond",
    })
}

/// It hops as it appears, and fades before it goes.
fn pickup(brush: &Brush, at: Vec2, pickup: &Pickup, time: f32) {
    let age = pickup.loot.seconds() - pickup.left.0;
    let hop = 0.4 * ((age * 3.0).min(1.0) * PI).sin();
    let bob = 0.04 * brush.sway(4.0 * time + at.x);
    let centre = at - Vec2::Y * (hop + bob);
    let art = loot_art(pickup.loot);
    let pose = match pickup.loot {
        Loot::Sun => Pose::at(art, centre, SUN_SIZE).scaled(0.5 + 0.5 * pickup.value as f32 / SUN_VALUE as f32),
        Loot::Heal | Loot::Coin(_) => Pose::at(art, centre, LOOT_SIZE),
    };
    brush.sprite(pose.faded(0.25 + pickup.left.0 / 3.0));
}
