//! What stats and items' abilities do on the lawn.

use bevy::prelude::*;
use magic_tower::app::garden::lawn::*;
use magic_tower::garden::drops::Coin;
use magic_tower::garden::{Deed, ItemCatalogue, Progress, Run, Stat};

use super::stage::*;
use super::{item, stats};

/// With the items' abilities, and only the stats that are given.
fn lawn_with(ids: &[&str], points: &[(Stat, i32)]) -> Lawn {
    let catalogue = ItemCatalogue::standard();
    let mut run = Run::new(1);
    for id in ids {
        run.take_item(item(id), &catalogue).unwrap();
    }
    run.lasting = stats(&[&[(Stat::Health, 100)], points].concat());
    quiet_lawn(run)
}

fn ahead(cells: f32) -> Vec2 {
    SIZE / 2.0 + Vec2::X * cells
}

#[test]
fn each_stat_of_the_pan_has_its_effect() {
    let throws = |points: &[(Stat, i32)], cells| {
        let mut lawn = lawn_with(&[], points);
        gardener(&mut lawn).hp = 50;
        add_dummy(&mut lawn, "shambler", ahead(cells), 9999);
        (damage_dealt(&advance(&mut lawn, 2.0)), gardener(&mut lawn).hp)
    };
    assert_eq!(throws(&[], 2.0), (vec![5; 3], 50));
    assert_eq!(throws(&[], 4.0), (vec![], 50));
    assert_eq!(
        throws(&[(Stat::Power, 8), (Stat::Damage, 25), (Stat::Crit, 100), (Stat::Adrenaline, 100)], 2.0),
        (vec![24; 3], 53)
    );
    assert_eq!(throws(&[(Stat::Haste, 100), (Stat::Range, 50), (Stat::Regen, 20)], 4.0), (vec![5; 3], 54));
}

#[test]
fn speed_armour_luck_and_the_payout_have_their_effects() {
    let mut lawn =
        lawn_with(&[], &[(Stat::Speed, -50), (Stat::Armour, 50), (Stat::Luck, 3000), (Stat::Gold, 7), (Stat::Sun, -5)]);
    add_dummy(&mut lawn, "drifter", Vec2::ONE, 0);
    gardener(&mut lawn).strike(20);
    lawn.intent().heading = Vec2::Y;
    advance(&mut lawn, 1.0);
    assert_eq!(gardener(&mut lawn).hp, 90);
    assert!((gardener(&mut lawn).stride - 1.75).abs() < 0.01);
    let mut run = lawn.finish();
    let sun = run.sun;
    run.clear_wave(&ItemCatalogue::standard(), &Progress::default());
    assert_eq!((run.gold, run.sun), (100 + 25 + 7, sun));
}

#[test]
fn a_magnet_or_a_cube_collects_by_pointing_and_a_click_collects_before_it_strikes() {
    for (ids, clicks, purse, struck) in [
        (["magnet"], 0, (10, 0), 0),
        (["black-cube"], 0, (0, 25), 0),
        (["mallet"], 1, (10, 25), 0),
        (["mallet"], 3, (10, 25), 1),
    ] {
        let mut lawn = lawn_with(&ids, &[(Stat::Power, 2)]);
        add_dummy(&mut lawn, "shambler", Vec2::ONE, 99);
        add_pickup(&mut lawn, Loot::Coin(Coin::Silver), 10, 9.0);
        add_pickup(&mut lawn, Loot::Sun, 25, 9.0);
        lawn.intent().pointer = Some(Vec2::ONE);
        let mut events = advance(&mut lawn, 0.1);
        for _ in 0..clicks {
            lawn.intent().clicks.push(Vec2::ONE);
            events.extend(advance(&mut lawn, 0.1));
        }
        let run = lawn.get::<CurrentRun>();
        assert_eq!((run.gold, run.sun), purse, "{ids:?}");
        assert_eq!(damage_dealt(&events), vec![6; struck], "{ids:?}");
    }
}

#[test]
fn spinach_pushes_and_flings_debris() {
    let mut lawn = lawn_with(&["spinach", "spinach"], &[(Stat::Power, 10)]);
    let first = add_dummy(&mut lawn, "shambler", ahead(2.0), 20);
    add_dummy(&mut lawn, "shambler", ahead(4.5), 7);
    advance(&mut lawn, 0.6);
    assert_eq!(lawn.world.get::<Position>(first).unwrap().0, ahead(2.6));
    assert_eq!(damage_dealt(&advance(&mut lawn, 1.5)), [15, 7]);
    assert_eq!(lawn.get::<WaveProgress>().count(&Deed::DebrisKill), 1);
}

#[test]
fn stink_hurts_behind_the_concert_all_round_and_flame_its_owner() {
    let concert = ["fog-machine", "stage-lights", "microphone", "speaker"];
    for (ids, cells, dealt, hp) in [
        (&["stink-cloud"; 2][..], -2.0, &[10; 2][..], 100),
        (&["stink-cloud"], 2.0, &[], 100),
        (&concert, 0.0, &[50; 2], 96),
        (&["flame"; 3], 2.0, &[], 94),
    ] {
        let mut lawn = lawn_with(ids, &[(Stat::Range, -100), (Stat::Haste, -100)]);
        add_dummy(&mut lawn, "shambler", ahead(cells), 999);
        let beyond_pan: Vec<_> =
            damage_dealt(&advance(&mut lawn, 2.0)).into_iter().filter(|&damage| damage != 5).collect();
        assert_eq!((&beyond_pan[..], gardener(&mut lawn).hp), (dealt, hp), "{ids:?}");
    }
}

#[test]
fn one_mower_runs_and_one_more_for_each_part() {
    for (ids, passes) in [(&["mower"; 3][..], 2), (&["mower", "mower", "mower", "mower-part"], 4), (&["mower-part"], 0)]
    {
        let mut empty = lawn_with(ids, &[]);
        advance(&mut empty, 19.9);
        assert_eq!(empty.get::<WaveProgress>().count(&Deed::EmptyPass), passes as u32, "{ids:?}");

        let mut full = lawn_with(ids, &[]);
        for row in 0..10_u8 {
            add_dummy(&mut full, "shambler", Vec2::new(1.0, f32::from(row) + 0.5), 999);
        }
        assert_eq!(damage_dealt(&advance(&mut full, 19.9)), vec![10; passes], "{ids:?}");
    }
}

#[test]
fn a_portal_carries_the_gardener_once_in_eight_seconds() {
    let mut lawn = lawn_with(&["portal"], &[]);
    let [one, other] = lawn.get::<ItemEffects>().gates.unwrap().0;
    gardener(&mut lawn).at = one;
    for (seconds, gate) in [(0.1, other), (7.8, other), (0.3, one)] {
        advance(&mut lawn, seconds);
        assert_eq!(gardener(&mut lawn).at, gate);
    }
}

#[test]
fn in_fog_half_the_poles_miss() {
    let [clear, foggy] = [0.0, 999.0].map(|fog| {
        let mut lawn = lawn_with(&[], &[(Stat::Health, 9999), (Stat::Range, -100)]);
        let lancer = add_dummy(&mut lawn, "lancer", ahead(2.5), 99);
        lawn.world.get_mut::<Zombie>(lancer).unwrap().scaled.chance = 100;
        lawn.world.resource_mut::<ItemEffects>().fog.0 = fog;
        damage_taken(&advance(&mut lawn, 300.0)).len() as f32
    });
    assert!((0.4..0.6).contains(&(foggy / clear)), "{foggy} of {clear}");
    let mut lawn = lawn_with(&["fog-machine"], &[]);
    let mut foggy_seconds = 0;
    for _ in 0..1000 {
        advance(&mut lawn, 1.0);
        if !lawn.get::<ItemEffects>().fog.is_over() {
            foggy_seconds += 1;
        }
    }
    assert!((190..310).contains(&foggy_seconds), "{foggy_seconds}");
}
