//! Whatever stands or flies on the lawn.

use std::f32::consts::{PI, TAU};

use bevy::prelude::Vec2;
use bevy_egui::egui::Color32;

use super::brush::{Brush, Pose};
use super::{INTRO_SECONDS, Siege};
use crate::app::garden::lawn::*;
use crate::app::garden::sprites::{self, prop};
use crate::app::shell::art::Art;
use crate::app::shell::theme;
use crate::garden::catalogue::{Flight, Rarity};
use crate::garden::drops::{Coin, SUN_VALUE};

/// The side of a sprite, in radii of its body.
pub(super) const ZOMBIE_SIZE: f32 = 3.8;

const SLOWED: Color32 = Color32::from_rgb(0x8c, 0xbe, 0xff);

enum Standing<'a> {
    Zombie(&'a Zombie),
    Plant(&'a LawnPlant),
    Mine(&'a Mine),
    Gate(bool),
}

pub(super) fn paint(brush: &Brush, siege: &Siege, pointer: Option<Vec2>) {
    let (lawn, gadgets) = (&siege.lawn, siege.lawn.get::<ItemEffects>());
    let time = lawn.get::<Clock>().steps as f32 * STEP;
    lawn.all().into_iter().for_each(|(at, lying)| pickup(brush, at, lying, time));
    let mut all = Vec::new();
    all.extend(gadgets.gates.iter().flat_map(|(gates, wait)| gates.map(|gate| (gate, Standing::Gate(wait.is_over())))));
    all.extend(lawn.all().into_iter().map(|(at, plant)| (at, Standing::Plant(plant))));
    all.extend(lawn.all().into_iter().map(|(at, mine)| (at, Standing::Mine(mine))));
    // When a wave is over, they leave.
    let presence = siege.aftermath.as_ref().map_or(1.0, |(_, left)| left - 0.4);
    all.extend(lawn.all().into_iter().map(|(at, zombie)| (at, Standing::Zombie(zombie))));
    all.sort_by(|(one, _), (other, _)| one.y.total_cmp(&other.y));
    for (at, standing) in all {
        match standing {
            Standing::Zombie(walker) => zombie(brush, at, walker, presence),
            Standing::Gate(is_open) => {
                brush.sprite(Pose::standing(sprites::named("items", "portal"), at, 1.4, 1.0, 1.0).faded(if is_open {
                    1.0
                } else {
                    0.35
                }))
            }
            Standing::Plant(plant) => {
                let kick = plant.recoil.0 / LawnPlant::RECOIL.0;
                let squat =
                    if plant.is_hiding { 0.45 } else { 1.0 - 0.2 * kick + 0.03 * brush.sway(3.0 * time + at.x) };
                brush.sprite(Pose::standing(
                    sprites::plant(plant.kind),
                    at - Vec2::X * plant.facing * 0.08 * kick,
                    1.0,
                    plant.facing,
                    squat,
                ));
            }
            Standing::Mine(Mine { card, arming }) => {
                let squat = if arming.0 > 1.0 {
                    0.55
                } else {
                    1.0 + 0.08 * brush.sway(if arming.is_over() { 5.0 } else { 30.0 } * time)
                };
                brush.sprite(Pose::standing(sprites::plant(card.kind), at, 1.0, 1.0, squat));
            }
        }
    }
    for (at, taunt) in lawn.all::<Taunting>() {
        brush.gauge(at - Vec2::Y * 0.65, 0.8, taunt.hp as f32 / taunt.max_hp as f32, theme::GREEN);
    }
    // Over the rest, so that he is never lost in a crowd.
    gardener(brush, siege, time);
    flying(brush, lawn, time);
    if let Some((wait, pointer)) = gadgets.mallet.zip(pointer) {
        let pose = Pose::at(sprites::named("items", "mallet"), pointer + Vec2::new(0.45, -0.35), 0.7);
        brush.sprite(Pose { turn: -wait.0.min(0.8), ..pose }.faded(if wait.is_over() { 1.0 } else { 0.4 }));
    }
}

fn gardener(brush: &Brush, siege: &Siege, time: f32) {
    let gardener = siege.lawn.get::<Gardener>();
    let behind = (siege.intro / INTRO_SECONDS * 1.3 - 0.3).max(0.0) * (SIZE.x / 2.0 + 1.0);
    let (at, stride) = (gardener.at - Vec2::X * behind, gardener.stride + behind);
    let name = match gardener.is_alive() {
        true if (stride * 2.2) as u32 % 2 == 1 => "gardener-step",
        true => "gardener",
        false => "gardener-fallen",
    };
    brush.zone(
        Zone::circle(at + Vec2::Y * 0.15, 0.36),
        theme::ACCENT.gamma_multiply(0.2),
        theme::ACCENT.gamma_multiply(0.8),
    );
    let pose =
        Pose { turn: 0.06 * brush.sway(stride * 7.0), ..Pose::standing(prop(name), at, 1.25, gardener.facing, 1.0) };
    brush.sprite(pose);
    brush.light(pose, theme::RED, 2.0 * gardener.invulnerable.0);
    if !gardener.is_alive() {
        return;
    }
    let hand = at + Vec2::new(0.42 * gardener.facing, -0.2);
    let (centre, turn) = match *siege.lawn.get::<Pan>() {
        Pan::Held => (hand, PI * gardener.facing),
        Pan::WindingUp(left) => {
            (hand + Vec2::new(-0.2 * gardener.facing, -0.4), (PI - 0.9 + 3.0 * left.0) * gardener.facing)
        }
        Pan::Out(at, _) | Pan::Back(at) => (at - Vec2::Y * 0.2, 22.0 * time),
    };
    brush.sprite(Pose { turn, stretch: Vec2::new(gardener.facing, 1.0), ..Pose::at(prop("pan"), centre, 0.62) });
    let trophies: Vec<_> =
        siege.lawn.get::<CurrentRun>().items.iter().filter(|(item, _)| item.rarity == Rarity::Red).collect();
    for (index, (item, _)) in trophies.iter().enumerate() {
        let angle = TAU * index as f32 / trophies.len() as f32 + if brush.is_calm { 0.0 } else { time };
        brush.sprite(Pose::at(
            sprites::item(item),
            at + Vec2::from_angle(angle) * Vec2::new(0.95, 0.7) - Vec2::Y * 0.25,
            0.42,
        ));
    }
}

fn zombie(brush: &Brush, at: Vec2, zombie: &Zombie, presence: f32) {
    let (size, facing) = (zombie.kind.radius * ZOMBIE_SIZE, zombie.facing);
    let (lean, squat, lift) = match zombie.state {
        ZombieState::WindingUp { left, .. } => (-0.25, 0.75 + 0.4 * left.0, 0.0),
        ZombieState::Rushing(_) => (0.3, 1.0, 0.0),
        ZombieState::Pouncing(_, left) => (0.5, 1.0, 0.35 * (left.0 * TAU).sin()),
        ZombieState::Leaping { left, .. } => (0.0, 1.1, 2.5 * (left.0 * PI).sin()),
        ZombieState::Walking | ZombieState::Resting(_) => (0.0, 1.0, 0.0),
    };
    let (gait, recoil) = (brush.sway(zombie.stride * 6.0 / size), zombie.flash.0 / FLASH_SECONDS);
    let place = at - Vec2::new(facing * 0.1 * recoil, lift + 0.05 * gait.abs());
    let pose = Pose {
        turn: facing * lean + 0.09 * gait,
        tint: if zombie.is_tinted() { SLOWED } else { Color32::WHITE },
        ..Pose::standing(sprites::zombie(zombie.kind, zombie.has_gear), place, size, facing, squat)
    };
    brush.sprite(pose.faded(presence));
    if presence < 1.0 {
        return;
    }
    brush.light(pose, Color32::WHITE, recoil);
    brush.light(pose, Color32::RED, if matches!(zombie.state, ZombieState::WindingUp { .. }) { 0.9 } else { 0.0 });
    let head = pose.centre - Vec2::Y * size * 0.5;
    if !zombie.frozen.is_over() {
        brush.sprite(Pose::at(prop("ice-boulder"), pose.centre, size).faded(0.55));
    }
    let marks = [(!zombie.stunned.is_over(), "stun"), (zombie.charm.is_some(), "charm")];
    marks.into_iter().filter(|(holds, _)| *holds).for_each(|(_, mark)| brush.sprite(Pose::at(prop(mark), head, 0.45)));
    if zombie.hp < zombie.scaled.hp && !zombie.is_leader {
        brush.gauge(head, size * 0.55, zombie.hp as f32 / zombie.scaled.hp as f32, theme::RED);
    }
}

fn flying(brush: &Brush, lawn: &Lawn, time: f32) {
    for (at, shot) in lawn.all::<Shot>().into_iter().filter(|(_, shot)| shot.delay.is_over()) {
        let arc = if shot.flight == Flight::Lob { (shot.flown * 0.5).min(0.9) } else { 0.0 };
        let turn = if shot.flight == Flight::Roll || shot.look.1 == "debris" {
            2.5 * shot.flown
        } else {
            shot.velocity.to_angle()
        };
        let size = if shot.is_mower || shot.flight == Flight::Roll { 1.0 } else { 0.36 };
        let pose = Pose::at(sprites::named(shot.look.0, shot.look.1), at - Vec2::Y * (0.15 + arc), size);
        brush.sprite(Pose { turn, ..pose.scaled(if size < 1.0 { (2.0 * shot.size).min(4.0) } else { 1.0 }) });
    }
    for (at, missile) in lawn.all::<Missile>().into_iter().filter(|(_, missile)| missile.warning.is_over()) {
        let (name, size, turn) = match missile.kind {
            MissileKind::Pole => ("pole", 1.1, missile.velocity.to_angle()),
            MissileKind::Ball => ("ball", 0.5, 8.0 * time),
            MissileKind::Boulder(trail) => {
                (if trail == Trail::Ice { "ice-boulder" } else { "fire-boulder" }, 1.2, at.x)
            }
        };
        brush.sprite(Pose { turn, ..Pose::at(prop(name), at - Vec2::Y * 0.15, size) });
    }
    for (at, wreck) in lawn.all::<Wreck>().into_iter().filter(|(_, wreck)| wreck.left.0 < 0.4) {
        brush.sprite(Pose::at(prop("wreck"), at - Vec2::Y * 16.0 * wreck.left.0, 2.2));
    }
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
fn pickup(brush: &Brush, at: Vec2, Pickup { loot, value, left }: &Pickup, time: f32) {
    let hop = 0.4 * (((loot.seconds() - left.0) * 3.0).min(1.0) * PI).sin() + 0.04 * brush.sway(4.0 * time + at.x);
    let pose = match loot {
        Loot::Sun => Pose::at(loot_art(*loot), at, 0.62).scaled(0.5 + 0.5 * *value as f32 / SUN_VALUE as f32),
        _ => Pose::at(loot_art(*loot), at, 0.46),
    };
    brush.sprite(Pose { centre: at - Vec2::Y * hop, ..pose }.faded(0.25 + left.0 / 3.0));
}
