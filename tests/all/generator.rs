//! Random towers.

use magic_tower::platform::storage::short_hash;
use magic_tower::tower::definition::Tower;
use magic_tower::tower::generator::{Difficulty, Wish, generate};
use magic_tower::tower::solver::{par, unreachable};
use strum::VariantArray;
use tempfile::tempdir;

use crate::command_line::{finish, program};
use crate::support::{files_in, write_files};

#[test]
fn two_hundred_seeds_give_winnable_towers_and_the_difficulties_lie_apart() {
    let mut slacks = [const { Vec::new() }; 3];
    for seed in 0..200 {
        let (level, floors) =
            (seed as usize % 3, [1, 2, 1, 3, 2, 1, 4, 5][seed as usize % 8] + 6 * u8::from(seed % 50 == 0));
        let generated = generate(Wish { seed, floors, difficulty: Difficulty::VARIANTS[level] }, || false).unwrap();
        let tower = Tower::from_blueprint(generated.blueprint).unwrap();
        assert_eq!(tower.floors().len(), usize::from(floors));
        assert_eq!(par::stored_route(&tower).map(|route| route.hp), Some(generated.route.hp), "seed {seed}");
        assert_eq!(unreachable(&tower), [], "seed {seed}");
        slacks[level].push(generated.slack);
    }
    assert!(slacks.windows(2).all(|pair| pair[0].iter().min() > pair[1].iter().max()), "{slacks:?}");
}

/// Everyone shares the daily tower, so any change here is one that players will see.
#[test]
fn a_seed_gives_the_same_tower_everywhere() {
    let home = tempdir().unwrap();
    assert_eq!(finish(&mut program(home.path(), &["generate", "made", "--seed", "20270102"]), "").0, 0);
    let contents: Vec<_> = files_in(&home.path().join("made")).into_values().flatten().collect();
    assert_eq!(short_hash(&contents), "b33b826f320442ec6f30");
    let daily = generate(Wish::daily(jiff::civil::date(2027, 1, 2)), || false).unwrap();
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
