//! A bot for Garden Siege. It looks and decides five times a second, clicks three times, and shops by rules of thumb.

use std::f32::consts::TAU;
use std::time::Duration;

use bevy::math::{FloatOrd, Vec2};
use magic_tower::app::garden::lawn::*;
use magic_tower::garden::catalogue::{Ability, Class, Item, PlantId, Wave};
use magic_tower::garden::{Figure, ItemCatalogue, PLOTS, PlotAction, Progress, Purchase, Run, Stat, Trait};

const STEPS_PER_DECISION: u32 = 12;
const STEPS_PER_CLICK: u32 = 20;
/// A boss who is still alive by then counts as having won.
const MAX_STEPS: u32 = 900 * STEPS_PER_SECOND;
/// In seconds.
const LOOK_AHEADS: [f32; 2] = [0.2, 0.45];
/// The danger above which it sprints.
const SPRINT_DANGER: f32 = 2.0;
/// A card is played only if it would hit this many zombies. A leader counts as several.
const MIN_CARD_SCORE: usize = 4;
const LEADER_SCORE: usize = 5;
/// An item's worth, over its price.
const MIN_VALUE_FOR_MONEY: f64 = 1.3;
/// Kept back from upgrades.
const SUN_PER_CARD: u64 = 200;
/// In one visit to the shop. It runs out of gold or sun long before.
const MAX_PURCHASES: usize = 100_000;

/// Returns the run as it was before its last wave, and whether that one was won.
pub fn play(seed: u64, is_idle: bool) -> (Run, bool) {
    let catalogue = ItemCatalogue::standard();
    let mut progress = Progress::default();
    let mut run = Run::new(seed);
    loop {
        let mut lawn = Lawn::new(run.clone(), Duration::ZERO);
        let outcome = fight(&mut lawn, is_idle);
        if outcome != Outcome::Cleared || run.wave() == Wave::last() {
            return (run, outcome == Outcome::Won);
        }
        run = lawn.finish();
        progress.add(lawn.get::<WaveProgress>());
        run.clear_wave(&catalogue, &progress);
        if !is_idle {
            run = upgrade_plants(shop(run, &catalogue, &progress));
        }
    }
}

pub fn fight(lawn: &mut Lawn, is_idle: bool) -> Outcome {
    for step in 0..MAX_STEPS {
        if !is_idle && step % STEPS_PER_DECISION == 0 {
            steer(lawn);
        }
        if !is_idle && step % STEPS_PER_CLICK == 0 {
            click(lawn);
        }
        lawn.step();
        if let Some(outcome) = lawn.get::<Clock>().outcome {
            return outcome;
        }
    }
    Outcome::Died
}

/// What the bot sees when it chooses where to walk.
struct Surroundings<'a> {
    gardener: &'a Gardener,
    ground: &'a Ground,
    zombies: Vec<(Vec2, &'a Zombie)>,
    /// Where attacks are about to land.
    threats: Vec<Zone>,
}

impl<'a> Surroundings<'a> {
    fn of(lawn: &'a Lawn) -> Self {
        let zombies = lawn.all::<Zombie>();
        let mut threats: Vec<_> = zombies.iter().filter_map(|(at, zombie)| zombie.danger(*at)).collect();
        for (at, _) in lawn.all::<Wreck>() {
            threats.push(Wreck::danger(at));
        }
        for (at, missile) in lawn.all::<Missile>() {
            match missile.kind {
                MissileKind::Pole => threats.push(Zone::circle(at + missile.velocity * 0.25, 0.8)),
                MissileKind::Boulder(_) => threats.push(Zone::rectangle(at, 2.0 * SIZE.x, 1.0)),
                // It cannot be dodged.
                MissileKind::Ball => {}
            }
        }
        Self { gardener: lawn.get(), ground: lawn.get(), zombies, threats }
    }

    fn danger_at(&self, place: Vec2) -> f32 {
        let to_edge = place.min(SIZE - place).min_element().max(0.1);
        let trail = match self.ground.at(place) {
            Some(Trail::Fire) => 2.0,
            Some(Trail::Ice) => 0.5,
            None => 0.0,
        };
        let threats = self.threats.iter().filter(|zone| zone.touches(place, 0.3)).count() as f32;
        self.crowding_at(place)
            + 0.5 / (to_edge * to_edge)
            + trail
            + 0.1 * self.distance_out_of_reach(place)
            + 6.0 * threats
            + 0.01 * place.distance(SIZE / 2.0)
    }

    fn crowding_at(&self, place: Vec2) -> f32 {
        let mut crowding = 0.0;
        for (at, zombie) in &self.zombies {
            let margin = if zombie.state == ZombieState::Walking { 0.0 } else { 0.5 };
            let gap = (at.distance(place) - zombie.kind.radius - margin).max(0.3);
            crowding += if zombie.is_helpless() { 0.1 / gap.powi(3) } else { gap.powi(-3) };
        }
        crowding
    }

    /// The pan must be kept busy, and with the leader if there is one.
    fn distance_out_of_reach(&self, place: Vec2) -> f32 {
        let has_leader = self.zombies.iter().any(|(_, zombie)| zombie.is_leader);
        let reach = 0.9 * self.gardener.stats.pan_reach();
        let targets = self.zombies.iter().filter(|(_, zombie)| zombie.is_leader || !has_leader);
        targets.map(|(at, _)| (at.distance(place) - reach).max(0.0)).reduce(f32::min).unwrap_or(0.0)
    }

    fn danger_toward(&self, heading: Vec2) -> f32 {
        let velocity = heading * self.gardener.stats.walking_speed();
        LOOK_AHEADS.iter().map(|&seconds| self.danger_at(self.gardener.at + velocity * seconds)).sum()
    }
}

fn steer(lawn: &mut Lawn) {
    let seen = Surroundings::of(lawn);
    let compass = (0..8_u8).map(|eighth| Vec2::from_angle(f32::from(eighth) * TAU / 8.0));
    let heading = compass.chain([Vec2::ZERO]).min_by_key(|&heading| FloatOrd(seen.danger_toward(heading))).unwrap();
    let sprints = seen.danger_at(seen.gardener.at) > SPRINT_DANGER;
    lawn.intent().heading = heading;
    lawn.intent().sprints = sprints;
}

fn click(lawn: &mut Lawn) {
    if let Some(card) = best_card(lawn) {
        lawn.intent().cards.push(card);
    } else if let Some(at) = best_pickup(lawn) {
        lawn.intent().clicks.push(at);
    }
}

/// Its slot, and where to play it.
fn best_card(lawn: &Lawn) -> Option<(usize, Vec2)> {
    let zombies = lawn.all::<Zombie>();
    let mut best = None;
    let mut best_score = MIN_CARD_SCORE;
    for (slot, card) in lawn.get::<Hand>().iter().enumerate() {
        if !card.can_be_played(lawn.get::<CurrentRun>()) {
            continue;
        }
        for &(at, _) in &zombies {
            let victims = zombies.iter().filter(|(other, _)| card.zone(at).touches(*other, 0.0));
            let score = victims.map(|(_, zombie)| if zombie.is_leader { LEADER_SCORE } else { 1 }).sum();
            if score >= best_score {
                best = Some((slot, at));
                best_score = score;
            }
        }
    }
    best
}

/// Coins before sun, and then whatever will vanish first.
fn best_pickup(lawn: &Lawn) -> Option<Vec2> {
    let clickable = lawn.all::<Pickup>().into_iter().filter(|(_, pickup)| pickup.loot != Loot::Heal);
    let (at, _) = clickable.min_by_key(|(_, pickup)| (pickup.loot == Loot::Sun, FloatOrd(pickup.left.0)))?;
    Some(at)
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
        Some(
            Ability::FreeReroll
            | Ability::CoinMagnet
            | Ability::SunMagnet
            | Ability::Shovel
            | Ability::CardSlot
            | Ability::WaterPot
            | Ability::MowerPart
            | Ability::Mallet
            | Ability::Portal
            | Ability::Fog
            | Ability::Concert,
        )
        | None => 0.0,
    };
    item.stats.changes().map(|(stat, points)| point(stat) * f64::from(points)).sum::<f64>() + ability
}

fn wants(kind: PlantId, run: &Run) -> bool {
    let owned = run.plots.iter().filter_map(|plot| plot.plant()).filter(|plant| plant.kind == kind).count();
    let has_room = kind.class != Class::Card || run.cards().count() < run.slots() as usize;
    has_room && owned < copies_wanted(kind)
}

fn copies_wanted(kind: PlantId) -> usize {
    if kind.evolves.is_some() && kind.id != "giant-corn" {
        return usize::MAX;
    }
    match kind.id.as_str() {
        "flytrap" | "carambola" | "barrel-cactus" | "puffball" => 3,
        "fan-pea" | "frost-pea" | "pea" | "pennywort" => 2,
        "gourd" | "coconut" | "lodestone-moss" | "walnut" | "snow-fungus" | "death-cap" | "pomegranate" => 1,
        _ => 0,
    }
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

/// What it would like from the present stock, best first.
fn shopping_list(run: &Run) -> Vec<Purchase> {
    let mut list = vec![Purchase::Pot];
    for (index, offer) in run.stock.plants.iter().enumerate() {
        if offer.is_some_and(|kind| wants(kind, run)) {
            list.push(Purchase::Plant(index));
        }
    }
    let mut items = Vec::new();
    for (index, offer) in run.stock.items.iter().enumerate() {
        let Some(item) = offer else { continue };
        let value_for_money = item_worth(item, run) / f64::from(item.price);
        if value_for_money >= MIN_VALUE_FOR_MONEY {
            items.push((Purchase::Item(index), value_for_money));
        }
    }
    items.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    list.extend(items.into_iter().map(|(purchase, _)| purchase));
    let usual_item_price = 7 * u64::from(run.cleared.max(3));
    if run.gold >= 2 * run.reroll_price() + usual_item_price {
        list.push(Purchase::Reroll);
    }
    list
}

fn shop(mut run: Run, catalogue: &ItemCatalogue, progress: &Progress) -> Run {
    for _ in 0..MAX_PURCHASES {
        let bought =
            shopping_list(&run).into_iter().find_map(|purchase| run.after_purchase(purchase, catalogue, progress).ok());
        let Some(bought) = bought else { return run };
        run = bought;
        for plot in 0..PLOTS {
            for action in [PlotAction::Cultivate, PlotAction::Evolve] {
                run = run.after_action(plot, action).unwrap_or(run);
            }
        }
    }
    panic!("the bot never left the shop");
}

fn upgrade_plants(mut run: Run) -> Run {
    for _ in 0..MAX_PURCHASES {
        let Some((plot, upgrade)) = best_upgrade(&run) else { return run };
        run = run.after_action(plot, upgrade).unwrap();
    }
    panic!("the bot never ran out of sun");
}

/// The one that is cheapest for its worth, with its plot.
fn best_upgrade(run: &Run) -> Option<(usize, PlotAction)> {
    let reserve = SUN_PER_CARD * run.cards().count() as u64;
    let mut best = None;
    let mut best_cost = u64::MAX;
    for (plot, contents) in run.plots.iter().enumerate() {
        let Some(plant) = contents.plant() else { continue };
        if run.sun < reserve + plant.upgrade_price() {
            continue;
        }
        for (index, &(raised, level)) in plant.traits.iter().enumerate() {
            let cost = (plant.upgrade_price() as f64 / trait_worth(raised)) as u64;
            if level < plant.top_level() && cost < best_cost {
                best = Some((plot, PlotAction::Upgrade(index)));
                best_cost = cost;
            }
        }
    }
    best
}
