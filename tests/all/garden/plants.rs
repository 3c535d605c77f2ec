//! Every plant and every trait, tried on a range of dummies.

use std::time::Duration;

use bevy::prelude::*;
use enum_map::{Enum, EnumMap};
use magic_tower::app::garden::lawn::*;
use magic_tower::garden::catalogue::{Act, PlantId};
use magic_tower::garden::drops::Coin;
use magic_tower::garden::{Figure, Plant, PlotAction, Stat, Trait};
use strum::VariantArray;

use super::stage::*;
use super::{grown, run_with, zombie};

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

/// With whether a level raises it.
fn measure_of(figure: Figure) -> (Measure, bool) {
    use Figure::*;
    let raised = match figure {
        Arming => return (Measure::Arming, false),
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
    };
    (raised, true)
}

/// Copies of a plant and a plain pea stand with the gardener, among dummies that are replaced when they go.
fn trial(plant: Option<Plant>) -> EnumMap<Measure, f64> {
    let has = |wanted: fn(&Act) -> bool| plant.iter().flat_map(|plant| &plant.kind.acts).any(wanted);
    let mut run = run_with(plant.iter().cycle().take(COPIES).cloned().chain([grown("pea", &[])]));
    (run.lasting[Stat::Health], run.lasting[Stat::Botany], run.cleared) = (10_000, 50, 8);
    (0..COPIES).for_each(|plot| run = run.after_action(plot, PlotAction::Eat).unwrap_or(run.clone()));
    let (mut lawn, mut sums) = (quiet(run), EnumMap::<Measure, f64>::default());
    gather_plants(&mut lawn, PLACE);
    gardener(&mut lawn).at = PLACE - Vec2::X;
    if has(|act| matches!(act, Act::Smother)) {
        lawn.world.resource_mut::<Clock>().wave.sizes = (20, 20, 20);
    }
    let is_for_peas = plant.iter().any(|plant| plant.kind.figures.contains_key(&Figure::PeaDamage));
    let first = if has(|act| matches!(act, Act::Shoot(_))) || is_for_peas { 2.3 } else { 0.2 };
    let row = (0..12_u8).map(|index| {
        (if index == 1 { "brute" } else { "bucket-zombie" }, PLACE + Vec2::X * (first + 0.4 * f32::from(index)))
    });
    let others = [("shambler", Vec2::new(9.0, 4.5)), ("shambler", Vec2::new(9.0, 6.5))].into_iter();
    let carts = has(|act| matches!(act, Act::Wreck)).then_some(("lobber", PLACE));
    let mut dummies: Vec<_> = row.chain(others).chain(carts).map(|(id, at)| (id, at, Entity::PLACEHOLDER)).collect();

    let mut cooldowns = Vec::new();
    for step in 0..50 * STEPS_PER_SECOND {
        for (id, at, entity) in &mut dummies {
            if lawn
                .world
                .get::<Zombie>(*entity)
                .is_none_or(|dummy| dummy.charm.is_none() && !dummy.has_gear && zombie(id).gear.is_some())
            {
                let _ = lawn.world.try_despawn(*entity);
                *entity = add_dummy(&mut lawn, id, *at, 100_000);
            }
        }
        if has(|act| matches!(act, Act::Gather)) {
            lawn.world.spawn((At(Vec2::ONE), Pickup { loot: Loot::Coin(Coin::Silver), value: 0, left: Wait(0.5) }));
        }
        (lawn.intent().heading, lawn.intent().cards) =
            (Vec2::X * [0.02, -0.02][step as usize % 2], (0..COPIES).map(|slot| (slot, PLACE)).collect());
        lawn.world.resource_mut::<CurrentRun>().craters.clear();
        // A last silence shows how long effects linger.
        if step == 42 * STEPS_PER_SECOND {
            lawn.world
                .query::<&mut LawnPlant>()
                .iter_mut(&mut lawn.world)
                .for_each(|mut plant| plant.cooldown = Wait(99.0));
        }
        lawn.step();
        note(&lawn, &mut sums);
        let waits = lawn
            .all::<LawnPlant>()
            .into_iter()
            .map(|(_, plant)| plant.cooldown)
            .chain(lawn.get::<Hand>().iter().map(|card| card.cooldown));
        let before = std::mem::replace(&mut cooldowns, waits.collect());
        sums[Measure::Acts] += before.iter().zip(&cooldowns).filter(|(before, now)| now > before).count() as f64;
    }
    let run = lawn.finish();
    (sums[Measure::Gold], sums[Measure::Sun], sums[Measure::Progress]) =
        (run.gold as f64, run.sun as f64, gardener(&mut lawn).at.x.into());
    gardener(&mut lawn).invulnerable = Wait(0.0);
    gardener(&mut lawn).strike(u32::MAX);
    lawn.step();
    sums[Measure::HpAfterDeath] = gardener(&mut lawn).hp.into();
    sums
}

/// What a moss with a high quota takes, of work that comes three seconds apart.
fn slow_haul(mut moss: Plant) -> usize {
    moss.traits.push((Trait::Figure(Figure::Pieces), 10));
    let mut lawn = quiet(run_with([moss]));
    let mut offer = || {
        add_dummy(&mut lawn, "bucket-zombie", Vec2::ONE, 100);
        lawn.world.spawn((At(Vec2::ONE), Pickup { loot: Loot::Coin(Coin::Silver), value: 0, left: Wait(0.5) }));
        pass(&mut lawn, 2.9).iter().filter(|news| matches!(news, LawnEvent::Pulled(..))).count()
    };
    offer() + offer()
}

fn note(lawn: &Lawn, sums: &mut EnumMap<Measure, f64>) {
    let mut add = |measure, amount: f32| sums[measure] += f64::from(amount);
    let mut extents: Vec<_> = lawn.all::<Glowing>().iter().map(|(_, glow)| glow.0).collect();
    for &happening in lawn.get::<LawnEvents>().iter() {
        match happening {
            LawnEvent::Struck { damage, .. } => add(Measure::Damage, damage as f32),
            LawnEvent::Fell { .. } => add(Measure::Kills, 1.0),
            LawnEvent::Burst(zone, _) => extents.push(zone.half.element_sum()),
            LawnEvent::Pulled(from, to) => {
                add(Measure::Pulls, 1.0);
                extents.push(from.distance(to));
            }
            _ => {}
        }
    }
    for (_, zombie) in lawn.all::<Zombie>() {
        add(Measure::Slowness, zombie.slow);
        add(Measure::Stillness, zombie.is_helpless().into());
    }
    lawn.all::<Mine>().iter().for_each(|(_, mine)| add(Measure::Arming, mine.arming.0));
    lawn.all::<Taunting>().iter().for_each(|(_, taunt)| add(Measure::PlantHp, taunt.hp as f32));
    add(Measure::Fruit, lawn.all::<Pickup>().len() as f32);
    add(Measure::Stats, Stat::VARIANTS.iter().map(|&stat| lawn.get::<Gardener>().stats[stat] as f32).sum());
    let shots = lawn.all::<Shot>();
    let most = shots
        .iter()
        .flat_map(|(_, shot)| [(Measure::ShotSpeed, shot.velocity.length()), (Measure::ShotSize, shot.size)]);
    most.for_each(|(measure, value)| sums[measure] = sums[measure].max(value.into()));
    sums[Measure::Extent] +=
        extents.into_iter().chain(shots.iter().map(|(_, shot)| shot.range)).map(f64::from).sum::<f64>();
}

#[test]
fn each_plant_and_each_of_its_traits_has_its_effect() {
    let (without, mut idle) = (trial(None), Vec::new());
    for kind in PlantId::all() {
        // These traits do nothing without their partner.
        let partners = [Figure::Crit]
            .into_iter()
            .filter(|figure| kind.steps.contains_key(figure))
            .map(|figure| (Trait::Figure(figure), 5));
        let levelled = |more: Option<(Trait, u16)>| grown(&kind.id, &partners.clone().chain(more).collect::<Vec<_>>());
        let plain = trial(Some(levelled(None)));
        idle.extend((plain == without).then(|| format!("{kind:?}")));
        for raised in kind.pool() {
            let top = levelled(Some((raised, 10)));
            let has_effect = match raised {
                Trait::Figure(Figure::ActiveTime) => slow_haul(top) > slow_haul(levelled(None)),
                Trait::Figure(figure) => {
                    let ((measure, rises), sums) = (measure_of(figure), trial(Some(top)));
                    sums[measure] != plain[measure] && (sums[measure] > plain[measure]) == rises
                }
                Trait::Stat(stat) => {
                    let gained = |plant| {
                        Some(run_with([plant]))
                            .map(|run| run.after_action(0, PlotAction::Eat).unwrap_or(run).stats()[stat])
                    };
                    gained(top)
                        .zip(gained(levelled(None)))
                        .is_some_and(|(top, plain)| top - plain == 10 * stat.per_level())
                }
            };
            idle.extend((!has_effect).then(|| format!("{kind:?}: {raised:?}")));
        }
    }
    assert_eq!(idle, [""; 0]);
}

#[test]
fn each_fighter_hits_where_and_as_often_as_it_should() {
    let places = [(2.0, 0.0), (2.0, 1.0), (-1.2, 0.0), (7.0, 0.0), (0.0, 0.0)];
    let volleys = [
        ("pea", [1, 0, 0, 0, 1]),
        ("twin-pea", [2, 0, 0, 0, 2]),
        ("quad-pea", [4, 0, 0, 0, 4]),
        ("fan-pea", [1, 1, 0, 0, 1]),
        ("two-way-pea", [1, 0, 2, 0, 3]),
        ("button-mushroom", [1, 0, 0, 0, 1]),
        ("enoki", [0, 0, 0, 1, 2]),
        ("puffball", [1, 0, 0, 0, 1]),
        ("earthstar", [0, 0, 4, 0, 4]),
        ("corn", [1, 0, 0, 1, 1]),
        ("flytrap", [0, 0, 0, 0, 1]),
        ("bramble", [0, 0, 0, 0, 2]),
    ];
    for (id, expected) in volleys {
        let hits = places.map(|(x, y)| {
            let mut lawn = quiet(run_with([grown(id, &[])]));
            gather_plants(&mut lawn, Vec2::new(3.5, 0.5));
            add_dummy(&mut lawn, "shambler", Vec2::new(3.5 + x, 0.5 + y), 999);
            blows(&pass(&mut lawn, 1.9)).len()
        });
        assert_eq!(hits, expected, "{id}");
    }
}

#[test]
fn a_flytrap_pays_for_what_it_swallows_and_only_bites_what_is_large() {
    let flytrap = grown("flytrap", &[(Trait::Figure(Figure::SunShare), 4), (Trait::Figure(Figure::GoldShare), 3)]);
    for (id, blows_dealt, sun, gold) in [("shambler", &[45][..], 90, 27), ("brute", &[5, 5], 20, 6)] {
        let mut lawn = quiet(run_with([flytrap.clone()]));
        gather_plants(&mut lawn, Vec2::ONE);
        add_dummy(&mut lawn, id, Vec2::new(2.0, 1.0), 45);
        assert_eq!(blows(&pass(&mut lawn, 1.5)), blows_dealt);
        let run = lawn.finish();
        assert_eq!((run.sun - 100_000, run.gold - 100_000), (sun, gold));
    }
}

#[test]
fn cards_cost_sun_cool_down_and_change_the_ground() {
    let mut lawn = quiet(run_with(["chili", "snow-fungus", "death-cap"].map(|id| grown(id, &[]))));
    for (y, trail) in [(1.0, Trail::Ice), (2.0, Trail::Ice), (3.0, Trail::Fire)] {
        lawn.world.resource_mut::<Ground>().lay(Vec2::new(15.0, y), trail);
    }
    lawn.intent().cards = [0, 0, 1, 2].map(|slot| (slot, Vec2::ONE)).into();
    pass(&mut lawn, 11.0);
    assert_eq!(lawn.get::<Ground>().trails().map(|(at, ..)| at.y).collect::<Vec<_>>(), [2.5]);
    pass(&mut lawn, 15.0);
    lawn.intent().cards.push((0, Vec2::ONE));
    lawn.step();
    let run = lawn.finish();
    assert_eq!((100_000 - run.sun, run.craters), (325, [(1, 1)].into()));
}

#[test]
fn producers_bank_a_crop_and_a_pennywort_works_through_the_shop() {
    let run = run_with(["double-daisy", "pennywort"].map(|id| grown(id, &[])));
    let earned = |shopped| {
        Some(Lawn::new(run.clone(), Duration::from_secs(shopped)).finish())
            .map(|run| (run.gold - 100_000, run.sun - 100_000))
    };
    assert_eq!([11, 601, 611].map(earned), [(10, 50), (20, 50), (10, 50)].map(Some));
}

#[test]
fn a_critical_hit_is_rounded_once() {
    let traits = [(Trait::Figure(Figure::DamagePercent), 1), (Trait::Figure(Figure::Crit), 10)];
    let mut lawn = quiet(run_with([grown("barrel-cactus", &traits)]));
    gather_plants(&mut lawn, Vec2::ONE);
    add_dummy(&mut lawn, "shambler", Vec2::new(3.0, 1.0), 9999);
    // 5 × 1.1 × 1.5
    assert_eq!(blows(&pass(&mut lawn, 40.0)).into_iter().max(), Some(8));
}

#[test]
fn lodestone_moss_leaves_a_quarter_of_its_victims_hp() {
    let mut lawn = quiet(run_with([grown("lodestone-moss", &[])]));
    let victim = add_dummy(&mut lawn, "bucket-zombie", Vec2::ONE, 400);
    pass(&mut lawn, 0.1);
    assert_eq!(lawn.world.get::<Zombie>(victim).map(|zombie| (zombie.hp, zombie.has_gear)), Some((100, false)));
}

#[test]
fn clover_stands_at_the_left_edge_and_nobody_starts_in_a_crater() {
    let mut run = run_with([grown("clover", &[])]);
    run.craters = all_cells().filter(|&(column, _)| column > 2).collect();
    let mut lawn = quiet(run);
    assert_eq!((lawn.all::<LawnPlant>()[0].0.x, gardener(&mut lawn).at.x), (0.5, 2.5));
}

#[test]
fn selling_the_plant_that_gave_health_leaves_1_and_no_debt() {
    let mut run = run_with([grown("pea", &[(Trait::Stat(Stat::Health), 10)])]);
    run.lasting[Stat::Health] = -5;
    assert_eq!(run.after_action(0, PlotAction::Sell).unwrap().lasting[Stat::Health], 1);
}
