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
    run.cleared = wave - 1;
    run.lasting[Stat::Health] = 1_000_000;
    run
}

#[test]
fn every_wave_spawns_what_it_should_and_ends_on_time() {
    for number in (1..=25).filter(|&number| number != Wave::last()) {
        let wave = Wave::numbered(number);
        let mut lawn = Lawn::new(at_wave(Run::new(number.into()), number), default());
        let mut seen = BTreeSet::new();
        for _ in 0..wave.length.unwrap() * STEPS_PER_SECOND {
            assert_eq!(lawn.get::<Clock>().outcome, None, "wave {number}");
            gardener(&mut lawn).invulnerable = Countdown(9.0);
            lawn.step();
            let markers = lawn.all::<SpawnMarker>();
            assert!(markers.len() + lawn.all::<Zombie>().len() <= 80);
            for (at, marker) in markers {
                assert!(at.distance(lawn.get::<Gardener>().at) >= 2.0);
                seen.insert(marker.kind.id.clone());
            }
        }
        assert_eq!(lawn.get::<Clock>().outcome, Some(Outcome::Cleared), "wave {number}");
        for kind in ZombieId::all() {
            let is_leader = wave.leader == Some(kind);
            let may_come = is_leader || (kind.weight > 0 && kind.first_wave <= number);
            let must_come = is_leader || (kind.weight > 0 && kind.first_wave == number);
            if seen.contains(&kind.id) {
                assert!(may_come, "{kind:?} came in wave {number}");
            } else {
                assert!(!must_come, "{kind:?} did not come in wave {number}");
            }
        }
    }
}

#[test]
fn killing_an_elite_shortens_the_wave_and_killing_the_boss_wins() {
    for (wave, outcome, seconds) in [(10, Outcome::Cleared, 5), (15, Outcome::Cleared, 5), (20, Outcome::Won, 0)] {
        let mut lawn = Lawn::new(at_wave(Run::new(1), wave), default());
        advance(&mut lawn, 2.0);
        lawn.world.query::<&mut Zombie>().iter_mut(&mut lawn.world).find(|zombie| zombie.is_leader).unwrap().hp = 0;
        assert_eq!(bot::fight(&mut lawn, true), outcome);
        assert_eq!(lawn.get::<Clock>().steps / STEPS_PER_SECOND, 2 + seconds);
    }
}

#[test]
fn a_touch_deals_its_scaled_figure_at_most_twice_a_second() {
    for kind in ZombieId::all() {
        let mut lawn = quiet_lawn(at_wave(Run::new(1), 17));
        let touch = kind.in_wave(17).touch;
        for _ in 0..9 {
            add_dummy(&mut lawn, &kind.id, Vec2::new(10.0, 5.1), 1_000_000);
        }
        gardener(&mut lawn).at.y = 5.3;
        assert_eq!(damage_taken(&advance(&mut lawn, 3.0)), [touch; 6], "{kind:?}");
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
        let mut lawn = quiet_lawn(at_wave(Run::new(1), 20));
        let place = SIZE / 2.0 + Vec2::X * distance;
        let entity = add_zombie(&mut lawn, id, place);
        let mut seen = BTreeSet::new();
        let mut warning_steps = 0;
        for _ in 0..3600 {
            lawn.step();
            let mut zombie = lawn.world.get_mut::<Zombie>(entity).unwrap();
            zombie.hp = zombie.scaled.hp;
            if let ZombieState::WindingUp { attack, .. } = zombie.state {
                seen.insert(attack as usize);
                warning_steps += 1;
            } else if let ZombieState::Leaping { .. } = zombie.state {
                seen.insert(Leap as usize);
                warning_steps += 1;
            } else {
                assert!(warning_steps == 0 || warning_steps >= 29, "{id}");
                warning_steps = 0;
            }
            lawn.world.get_mut::<Position>(entity).unwrap().0 = place;
        }
        assert_eq!(seen, attacks.iter().map(|&attack| attack as usize).collect(), "{id} at {distance}");
        let is_harmful = attacks.iter().any(|attack| matches!(attack, Pole | Leap | Punch | WrecksInTurn));
        assert_eq!(lawn.get::<Gardener>().hp < 1_000_000, is_harmful, "{id} at {distance}");
    }
}

#[test]
fn gear_falls_at_a_quarter_and_enrages_a_reader() {
    let mut lawn = quiet_lawn(at_wave(Run::new(1), 1));
    let reader = add_dummy(&mut lawn, "reader", SIZE / 2.0 + Vec2::X * 2.0, 20);
    while lawn.world.get::<Zombie>(reader).unwrap().has_gear {
        assert!(lawn.get::<Clock>().steps < 60 * STEPS_PER_SECOND, "the gear never fell");
        lawn.step();
    }
    gardener(&mut lawn).at.x = 1.0;
    let mut zombie = lawn.world.get_mut::<Zombie>(reader).unwrap();
    assert_eq!(zombie.hp, 5);
    zombie.scaled.speed = 1.0;
    advance(&mut lawn, 1.0);
    assert!((lawn.world.get::<Zombie>(reader).unwrap().stride - 3.0).abs() < 0.01);
}

#[test]
fn only_a_popping_shot_brings_a_drifter_down_and_a_ball_stops_the_pan() {
    for (plant, is_hurt) in [("pea", false), ("barrel-cactus", true)] {
        let mut lawn = quiet_lawn(run_with([grown(plant, &[])]));
        gather_plants(&mut lawn, Vec2::new(8.5, 5.0));
        add_dummy(&mut lawn, "drifter", Vec2::new(11.0, 5.0), 999);
        assert_eq!(!damage_dealt(&advance(&mut lawn, 4.0)).is_empty(), is_hurt);
    }
    let mut lawn = quiet_lawn(at_wave(Run::new(1), 50));
    add_dummy(&mut lawn, "shambler", Vec2::new(11.0, 5.0), 999_999);
    for _ in 0..3 {
        add_zombie(&mut lawn, "lobber", Vec2::new(0.5, 0.5));
    }
    let mut blocked = 0;
    for _ in 0..600 {
        let was_held = *lawn.get::<Pan>() == Pan::Held;
        let has_ball = !lawn.all::<Missile>().is_empty();
        lawn.step();
        if was_held && has_ball {
            assert_eq!(*lawn.get::<Pan>(), Pan::Held);
            blocked += 1;
        }
    }
    assert!(blocked > 60);
}

#[test]
fn an_ice_cart_sweeps_the_rows_and_ice_craters_and_fire_hinder_the_gardener() {
    let mut run = at_wave(Run::new(1), 20);
    run.craters.insert((15, 5));
    let mut lawn = quiet_lawn(run);
    let cart = add_zombie(&mut lawn, "ice-cart", Vec2::new(17.0, 9.2));
    advance(&mut lawn, 3.0);
    assert_eq!(lawn.world.get::<Position>(cart).unwrap().y, 8.5);
    assert_eq!(lawn.get::<Ground>().at(Vec2::new(18.0, 9.0)), Some(Trail::Ice));
    lawn.world.despawn(cart);

    for x in 10..14_u8 {
        lawn.world.resource_mut::<Ground>().lay(Vec2::new(x.into(), 5.0), Trail::Ice);
    }
    lawn.world.resource_mut::<Ground>().lay(Vec2::new(14.0, 5.0), Trail::Fire);
    lawn.intent().heading = Vec2::X;
    advance(&mut lawn, 1.0);
    assert!((gardener(&mut lawn).at.x - 12.1).abs() < 0.01);
    advance(&mut lawn, 2.0);
    gardener(&mut lawn).invulnerable = Countdown(9.0);
    assert_eq!(damage_taken(&advance(&mut lawn, 2.0)).iter().sum::<u32>(), 8);
    assert_eq!(gardener(&mut lawn).at.x as u8, 14);
    advance(&mut lawn, 15.0);
    assert_eq!(lawn.get::<Ground>().trails().count(), 0);
}

#[test]
fn sprinting_lasts_five_seconds() {
    let mut lawn = quiet_lawn(Run::new(1));
    lawn.intent().heading = Vec2::X;
    lawn.intent().sprints = true;
    advance(&mut lawn, 5.0);
    assert!((gardener(&mut lawn).stride - 26.25).abs() < 0.1);
    assert!(gardener(&mut lawn).stamina < 0.02);
    lawn.intent().sprints = false;
    advance(&mut lawn, 5.0);
    assert!((gardener(&mut lawn).stamina - 1.0).abs() < 0.02);
}

#[test]
fn a_coconut_s_taunt_ends_when_it_dies_is_sold_or_the_wave_ends() {
    let target_after = |lawn: &mut Lawn, seconds| {
        let zombie = add_zombie(lawn, "helmet-zombie", Vec2::new(1.0, 1.0));
        gather_plants(lawn, Vec2::new(1.5, 1.5));
        advance(lawn, seconds);
        lawn.world.get::<Zombie>(zombie).unwrap().target
    };
    let run = run_with([grown("coconut", &[])]);
    let mut lawn = quiet_lawn(at_wave(run.clone(), 4));
    for mut plant in lawn.world.query::<&mut LawnPlant>().iter_mut(&mut lawn.world) {
        plant.figures[Figure::Reflect] = 0.0;
    }
    assert!(matches!(target_after(&mut lawn, 5.0), Target::Plant(..)));
    assert_eq!(lawn.all::<Taunting>()[0].1.hp, 20);
    assert_eq!(target_after(&mut lawn, 6.0), Target::Gardener);
    assert_eq!(Lawn::new(lawn.finish(), default()).all::<Taunting>()[0].1.hp, 30);
    assert_eq!(target_after(&mut quiet_lawn(run.after_action(0, PlotAction::Sell).unwrap()), 0.1), Target::Gardener);
}

#[test]
fn a_zombie_is_tinted_exactly_while_it_is_slowed_and_only_the_strongest_slow_applies() {
    let plants = [grown("frost-pea", &[]), grown("frost-pea", &[(Trait::Figure(Figure::Slow), 10)])];
    let mut lawn = quiet_lawn(at_wave(run_with(plants), 1));
    gather_plants(&mut lawn, Vec2::new(15.5, 5.0));
    gardener(&mut lawn).at.x = 0.5;
    let entity = add_dummy(&mut lawn, "shambler", Vec2::new(17.5, 5.0), 999);
    let mut speeds = BTreeSet::new();
    lawn.world.get_mut::<Zombie>(entity).unwrap().scaled.speed = 1.0;
    for _ in 0..600 {
        let before = lawn.world.get::<Zombie>(entity).unwrap().stride;
        lawn.step();
        let zombie = lawn.world.get::<Zombie>(entity).unwrap();
        let speed_percent = ((zombie.stride - before) / STEP * 100.0).round() as u32;
        speeds.insert((speed_percent, zombie.is_tinted()));
    }
    assert_eq!(speeds, [(50, true), (100, false)].into());
    assert!(!lawn.world.get::<Zombie>(entity).unwrap().is_tinted());
}

#[test]
fn frozen_zombies_do_not_move_attack_or_animate() {
    let mut lawn = Lawn::new(at_wave(run_with([grown("snow-fungus", &[])]), 15), default());
    advance(&mut lawn, 8.0);
    lawn.intent().cards.push((0, Vec2::ONE));
    advance(&mut lawn, 1.1);
    let frozen = |lawn: &Lawn| -> Vec<_> {
        let held = lawn.all::<Zombie>().into_iter().filter(|(_, zombie)| !zombie.frozen.is_over());
        held.map(|(at, zombie)| (at, zombie.stride, zombie.facing, zombie.state)).collect()
    };
    let others: Vec<_> = lawn
        .world
        .query::<(Entity, Option<&Zombie>, &Position)>()
        .iter(&lawn.world)
        .filter(|(_, zombie, _)| zombie.is_none_or(|zombie| zombie.frozen.is_over()))
        .map(|(entity, ..)| entity)
        .collect();
    for entity in others {
        lawn.world.despawn(entity);
    }
    let before = frozen(&lawn);
    assert!(before.len() > 8);
    assert!(damage_taken(&advance(&mut lawn, 2.5)).is_empty());
    assert_eq!(frozen(&lawn), before);
    advance(&mut lawn, 0.5);
    assert!(frozen(&lawn).is_empty());
}

#[test]
fn a_gourd_cancels_one_death_and_after_the_next_the_zombies_fight_each_other() {
    let gourds = [0, 4].map(|level| grown("gourd", &[(Trait::Figure(Figure::Revival), level)]));
    let mut lawn = Lawn::new(run_with(gourds), default());
    for hp in [9, 0] {
        gardener(&mut lawn).strike(99);
        advance(&mut lawn, 0.6);
        assert_eq!(gardener(&mut lawn).hp, hp);
    }
    advance(&mut lawn, 70.0);
    assert_eq!(lawn.get::<Clock>().outcome, Some(Outcome::Died));
    assert!(lawn.get::<WaveProgress>().count(&Deed::Infight) > 20);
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
    let reloaded = ron::from_str(&ron::to_string(&run).unwrap()).unwrap();
    assert_eq!(played(&reloaded), played(&run));
}
