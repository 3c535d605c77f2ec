//! The Fate rules, and the tower that is played under them.

use std::sync::Arc;

use magic_tower::tower::definition::{Builtin, Good, Monster, Pos, Resources, Tower};
use magic_tower::tower::history::{Game, NodeId, Reach, Slots, UndoGroup, route};
use magic_tower::tower::rules::{self, Action, BlowKind, Duel, FightContext, LAST_ROUND, Refusal, State};
use magic_tower::tower::walk;

use crate::support::{bots, moves, towers};

const CELL: Pos = Pos { floor: 0, row: 0, col: 1 };

fn monster(letter: char) -> Monster {
    let tower = Builtin::Fate.tower();
    tower.kinds().iter().find(|kind| kind.symbol == letter).unwrap().thing.monster().unwrap().clone()
}

fn hero(hp: u64, atk: u64, def: u64) -> Resources {
    Resources { hp, atk, def, ..Resources::default() }
}

fn duel(hero: Resources, monster: &Monster, seed: u64) -> Duel {
    Duel::seeded(FightContext::new(&hero, monster), Some(seed), CELL, |_| {}).unwrap()
}

/// A corridor of slimes, with a level after the second.
fn slimes(hp: u64) -> Arc<Tower> {
    let manifest = format!(
        "(rules: Fate(levels: [(xp: 4, hp: 500, atk: 1, def: 2)]), hero: (hp: {hp}, row: 0, col: 0),
          legend: {{'c': Monster(xp: 2, abilities: [Dodge(20), Critical(20)])}})"
    );
    towers::tower(&manifest, &["acccy"])
}

fn loss(game: &mut Game) -> u64 {
    game.play(moves("d")[0], UndoGroup::Single).unwrap().price().hp
}

#[test]
fn dodges_criticals_and_special_blows_come_as_often_as_the_rule_book_says() {
    use BlowKind::*;
    let slimes = [('c', 20), ('d', 25), ('e', 33)]
        .into_iter()
        .flat_map(|(letter, share)| [(letter, share, Dodged, Strike), (letter, share, Critical, Hit)]);
    let bones = [('g', 20), ('h', 25), ('x', 33)].map(|(letter, share)| (letter, share, Special, Hit));
    for (letter, share, rare, usual) in slimes.chain(bones) {
        let monster = monster(letter);
        let duels: Vec<_> = (0..3000).map(|seed| duel(hero(1 << 30, monster.def + 5, 10), &monster, seed)).collect();
        let [rare, usual] = [rare, usual].map(|kind| duels.iter().map(|duel| duel.counts[kind]).sum::<u64>() as f64);
        let measured = 100.0 * rare / (rare + usual);
        assert!((measured - f64::from(share)).abs() < 0.7, "{letter}: {measured}% against {share}%");
    }
}

#[test]
fn critical_and_special_blows_deal_what_the_rule_book_says() {
    let always = |hero, letter| {
        Duel::play(FightContext::new(&hero, &monster(letter)), |kind, _| kind != BlowKind::Dodged, |_| {}).unwrap()
    };
    assert_eq!(always(hero(1000, 10, 10), 'c').fight.loss, 5 * 2 * 10);
    // ceil(1.2 × 70) − (11 − ceil(0.2 × 11)), in each of the two rounds that the skeleton survives.
    assert_eq!(always(hero(1000, 40, 11), 'g').fight.loss, 2 * (84 - 8));
    assert_eq!(always(hero(1000, 40, 200), 'g').fight.loss, 0);
}

#[test]
fn poison_begins_after_the_first_blow() {
    // Three rounds. 1000 − 25; then − 10 − 25 − 5; then − 10.
    let bat = duel(hero(1000, 39, 10), &monster('f'), 0);
    assert_eq!((bat.fight.loss, bat.damage[BlowKind::Poison], bat.damage[BlowKind::Venom]), (75, 20, 5));
    assert_eq!(duel(hero(1000, 200, 10), &monster('f'), 0).fight.loss, 0);
}

#[test]
fn the_golem_grows_after_each_blow_and_can_outgrow_the_hero() {
    // 30, 28 and 26 of its 70 HP, against blows of 62 and 64.
    let golem = duel(hero(1000, 80, 10), &monster('z'), 0);
    assert_eq!((golem.fight.rounds, golem.fight.loss, golem.atk, golem.def), (3, 52 + 54, 66, 56));
    assert_eq!(duel(hero(1000, 56, 10), &monster('z'), 0).fight.loss, 1000);
    let endless = duel(hero(7, 56, 1 << 20), &monster('z'), 0).fight;
    assert_eq!((endless.rounds, endless.loss), (LAST_ROUND, 7));
}

#[test]
fn the_manuals_mean_and_risk_agree_with_real_fights() {
    let hero = hero(260, 10, 10);
    let slime = monster('d');
    let losses: Vec<_> = (0..4000).map(|seed| duel(hero, &slime, seed).fight.loss).collect();
    let mean = losses.iter().sum::<u64>() / 4000;
    let deaths = losses.iter().filter(|&&loss| loss == 260).count() / 4;
    let odds = rules::odds(FightContext::new(&hero, &slime)).unwrap();
    assert!(
        odds.mean.loss.abs_diff(mean) <= 3 && odds.deaths.abs_diff(deaths as u64) <= 50,
        "{odds:?} {mean} {deaths}"
    );
    assert!((300..700).contains(&odds.deaths));
}

#[test]
fn rolls_depend_on_the_seed_and_the_cell_and_nothing_rolls_them_again() {
    let home = tempfile::tempdir().unwrap();
    let losses = |seed| {
        let game = &mut Game::seeded(slimes(9000), seed);
        [loss(game), loss(game)]
    };
    let all: Vec<_> = (0..20).map(losses).collect();
    assert!(all.iter().any(|pair| pair[0] != pair[1]) && all.iter().any(|pair| *pair != all[0]));

    let mut game = Game::new(slimes(9000));
    let slots = Slots::new(home.path());
    let seed = game.state().seed;
    let first = loss(&mut game);
    slots.quick_save(&game).unwrap();
    let second = loss(&mut game);
    let undone = [(); 3].map(|()| game.undo(Reach::OneMove));
    assert_eq!(undone, [true, true, false]);
    game.jump(NodeId::ROOT);
    assert_eq!((game.state().seed, loss(&mut game)), (seed, first));
    game.restart_with(seed.unwrap() + 1);
    loss(&mut game);
    game.load(slots.quick_load(game.tower()).unwrap().unwrap());
    assert_eq!((game.state().seed, loss(&mut game)), (seed, second));

    let exported = route::to_text(&game.route());
    assert_eq!(route::play(slimes(9000), "", &exported, None).unwrap().game.state(), game.state());
}

#[test]
fn a_fatal_fight_is_asked_about_but_not_refused_and_can_be_undone() {
    let asks = |game: &Game| rules::risk(game.tower(), game.state(), moves("d")[0]);
    assert_eq!(asks(&Game::seeded(slimes(9000), 0)), None);
    for seed in 0..300 {
        let mut game = Game::seeded(slimes(100), seed);
        assert_eq!(asks(&game), Some(CELL));
        if loss(&mut game) == 100 {
            assert!(game.state().is_defeated() && game.state().pos.col == 0 && game.state().hero.gold == 0);
            assert_eq!(game.play(moves("d")[0], UndoGroup::Single), Err(Refusal::Defeated));
            assert!(game.undo(Reach::OneEvent) && game.state().hero.hp == 100);
            return;
        }
    }
    panic!("he never fell");
}

#[test]
fn a_level_raises_attack_and_defence_and_restores_hp() {
    let mut game = Game::seeded(slimes(9000), 1);
    let lost = loss(&mut game) + loss(&mut game);
    let state = game.state();
    assert_eq!(
        (state.xp, state.level(game.tower()), state.hero),
        (4, 2, Resources { gold: 2, ..hero(9500 - lost, 11, 12) })
    );
    bots::play(&mut game, &moves("d"));
    assert_eq!(game.state().hero.atk, 11);
}

#[test]
fn the_tower_has_the_classic_floors_and_a_merchant_whose_prices_double() {
    let tower = Builtin::Fate.tower();
    assert_eq!(tower.blueprint().floors, towers::classic().blueprint().floors);
    let wares: Vec<_> =
        tower.kinds().iter().filter(|kind| kind.thing.has_menu()).flat_map(|kind| kind.thing.wares()).collect();
    let is_sold = |&good: &Good| wares.iter().any(|ware| ware.gives[good] > 0);
    assert_eq!(Good::all().filter(is_sold).count(), 6);
    assert!(wares.iter().all(|ware| ware.price_after(3).unwrap().gold == 8 * ware.takes.gold));
}

#[test]
fn the_stored_plan_wins_on_each_of_a_thousand_seeds() {
    let tower = Builtin::Fate.tower();
    let plan = moves(Builtin::Fate.par_route());
    let wins = (0..1000).filter(|&seed| {
        let mut state = State::new(&tower);
        rules::step(&tower, &mut state, Action::Seed(seed)).unwrap();
        let outcome = walk::follow(&tower, &mut state, &plan);
        assert!(matches!(outcome, Ok(()) | Err(Refusal::Defeated)), "{outcome:?}");
        state.won
    });
    assert_eq!(wins.count(), 1000);
}
