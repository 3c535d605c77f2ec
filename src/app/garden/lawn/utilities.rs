//! The acts that help without fighting.

use std::time::Duration;

use bevy::prelude::*;
use rand::seq::IteratorRandom;

use super::plants::{Charming, Does, Gather, Smothering, Strip};
use super::{
    At, Burst, Clock, LawnEvent, LawnPlant, Loot, Pickup, STEP, Scene, SpawnMarker, Wait, Zombie, ZombieState, Zone,
    hits,
};
use crate::garden::Figure;
use crate::garden::catalogue::{Crop, Gear, Produce};
use crate::garden::drops::Coin;

/// Gives what one harvest yields.
fn harvest(scene: &mut Scene, plant: &LawnPlant, produce: Produce) -> Vec<(Loot, u32)> {
    let count = produce.times * (1 + u32::from(scene.happens(plant.figures.get(Figure::DoubleDrop))));
    let one = |_| match produce.crop {
        Crop::Sun => (Loot::Sun, plant.figures.count(Figure::SunValue)),
        Crop::Coin => {
            let tries = [plant.figures[Figure::Diamond], plant.figures[Figure::GoldCoin], 0.0];
            let coin = Coin::first_of(tries, &mut scene.dice.0).unwrap_or(Coin::Silver);
            (Loot::Coin(coin), coin.value())
        }
    };
    (0..count).map(one).collect()
}

pub(super) fn produce(mut scene: Scene, mut plants: Query<(&At, &mut LawnPlant, &Does<Produce>)>) {
    for (at, mut plant, does) in plants.iter_mut().filter(|(_, plant, _)| plant.cooldown.is_over()) {
        harvest(&mut scene, &plant, does.act).into_iter().for_each(|(loot, value)| scene.drop_loot(at.0, loot, value));
        plant.rest();
    }
}

pub(super) fn bank(mut scene: Scene, plants: Query<(&At, &LawnPlant, &Does<Produce>)>) {
    for (at, plant, does) in &plants {
        harvest(&mut scene, plant, does.act).into_iter().for_each(|(loot, value)| scene.gain(at.0, loot, value));
    }
}

/// What was dropped late enough in the shop is still there.
pub(super) fn drop_while_shopping(
    In(shopped): In<Duration>,
    mut scene: Scene,
    plants: Query<(&At, &LawnPlant, &Does<Produce>)>,
) {
    for (at, plant, does) in plants.iter().filter(|(.., does)| does.act.works_while_shopping) {
        let (shopped, every) = (shopped.as_secs_f32(), plant.figures.get(Figure::Cooldown));
        let ages = (0..(shopped / every) as u32).map(|earlier| shopped % every + earlier as f32 * every);
        for age in ages.take_while(|&age| age < Coin::Diamond.seconds()) {
            let fresh = harvest(&mut scene, plant, does.act).into_iter().filter(|(loot, _)| age < loot.seconds());
            fresh.for_each(|(loot, value)| scene.drop_aged(at.0, loot, value, age));
        }
    }
}

/// Once it finds work it is active until its time or its quota is used up, and then cools down.
fn work_a_shift<T: Send + Sync>(
    plant: &mut LawnPlant,
    does: &mut Does<T>,
    quota: Figure,
    take_one: impl FnOnce() -> bool,
) {
    let was_active = !does.wait.is_over();
    if was_active && does.wait.tick() {
        plant.rest();
    } else if plant.cooldown.is_over() && take_one() {
        if !was_active {
            (does.left, does.wait) = (plant.figures.count(quota), Wait(plant.figures.get(Figure::ActiveTime)));
        }
        (does.left, plant.recoil) = (does.left - 1, LawnPlant::RECOIL);
        if does.left == 0 {
            does.wait = Wait(0.0);
            plant.rest();
        }
    }
}

pub(super) fn strip(
    mut scene: Scene,
    mut plants: Query<(&At, &mut LawnPlant, &mut Does<Strip>)>,
    mut zombies: Query<(&At, &mut Zombie)>,
) {
    for (at, mut plant, mut does) in &mut plants {
        let bounty = plant.figures.count(Figure::Bounty);
        work_a_shift(&mut plant, &mut does, Figure::Pieces, || {
            let wearer = zombies.iter_mut().find(|(_, zombie)| zombie.has_gear && zombie.kind.gear == Some(Gear::Iron));
            let Some((from, mut zombie)) = wearer else { return false };
            let cut = zombie.hp.saturating_sub((zombie.scaled.hp / 4).max(1));
            zombie.wound(cut);
            scene.news.push(LawnEvent::Pulled(from.0, at.0));
            scene.gain(at.0, Loot::Coin(Coin::Silver), bounty);
            true
        });
    }
}

pub(super) fn gather(
    mut scene: Scene,
    mut plants: Query<(&At, &mut LawnPlant, &mut Does<Gather>)>,
    pickups: Query<(Entity, &At, &Pickup)>,
) {
    let mut taken = Vec::new();
    for (at, mut plant, mut does) in &mut plants {
        work_a_shift(&mut plant, &mut does, Figure::Coins, || {
            let coins = pickups
                .iter()
                .filter(|(entity, _, pickup)| matches!(pickup.loot, Loot::Coin(_)) && !taken.contains(entity));
            let Some(coin) = coins.choose(&mut scene.dice.0) else { return false };
            taken.push(coin.0);
            scene.news.push(LawnEvent::Pulled(coin.1.0, at.0));
            scene.take(coin);
            true
        });
    }
}

pub(super) fn smother(
    mut scene: Scene,
    clock: Res<Clock>,
    mut plants: Query<(&At, &mut LawnPlant), With<Smothering>>,
    mounds: Query<(Entity, &At, &SpawnMarker)>,
) {
    let can_be = |SpawnMarker { kind, left, .. }: &SpawnMarker| {
        left.0 < 1.5 * STEP && !kind.is_large() && kind.gear != Some(Gear::Balloon)
    };
    for (entity, mound, rising) in mounds.iter().filter(|(.., rising)| can_be(rising)) {
        let mut ready = plants.iter_mut().filter(|(_, plant)| plant.cooldown.is_over());
        if let Some((at, mut plant)) = ready.find(|(_, plant)| scene.happens(plant.figures.get(Figure::Smother))) {
            plant.rest();
            scene.commands.entity(entity).despawn();
            scene.news.push(LawnEvent::Pulled(mound.0, at.0));
            scene.gain(
                mound.0,
                Loot::Coin(Coin::Silver),
                hits::share(rising.kind.in_wave(clock.number).hp, plant.blow.gold_share),
            );
        }
    }
}

pub(super) fn charm(
    mut scene: Scene,
    plants: Query<(Entity, &At, &LawnPlant), With<Charming>>,
    mut zombies: Query<&mut Zombie>,
) {
    for (entity, at, plant) in &plants {
        let zone = Zone::rectangle(at.0, 1.0, 1.0);
        let victim = scene.crowd.grounded_in(zone).find(|body| !body.is_large).map(|body| body.entity);
        let Some(mut zombie) = victim.and_then(|victim| zombies.get_mut(victim).ok()) else { continue };
        let mut figures = plant.figures;
        figures[Figure::Damage] += f64::from(zombie.scaled.attack);
        (zombie.charm, zombie.state) =
            (Some((figures.count(Figure::Attacks), figures.hit(&scene.gardener.stats, 0))), ZombieState::Walking);
        scene.news.push(LawnEvent::Burst(zone, Burst::Spores));
        if !scene.happens(figures.get(Figure::Stay)) {
            scene.commands.entity(entity).despawn();
        }
    }
}
