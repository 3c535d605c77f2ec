//! The built program, without its window.

use magic_tower::tower::definition::Builtin;
use magic_tower::tower::history::Slots;
use serde_json::{Value, json};
use tempfile::tempdir;
use unicode_width::UnicodeWidthStr;

use crate::support::process::{Process, finish, program};

fn run(words: &[&str], input: &str) -> (i32, String) {
    finish(&mut program(tempdir().unwrap().path(), words), input)
}

fn last_line(input: &str) -> String {
    run(&["term"], input).1.lines().last().unwrap().into()
}

#[test]
fn the_terminal_opens_on_the_floor_and_colours_it_only_for_a_terminal() {
    let (code, plain) = run(&["term"], "");
    assert!(code == 0 && plain.contains('勇') && !plain.contains('\x1b'));
    assert!(plain.lines().take(13).all(|row| row.width() == 26));
    let (_, coloured) =
        finish(program(tempdir().unwrap().path(), &["term"]).env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1"), "");
    assert!(coloured.contains("\x1b[35m墙"));
}

#[test]
fn several_moves_on_a_line_stop_at_the_first_refusal() {
    assert_eq!(last_line("  SSwww \n\n"), "A wall is in the way");
    assert!(last_line("sswww\nundo\nundo\n").contains("Nothing to undo"));
    assert!(last_line("fly\n").contains("Unknown command \"fly\""));
}

#[test]
fn restart_and_load_can_be_undone() {
    for command in ["restart", "load"] {
        assert!(last_line(&format!("w\nsave\nww\n{command}\nstatus\n")).contains("HP 1000"));
        assert!(last_line(&format!("w\nsave\nww\n{command}\nundo\nstatus\n")).contains("HP 1050"));
    }
}

#[test]
fn the_manual_is_aligned_in_both_languages() {
    for language in ["en", "zh"] {
        let (_, output) = run(&["term", "--lang", language], "f\nexit\nf\n");
        let table: Vec<_> = output.lines().skip(15).collect();
        assert_eq!(table.len(), 10);
        assert!(table.iter().all(|row| row.width() == table[0].width()), "{output}");
    }
}

#[test]
fn a_hint_gives_the_floor_then_the_cell_then_the_move() {
    let (_, output) = run(&["term"], "hint\nhint\nhint\n");
    let found = ["move is on floor 1", "Yellow door (floor 1, row 8, column 6)", "Yellow door opened"]
        .map(|words| output.find(words));
    assert!(found[0].is_some() && found.is_sorted(), "{output}");
}

#[test]
fn replay_skips_refusals_and_reports_json() {
    let (_, output) = run(&["replay", "classic", "-", "--json"], "sss w\n[undo] WWWW");
    let state = json!({"floor": 1, "row": 7, "col": 6, "hp": 1050, "atk": 10, "def": 10, "mdef": 0, "gold": 0, "yellow_keys": 0, "blue_keys": 0,
        "red_keys": 0, "pickaxes": 0, "bombs": 0, "holy_water": 0, "xp": 0, "level": 1, "won": false, "defeated": false});
    assert_eq!(serde_json::from_str::<Value>(&output).unwrap(), state);
    assert!(run(&["replay", "classic", "-"], Builtin::Classic.par_route()).1.contains("Victory"));
}

#[test]
fn the_route_from_solve_replays_to_its_hp() {
    let answer: Value =
        serde_json::from_str(&run(&["solve", "classic", "--first", "--seconds", "600", "--json"], "").1).unwrap();
    let end: Value =
        serde_json::from_str(&run(&["replay", "classic", "-", "--json"], answer["route"].as_str().unwrap()).1).unwrap();
    assert_eq!((&answer["status"], &end["won"], &end["hp"]), (&json!("winnable"), &json!(true), &answer["hp"]));
}

#[test]
fn bad_input_exits_with_1_and_a_bad_call_with_2() {
    assert_eq!(run(&["check", "classic"], "").0, 0);
    assert!(matches!(run(&["check", "nowhere"], ""), (1, message) if message.contains("nowhere")));
    assert!(matches!(run(&["replay", "classic", "-"], "w\nw?"), (1, message) if message.contains("-:2:2")));
    for call in [
        &["fly"][..],
        &["check"],
        &["--lang", "fr"],
        &["solve", "classic", "--seconds=-1"],
        &["--tower", "classic", "term"],
    ] {
        assert_eq!(run(call, "").0, 2, "{call:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_points_to_the_terminal_game() {
    let home = tempdir().unwrap();
    let (code, message) = finish(program(home.path(), &[]).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"), "");
    assert!(code == 1 && message.contains("magic-tower term") && !message.contains("panicked"), "{message}");
}

#[test]
fn the_terminal_shows_abilities_hazards_people_and_tools() {
    let home = tempdir().unwrap();
    std::fs::create_dir(home.path().join("map")).unwrap();
    std::fs::write(home.path().join("map/1.txt"), "b1Zb\nMaay").unwrap();
    let manifest = r#"(hero: (row: 1, col: 1, gold: 3), legend: {
        'Z': Monster(hp: 9, atk: 9, def: 0, abilities: [Zone(30)]), '1': Sage(says: [(en: "Mind the heat")]),
        'M': Merchant(wares: [(price: 3, gives: (bombs: 1))])})"#;
    std::fs::write(home.path().join("tower.ron"), manifest).unwrap();
    let (_, output) = finish(&mut program(home.path(), &["term", "--tower", "."]), "f\nw\na\nbuy a 1\nd\nbomb w\nd");
    let expected = [
        "商勇险宝",
        "Harmful steps: d −30",
        "Zone 30: Each step onto a cell beside it costs 30 HP.",
        "Sage: Mind the heat",
        "buy a 1  +1 bomb for 3 gold",
        "You carry: 1 bomb",
        "blown up",
        "won with 970 HP",
    ];
    for words in expected {
        assert!(output.contains(words), "{words}: {output}");
    }
}

#[test]
fn fate_is_the_same_for_one_seed_in_the_terminal_and_in_a_replay() {
    let hp = |seed| {
        let (_, output) = run(&["replay", "fate", "-", "--json", "--seed", seed], Builtin::Fate.par_route());
        serde_json::from_str::<Value>(&output).unwrap()["hp"].clone()
    };
    assert_ne!(hp("1"), hp("2"));
    let (_, output) = run(&["term", "--tower", "fate"], &format!("seed 2\nf\n{}\nfight", Builtin::Fate.par_route()));
    for words in [&format!("won with {} HP", hp("2")), "Chance of dying", "In one trial", "You strike"] {
        assert!(output.contains(words), "{words}: {output}");
    }
    let answer: Value = serde_json::from_str(&run(&["solve", "fate", "--json"], "").1).unwrap();
    assert_eq!(answer, json!({"status": "unknown", "hp": null, "route": null, "upper_bound": null, "shortfall": null}));
}

#[test]
fn completions_know_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let (code, script) = run(&["completions", shell], "");
        assert!(code == 0 && ["garden", "megabytes"].iter().all(|word| script.contains(word)), "{shell}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_the_option_of_a_command() {
    let ask = "COMP_WORDS=(magic-tower solve --fi); COMP_CWORD=2; _magic-tower magic-tower --fi solve; echo $COMPREPLY";
    let script = run(&["completions", "bash"], "").1 + ask;
    assert_eq!(finish(&mut std::process::Command::new("bash"), &script), (0, "--first\n".into()));
}

#[test]
fn a_closed_pipe_ends_each_command_quietly() {
    let calls: [&[&str]; 6] = [
        &["term"],
        &["--help"],
        &["check", "spire"],
        &["replay", "classic", "-"],
        &["solve", "classic", "--first"],
        &["completions", "bash"],
    ];
    for words in calls {
        let home = tempdir().unwrap();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let outcome = Process::writing_to(&mut program(home.path(), words), writer).finish();
        assert_eq!(outcome, (0, String::new()), "{words:?}");
    }
}

#[test]
fn a_terminal_game_is_kept_even_if_it_is_killed_and_the_one_before_stays_within_undo() {
    use magic_tower::tower::history::{Reach, Slots, route};

    let home = tempdir().unwrap();
    finish(&mut program(home.path(), &["term"]), "a\n");
    let mut child = Process::start(&mut program(home.path(), &["term"]));
    child.send("ww\nredo\n");
    assert!(child.read_until("Nothing to redo"));
    child.kill();

    let [slot] = &Slots::new(home.path()).all()[..] else { panic!("one autosave") };
    let mut game = slot.read().unwrap().game;
    assert_eq!(route::to_text(&game.route()), "ww");
    for earlier in ["w", "", "a", ""] {
        assert!(game.undo(Reach::OneMove));
        assert_eq!(route::to_text(&game.route()), earlier);
    }
    assert!(!game.undo(Reach::OneMove));
    finish(&mut program(home.path(), &["term"]), "continue\ns\n");
    assert_eq!(route::to_text(&slot.read().unwrap().game.route()), "wws");
}

#[test]
#[should_panic(expected = "past its deadline")]
fn a_child_process_that_waits_for_ever_fails_its_test() {
    let home = tempdir().unwrap();
    let child = Process::start(&mut program(home.path(), &["term"]));
    child.with_time_limit(std::time::Duration::from_millis(100)).read_until("a line that never comes");
}

#[test]
fn a_win_in_the_terminal_is_recorded_even_if_it_is_undone_at_once() {
    let home = tempdir().unwrap();
    let route = Builtin::Classic.par_route().replace('\n', "");
    finish(&mut program(home.path(), &["term"]), &format!("{route}\nundo\n"));
    let record = magic_tower::tower::records::Records::new(home.path()).of(&Builtin::Classic.tower()).unwrap();
    assert_eq!((record.unaided, record.aided), (Some(2121), None));
}

#[test]
fn an_autosave_with_an_illegal_move_is_left_alone_and_the_new_game_saved_beside_it() {
    let folder = tempdir().unwrap();
    let home = folder.path();
    finish(&mut program(home, &["term"]), "adad\n");
    let first = Slots::new(home).all().remove(0).path;
    let damaged = std::fs::read_to_string(&first).unwrap().replace("moves: \"adad\"", "moves: \"ssss\"");
    std::fs::write(&first, &damaged).unwrap();
    let (_, output) = finish(&mut program(home, &["term"]), "w\n");
    assert!(output.contains("branches[0]"), "{output}");
    assert_eq!(std::fs::read_to_string(&first).unwrap(), damaged);
    assert_eq!(Slots::new(home).all().iter().filter(|slot| slot.read().is_ok()).count(), 1);
}
