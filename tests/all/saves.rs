//! Nothing that was stored is lost: not to damage, a crash, another copy or a new release.

use std::fs;
use std::path::Path;
use std::time::Duration;

use magic_tower::platform::storage::StoreProblem;
use magic_tower::tower::definition::Pos;
use magic_tower::tower::history::{CellNote, Mark};
use magic_tower::tower::history::{Game, QuickSaved, Reach, SaveFile, SlotKind, Slots, UndoGroup, route};
use magic_tower::tower::records::{Records, Win};
use rand::RngExt;
use tempfile::{TempDir, tempdir};

use crate::support::process::{Process, program};
use crate::support::{self, bots, moves, towers};

fn game(keys: &str) -> Game {
    let mut game = Game::new(towers::classic());
    bots::play(&mut game, &moves(keys));
    game
}

#[track_caller]
fn assert_can_undo_exactly(game: &mut Game, reach: Reach, times: usize) {
    for done in 0..times {
        assert!(game.undo(reach), "only {done} times");
    }
    assert!(!game.undo(reach), "more than {times} times");
}

fn slots() -> (TempDir, Slots) {
    let home = tempdir().unwrap();
    let slots = Slots::new(home.path());
    (home, slots)
}

#[test]
fn a_new_game_takes_over_the_history_that_it_loads() {
    let (_home, slots) = slots();
    let mut saved = game("wwww");
    saved.undo(Reach::OneMove);
    slots.quick_save(&saved).unwrap();
    let mut resumed = game("");
    resumed.load(slots.quick_load(resumed.tower()).unwrap().unwrap());
    assert!(resumed.redo(Reach::OneMove));
    assert_eq!(resumed.state(), game("wwww").state());
    assert_can_undo_exactly(&mut resumed, Reach::OneMove, 4);
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_left_as_it_is() {
    type Damage = fn(String) -> String;
    let damages: [(Damage, bool); 6] = [
        (|text| text[..text.len() / 2].into(), false),
        (|_| String::new(), false),
        (|text| text.replace("\"wwww\"", "\"ssss\""), false),
        (|text| text.replace("cursor: 4", "cursor: 5"), false),
        (|text| text.replace("version: 4", "version: 5"), true),
        (|_| "(version: 5, data: (unheard_of: 1))".into(), true),
    ];
    for (damage, is_newer) in damages {
        let (_home, slots) = slots();
        let game = game("wwww");
        slots.quick_save(&game).unwrap();
        let path = slots.all().remove(0).path;
        let damaged = damage(fs::read_to_string(&path).unwrap());
        fs::write(&path, &damaged).unwrap();
        let error = slots.quick_load(game.tower()).unwrap_err();
        assert!(if is_newer { error.problem == StoreProblem::Newer(5) } else { error.is_damage() }, "{error:?}");
        assert_eq!(slots.quick_save(&game), Ok(QuickSaved::BesideAnother));
        assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
        assert_eq!(slots.quick_load(game.tower()).unwrap().unwrap().state(), game.state());
    }
}

#[test]
fn a_quick_save_replaces_only_its_own_past() {
    let (_home, slots) = slots();
    let outcomes = ["w", "ww", "a"].map(|keys| slots.quick_save(&game(keys)).unwrap());
    assert_eq!(outcomes, [QuickSaved::InPlace, QuickSaved::InPlace, QuickSaved::BesideAnother]);
    assert_eq!(slots.all().len(), 2);
}

#[test]
fn two_running_copies_keep_separate_autosaves() {
    let (_home, slots) = slots();
    let tower = towers::classic();
    let start = || {
        let (game, slot) = slots.resume(&tower);
        (game.unwrap().map(|game| game.route()), slot)
    };
    start().1.write(SaveFile::of(&game("w"), "")).unwrap();
    let copies = [start(), start()];
    assert_eq!(slots.all()[0].delete().unwrap_err().problem, StoreProblem::InUse);
    for ((resumed, mut slot), keys) in copies.into_iter().zip(["wa", "wd"]) {
        assert_eq!(resumed, Some(moves("w")));
        slot.write(SaveFile::of(&game(keys), "")).unwrap();
    }
    let routes: Vec<_> = slots.all().iter().map(|slot| slot.read().unwrap().game.route()).collect();
    assert!(routes.len() == 2 && routes.contains(&moves("wa")) && routes.contains(&moves("wd")));
}

#[test]
fn an_edited_tower_starts_afresh_and_its_old_saves_still_open() {
    let (_home, slots) = slots();
    let [old, edited] = ["aay", "acy"].map(|floor| towers::tower("(hero: (row: 0, col: 0))", &[floor]));
    slots.save_as(&Game::new(old.clone()), "../名字").unwrap();
    slots.quick_save(&Game::new(old.clone())).unwrap();
    assert!(slots.quick_load(&edited).unwrap().is_none());
    let named = slots.all().into_iter().find(|slot| slot.kind == SlotKind::Named).unwrap().read().unwrap();
    assert_eq!((named.name.as_str(), named.game.tower().blueprint()), ("../名字", old.blueprint()));
}

#[cfg(unix)]
#[test]
fn a_failed_write_says_so_and_keeps_the_old_file() {
    let (home, slots) = slots();
    slots.quick_save(&game("w")).unwrap();
    // A limit of no bytes on the size of files stands in for a full disk.
    let script = "trap '' XFSZ; ulimit -f 0; printf 'load\\nw\\nsave\\n' | \"$0\" term --lang en";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_magic-tower")]).env("MAGIC_TOWER_HOME", home.path());
    let (_, output) = Process::start(&mut shell).finish();
    assert!(output.contains("Not saved"), "{output}");
    assert_eq!(slots.quick_load(&towers::classic()).unwrap().unwrap().route(), moves("w"));
}

#[test]
fn a_kill_in_the_middle_of_saving_never_loses_the_last_good_save() {
    let (home, slots) = slots();
    let random = &mut support::random(0);
    let tower = towers::classic();
    let mut confirmed = 2;
    slots.quick_save(&game("ad")).unwrap();
    for _ in 0..200 {
        let mut child = Process::start(&mut program(home.path(), &["term"]));
        child.send(&format!("load\n{}", "ad\nsave\n".repeat(400)));
        assert!(child.read_until("Saved"));
        confirmed += 2;
        std::thread::sleep(Duration::from_micros(random.random_range(0..3000)));
        child.kill();
        while child.read_until("Saved") {
            confirmed += 2;
        }
        let found = slots.quick_load(&tower).unwrap().unwrap().route().len();
        assert!(found == confirmed || found == confirmed + 2, "{found} moves on disk, {confirmed} confirmed");
        confirmed = found;
    }
    assert_eq!(slots.all().iter().filter(|slot| slot.kind == SlotKind::Quick).count(), 1);
}

#[test]
fn a_record_keeps_the_best_win_of_each_kind() {
    let home = tempdir().unwrap();
    let tower = towers::classic();
    for (hp, hinted) in [(5, false), (9, true), (10, false), (8, true), (7, false)] {
        Records::new(home.path()).update(&tower, |record| record.note_win(Win { hp, hinted })).unwrap();
    }
    let record = Records::new(home.path()).of(&tower).unwrap();
    assert_eq!((record.unaided, record.aided), (Some(10), Some(9)));
}

/// Files that the released program wrote. They are never edited.
#[test]
fn version_1_files_open_whole() {
    let home = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v1");
    let slots = Slots::new(&home);
    let tower = towers::tower("(hero: (row: 0, col: 2))", &["cmaaocay"]);
    let mut game = slots.quick_load(&tower).unwrap().expect("a tower's fingerprint never changes");
    assert_eq!(
        (game.state().won, game.state().hero.hp, game.tree().move_count(), game.hinted()),
        (true, 1010, 8, true)
    );
    assert_eq!(game.tree().name(game.cursor()), Some("终点"));
    assert_can_undo_exactly(&mut game, Reach::OneEvent, 7);
    let record = Records::new(&home).of(&tower).unwrap();
    assert_eq!((record.unaided, record.aided, record.par.unwrap().hp), (None, Some(1010), Some(1010)));
}

#[test]
fn version_2_saves_open_whole_with_the_same_rolls() {
    let saves = Slots::new(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v2")).all();
    let game = saves[0].read().unwrap().game;
    assert!(saves[0].path.parent().unwrap().ends_with(game.tower().fingerprint()), "a fingerprint never changes");
    assert_eq!(route::to_text(&game.route()), "[seed 7]w[buy s 1][buy s 1][pickaxe d]ddd[bomb d][drink]");
    assert_eq!((game.state().hero.hp, game.state().hero.atk, game.state().xp), (1132, 15, 6));
}

#[test]
fn version_4_saves_and_version_3_records_open_whole() {
    let game = Slots::new(&support::in_project("tests/stored/v4")).all()[0].read().unwrap().game;
    let note = CellNote { mark: Some(Mark::Later), text: Some("drink it".into()) };
    assert_eq!(game.tree().notes().get(Pos { floor: 0, row: 0, col: 2 }), Some(&note));
    assert_eq!((game.state().hero.hp, game.hinted()), (1050, true));
    let record = Records::new(&support::in_project("tests/stored/v3")).of(game.tower()).unwrap();
    assert_eq!((record.unaided, record.aided), (Some(1000), Some(1050)));
}

#[test]
fn a_load_brings_its_notes_but_none_that_has_been_rubbed_out() {
    let [one, other] = [1, 2].map(|col| Pos { floor: 0, row: 0, col });
    let note = CellNote { mark: Some(Mark::Avoid), text: None };
    let mut saved = game("w");
    saved.annotate(one, note.clone());
    let mut present = saved.clone();
    saved.annotate(other, note.clone());
    present.annotate(one, CellNote::default());
    present.load(saved);
    assert_eq!([one, other].map(|at| present.tree().notes().get(at)), [None, Some(&note)]);
}

#[test]
fn a_copy_that_has_not_moved_does_not_write_again() {
    let (_home, slots) = slots();
    let game = game("w");
    let mut slot = slots.resume(game.tower()).1;
    let mut write = || {
        slot.write(SaveFile::of(&game, "")).unwrap();
        slots.all()[0].read().unwrap().saved_at
    };
    assert_eq!(write(), write());
}

#[test]
fn a_game_that_follows_an_earlier_file_keeps_both_and_undoes_into_it() {
    for seed in 0..60 {
        let tower = towers::curious(seed);
        let random = &mut support::random(seed);
        let [earlier, later] = [(); 2].map(|()| {
            let mut game = Game::new(tower.clone());
            for step in 0..60 {
                let _ = game.play(bots::any_action(random), UndoGroup::Single);
                if step % 25 == 24 {
                    game.undo(Reach::OneEvent);
                }
            }
            game
        });
        let Some(file) = SaveFile::of(&earlier, "").followed_by(&later).unwrap() else {
            assert!(earlier.tree().move_count() <= later.tree().move_count(), "seed {seed}");
            continue;
        };
        let mut both = file.into_game(&tower).unwrap();
        let mut expected = later.clone();
        expected.load(earlier.clone());
        assert_eq!(both.tree().move_count(), expected.tree().move_count(), "seed {seed}");
        assert_eq!(both.route(), later.route(), "seed {seed}");
        for _ in 0..=later.route().len() {
            both.undo(Reach::OneMove);
        }
        assert_eq!(both.route(), earlier.route(), "seed {seed}");
    }
}
