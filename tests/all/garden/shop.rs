//! The shop and the garden.

use std::collections::BTreeSet;

use magic_tower::garden::catalogue::{Class, Rarity};
use magic_tower::garden::{
    Deed, Figure, ItemCatalogue, Plant, Plot, PlotAction, Pot, Progress, Purchase, Refusal, Run, Stat, Trait,
};
use magic_tower::platform::storage;
use rand::RngExt;

use super::{grown, item, kind, run_with, stats};
use crate::support;

fn buy(run: &Run, purchase: Purchase) -> Result<Run, Refusal> {
    run.after_purchase(purchase, &ItemCatalogue::standard(), &Progress::default())
}

fn buy_item(mut run: Run, id: &str) -> Run {
    run.stock.items[0] = Some(item(id));
    buy(&run, Purchase::Item(0)).unwrap()
}

fn buy_plant(mut run: Run, id: &str) -> Result<Run, Refusal> {
    run.stock.plants[0] = Some(kind(id));
    buy(&run, Purchase::Plant(0))
}

/// The ids of all that 300 stocks hold.
fn ever_stocked(run: &Run, progress: &Progress) -> BTreeSet<String> {
    let (market, mut run, mut ids) = (ItemCatalogue::standard(), run.clone(), BTreeSet::new());
    for luck in 0..300 {
        run.lasting[Stat::Luck] = luck % 3 * 60;
        run.clear_wave(&market, progress);
        let items = run.stock.items.iter().flatten().map(|item| item.id.clone());
        let stock: BTreeSet<_> = items.chain(run.stock.plants.iter().flatten().map(|kind| kind.id.clone())).collect();
        assert_eq!(stock.len(), 8);
        ids.extend(stock);
    }
    ids
}

#[test]
fn rerolls_rise_and_a_key_makes_one_free_at_once() {
    let mut run = run_with([]);
    run.cleared = 5;
    let prices = [(); 3].map(|()| {
        let before = run.gold;
        run = buy(&run, Purchase::Reroll).unwrap();
        before - run.gold
    });
    assert_eq!(prices, [11, 13, 15]);
    let mut run = buy_item(run, "key");
    assert_eq!((run.reroll_price(), buy(&run, Purchase::Reroll).unwrap().reroll_price()), (0, 17));
    run.clear_wave(&ItemCatalogue::standard(), &Progress::default());
    assert_eq!((run.reroll_price(), buy(&run, Purchase::Reroll).unwrap().reroll_price()), (0, 13));
}

#[test]
fn rarity_follows_luck() {
    let (market, mut run, mut counts) = (ItemCatalogue::standard(), Run::new(3), [0; 4]);
    run.lasting[Stat::Luck] = 45;
    for _ in 0..1000 {
        run.clear_wave(&market, &Progress::default());
        run.stock.items.iter().flatten().for_each(|item| counts[item.rarity as usize] += 1);
    }
    assert!(
        counts
            .iter()
            .zip([520, 2400, 900, 180])
            .all(|(&count, expected): (&i32, i32)| (count - expected).pow(2) < 12 * expected),
        "{counts:?}"
    );
    let whites = ItemCatalogue {
        items: market.items.into_iter().filter(|item| item.rarity != Rarity::Blue).collect(),
        sets: Vec::new(),
    };
    run.lasting[Stat::Luck] = 0;
    run.clear_wave(&whites, &Progress::default());
    assert!(run.stock.items.iter().all(|item| item.as_ref().is_some_and(|item| item.rarity == Rarity::White)));
}

#[test]
fn only_what_is_unlocked_and_of_use_is_stocked() {
    let conditional = ["bucket", "dreamcap", "lotus", "twin-pea", "giant-corn", "magnet", "beard", "card-slot"];
    let stocked = |run: &Run, progress| {
        let ids = ever_stocked(run, progress);
        conditional.into_iter().filter(|id| ids.contains(*id)).collect::<Vec<_>>()
    };
    let (none, mut progress) = (Progress::default(), Progress::default());
    assert_eq!(
        stocked(&run_with([grown("corn", &[]), Plant::sprout(kind("pea"))]), &none),
        ["magnet", "beard", "card-slot"]
    );

    [(Deed::Kill("bucket-zombie".into()), 1), (Deed::Infight, 100)]
        .into_iter()
        .for_each(|(deed, times)| progress.note(deed, times));
    let run = run_with(["corn", "corn", "pea"].map(|id| grown(id, &[])));
    let run = ["water-pot", "magnet", "beard"].into_iter().chain(["card-slot"; 6]).fold(run, buy_item);
    assert_eq!(stocked(&run, &progress), ["bucket", "dreamcap", "lotus", "twin-pea", "giant-corn"]);
    let run = ["moustache", "glasses"].into_iter().fold(buy_plant(run, "twin-pea").unwrap(), buy_item);
    assert_eq!(stocked(&run, &none), ["lotus", "giant-corn", "beard"]);
}

#[test]
fn each_item_gives_its_stats_and_each_set_its_bonus_once() {
    let (market, mut run) = (ItemCatalogue::standard(), run_with([]));
    run.lasting[Stat::Health] = 1000;
    let mut expected = run.stats();
    market.sets.iter().for_each(|set| expected += set.stats);
    for item in market.items.iter().chain(&market.items) {
        run = buy_item(run, &item.id);
        expected += item.stats;
        assert!(item.stats.changes().count() > 0 || item.ability.is_some(), "{}", item.id);
    }
    assert_eq!((run.stats(), run.sets.len(), run.slots(), run.shovels), (expected, 4, 4, 2));
    let frail = ["kelp-hat"; 12].into_iter().chain(["floret"]).fold(run_with([]), buy_item);
    assert_eq!(frail.stats()[Stat::Health], 5);
}

#[test]
fn a_plant_needs_a_pot_of_its_kind_and_does_nothing_until_it_is_cultivated() {
    let mut run = buy_item(run_with([]), "water-pot");
    assert_eq!(buy_plant(run.clone(), "pea"), Err(Refusal::NeedsPot));
    run.stock.has_pot = true;
    let run = buy_plant(buy_plant(run, "pea").unwrap(), "lotus").unwrap();
    assert_eq!((buy_plant(run.clone(), "lotus"), run.plants().count()), (Err(Refusal::NeedsWaterPot), 0));
    let run =
        run.after_action(0, PlotAction::Cultivate).and_then(|run| run.after_action(1, PlotAction::Cultivate)).unwrap();
    assert_eq!(
        (run.sun, run.stats()[Stat::Botany], run.plots[1].plant().unwrap().traits.len()),
        (100_000 - 125, 25, 3)
    );
    let sold = run.after_action(0, PlotAction::Sell).unwrap();
    assert_eq!(
        (sold.gold - run.gold, sold.stats()[Stat::Botany], &sold.plots[0]),
        (15, 20, &Plot::Potted(Pot::Water, None))
    );
}

#[test]
fn evolving_keeps_the_traits_unless_it_draws_fresh_ones() {
    let traits = [(Trait::Figure(Figure::ShotSpeed), 10)];
    let run = run_with([grown("pea", &traits), grown("corn", &traits), grown("corn", &traits), grown("corn", &[])]);
    assert_eq!(
        (run.after_action(0, PlotAction::Evolve), run.after_action(0, PlotAction::Upgrade(0))),
        (Err(Refusal::Impossible), Err(Refusal::TopLevel))
    );
    let run = buy_plant(buy_plant(run, "twin-pea").unwrap(), "giant-corn").unwrap();
    let run = run.after_action(0, PlotAction::Evolve).and_then(|run| run.after_action(1, PlotAction::Evolve)).unwrap();
    assert_eq!(
        (run.plots[0].plant(), run.plots[2].plant().is_some(), run.plots[3].plant()),
        (Some(&grown("twin-pea", &traits)), true, None)
    );
    assert_eq!((run.cards().next().unwrap().total_levels(), run.sun, run.evolutions.len()), (0, 100_000 - 600, 0));
}

#[test]
fn a_booster_counts_only_once_it_is_eaten() {
    let mut run = run_with([grown("coffee-cherry", &[(Trait::Stat(Stat::Power), 7)])]);
    assert_eq!(run.stats(), stats(&[(Stat::Health, 30)]));
    assert_eq!(
        run.after_action(0, PlotAction::Eat).unwrap().stats(),
        stats(&[(Stat::Health, 22), (Stat::Armour, -5), (Stat::Power, 7)])
    );
    run.lasting[Stat::Health] = 8;
    assert_eq!(run.after_action(0, PlotAction::Eat), Err(Refusal::NeedsHealth(9)));
}

#[test]
fn a_shovel_clears_one_plot_for_a_pot_to_move_to() {
    let run = buy_item(run_with([grown("turnip", &[])]), "shovel");
    assert_eq!(run.after_action(0, PlotAction::Move(20)), Err(Refusal::NeedsEmptyPlot));
    let run =
        run.after_action(20, PlotAction::Shovel).and_then(|run| run.after_action(0, PlotAction::Move(20))).unwrap();
    assert_eq!((&run.plots[0], run.cards().count(), run.stats()[Stat::Botany]), (&Plot::Empty, 1, 10));
    assert_eq!(run.after_action(21, PlotAction::Shovel), Err(Refusal::NeedsShovel));
}

#[test]
fn whatever_is_done_a_saved_run_goes_on_identically_with_its_cards_and_slots() {
    let (market, progress, random, home) =
        (ItemCatalogue::standard(), Progress::default(), &mut support::random(0), tempfile::tempdir().unwrap());
    let (mut run, mut most_cards) = (buy_item(run_with([]), "card-slot"), 0);
    for turn in 0..4000 {
        let (plot, index) = (random.random_range(0..18), random.random_range(0..4));
        let tendings = [
            PlotAction::Cultivate,
            PlotAction::Upgrade(index),
            PlotAction::Evolve,
            PlotAction::Move(turn % 32),
            PlotAction::Shovel,
            PlotAction::Equip,
            PlotAction::Eat,
        ];
        let choice = random.random_range(0..11);
        let act = |run: &Run| match choice {
            ..4 => run.after_purchase(
                [Purchase::Item(index), Purchase::Plant(index), Purchase::Pot, Purchase::Reroll][choice],
                &market,
                &progress,
            ),
            _ => run.after_action(plot, if turn % 20 == 0 { PlotAction::Sell } else { tendings[choice - 4] }),
        };
        if turn % 40 == 0 {
            storage::write(&home.path().join("run.ron"), &run).unwrap();
            let loaded: Run = storage::read(&home.path().join("run.ron")).unwrap().unwrap();
            assert_eq!((&loaded, act(&loaded)), (&run, act(&run)));
            run.clear_wave(&market, &progress);
        }
        run = act(&run).unwrap_or(run);
        assert!(run.cards().count() <= run.slots() as usize && run.cards().all(|card| card.kind.class == Class::Card));
        most_cards = most_cards.max(run.cards().count());
    }
    assert!(most_cards > 2);
}
