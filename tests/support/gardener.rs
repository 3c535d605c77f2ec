//! A bot for Garden Siege. It looks and decides five times a second, clicks three times, and shops by rules of thumb.

use std::f32::consts::TAU;
use std::time::Duration;

use bevy::math::Vec2;
use magic_tower::app::garden::lawn::*;
use magic_tower::garden::catalogue::{Ability, Class, Item, PlantId, Wave};
use magic_tower::garden::{Figure, ItemCatalogue, PLOTS, Plant, PlotAction, Progress, Purchase, Run, Stat, Trait};

const STEPS_A_DECISION: u32 = 12;
const STEPS_A_CLICK: u32 = 20;
/// A boss who is still alive by then counts as having won.
const LONGEST_WAVE: u32 = 900 * STEPS_PER_SECOND;

/// Gives the run as it was before its last wave, and whether that one was won.
pub fn play(seed: u64, is_idle: bool) -> (Run, bool) {
    let (market, mut progress, mut run) = (ItemCatalogue::standard(), Progress::default(), Run::new(seed));
    loop {
        let mut lawn = Lawn::new(run.clone(), Duration::ZERO);
        let outcome = fight(&mut lawn, is_idle);
        if outcome != Outcome::Cleared || run.wave() == Wave::last() {
            return (run, outcome == Outcome::Won);
        }
        run = lawn.finish();
        progress.add(lawn.get::<WaveProgress>());
        run.clear_wave(&market, &progress);
        if !is_idle {
            run = shop(run, &market, &progress);
        }
    }
}

pub fn fight(lawn: &mut Lawn, is_idle: bool) -> Outcome {
    for step in 0..LONGEST_WAVE {
        if !is_idle && step % STEPS_A_DECISION == 0 {
            steer(lawn);
        }
        if !is_idle && step % STEPS_A_CLICK == 0 {
            click(lawn);
        }
        lawn.step();
        if let Some(outcome) = lawn.get::<Clock>().outcome {
            return outcome;
        }
    }
    Outcome::Died
}

fn steer(lawn: &mut Lawn) {
    let (gardener, zombies) = (lawn.get::<Gardener>(), lawn.all::<Zombie>());
    let wrecks = lawn.all::<Wreck>().into_iter().map(|(at, _)| Wreck::danger(at));
    let paths = lawn.all::<Missile>().into_iter().filter(|(_, missile)| missile.kind != MissileKind::Ball).map(
        |(at, missile)| match missile.kind {
            MissileKind::Pole => Zone::circle(at + missile.velocity * 0.25, 0.8),
            _ => Zone::rectangle(at, 2.0 * SIZE.x, 1.0),
        },
    );
    let dangers: Vec<_> =
        zombies.iter().filter_map(|(at, zombie)| zombie.danger(*at)).chain(wrecks).chain(paths).collect();
    let fear = |place: Vec2| {
        let crowd = zombies.iter().map(|(at, zombie)| {
            let gap = (at.distance(place)
                - zombie.kind.radius
                - if zombie.state == ZombieState::Walking { 0.0 } else { 0.5 })
            .max(0.3);
            if zombie.is_helpless() { 0.1 / gap.powi(3) } else { gap.powi(-3) }
        });
        let edge = place.min(SIZE - place).min_element().max(0.1);
        let trail = lawn.get::<Ground>().at(place).map_or(0.0, |trail| if trail == Trail::Fire { 2.0 } else { 0.5 });
        // The pan must be kept busy.
        let quarry =
            zombies.iter().filter(|(_, zombie)| zombie.is_leader || !zombies.iter().any(|(_, other)| other.is_leader));
        let idle = quarry
            .map(|(at, _)| (at.distance(place) - 0.9 * gardener.stats.pan_reach()).max(0.0))
            .reduce(f32::min)
            .unwrap_or(0.0);
        let marked = dangers.iter().filter(|zone| zone.touches(place, 0.3)).count() as f32;
        crowd.sum::<f32>() + 0.5 / (edge * edge) + trail + 0.1 * idle + 6.0 * marked + 0.01 * place.distance(SIZE / 2.0)
    };
    let ahead = |way: Vec2| {
        [0.2, 0.45]
            .map(|seconds| fear(gardener.at + way * gardener.stats.walking_speed() * seconds))
            .iter()
            .sum::<f32>()
    };
    let ways = (0..8_u8).map(|eighth| Vec2::from_angle(f32::from(eighth) * TAU / 8.0)).chain([Vec2::ZERO]);
    let (heading, sprints) = (ways.min_by_key(|&way| ahead(way).to_bits()).unwrap(), fear(gardener.at) > 2.0);
    (lawn.intent().heading, lawn.intent().sprints) = (heading, sprints);
}

fn click(lawn: &mut Lawn) {
    let (zombies, run) = (lawn.all::<Zombie>(), lawn.get::<CurrentRun>());
    let worth = |card: &Card, at: Vec2| -> usize {
        zombies
            .iter()
            .filter(|(other, _)| card.zone(at).touches(*other, 0.0))
            .map(|(_, zombie)| if zombie.is_leader { 5 } else { 1 })
            .sum()
    };
    let ready = lawn.get::<Hand>().iter().enumerate().filter(|(_, card)| card.can_be_played(run));
    let plays = ready.flat_map(|(slot, card)| zombies.iter().map(move |(at, _)| (worth(card, *at), slot, *at)));
    let play = plays.max_by_key(|play| play.0).filter(|play| play.0 >= 4);
    let pickups = lawn.all::<Pickup>().into_iter().filter(|(_, pickup)| pickup.loot != Loot::Heal);
    let pickup =
        pickups.min_by_key(|(_, pickup)| (pickup.loot == Loot::Sun, pickup.left.0.to_bits())).map(|(at, _)| at);
    match play {
        Some((_, slot, at)) => lawn.intent().cards.push((slot, at)),
        None => lawn.intent().clicks.extend(pickup),
    }
}

/// In gold.
fn item_worth(item: &Item, run: &Run) -> f64 {
    let point = |stat| match stat {
        Stat::Luck if run.cleared < 13 => 22.0,
        Stat::Gold if run.cleared < 10 => 4.0,
        Stat::Armour | Stat::Regen | Stat::Power => 13.0,
        Stat::Health | Stat::Botany | Stat::Luck => 8.0,
        Stat::Speed => 6.0,
        Stat::Haste | Stat::Damage | Stat::Adrenaline | Stat::Range | Stat::Crit => 3.0,
        Stat::Sun | Stat::Gold => 0.1,
    };
    let ability = match item.ability {
        Some(Ability::Drain) => -300.0,
        Some(Ability::Stink | Ability::Mower | Ability::Knockback) => 150.0,
        _ => 0.0,
    };
    item.stats.changes().map(|(stat, points)| point(stat) * f64::from(points)).sum::<f64>() + ability
}

fn wants(kind: PlantId, run: &Run) -> bool {
    let owned = run.plots.iter().filter_map(|plot| plot.plant()).filter(|plant| plant.kind == kind).count();
    let most = match kind.id.as_str() {
        "giant-corn" => 0,
        _ if kind.evolves.is_some() => usize::MAX,
        "flytrap" | "carambola" | "barrel-cactus" | "puffball" => 3,
        "fan-pea" | "frost-pea" | "pea" | "pennywort" => 2,
        "gourd" | "coconut" | "lodestone-moss" | "walnut" | "snow-fungus" | "death-cap" | "pomegranate" => 1,
        _ => 0,
    };
    owned < most && (kind.class != Class::Card || run.cards().count() < run.slots() as usize)
}

fn trait_worth(raised: Trait) -> f64 {
    match raised {
        Trait::Figure(Figure::GoldShare | Figure::Mouthful | Figure::Bounty | Figure::Kill)
        | Trait::Stat(Stat::Luck | Stat::Armour | Stat::Regen) => 4.0,
        Trait::Figure(Figure::Damage | Figure::Cooldown | Figure::Splash | Figure::Pierce | Figure::Freeze)
        | Trait::Stat(Stat::Health) => 3.0,
        Trait::Figure(Figure::DamagePercent | Figure::Reach | Figure::SunShare) => 2.0,
        _ => 1.0,
    }
}

pub fn shop(mut run: Run, market: &ItemCatalogue, progress: &Progress) -> Run {
    loop {
        let bargain = |item: &Item| item_worth(item, &run) / f64::from(item.price);
        let mut items: Vec<_> =
            (0..4).filter_map(|place| Some((place, bargain(run.stock.items[place].as_ref()?)))).collect();
        items.sort_by(|one, other| other.1.total_cmp(&one.1));
        let plants =
            (0..4).filter(|&place| run.stock.plants[place].is_some_and(|kind| wants(kind, &run))).map(Purchase::Plant);
        let items = items.into_iter().filter(|(_, bargain)| *bargain >= 1.3).map(|(place, _)| Purchase::Item(place));
        let reroll =
            (run.gold >= 2 * run.reroll_price() + 7 * u64::from(run.cleared.max(3))).then_some(Purchase::Reroll);
        let mut wishes = [Purchase::Pot].into_iter().chain(plants).chain(items).chain(reroll);
        match wishes.find_map(|purchase| run.after_purchase(purchase, market, progress).ok()) {
            Some(bought) => run = bought,
            None => return tend(run),
        }
        for (plot, tending) in (0..PLOTS).flat_map(|plot| [(plot, PlotAction::Cultivate), (plot, PlotAction::Evolve)]) {
            run = run.after_action(plot, tending).unwrap_or(run);
        }
    }
}

fn tend(mut run: Run) -> Run {
    loop {
        let kept = 200 * run.cards().count() as u64;
        let upgrades = |(plot, plant): (usize, &Plant)| {
            let open = plant
                .traits
                .iter()
                .enumerate()
                .filter(|(_, (_, level))| *level < plant.top_level() && run.sun >= kept + plant.upgrade_price());
            open.map(|(index, &(raised, _))| ((plant.upgrade_price() as f64 / trait_worth(raised)) as u64, plot, index))
                .min()
        };
        let plants = run.plots.iter().enumerate().filter_map(|(index, plot)| Some((index, plot.plant()?)));
        let Some((_, plot, index)) = plants.filter_map(upgrades).min() else { return run };
        run = run.after_action(plot, PlotAction::Upgrade(index)).unwrap();
    }
}
