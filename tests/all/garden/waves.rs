//! Waves, zombies and the gardener: all that must always hold on the lawn.

use std::collections::BTreeSet;

use bevy::prelude::*;
use magic_tower::app::garden::lawn::*;
use magic_tower::garden::catalogue::{Attack, Wave, ZombieId};
use magic_tower::garden::{Deed, Figure, PlotAction, Run, Stat, Trait};

use super::stage::*;
use super::{grown, run_with};
use crate::support::gardener as bot;

fn at_wave(mut run: Run, wave: u32) -> Run {
    (run.cleared, run.lasting[Stat::Health]) = (wave - 1, 1_000_000);
    run
}

fn hurts(news: &[LawnEvent]) -> Vec<u32> {
    news.iter().filter_map(|news| if let LawnEvent::Hurt(lost) = news { Some(*lost) } else { None }).collect()
}

#[test]
fn every_wave_spawns_what_it_should_and_ends_on_time() {
    for wave in (1..=25).filter(|&wave| wave != Wave::last()) {
        let (mut lawn, mut seen) = (Lawn::new(at_wave(Run::new(wave.into()), wave), default()), BTreeSet::new());
        while lawn.get::<Clock>().outcome.is_none() {
            gardener(&mut lawn).invulnerable = Wait(9.0);
            lawn.step();
            let (mounds, here) = (lawn.all::<SpawnMarker>(), lawn.get::<Gardener>().at);
            assert!(
                mounds.iter().all(|(at, _)| at.distance(here) >= 2.0)
                    && mounds.len() + lawn.all::<Zombie>().len() <= 80
            );
            seen.extend(mounds.iter().map(|(_, rising)| rising.kind.id.clone()));
        }
        let (clock, plan) = (lawn.get::<Clock>(), Wave::numbered(wave));
        assert_eq!(
            (clock.outcome, Some(clock.steps / STEPS_PER_SECOND)),
            (Some(Outcome::Cleared), plan.length),
            "wave {wave}"
        );
        let may_come = |kind: &ZombieId| (kind.weight > 0 && kind.first_wave <= wave) || plan.leader == Some(*kind);
        let must_come = |kind: &ZombieId| may_come(kind) && (kind.first_wave == wave || plan.leader == Some(*kind));
        assert!(
            ZombieId::all().all(|kind| if seen.contains(&kind.id) { may_come(&kind) } else { !must_come(&kind) }),
            "wave {wave}: {seen:?}"
        );
    }
}

#[test]
fn killing_an_elite_shortens_the_wave_and_killing_the_boss_wins() {
    for (wave, outcome, seconds) in [(10, Outcome::Cleared, 5), (15, Outcome::Cleared, 5), (20, Outcome::Won, 0)] {
        let mut lawn = Lawn::new(at_wave(Run::new(1), wave), default());
        pass(&mut lawn, 2.0);
        lawn.world.query::<&mut Zombie>().iter_mut(&mut lawn.world).find(|zombie| zombie.is_leader).unwrap().hp = 0;
        assert_eq!((bot::fight(&mut lawn, true), lawn.get::<Clock>().steps / STEPS_PER_SECOND), (outcome, 2 + seconds));
    }
}

#[test]
fn a_touch_deals_its_scaled_figure_at_most_twice_a_second() {
    for kind in ZombieId::all() {
        let (mut lawn, touch) = (quiet(at_wave(Run::new(1), 17)), kind.in_wave(17).touch);
        (0..9).for_each(|_| _ = add_dummy(&mut lawn, &kind.id, Vec2::new(10.0, 5.1), 1_000_000));
        gardener(&mut lawn).at.y = 5.3;
        assert_eq!(hurts(&pass(&mut lawn, 3.0)), [touch; 6], "{kind:?}");
    }
}

#[test]
fn each_zombie_uses_its_attacks_and_signals_each_first() {
    use Attack::*;
    let all = [
        ("shambler", 3.0, &[Rush, Pounce][..]),
        ("shambler", 9.5, &[]),
        ("lancer", 4.0, &[Pole]),
        ("shield-zombie", 4.0, &[Rush]),
        ("reader", 9.0, &[Rush]),
        ("lobber", 9.0, &[Ball]),
        ("ice-cart", 2.0, &[]),
        ("brute", 4.0, &[Rush, Pounce]),
        ("brute", 8.0, &[Leap]),
        ("scrap-king", 2.0, &[Punch, Stamp]),
        ("scrap-king", 6.0, &[WrecksInTurn, WrecksAround, Boulders]),
    ];
    for (id, distance, attacks) in all {
        let (mut lawn, place) = (quiet(at_wave(Run::new(1), 20)), SIZE / 2.0 + Vec2::X * distance);
        let (entity, mut seen, mut warned_for) = (add(&mut lawn, id, place), BTreeSet::new(), 0);
        for _ in 0..3600 {
            lawn.step();
            let mut zombie = lawn.world.get_mut::<Zombie>(entity).unwrap();
            zombie.hp = zombie.scaled.hp;
            match zombie.state {
                ZombieState::WindingUp { attack, .. } => {
                    (warned_for, _) = (warned_for + 1, seen.insert(attack as usize))
                }
                ZombieState::Leaping { .. } => (warned_for, _) = (warned_for + 1, seen.insert(Leap as usize)),
                _ => assert!(!(1..29).contains(&std::mem::take(&mut warned_for)), "{id}"),
            }
            lawn.world.get_mut::<At>(entity).unwrap().0 = place;
        }
        assert_eq!(seen, attacks.iter().map(|&attack| attack as usize).collect(), "{id} at {distance}");
        let is_harmful = attacks.iter().any(|attack| matches!(attack, Pole | Leap | Punch | WrecksInTurn));
        assert_eq!(lawn.get::<Gardener>().hp < 1_000_000, is_harmful, "{id} at {distance}");
    }
}

#[test]
fn gear_falls_at_a_quarter_and_enrages_a_reader() {
    let mut lawn = quiet(at_wave(Run::new(1), 1));
    let reader = add_dummy(&mut lawn, "reader", SIZE / 2.0 + Vec2::X * 2.0, 20);
    while lawn.world.get::<Zombie>(reader).unwrap().has_gear {
        lawn.step();
    }
    gardener(&mut lawn).at.x = 1.0;
    let mut zombie = lawn.world.get_mut::<Zombie>(reader).unwrap();
    assert_eq!(zombie.hp, 5);
    zombie.scaled.speed = 1.0;
    pass(&mut lawn, 1.0);
    assert!((lawn.world.get::<Zombie>(reader).unwrap().stride - 3.0).abs() < 0.01);
}

#[test]
fn only_a_popping_shot_brings_a_drifter_down_and_a_ball_stops_the_pan() {
    for (plant, is_hurt) in [("pea", false), ("barrel-cactus", true)] {
        let mut lawn = quiet(run_with([grown(plant, &[])]));
        gather_plants(&mut lawn, Vec2::new(8.5, 5.0));
        add_dummy(&mut lawn, "drifter", Vec2::new(11.0, 5.0), 999);
        assert_eq!(!blows(&pass(&mut lawn, 4.0)).is_empty(), is_hurt);
    }
    let mut lawn = quiet(at_wave(Run::new(1), 50));
    add_dummy(&mut lawn, "shambler", Vec2::new(11.0, 5.0), 999_999);
    (0..3).for_each(|_| _ = add(&mut lawn, "lobber", Vec2::new(0.5, 0.5)));
    let mut blocked = 0;
    for _ in 0..600 {
        let (was_held, has_ball) = (*lawn.get::<Pan>() == Pan::Held, !lawn.all::<Missile>().is_empty());
        lawn.step();
        assert!(!(was_held && has_ball) || *lawn.get::<Pan>() == Pan::Held);
        blocked += u32::from(was_held && has_ball);
    }
    assert!(blocked > 60);
}

#[test]
fn an_ice_cart_sweeps_the_rows_and_ice_craters_and_fire_hinder_the_gardener() {
    let mut run = at_wave(Run::new(1), 20);
    run.craters.insert((15, 5));
    let mut lawn = quiet(run);
    let cart = add(&mut lawn, "ice-cart", Vec2::new(17.0, 9.2));
    pass(&mut lawn, 3.0);
    assert_eq!(
        (lawn.world.get::<At>(cart).unwrap().y, lawn.get::<Ground>().at(Vec2::new(18.0, 9.0))),
        (8.5, Some(Trail::Ice))
    );
    lawn.world.despawn(cart);

    (10..14_u8).for_each(|x| lawn.world.resource_mut::<Ground>().lay(Vec2::new(x.into(), 5.0), Trail::Ice));
    lawn.world.resource_mut::<Ground>().lay(Vec2::new(14.0, 5.0), Trail::Fire);
    lawn.intent().heading = Vec2::X;
    pass(&mut lawn, 1.0);
    assert!((gardener(&mut lawn).at.x - 12.1).abs() < 0.01);
    pass(&mut lawn, 2.0);
    gardener(&mut lawn).invulnerable = Wait(9.0);
    assert_eq!((hurts(&pass(&mut lawn, 2.0)).iter().sum::<u32>(), gardener(&mut lawn).at.x as u8), (8, 14));
    pass(&mut lawn, 15.0);
    assert_eq!(lawn.get::<Ground>().trails().count(), 0);
}

#[test]
fn sprinting_lasts_five_seconds() {
    let mut lawn = quiet(Run::new(1));
    (lawn.intent().heading, lawn.intent().sprints) = (Vec2::X, true);
    pass(&mut lawn, 5.0);
    assert!((gardener(&mut lawn).stride - 26.25).abs() < 0.1 && gardener(&mut lawn).stamina < 0.02);
    lawn.intent().sprints = false;
    pass(&mut lawn, 5.0);
    assert!((gardener(&mut lawn).stamina - 1.0).abs() < 0.02);
}

#[test]
fn a_coconut_s_taunt_ends_when_it_dies_is_sold_or_the_wave_ends() {
    let quarry = |lawn: &mut Lawn, seconds| {
        let zombie = add(lawn, "helmet-zombie", Vec2::new(1.0, 1.0));
        gather_plants(lawn, Vec2::new(1.5, 1.5));
        pass(lawn, seconds);
        lawn.world.get::<Zombie>(zombie).unwrap().quarry
    };
    let run = run_with([grown("coconut", &[])]);
    let mut lawn = quiet(at_wave(run.clone(), 4));
    lawn.world
        .query::<&mut LawnPlant>()
        .iter_mut(&mut lawn.world)
        .for_each(|mut plant| plant.figures[Figure::Reflect] = 0.0);
    assert!(matches!(quarry(&mut lawn, 5.0), Quarry::Plant(..)));
    assert_eq!(lawn.all::<Taunting>()[0].1.hp, 20);
    assert_eq!(quarry(&mut lawn, 6.0), Quarry::Gardener);
    assert_eq!(Lawn::new(lawn.finish(), default()).all::<Taunting>()[0].1.hp, 30);
    assert_eq!(quarry(&mut quiet(run.after_action(0, PlotAction::Sell).unwrap()), 0.1), Quarry::Gardener);
}

#[test]
fn a_zombie_is_tinted_exactly_while_it_is_slowed_and_only_the_strongest_slow_applies() {
    let mut lawn = quiet(at_wave(
        run_with([grown("frost-pea", &[]), grown("frost-pea", &[(Trait::Figure(Figure::Slow), 10)])]),
        1,
    ));
    gather_plants(&mut lawn, Vec2::new(15.5, 5.0));
    gardener(&mut lawn).at.x = 0.5;
    let (entity, mut speeds) = (add_dummy(&mut lawn, "shambler", Vec2::new(17.5, 5.0), 999), BTreeSet::new());
    lawn.world.get_mut::<Zombie>(entity).unwrap().scaled.speed = 1.0;
    for _ in 0..600 {
        let before = lawn.world.get::<Zombie>(entity).unwrap().stride;
        lawn.step();
        let zombie = lawn.world.get::<Zombie>(entity).unwrap();
        speeds.insert((((zombie.stride - before) / STEP * 100.0).round() as u32, zombie.is_tinted()));
    }
    assert_eq!(speeds, [(50, true), (100, false)].into());
    assert!(!lawn.world.get::<Zombie>(entity).unwrap().is_tinted());
}

#[test]
fn frozen_zombies_do_not_move_attack_or_animate() {
    let mut lawn = Lawn::new(at_wave(run_with([grown("snow-fungus", &[])]), 15), default());
    pass(&mut lawn, 8.0);
    lawn.intent().cards.push((0, Vec2::ONE));
    pass(&mut lawn, 1.1);
    let frozen = |lawn: &Lawn| -> Vec<_> {
        let held = lawn.all::<Zombie>().into_iter().filter(|(_, zombie)| !zombie.frozen.is_over());
        held.map(|(at, zombie)| (at, zombie.stride, zombie.facing, zombie.state)).collect()
    };
    let others: Vec<_> = lawn
        .world
        .query::<(Entity, Option<&Zombie>, &At)>()
        .iter(&lawn.world)
        .filter(|(_, zombie, _)| zombie.is_none_or(|zombie| zombie.frozen.is_over()))
        .map(|(entity, ..)| entity)
        .collect();
    others.into_iter().for_each(|entity| _ = lawn.world.despawn(entity));
    let before = frozen(&lawn);
    assert_eq!((hurts(&pass(&mut lawn, 2.5)), frozen(&lawn)), (vec![], before.clone()));
    pass(&mut lawn, 0.5);
    assert!(before.len() > 8 && frozen(&lawn).is_empty());
}

#[test]
fn a_gourd_cancels_one_death_and_after_the_next_the_zombies_fight_each_other() {
    let gourds = [0, 4].map(|level| grown("gourd", &[(Trait::Figure(Figure::Revival), level)]));
    let mut lawn = Lawn::new(run_with(gourds), default());
    for hp in [9, 0] {
        gardener(&mut lawn).strike(99);
        pass(&mut lawn, 0.6);
        assert_eq!(gardener(&mut lawn).hp, hp);
    }
    pass(&mut lawn, 70.0);
    assert!(
        lawn.get::<Clock>().outcome == Some(Outcome::Died) && lawn.get::<WaveProgress>().count(&Deed::Infight) > 20
    );
}

#[test]
fn the_first_wave_yields_about_150_gold_and_a_run_repeats_exactly() {
    let played = |run: &Run| {
        let mut lawn = Lawn::new(run.clone(), default());
        bot::fight(&mut lawn, false);
        lawn.finish()
    };
    let gold: u64 = (0..10).map(|seed| played(&Run::new(seed)).gold).sum();
    assert!((1200..1700).contains(&gold), "{gold}");
    let run = at_wave(
        run_with(["carambola", "walnut", "bulrush", "chili", "golden-moss", "ivy"].map(|id| grown(id, &[]))),
        13,
    );
    assert_eq!(played(&ron::from_str(&ron::to_string(&run).unwrap()).unwrap()), played(&run));
}
