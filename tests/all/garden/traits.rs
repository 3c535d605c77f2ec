//! Every plant and every trait, tried on a range of dummies.

use bevy::prelude::*;
use enum_map::{Enum, EnumMap};
use magic_tower::app::garden::lawn::*;
use magic_tower::garden::catalogue::{Act, PlantId};
use magic_tower::garden::drops::Coin;
use magic_tower::garden::{Figure, Plant, PlotAction, Stat, Trait};
use strum::VariantArray;

use super::stage::*;
use super::{grown, run_with};

const PLACE: Vec2 = Vec2::new(5.5, 5.5);
/// So that rare things happen.
const COPIES: usize = 8;

/// What a trial adds up.
#[derive(Clone, Copy, Debug, Enum)]
enum Measure {
    Damage,
    Kills,
    Acts,
    Gold,
    Sun,
    Slowness,
    Stillness,
    Extent,
    ShotSpeed,
    ShotSize,
    Pulls,
    Arming,
    Stats,
    Progress,
    Fruit,
    PlantHp,
    HpAfterDeath,
}

type Totals = EnumMap<Measure, f64>;

/// What a level of the figure changes.
fn measure_of(figure: Figure) -> Measure {
    use Figure::*;
    match figure {
        Arming => Measure::Arming,
        Damage | DamagePercent | ExtraShots | Pierce | Splash | Crit | CritPercent | DoubleHit | AgainstLarge
        | Explode | Again => Measure::Damage,
        Reflect | ReflectShare | DeathBlast | PanBonus | Attacks | Stay | PeaDamage | PeaSplash => Measure::Damage,
        Kill | Quota => Measure::Kills,
        Cooldown => Measure::Acts,
        GoldShare | Diamond | GoldCoin | Bounty => Measure::Gold,
        Cost | SunShare | SunValue => Measure::Sun,
        DoubleDrop | HealDrop => Measure::Fruit,
        Slow | SlowTime | Headwind => Measure::Slowness,
        Stun | StunTime | Freeze => Measure::Stillness,
        Reach => Measure::Extent,
        ShotSpeed | PeaSpeed => Measure::ShotSpeed,
        ShotSize => Measure::ShotSize,
        Mouthful | Pieces | Coins | Smother | ActiveTime => Measure::Pulls,
        FreezeHaste | LeftRegen | AuraHaste | AuraRegen | AuraDamage => Measure::Stats,
        Tailwind => Measure::Progress,
        Toughness | BotanyShare => Measure::PlantHp,
        Revival => Measure::HpAfterDeath,
    }
}

fn has_act(plant: Option<&Plant>, wanted: fn(&Act) -> bool) -> bool {
    plant.is_some_and(|plant| plant.kind.acts.iter().any(wanted))
}

/// Copies of a plant and a plain pea stand with the gardener.
fn trial_lawn(plant: Option<&Plant>) -> Lawn {
    let mut plants = match plant {
        Some(plant) => vec![plant.clone(); COPIES],
        None => Vec::new(),
    };
    plants.push(grown("pea", &[]));
    let mut run = run_with(plants);
    run.lasting[Stat::Health] = 10_000;
    run.lasting[Stat::Botany] = 50;
    run.cleared = 8;
    for plot in 0..COPIES {
        run = run.after_action(plot, PlotAction::Eat).unwrap_or(run);
    }
    let mut lawn = quiet_lawn(run);
    gather_plants(&mut lawn, PLACE);
    gardener(&mut lawn).at = PLACE - Vec2::X;
    if has_act(plant, |act| matches!(act, Act::Smother)) {
        lawn.world.resource_mut::<Clock>().wave.sizes = [20; 3];
    }
    lawn
}

struct Dummy {
    id: &'static str,
    at: Vec2,
    entity: Entity,
}

impl Dummy {
    fn new(id: &'static str, at: Vec2) -> Self {
        Self { id, at, entity: Entity::PLACEHOLDER }
    }

    fn replace_if_gone_or_stripped(&mut self, lawn: &mut Lawn) {
        if let Some(zombie) = lawn.world.get::<Zombie>(self.entity) {
            let is_stripped = zombie.kind.gear.is_some() && !zombie.has_gear;
            if !is_stripped || zombie.charm.is_some() {
                return;
            }
            lawn.world.despawn(self.entity);
        }
        self.entity = add_dummy(lawn, self.id, self.at, 100_000);
    }
}

/// A row in front of the plant, and one in each row beside it.
fn dummies_for(plant: Option<&Plant>) -> Vec<Dummy> {
    let boosts_peas = plant.is_some_and(|plant| plant.kind.figures.contains_key(&Figure::PeaDamage));
    let shoots = has_act(plant, |act| matches!(act, Act::Shoot(_)));
    let distance = if shoots || boosts_peas { 2.3 } else { 0.2 };
    let mut dummies = Vec::new();
    for index in 0..12_u8 {
        let id = if index == 1 { "brute" } else { "bucket-zombie" };
        dummies.push(Dummy::new(id, PLACE + Vec2::X * (distance + 0.4 * f32::from(index))));
    }
    dummies.push(Dummy::new("shambler", Vec2::new(9.0, 4.5)));
    dummies.push(Dummy::new("shambler", Vec2::new(9.0, 6.5)));
    if has_act(plant, |act| matches!(act, Act::Wreck)) {
        dummies.push(Dummy::new("lobber", PLACE));
    }
    dummies
}

/// Of every plant and card.
fn cooldowns(lawn: &Lawn) -> Vec<Countdown> {
    let plants = lawn.all::<LawnPlant>().into_iter().map(|(_, plant)| plant.cooldown);
    let cards = lawn.get::<Hand>().iter().map(|card| card.cooldown);
    plants.chain(cards).collect()
}

/// Fifty seconds among dummies that are replaced when they go.
fn trial(plant: Option<&Plant>) -> Totals {
    let mut lawn = trial_lawn(plant);
    let mut dummies = dummies_for(plant);
    let mut totals = Totals::default();
    let mut cooldowns_before = Vec::new();
    for step in 0..50 * STEPS_PER_SECOND {
        for dummy in &mut dummies {
            dummy.replace_if_gone_or_stripped(&mut lawn);
        }
        if has_act(plant, |act| matches!(act, Act::Gather)) {
            add_pickup(&mut lawn, Loot::Coin(Coin::Silver), 0, 0.5);
        }
        let shuffle = if step % 2 == 0 { 0.02 } else { -0.02 };
        lawn.intent().heading = Vec2::X * shuffle;
        lawn.intent().cards = (0..COPIES).map(|slot| (slot, PLACE)).collect();
        lawn.world.resource_mut::<CurrentRun>().craters.clear();
        // The plants stop before the end, to show how long their effects last.
        if step == 42 * STEPS_PER_SECOND {
            for mut plant in lawn.world.query::<&mut LawnPlant>().iter_mut(&mut lawn.world) {
                plant.cooldown = Countdown(99.0);
            }
        }
        lawn.step();
        measure_events(&lawn, &mut totals);
        measure_state(&lawn, &mut totals);
        let cooldowns_now = cooldowns(&lawn);
        let restarted = cooldowns_before.iter().zip(&cooldowns_now).filter(|(before, now)| now > before).count();
        totals[Measure::Acts] += restarted as f64;
        cooldowns_before = cooldowns_now;
    }
    let run = lawn.finish();
    totals[Measure::Gold] = run.gold as f64;
    totals[Measure::Sun] = run.sun as f64;
    totals[Measure::Progress] = gardener(&mut lawn).at.x.into();
    gardener(&mut lawn).invulnerable = Countdown::OVER;
    gardener(&mut lawn).strike(u32::MAX);
    lawn.step();
    totals[Measure::HpAfterDeath] = gardener(&mut lawn).hp.into();
    totals
}

/// How much a moss with a high quota takes, of work that comes three seconds apart.
fn pulls_of_slow_work(mut moss: Plant) -> usize {
    moss.traits.push((Trait::Figure(Figure::Pieces), 10));
    let mut lawn = quiet_lawn(run_with([moss]));
    let mut pulls = 0;
    for _ in 0..2 {
        add_dummy(&mut lawn, "bucket-zombie", Vec2::ONE, 100);
        add_pickup(&mut lawn, Loot::Coin(Coin::Silver), 0, 0.5);
        pulls += advance(&mut lawn, 2.9).iter().filter(|event| matches!(event, LawnEvent::Pulled(..))).count();
    }
    pulls
}

fn measure_events(lawn: &Lawn, totals: &mut Totals) {
    for &event in lawn.get::<LawnEvents>().iter() {
        match event {
            LawnEvent::Struck { damage, .. } => totals[Measure::Damage] += f64::from(damage),
            LawnEvent::Fell { .. } => totals[Measure::Kills] += 1.0,
            LawnEvent::Burst(zone, _) => totals[Measure::Extent] += f64::from(zone.half.element_sum()),
            LawnEvent::Pulled(from, to) => {
                totals[Measure::Pulls] += 1.0;
                totals[Measure::Extent] += f64::from(from.distance(to));
            }
            _ => {}
        }
    }
}

fn measure_state(lawn: &Lawn, totals: &mut Totals) {
    for (_, zombie) in lawn.all::<Zombie>() {
        totals[Measure::Slowness] += f64::from(zombie.slow);
        if zombie.is_helpless() {
            totals[Measure::Stillness] += 1.0;
        }
    }
    for (_, glow) in lawn.all::<Glowing>() {
        totals[Measure::Extent] += f64::from(glow.0);
    }
    for (_, mine) in lawn.all::<Mine>() {
        totals[Measure::Arming] += f64::from(mine.arming.0);
    }
    for (_, taunt) in lawn.all::<Taunting>() {
        totals[Measure::PlantHp] += f64::from(taunt.hp);
    }
    for (_, shot) in lawn.all::<Shot>() {
        totals[Measure::ShotSpeed] = totals[Measure::ShotSpeed].max(shot.velocity.length().into());
        totals[Measure::ShotSize] = totals[Measure::ShotSize].max(shot.size.into());
        totals[Measure::Extent] += f64::from(shot.range);
    }
    for &stat in Stat::VARIANTS {
        totals[Measure::Stats] += f64::from(lawn.get::<Gardener>().stats[stat]);
    }
    totals[Measure::Fruit] += lawn.all::<Pickup>().len() as f64;
}

/// It is eaten first, if it can be.
fn stat_with(plant: Plant, stat: Stat) -> i32 {
    let run = run_with([plant]);
    run.after_action(0, PlotAction::Eat).unwrap_or(run).stats()[stat]
}

/// Compares a plant with the same plant when it has this trait at its top level.
fn has_effect(raised: Trait, base: &Plant, base_totals: &Totals) -> bool {
    let mut top = base.clone();
    top.traits.push((raised, 10));
    match raised {
        Trait::Figure(Figure::ActiveTime) => pulls_of_slow_work(top) > pulls_of_slow_work(base.clone()),
        Trait::Figure(figure) => {
            let measure = measure_of(figure);
            let total = trial(Some(&top))[measure];
            if figure == Figure::Arming { total < base_totals[measure] } else { total > base_totals[measure] }
        }
        Trait::Stat(stat) => stat_with(top, stat) - stat_with(base.clone(), stat) == 10 * stat.per_level(),
    }
}

#[test]
fn each_plant_and_each_of_its_traits_has_its_effect() {
    let without_plant = trial(None);
    let mut ineffective = Vec::new();
    for kind in PlantId::all() {
        let mut base = grown(&kind.id, &[]);
        // Critical damage does nothing without a chance of it.
        if kind.steps.contains_key(&Figure::Crit) {
            base.traits.push((Trait::Figure(Figure::Crit), 5));
        }
        let base_totals = trial(Some(&base));
        if base_totals == without_plant {
            ineffective.push(format!("{kind:?}"));
        }
        for raised in kind.pool() {
            if !has_effect(raised, &base, &base_totals) {
                ineffective.push(format!("{kind:?}: {raised:?}"));
            }
        }
    }
    assert!(ineffective.is_empty(), "{ineffective:?}");
}
