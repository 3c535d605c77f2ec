//! Whatever the game predicts must be what then happens.

use magic_tower::tower::definition::{Gain, Monster, Pos, Resources, Thing};
use magic_tower::tower::history::Game;
use magic_tower::tower::rules::{self, Encounter, Fight, FightContext, State};
use magic_tower::tower::{insight, walk};
use proptest::prelude::*;

use crate::support::{self, bots, moves, towers};

fn forecast(hero: &Resources, monster: &Monster) -> Option<Fight> {
    rules::forecast(FightContext::new(hero, monster))
}

/// A random tower, some way into a game.
fn position(seed: u64) -> Game {
    let mut game = Game::new(match seed % 8 {
        0 => towers::rooms(seed, 2, true),
        1..4 => towers::tiny(seed),
        _ => towers::curious(seed),
    });
    bots::careless(&mut game, &mut support::random(seed));
    let path: Vec<_> = game.tree().ancestry(game.cursor()).collect();
    game.jump(path[(seed >> 8) as usize % path.len()]);
    game
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn a_trip_does_what_it_says_and_a_free_one_spends_nothing_on_the_way(seed: u64) {
        let game = position(seed);
        let tower = game.tower();
        let state = game.state();
        for cell in tower.cells().filter(|cell| state.visited.contains(cell.floor)) {
            let Some(trip) = walk::trip(tower, state, cell) else { continue };
            let mut after = state.clone();
            let played: Result<Vec<_>, _> = trip.moves.iter().map(|&action| rules::step(tower, &mut after, action)).collect();
            prop_assert_eq!(&trip.outcome, &played.clone().map(|_| after.clone()));
            let Ok(mut events) = played else { continue };
            let last = events.pop().unwrap();
            // A hazard may be gone by the time he comes to it, and a gate open.
            let decisions = events.iter().filter(|met| met.is_decision()).count();
            prop_assert!(decisions <= trip.obstacles && (decisions == 0) == (trip.obstacles == 0));
            prop_assert!(last.at() == cell || after.pos == cell);
            prop_assert!(cell.floor != state.pos.floor || !events.iter().any(|met| matches!(met, Encounter::Stairs(_))));
        }
    }

    #[test]
    fn the_loss_in_the_manual_is_the_loss_of_the_fight(seed: u64) {
        let mut game = position(seed);
        for choice in bots::choices(&mut game) {
            let tower = game.tower();
            let state = game.state();
            if let [pack] = insight::packs(tower, state, [choice.met.at()].into_iter())[..] {
                let loss = forecast(&state.hero, pack.monster).unwrap().loss + choice.met.hazard();
                prop_assert_eq!(loss, state.hero.hp - choice.after.hero.hp);
            }
        }
    }

    #[test]
    fn collecting_leaves_nothing_free_and_makes_no_decision(seed: u64) {
        let game = position(seed);
        let tower = game.tower();
        let mut after = game.state().clone();
        for action in walk::collect(tower, game.state()) {
            prop_assert!(!rules::step(tower, &mut after, action).unwrap().is_decision());
        }
        prop_assert_eq!(walk::collect(tower, &after), []);
        prop_assert_eq!(&after.visited, &game.state().visited);
    }

    #[test]
    fn criticals_are_exactly_the_attacks_at_which_the_loss_falls([hp, atk, def, own_atk] in [1..300_u64, 0..40, 0..20, 0..30]) {
        let hero = Resources { atk: own_atk, def: 10, ..Resources::default() };
        let monster = Monster { hp, atk, def, ..Monster::default() };
        let loss = |extra| forecast(&Resources { atk: own_atk + extra, ..hero }, &monster).map_or(u64::MAX, |fight| fight.loss);
        let expected: Vec<_> = (1..400).filter(|&extra| loss(extra) < loss(extra - 1)).map(|extra| (extra, loss(extra))).collect();
        prop_assert_eq!(insight::criticals(rules::FightContext::new(&hero, &monster)).map(|critical| (critical.extra_atk, critical.fight.loss)).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_gem_saves_what_it_says_over_the_monsters_left() {
    let tower = towers::tower("(hero: (hp: 9000, atk: 14, row: 0, col: 1))", &["maccdfey"]);
    let state = State::new(&tower);
    let saving = insight::saving(&tower, Gain { atk: 2, ..Gain::NONE }, &insight::packs(&tower, &state, tower.cells()));
    let [without, with] = ["dddd", "addddd"].map(|keys| {
        let mut game = Game::new(tower.clone());
        bots::play(&mut game, &moves(keys));
        game.state().hero.hp
    });
    assert_eq!((saving.hp, saving.newly_beatable), ((with - without).into(), 1));
}

#[test]
fn a_way_goes_round_the_treasure_and_the_stairs() {
    let tower = towers::tower("(hero: (row: 0, col: 0))", &["ayia aaaa", "ja"]);
    let trip = walk::trip(&tower, &State::new(&tower), Pos { floor: 0, row: 0, col: 3 }).unwrap();
    assert_eq!(trip.moves, moves("sdddw"));
    assert!(trip.cells.iter().all(|&cell| tower.initial_kind_at(cell).thing == Thing::Floor));
}

#[test]
fn either_stairs_of_another_floor_can_be_clicked() {
    let mut game = Game::new(towers::tower("(hero: (row: 0, col: 0))", &["ai", "jaai", "jy"]));
    bots::play(&mut game, &moves("ddaa"));
    let way = |col| walk::trip(game.tower(), game.state(), Pos { floor: 1, row: 0, col }).unwrap().moves;
    assert_eq!([way(0), way(3)], [moves("d"), moves("dddd")]);
}
