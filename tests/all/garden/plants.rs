//! What particular plants do on the lawn.

use std::time::Duration;

use bevy::prelude::*;
use magic_tower::app::garden::lawn::*;
use magic_tower::garden::{Figure, PlotAction, Stat, Trait};

use super::stage::*;
use super::{grown, run_with};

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
            let mut lawn = quiet_lawn(run_with([grown(id, &[])]));
            gather_plants(&mut lawn, Vec2::new(3.5, 0.5));
            add_dummy(&mut lawn, "shambler", Vec2::new(3.5 + x, 0.5 + y), 999);
            damage_dealt(&advance(&mut lawn, 1.9)).len()
        });
        assert_eq!(hits, expected, "{id}");
    }
}

#[test]
fn a_flytrap_pays_for_what_it_swallows_and_only_bites_what_is_large() {
    let flytrap = grown("flytrap", &[(Trait::Figure(Figure::SunShare), 4), (Trait::Figure(Figure::GoldShare), 3)]);
    for (id, expected_damage, sun, gold) in [("shambler", &[45][..], 90, 27), ("brute", &[5, 5], 20, 6)] {
        let mut lawn = quiet_lawn(run_with([flytrap.clone()]));
        gather_plants(&mut lawn, Vec2::ONE);
        add_dummy(&mut lawn, id, Vec2::new(2.0, 1.0), 45);
        assert_eq!(damage_dealt(&advance(&mut lawn, 1.5)), expected_damage);
        let run = lawn.finish();
        assert_eq!((run.sun - 100_000, run.gold - 100_000), (sun, gold));
    }
}

#[test]
fn cards_cost_sun_cool_down_and_change_the_ground() {
    let mut lawn = quiet_lawn(run_with(["chili", "snow-fungus", "death-cap"].map(|id| grown(id, &[]))));
    for (y, trail) in [(1.0, Trail::Ice), (2.0, Trail::Ice), (3.0, Trail::Fire)] {
        lawn.world.resource_mut::<Ground>().lay(Vec2::new(15.0, y), trail);
    }
    lawn.intent().cards = [0, 0, 1, 2].map(|slot| (slot, Vec2::ONE)).into();
    advance(&mut lawn, 11.0);
    assert_eq!(lawn.get::<Ground>().trails().map(|(at, ..)| at.y).collect::<Vec<_>>(), [2.5]);
    advance(&mut lawn, 15.0);
    lawn.intent().cards.push((0, Vec2::ONE));
    lawn.step();
    let run = lawn.finish();
    assert_eq!((100_000 - run.sun, run.craters), (325, [(1, 1)].into()));
}

#[test]
fn producers_bank_a_crop_and_a_pennywort_works_through_the_shop() {
    let run = run_with(["double-daisy", "pennywort"].map(|id| grown(id, &[])));
    for (seconds_in_shop, gold) in [(11, 10), (601, 20), (611, 10)] {
        let after = Lawn::new(run.clone(), Duration::from_secs(seconds_in_shop)).finish();
        assert_eq!((after.gold - run.gold, after.sun - run.sun), (gold, 50), "{seconds_in_shop} s");
    }
}

#[test]
fn a_critical_hit_is_rounded_once() {
    let traits = [(Trait::Figure(Figure::DamagePercent), 1), (Trait::Figure(Figure::Crit), 10)];
    let mut lawn = quiet_lawn(run_with([grown("barrel-cactus", &traits)]));
    gather_plants(&mut lawn, Vec2::ONE);
    add_dummy(&mut lawn, "shambler", Vec2::new(3.0, 1.0), 9999);
    // 5 × 1.1 × 1.5
    assert_eq!(damage_dealt(&advance(&mut lawn, 40.0)).into_iter().max(), Some(8));
}

#[test]
fn lodestone_moss_leaves_a_quarter_of_its_victims_hp() {
    let mut lawn = quiet_lawn(run_with([grown("lodestone-moss", &[])]));
    let victim = add_dummy(&mut lawn, "bucket-zombie", Vec2::ONE, 400);
    advance(&mut lawn, 0.1);
    assert_eq!(lawn.world.get::<Zombie>(victim).map(|zombie| (zombie.hp, zombie.has_gear)), Some((100, false)));
}

#[test]
fn clover_stands_at_the_left_edge_and_nobody_starts_in_a_crater() {
    let mut run = run_with([grown("clover", &[])]);
    run.craters = all_cells().filter(|&(column, _)| column > 2).collect();
    let mut lawn = quiet_lawn(run);
    assert_eq!((lawn.all::<LawnPlant>()[0].0.x, gardener(&mut lawn).at.x), (0.5, 2.5));
}

#[test]
fn selling_the_plant_that_gave_health_leaves_1_and_no_debt() {
    let mut run = run_with([grown("pea", &[(Trait::Stat(Stat::Health), 10)])]);
    run.lasting[Stat::Health] = -5;
    assert_eq!(run.after_action(0, PlotAction::Sell).unwrap().lasting[Stat::Health], 1);
}
