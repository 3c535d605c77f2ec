//! Random towers.

use std::collections::BTreeSet;
use std::time::Duration;

use magic_tower::platform::storage::short_hash;
use magic_tower::tower::definition::{Blueprint, Entry, Tower};
use magic_tower::tower::generator::{Difficulty, Parameters, generate};
use magic_tower::tower::history::route;
use magic_tower::tower::rules::{self, Action, State};
use magic_tower::tower::solver::{Request, Status, solve, unreachable};
use tempfile::tempdir;

use crate::support::process::{finish, program};
use crate::support::{files_in, write_files};

/// The per cent of its HP that good play should have to spare, as the manual gives it.
const TARGETS: [(Difficulty, u64); 3] = [(Difficulty::Easy, 60), (Difficulty::Normal, 42), (Difficulty::Hard, 20)];
/// In points. Potions come in round sizes.
const TOLERANCE: u64 = 8;

struct Win {
    hp: u64,
    slack: u64,
}

/// Plays a route to its win. The generator counts what fights cost, so this counts what the map and legend give.
fn replay(tower: &Tower, moves: &[Action]) -> Win {
    let mut state = State::new(tower);
    let mut visited = BTreeSet::new();
    for &action in moves {
        rules::step(tower, &mut state, action).unwrap();
        visited.insert(state.pos);
    }
    assert!(state.won);
    let Blueprint { manifest, floors, .. } = tower.blueprint();
    let mut supply = manifest.hero.hp.0;
    for pos in visited {
        let row = &floors[usize::from(pos.floor)][usize::from(pos.row)];
        let letter = row.chars().nth(pos.col.into()).unwrap();
        if let Some(Entry::Item { hp: Some(hp), .. }) = manifest.legend.get(&letter.into()) {
            supply += hp.0;
        }
    }
    Win { hp: state.hero.hp, slack: 100 * state.hero.hp / supply }
}

#[test]
fn two_hundred_seeds_give_winnable_towers_and_the_difficulties_lie_apart() {
    const HEIGHTS: [u16; 8] = [1, 2, 1, 3, 2, 1, 4, 5];
    let mut slacks = [const { Vec::new() }; TARGETS.len()];
    for seed in 0..200 {
        let level = seed as usize % TARGETS.len();
        let (difficulty, target) = TARGETS[level];
        let mut floors = HEIGHTS[seed as usize % HEIGHTS.len()];
        // A few have more than one chapter.
        if seed % 50 == 0 {
            floors += 6;
        }
        let generated = generate(Parameters { seed, floors, difficulty }, || false).unwrap();
        let par = route::moves(generated.blueprint.par.as_ref().unwrap()).unwrap();
        let tower = Tower::from_blueprint(generated.blueprint).unwrap();
        assert_eq!(tower.floors().len(), usize::from(floors));
        assert_eq!(unreachable(&tower), [], "seed {seed}");
        let win = replay(&tower, &par);
        assert_eq!(win.hp, generated.route.hp, "seed {seed}");
        assert_eq!(win.slack, generated.slack, "seed {seed}");
        assert!(win.slack.abs_diff(target) <= TOLERANCE, "seed {seed}: {}% for {target}%", win.slack);
        slacks[level].push(win.slack);
    }
    assert!(slacks.windows(2).all(|pair| pair[0].iter().min() > pair[1].iter().max()), "{slacks:?}");
}

/// The generator tunes a tower to a route from a short local search. A much better route would make it too easy.
#[test]
fn the_proven_best_route_has_about_the_intended_hp_to_spare() {
    for (difficulty, target) in TARGETS {
        for (seed, floors) in [(1, 1), (2, 1), (3, 1), (4, 1), (5, 2), (6, 2)] {
            let generated = generate(Parameters { seed, floors, difficulty }, || false).unwrap();
            let tower = Tower::from_blueprint(Blueprint { par: None, ..generated.blueprint }).unwrap();
            let request = Request { time: Duration::from_secs(60), ..Request::default() };
            let answer = solve(&tower, &State::new(&tower), &request);
            assert_eq!(answer.status(), Status::Optimal, "seed {seed}");
            let best = replay(&tower, &answer.route.unwrap().moves);
            assert!(best.hp >= generated.route.hp, "seed {seed}");
            assert!(best.slack.abs_diff(target) <= TOLERANCE, "seed {seed}: {}% for {target}%", best.slack);
        }
    }
}

/// Everyone shares the daily tower, so any change here is one that players will see.
#[test]
fn a_seed_gives_the_same_tower_everywhere() {
    let home = tempdir().unwrap();
    assert_eq!(finish(&mut program(home.path(), &["generate", "made", "--seed", "20270102"]), "").0, 0);
    let contents: Vec<_> = files_in(&home.path().join("made")).into_values().flatten().collect();
    assert_eq!(short_hash(&contents), "5fa15ac731d42a7f17ce");
    let daily = generate(Parameters::daily(jiff::civil::date(2027, 1, 2)), || false).unwrap();
    assert_eq!(*Tower::open(&home.path().join("made")).unwrap().blueprint(), daily.blueprint);
}

#[test]
fn a_folder_that_holds_anything_is_left_alone() {
    let home = tempdir().unwrap();
    write_files(home.path(), [("full/.hidden", "mine"), ("file", "mine")]);
    let before = files_in(home.path());
    for target in ["full", "file", "typo/../full"] {
        let (code, message) = finish(&mut program(home.path(), &["generate", target, "--seed", "1"]), "");
        assert!(code == 1 && message.contains(target), "{message}");
    }
    assert_eq!(finish(&mut program(home.path(), &["generate", "new", "--seed", "1", "--floors", "51"]), "").0, 2);
    assert_eq!(files_in(home.path()), before);
}
