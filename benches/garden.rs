//! Garden Siege's speed, and how bots fare in it: `cargo bench --bench garden -- [SEEDS [FIRST]]`

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use bevy::math::Vec2;
use magic_tower::app::garden::lawn::*;
use magic_tower::garden::catalogue::{Class, PlantId, Wave};
use magic_tower::garden::{Plant, Run, Stat};
use rand::RngExt;
use support::gardener;

/// The zombies cannot die, and shots that end are replaced, so that every step has the whole crowd.
fn mean_step(times: usize) -> Duration {
    const STEPS: u32 = 1200;
    let (mut run, random) = (Run::new(1), &mut support::random(1));
    (run.cleared, run.lasting[Stat::Health]) = (18, 1_000_000);
    let mut lawn = Lawn::new(run, Duration::ZERO);
    lawn.world.resource_mut::<Clock>().wave.sizes = (0, 0, 0);
    let mut anywhere = || Vec2::new(random.random_range(0.0..SIZE.x), random.random_range(0.0..SIZE.y));
    for index in 0..80 * times {
        let mut zombie = Zombie::new(Wave::draw_member(19, &mut support::random(index as u64)), 19);
        (zombie.hp, zombie.scaled.hp) = (u32::MAX, u32::MAX);
        lawn.world.spawn((At(anywhere()), zombie));
    }
    let fighters = PlantId::all()
        .filter(|kind| kind.class == Class::Fighter && !kind.id.contains("bramble") && kind.id != "flytrap");
    fighters.cycle().take(32 * times).for_each(|kind| lawn.plant(Plant::sprout(kind), anywhere()));
    let mut spent = Duration::ZERO;
    for step in 0..STEPS {
        for index in lawn.all::<Shot>().len()..500 * times {
            lawn.world.spawn((
                At(anywhere()),
                Shot::new(("props", "pea-shot"), Vec2::X * [5.0, -5.0][index % 2], Blow::plain(5)),
            ));
        }
        lawn.intent().heading = Vec2::from_angle(step as f32 / 60.0);
        let began = Instant::now();
        lawn.step();
        spent += began.elapsed();
    }
    assert_eq!(lawn.all::<Zombie>().len(), 80 * times);
    spent / STEPS
}

fn main() {
    let (usual, tenfold) = (mean_step(1), mean_step(10));
    println!(
        "a step: {usual:.1?}; with ten times the crowd: {tenfold:.1?}, {:.1} times as long",
        tenfold.div_duration_f64(usual)
    );

    let mut numbers = std::env::args().filter_map(|word| word.parse::<u64>().ok());
    let (seeds, first) = (numbers.next().unwrap_or(40), numbers.next().unwrap_or(0));
    for (name, is_idle) in [("idle", true), ("sensible", false)] {
        let runs: Vec<_> = (first..first + seeds).map(|seed| gardener::play(seed, is_idle)).collect();
        let mut deaths: Vec<_> = runs.iter().filter(|(_, has_won)| !has_won).map(|(run, _)| run.wave()).collect();
        deaths.sort_unstable();
        println!("{name}: wins {} of {seeds}; dies in waves {deaths:?}", runs.len() - deaths.len());
    }
}
