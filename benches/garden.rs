//! Garden Siege's speed, and how bots fare in it: `cargo bench --bench garden -- [SEEDS [FIRST]]`

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use bevy::math::Vec2;
use magic_tower::app::garden::lawn::*;
use magic_tower::garden::catalogue::{Class, PlantId, Wave};
use magic_tower::garden::{Plant, Run, Stat};
use rand::{Rng, RngExt};
use support::gardener;

const STEPS: u32 = 1200;
const WAVE: u32 = 19;
/// The usual crowd.
const ZOMBIES: usize = 80;
const PLANTS: usize = 32;
const SHOTS: usize = 500;

fn random_point(random: &mut impl Rng) -> Vec2 {
    Vec2::new(random.random_range(0.0..SIZE.x), random.random_range(0.0..SIZE.y))
}

/// Its zombies cannot die, and no more come.
fn crowded_lawn(scale: usize, random: &mut impl Rng) -> Lawn {
    let mut run = Run::new(1);
    run.cleared = WAVE - 1;
    run.lasting[Stat::Health] = 1_000_000;
    let mut lawn = Lawn::new(run, Duration::ZERO);
    lawn.world.resource_mut::<Clock>().wave.sizes = [0; 3];
    for index in 0..ZOMBIES * scale {
        let mut zombie = Zombie::new(Wave::draw_member(WAVE, &mut support::random(index as u64)), WAVE);
        zombie.hp = u32::MAX;
        zombie.scaled.hp = u32::MAX;
        lawn.world.spawn((Position(random_point(random)), zombie));
    }
    let kills_outright = |kind: &PlantId| kind.id.contains("bramble") || kind.id == "flytrap";
    let fighters = PlantId::all().filter(|kind| kind.class == Class::Fighter && !kills_outright(kind));
    for kind in fighters.cycle().take(PLANTS * scale) {
        lawn.plant(Plant::sprout(kind), random_point(random));
    }
    lawn
}

/// Shots that end are replaced, so that every step has the whole crowd.
fn mean_step(scale: usize) -> Duration {
    let mut random = support::random(1);
    let mut lawn = crowded_lawn(scale, &mut random);
    let mut spent = Duration::ZERO;
    for step in 0..STEPS {
        for index in lawn.all::<Shot>().len()..SHOTS * scale {
            let speed = if index % 2 == 0 { 5.0 } else { -5.0 };
            let shot = Shot::new(("props", "pea-shot"), Vec2::X * speed, Hit::plain(5));
            lawn.world.spawn((Position(random_point(&mut random)), shot));
        }
        lawn.intent().heading = Vec2::from_angle(step as f32 / 60.0);
        let began = Instant::now();
        lawn.step();
        spent += began.elapsed();
    }
    assert_eq!(lawn.all::<Zombie>().len(), ZOMBIES * scale);
    spent / STEPS
}

fn main() {
    let usual = mean_step(1);
    let tenfold = mean_step(10);
    println!(
        "a step: {usual:.1?}; with ten times the crowd: {tenfold:.1?}, {:.1} times as long",
        tenfold.div_duration_f64(usual)
    );

    let mut numbers = std::env::args().filter_map(|word| word.parse::<u64>().ok());
    let seeds = numbers.next().unwrap_or(40);
    let first = numbers.next().unwrap_or(0);
    for (name, is_idle) in [("idle", true), ("sensible", false)] {
        let runs: Vec<_> = (first..first + seeds).map(|seed| gardener::play(seed, is_idle)).collect();
        let mut deaths: Vec<_> = runs.iter().filter(|(_, has_won)| !has_won).map(|(run, _)| run.wave()).collect();
        deaths.sort_unstable();
        println!("{name}: wins {} of {seeds}; dies in waves {deaths:?}", runs.len() - deaths.len());
    }
}
