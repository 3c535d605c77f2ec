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

fn buy_items(mut run: Run, ids: &[&str]) -> Run {
    for id in ids {
        run = buy_item(run, id);
    }
    run
}

fn buy_plant(mut run: Run, id: &str) -> Result<Run, Refusal> {
    run.stock.plants[0] = Some(kind(id));
    buy(&run, Purchase::Plant(0))
}

/// The ids of all that 300 stocks hold.
fn ever_stocked(run: &Run, progress: &Progress) -> BTreeSet<String> {
    let catalogue = ItemCatalogue::standard();
    let mut run = run.clone();
    let mut ids = BTreeSet::new();
    for luck in 0..300 {
        run.lasting[Stat::Luck] = luck % 3 * 60;
        run.clear_wave(&catalogue, progress);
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
    for price in [11, 13, 15] {
        let gold_before = run.gold;
        run = buy(&run, Purchase::Reroll).unwrap();
        assert_eq!(gold_before - run.gold, price);
    }
    let mut run = buy_item(run, "key");
    assert_eq!((run.reroll_price(), buy(&run, Purchase::Reroll).unwrap().reroll_price()), (0, 17));
    run.clear_wave(&ItemCatalogue::standard(), &Progress::default());
    assert_eq!((run.reroll_price(), buy(&run, Purchase::Reroll).unwrap().reroll_price()), (0, 13));
}

#[test]
fn rarity_follows_luck() {
    let catalogue = ItemCatalogue::standard();
    let mut run = Run::new(3);
    let mut counts = [0_i32; 4];
    run.lasting[Stat::Luck] = 45;
    for _ in 0..1000 {
        run.clear_wave(&catalogue, &Progress::default());
        for item in run.stock.items.iter().flatten() {
            counts[item.rarity as usize] += 1;
        }
    }
    for (count, expected) in counts.into_iter().zip([520, 2400, 900, 180]) {
        assert!((count - expected).pow(2) < 12 * expected, "{counts:?}");
    }
    let without_blues = ItemCatalogue {
        items: catalogue.items.into_iter().filter(|item| item.rarity != Rarity::Blue).collect(),
        sets: Vec::new(),
    };
    run.lasting[Stat::Luck] = 0;
    run.clear_wave(&without_blues, &Progress::default());
    assert!(run.stock.items.iter().all(|item| item.as_ref().is_some_and(|item| item.rarity == Rarity::White)));
}

#[test]
fn only_what_is_unlocked_and_of_use_is_stocked() {
    let conditional = ["bucket", "dreamcap", "lotus", "twin-pea", "giant-corn", "magnet", "beard", "card-slot"];
    let stocked = |run: &Run, progress| {
        let ids = ever_stocked(run, progress);
        conditional.into_iter().filter(|id| ids.contains(*id)).collect::<Vec<_>>()
    };
    let none = Progress::default();
    assert_eq!(
        stocked(&run_with([grown("corn", &[]), Plant::sprout(kind("pea"))]), &none),
        ["magnet", "beard", "card-slot"]
    );

    let mut progress = Progress::default();
    progress.note(Deed::Kill("bucket-zombie".into()), 1);
    progress.note(Deed::Infight, 100);
    let run = run_with(["corn", "corn", "pea"].map(|id| grown(id, &[])));
    let run = buy_items(run, &["water-pot", "magnet", "beard"]);
    let run = buy_items(run, &["card-slot"; 6]);
    assert_eq!(stocked(&run, &progress), ["bucket", "dreamcap", "lotus", "twin-pea", "giant-corn"]);
    let run = buy_items(buy_plant(run, "twin-pea").unwrap(), &["moustache", "glasses"]);
    assert_eq!(stocked(&run, &none), ["lotus", "giant-corn", "beard"]);
}

#[test]
fn each_item_gives_its_stats_and_each_set_its_bonus_once() {
    let catalogue = ItemCatalogue::standard();
    let mut run = run_with([]);
    run.lasting[Stat::Health] = 1000;
    let mut expected = run.stats();
    for set in &catalogue.sets {
        expected += set.stats;
    }
    for item in catalogue.items.iter().chain(&catalogue.items) {
        run = buy_item(run, &item.id);
        expected += item.stats;
        assert!(item.stats.changes().count() > 0 || item.ability.is_some(), "{}", item.id);
    }
    assert_eq!(run.stats(), expected);
    assert_eq!((run.sets.len(), run.slots(), run.shovels), (4, 4, 2));
    let frail = buy_item(buy_items(run_with([]), &["kelp-hat"; 12]), "floret");
    assert_eq!(frail.stats()[Stat::Health], 5);
}

#[test]
fn a_plant_needs_a_pot_of_its_kind_and_does_nothing_until_it_is_cultivated() {
    let mut run = buy_item(run_with([]), "water-pot");
    assert_eq!(buy_plant(run.clone(), "pea"), Err(Refusal::NeedsPot));
    run.stock.has_pot = true;
    let run = buy_plant(buy_plant(run, "pea").unwrap(), "lotus").unwrap();
    assert_eq!(buy_plant(run.clone(), "lotus"), Err(Refusal::NeedsWaterPot));
    assert_eq!(run.plants().count(), 0);
    let run = run.after_action(0, PlotAction::Cultivate).unwrap();
    let run = run.after_action(1, PlotAction::Cultivate).unwrap();
    assert_eq!(run.sun, 100_000 - 125);
    assert_eq!(run.stats()[Stat::Botany], 25);
    assert_eq!(run.plots[1].plant().unwrap().traits.len(), 3);
    let sold = run.after_action(0, PlotAction::Sell).unwrap();
    assert_eq!(sold.gold - run.gold, 15);
    assert_eq!(sold.stats()[Stat::Botany], 20);
    assert_eq!(sold.plots[0], Plot::Potted(Pot::Water, None));
}

#[test]
fn evolving_keeps_the_traits_unless_it_draws_fresh_ones() {
    let traits = [(Trait::Figure(Figure::ShotSpeed), 10)];
    let run = run_with([grown("pea", &traits), grown("corn", &traits), grown("corn", &traits), grown("corn", &[])]);
    assert_eq!(run.after_action(0, PlotAction::Evolve), Err(Refusal::Impossible));
    assert_eq!(run.after_action(0, PlotAction::Upgrade(0)), Err(Refusal::TopLevel));
    let run = buy_plant(buy_plant(run, "twin-pea").unwrap(), "giant-corn").unwrap();
    let run = run.after_action(0, PlotAction::Evolve).unwrap();
    let run = run.after_action(1, PlotAction::Evolve).unwrap();
    assert_eq!(run.plots[0].plant(), Some(&grown("twin-pea", &traits)));
    assert!(run.plots[2].plant().is_some());
    assert_eq!(run.plots[3].plant(), None);
    assert_eq!(run.cards().next().unwrap().total_levels(), 0);
    assert_eq!(run.sun, 100_000 - 600);
    assert!(run.evolutions.is_empty());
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
    let run = run.after_action(20, PlotAction::Shovel).unwrap();
    let run = run.after_action(0, PlotAction::Move(20)).unwrap();
    assert_eq!(run.plots[0], Plot::Empty);
    assert_eq!(run.cards().count(), 1);
    assert_eq!(run.stats()[Stat::Botany], 10);
    assert_eq!(run.after_action(21, PlotAction::Shovel), Err(Refusal::NeedsShovel));
}

#[test]
fn whatever_is_done_a_saved_run_goes_on_identically_with_its_cards_and_slots() {
    let catalogue = ItemCatalogue::standard();
    let progress = Progress::default();
    let mut random = support::random(0);
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("run.ron");
    let mut run = buy_item(run_with([]), "card-slot");
    let mut max_cards = 0;
    for turn in 0..4000 {
        let plot = random.random_range(0..18);
        let index = random.random_range(0..4);
        let purchases = [Purchase::Item(index), Purchase::Plant(index), Purchase::Pot, Purchase::Reroll];
        let actions = [
            PlotAction::Cultivate,
            PlotAction::Upgrade(index),
            PlotAction::Evolve,
            PlotAction::Move(turn % 32),
            PlotAction::Shovel,
            PlotAction::Equip,
            PlotAction::Eat,
        ];
        let choice = random.random_range(0..purchases.len() + actions.len());
        let act = |run: &Run| {
            if let Some(&purchase) = purchases.get(choice) {
                run.after_purchase(purchase, &catalogue, &progress)
            } else if turn % 20 == 0 {
                run.after_action(plot, PlotAction::Sell)
            } else {
                run.after_action(plot, actions[choice - purchases.len()])
            }
        };
        if turn % 40 == 0 {
            storage::write(&path, &run).unwrap();
            let loaded: Run = storage::read(&path).unwrap().unwrap();
            assert_eq!(loaded, run);
            assert_eq!(act(&loaded), act(&run));
            run.clear_wave(&catalogue, &progress);
        }
        run = act(&run).unwrap_or(run);
        assert!(run.cards().count() <= run.slots() as usize);
        assert!(run.cards().all(|card| card.kind.class == Class::Card));
        max_cards = max_cards.max(run.cards().count());
    }
    assert!(max_cards > 2);
}
