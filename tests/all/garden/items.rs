//! What stats and items' abilities do on the lawn.

use bevy::prelude::*;
use magic_tower::app::garden::lawn::*;
use magic_tower::garden::drops::Coin;
use magic_tower::garden::{Deed, ItemCatalogue, Progress, Run, Stat};

use super::stage::*;
use super::{item, stats};

/// With the items' abilities, and only the stats that are given.
fn owning(ids: &[&str], points: &[(Stat, i32)]) -> Lawn {
    let (market, mut run) = (ItemCatalogue::standard(), Run::new(1));
    ids.iter().for_each(|id| run.take_item(item(id), &market).unwrap());
    run.lasting = stats(&[&[(Stat::Health, 100)], points].concat());
    quiet(run)
}

fn ahead(cells: f32) -> Vec2 {
    SIZE / 2.0 + Vec2::X * cells
}

#[test]
fn each_stat_of_the_pan_has_its_effect() {
    let throws = |points: &[(Stat, i32)], cells| {
        let mut lawn = owning(&[], points);
        gardener(&mut lawn).hp = 50;
        add_dummy(&mut lawn, "shambler", ahead(cells), 9999);
        (blows(&pass(&mut lawn, 2.0)), gardener(&mut lawn).hp)
    };
    assert_eq!((throws(&[], 2.0), throws(&[], 4.0)), ((vec![5; 3], 50), (vec![], 50)));
    assert_eq!(
        throws(&[(Stat::Power, 8), (Stat::Damage, 25), (Stat::Crit, 100), (Stat::Adrenaline, 100)], 2.0),
        (vec![24; 3], 53)
    );
    assert_eq!(throws(&[(Stat::Haste, 100), (Stat::Range, 50), (Stat::Regen, 20)], 4.0), (vec![5; 3], 54));
}

#[test]
fn speed_armour_luck_and_the_payout_have_their_effects() {
    let mut lawn =
        owning(&[], &[(Stat::Speed, -50), (Stat::Armour, 50), (Stat::Luck, 3000), (Stat::Gold, 7), (Stat::Sun, -5)]);
    add_dummy(&mut lawn, "drifter", Vec2::ONE, 0);
    gardener(&mut lawn).strike(20);
    lawn.intent().heading = Vec2::Y;
    pass(&mut lawn, 1.0);
    assert!(gardener(&mut lawn).hp == 90 && (gardener(&mut lawn).stride - 1.75).abs() < 0.01);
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
        let mut lawn = owning(&ids, &[(Stat::Power, 2)]);
        add_dummy(&mut lawn, "shambler", Vec2::ONE, 99);
        lawn.world.spawn_batch(
            [(Loot::Coin(Coin::Silver), 10), (Loot::Sun, 25)]
                .map(|(loot, value)| (At(Vec2::ONE), Pickup { loot, value, left: Wait(9.0) })),
        );
        lawn.intent().pointer = Some(Vec2::ONE);
        let mut news = pass(&mut lawn, 0.1);
        for _ in 0..clicks {
            lawn.intent().clicks.push(Vec2::ONE);
            news.extend(pass(&mut lawn, 0.1));
        }
        assert_eq!(
            ((lawn.get::<CurrentRun>().gold, lawn.get::<CurrentRun>().sun), blows(&news)),
            (purse, vec![6; struck])
        );
    }
}

#[test]
fn spinach_pushes_and_flings_debris() {
    let mut lawn = owning(&["spinach", "spinach"], &[(Stat::Power, 10)]);
    let [first, _] = [(2.0, 20), (4.5, 7)].map(|(cells, hp)| add_dummy(&mut lawn, "shambler", ahead(cells), hp));
    pass(&mut lawn, 0.6);
    assert_eq!(lawn.world.get::<At>(first).unwrap().0, ahead(2.6));
    assert_eq!((blows(&pass(&mut lawn, 1.5)), lawn.get::<WaveProgress>().count(&Deed::DebrisKill)), (vec![15, 7], 1));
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
        let mut lawn = owning(ids, &[(Stat::Range, -100), (Stat::Haste, -100)]);
        add_dummy(&mut lawn, "shambler", ahead(cells), 999);
        let beyond_pan: Vec<_> = blows(&pass(&mut lawn, 2.0)).into_iter().filter(|&damage| damage != 5).collect();
        assert_eq!((&beyond_pan[..], gardener(&mut lawn).hp), (dealt, hp), "{ids:?}");
    }
}

#[test]
fn one_mower_runs_and_one_more_for_each_part() {
    for (ids, passes) in [(&["mower"; 3][..], 2), (&["mower", "mower", "mower", "mower-part"], 4), (&["mower-part"], 0)]
    {
        let [mut empty, mut full] = [(); 2].map(|()| owning(ids, &[]));
        (0..10_u8).for_each(|row| _ = add_dummy(&mut full, "shambler", Vec2::new(1.0, f32::from(row) + 0.5), 999));
        pass(&mut empty, 19.9);
        assert_eq!(
            (blows(&pass(&mut full, 19.9)), empty.get::<WaveProgress>().count(&Deed::EmptyPass)),
            (vec![10; passes], passes as u32)
        );
    }
}

#[test]
fn a_portal_carries_the_gardener_once_in_eight_seconds() {
    let mut lawn = owning(&["portal"], &[]);
    let [one, other] = lawn.get::<ItemEffects>().gates.unwrap().0;
    gardener(&mut lawn).at = one;
    assert_eq!(
        [0.1, 7.8, 0.3].map(|seconds| (pass(&mut lawn, seconds), gardener(&mut lawn).at).1),
        [other, other, one]
    );
}

#[test]
fn in_fog_half_the_poles_miss() {
    let [clear, foggy] = [0.0, 999.0].map(|fog| {
        let mut lawn = owning(&[], &[(Stat::Health, 9999), (Stat::Range, -100)]);
        let lancer = add_dummy(&mut lawn, "lancer", ahead(2.5), 99);
        lawn.world.get_mut::<Zombie>(lancer).unwrap().scaled.chance = 100;
        lawn.world.resource_mut::<ItemEffects>().fog.0 = fog;
        pass(&mut lawn, 300.0).iter().filter(|news| matches!(news, LawnEvent::Hurt(_))).count() as f32
    });
    assert!((0.4..0.6).contains(&(foggy / clear)), "{foggy} of {clear}");
    let mut lawn = owning(&["fog-machine"], &[]);
    let foggy = (0..1000).filter(|_| !(pass(&mut lawn, 1.0), lawn.get::<ItemEffects>().fog).1.is_over()).count();
    assert!((190..310).contains(&foggy), "{foggy}");
}
