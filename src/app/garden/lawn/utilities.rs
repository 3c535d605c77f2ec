//! The acts that help without fighting.

use std::time::Duration;

use bevy::prelude::*;
use rand::seq::IteratorRandom;

use super::plants::{Behaviour, Charming, Gather, Smothering, Strip};
use super::{
    Burst, Charm, Clock, Context, Countdown, LawnEvent, LawnPlant, Loot, Pickup, Position, SpawnMarker, Zombie,
    ZombieState, Zone, hits,
};
use crate::garden::Figure;
use crate::garden::catalogue::{Crop, Gear, Produce};
use crate::garden::drops::Coin;

/// What one harvest yields, each with its value.
fn harvest(context: &mut Context, plant: &LawnPlant, produce: Produce) -> Vec<(Loot, u32)> {
    let is_doubled = context.roll(plant.figures.get(Figure::DoubleDrop));
    let count = if is_doubled { 2 * produce.times } else { produce.times };
    let mut crops = Vec::new();
    for _ in 0..count {
        crops.push(match produce.crop {
            Crop::Sun => (Loot::Sun, plant.figures.count(Figure::SunValue)),
            Crop::Coin => {
                let percents = [plant.figures[Figure::Diamond], plant.figures[Figure::GoldCoin], 0.0];
                let coin = Coin::first_of(percents, &mut context.random.0).unwrap_or(Coin::Silver);
                (Loot::Coin(coin), coin.value())
            }
        });
    }
    crops
}

pub(super) fn produce(mut context: Context, mut plants: Query<(&Position, &mut LawnPlant, &Behaviour<Produce>)>) {
    for (at, mut plant, behaviour) in &mut plants {
        if !plant.cooldown.is_over() {
            continue;
        }
        for (loot, value) in harvest(&mut context, &plant, behaviour.act) {
            context.drop_loot(at.0, loot, value);
        }
        plant.start_cooldown();
    }
}

pub(super) fn final_harvest(mut context: Context, plants: Query<(&Position, &LawnPlant, &Behaviour<Produce>)>) {
    for (at, plant, behaviour) in &plants {
        for (loot, value) in harvest(&mut context, plant, behaviour.act) {
            context.gain(at.0, loot, value);
        }
    }
}

/// What was dropped late enough in the shop is still there.
pub(super) fn drop_while_shopping(
    In(time_in_shop): In<Duration>,
    mut context: Context,
    plants: Query<(&Position, &LawnPlant, &Behaviour<Produce>)>,
) {
    let seconds = time_in_shop.as_secs_f32();
    for (at, plant, behaviour) in &plants {
        if !behaviour.act.works_while_shopping {
            continue;
        }
        let interval = plant.figures.get(Figure::Cooldown);
        let harvests = (seconds / interval) as u32;
        for harvests_ago in 0..harvests {
            let age = seconds % interval + harvests_ago as f32 * interval;
            // Nothing lasts longer than a diamond.
            if age >= Coin::Diamond.seconds() {
                break;
            }
            for (loot, value) in harvest(&mut context, plant, behaviour.act) {
                if age < loot.seconds() {
                    context.drop_aged(at.0, loot, value, age);
                }
            }
        }
    }
}

/// Once it finds work it is active until its time or its quota is used up, and then cools down.
fn run_magnet<T: Send + Sync>(
    plant: &mut LawnPlant,
    behaviour: &mut Behaviour<T>,
    quota: Figure,
    try_take_one: impl FnOnce() -> bool,
) {
    let was_active = !behaviour.wait.is_over();
    if was_active && behaviour.wait.tick() {
        plant.start_cooldown();
        return;
    }
    if !plant.cooldown.is_over() || !try_take_one() {
        return;
    }
    if !was_active {
        behaviour.left = plant.figures.count(quota);
        behaviour.wait = Countdown(plant.figures.get(Figure::ActiveTime));
    }
    behaviour.left -= 1;
    plant.recoil = LawnPlant::RECOIL;
    if behaviour.left == 0 {
        behaviour.wait = Countdown::OVER;
        plant.start_cooldown();
    }
}

/// Pulls iron gear off zombies.
pub(super) fn strip(
    mut context: Context,
    mut plants: Query<(&Position, &mut LawnPlant, &mut Behaviour<Strip>)>,
    mut zombies: Query<(&Position, &mut Zombie)>,
) {
    for (at, mut plant, mut behaviour) in &mut plants {
        let bounty = plant.figures.count(Figure::Bounty);
        run_magnet(&mut plant, &mut behaviour, Figure::Pieces, || {
            let wearer = zombies.iter_mut().find(|(_, zombie)| zombie.has_gear && zombie.kind.gear == Some(Gear::Iron));
            let Some((zombie_at, mut zombie)) = wearer else { return false };
            let hp_without_gear = (zombie.scaled.hp / 4).max(1);
            let damage = zombie.hp.saturating_sub(hp_without_gear);
            zombie.wound(damage);
            context.events.push(LawnEvent::Pulled(zombie_at.0, at.0));
            context.gain(at.0, Loot::Coin(Coin::Silver), bounty);
            true
        });
    }
}

/// Collects coins.
pub(super) fn gather(
    mut context: Context,
    mut plants: Query<(&Position, &mut LawnPlant, &mut Behaviour<Gather>)>,
    pickups: Query<(Entity, &Position, &Pickup)>,
) {
    let mut taken = Vec::new();
    for (at, mut plant, mut behaviour) in &mut plants {
        run_magnet(&mut plant, &mut behaviour, Figure::Coins, || {
            let coins = pickups
                .iter()
                .filter(|(entity, _, pickup)| matches!(pickup.loot, Loot::Coin(_)) && !taken.contains(entity));
            let Some((entity, coin_at, coin)) = coins.choose(&mut context.random.0) else { return false };
            taken.push(entity);
            context.events.push(LawnEvent::Pulled(coin_at.0, at.0));
            context.pick_up(entity, coin_at.0, coin);
            true
        });
    }
}

/// Stops small zombies just before they appear.
pub(super) fn smother(
    mut context: Context,
    clock: Res<Clock>,
    mut plants: Query<(&Position, &mut LawnPlant), With<Smothering>>,
    markers: Query<(Entity, &Position, &SpawnMarker)>,
) {
    for (entity, marker_at, marker) in &markers {
        let is_immune = marker.kind.is_large() || marker.kind.gear == Some(Gear::Balloon);
        if is_immune || !marker.left.ends_next_tick() {
            continue;
        }
        for (at, mut plant) in &mut plants {
            if plant.cooldown.is_over() && context.roll(plant.figures.get(Figure::Smother)) {
                plant.start_cooldown();
                context.commands.entity(entity).despawn();
                context.events.push(LawnEvent::Pulled(marker_at.0, at.0));
                let gold = hits::percent_of(marker.kind.in_wave(clock.number).hp, plant.hit.gold_share);
                context.gain(marker_at.0, Loot::Coin(Coin::Silver), gold);
                break;
            }
        }
    }
}

pub(super) fn charm(
    mut context: Context,
    plants: Query<(Entity, &Position, &LawnPlant), With<Charming>>,
    mut zombies: Query<&mut Zombie>,
) {
    for (entity, at, plant) in &plants {
        let zone = Zone::cell(at.0);
        let Some(&victim) = context.crowd.grounded_in(zone).find(|body| !body.is_large) else { continue };
        let Ok(mut zombie) = zombies.get_mut(victim.entity) else { continue };
        let mut figures = plant.figures;
        figures[Figure::Damage] += f64::from(zombie.scaled.attack);
        let damage = figures.hit(&context.gardener.stats, 0);
        zombie.charm = Some(Charm { attacks_left: figures.count(Figure::Attacks), damage });
        zombie.state = ZombieState::Walking;
        context.events.push(LawnEvent::Burst(zone, Burst::Spores));
        if !context.roll(figures.get(Figure::Stay)) {
            context.commands.entity(entity).despawn();
        }
    }
}
