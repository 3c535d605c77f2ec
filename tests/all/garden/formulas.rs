//! The rule book's worked examples that need no lawn.

use magic_tower::garden::Stat::*;
use magic_tower::garden::catalogue::{PlantId, Wave, ZombieId};
use magic_tower::garden::drops::{self, Coin};
use magic_tower::garden::{Figure, ItemCatalogue, Trait, rarity_percents};

use super::{grown, item, stats, zombie};
use crate::support;

#[test]
fn the_catalogue_is_whole() {
    assert_eq!(PlantId::all().count(), 40);
    assert_eq!(ZombieId::all().count(), 14);
    assert_eq!(ItemCatalogue::standard().items.len(), 60);
    assert_eq!(ItemCatalogue::standard().sets.len(), 4);
}

#[test]
fn the_gardener_s_examples_hold() {
    assert_eq!(
        [false, true].map(|is_critical| stats(&[(Power, 8), (Damage, 25)]).pan_damage(is_critical, 0)),
        [16, 24]
    );
    assert_eq!([30, 600, -10].map(|armour| stats(&[(Armour, armour)]).damage_after_armour(20)), [13, 2, 24]);
    let mower = stats(&[(Power, 6), (Damage, 30), (Speed, 25)]);
    assert_eq!((mower.mower_damage(), mower.mower_interval()), (21, 6.4));
    assert_eq!(stats(&[(Power, -9), (Damage, -500)]).pan_damage(false, 0), 1);
    assert_eq!(stats(&[(Armour, 999)]).damage_after_armour(1), 1);
}

#[test]
fn the_zombies_examples_hold() {
    let shambler = |wave| zombie("shambler").in_wave(wave);
    assert_eq!([4, 5, 9, 13, 21].map(|wave| shambler(wave).hp), [5, 8, 45, 97, 525]);
    assert_eq!([7, 11, 16, 20].map(|wave| shambler(wave).attack), [3, 7, 21, 40]);
    assert_eq!([10, 25].map(|wave| shambler(wave).speed), [2.22, 3.3]);
    assert_eq!([10, 15, 20].map(|wave| Wave::numbered(wave).leader.unwrap().in_wave(wave).hp), [3000, 11250, 90000]);
    assert_eq!(
        [1, 6, 19, 21].map(|wave| (0..60).map(|second| Wave::numbered(wave).batch(second).size).sum::<u32>()),
        [60, 60, 180, 180]
    );
    let escorts: Vec<_> = (0..230).filter(|&second| Wave::numbered(20).batch(second).escort.is_some()).collect();
    assert_eq!(escorts, [45, 135, 225]);
    assert_eq!(Wave::numbered(25).leader, Some(zombie("raging-brute")));
}

#[test]
fn the_examples_of_luck_hold() {
    assert_eq!(
        [0, 45, 80].map(rarity_percents),
        [[80.0, 20.0, 0.0, 0.0], [13.0, 60.0, 22.5, 4.5], [10.0, 42.0, 40.0, 8.0]]
    );
    assert_eq!(drops::coin_percents(30).map(|percent| format!("{percent:.4}")), ["1.0000", "4.9500", "51.7275"]);
    assert_eq!([9, 35, 60].map(drops::max_suns), [1, 3, 6]);
    let mut random = support::random(0);
    let mut counts = [0_u32; 3];
    for _ in 0..100_000 {
        if let Some(coin) = Coin::first_of(drops::coin_tries(30), &mut random) {
            counts[coin as usize] += 1;
        }
    }
    for (count, expected) in counts.into_iter().zip(drops::coin_percents(30)) {
        let percent = f64::from(count) / 1000.0;
        assert!((percent - expected).abs() < 0.1 * expected.sqrt(), "{counts:?}");
    }
}

#[test]
fn the_examples_of_prices_and_plants_hold() {
    assert_eq!([2, 10].map(|wave| item("leaf").price_after(wave)), [20, 66]);
    assert_eq!(["book", "watermelon", "mallet"].map(|id| item(id).price_after(13)), [130, 227, 520]);
    let levelled = |id, flat, percent, cooldown| {
        let levels = [(Figure::Damage, flat), (Figure::DamagePercent, percent), (Figure::Cooldown, cooldown)];
        grown(id, &levels.map(|(figure, level)| (Trait::Figure(figure), level)))
    };
    assert_eq!(levelled("pea", 3, 4, 0).figures().hit(&stats(&[(Botany, 20)]), 0), 15);
    assert_eq!(levelled("pomegranate", 2, 5, 0).figures().hit(&stats(&[(Botany, 35)]), 0), 153);
    assert_eq!(
        ["pea", "button-mushroom", "coffee-cherry"].map(|id| levelled(id, 2, 3, 1).upgrade_price()),
        [175, 35, 25]
    );
    assert_eq!(levelled("pea", 2, 3, 1).sale_price(), 21);
    assert_eq!(levelled("pea", 0, 0, 10).figures()[Figure::Cooldown], 0.3);
    assert_eq!(
        [2, 3, 9, 10].map(|level| grown("lodestone-moss", &[]).figure_at(Figure::Pieces, level)),
        [1.0, 2.0, 4.0, 5.0]
    );
}
