//! The options of `solve`, in the built program.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::support::mota::{BREAD, IMP, Project, WALL};
use crate::support::process::{finish, program};
use crate::support::write_files;

fn run(home: &Path, line: &str) -> (i32, String) {
    finish(&mut program(home, &line.split(' ').collect::<Vec<_>>()), "")
}

fn json_of(home: &Path, line: &str) -> Value {
    let (code, output) = run(home, &format!("{line} --json"));
    assert_eq!(code, 0, "{output}");
    serde_json::from_str(&output).unwrap()
}

/// A green slime costs 50 HP, and a small potion gives 50.
fn corridor(hero: &str, row: &str) -> TempDir {
    let home = tempdir().unwrap();
    write_files(home.path(), [("t/tower.ron", format!("(hero: (row: 0, {hero}))")), ("t/map/1.txt", row.to_owned())]);
    home
}

#[test]
fn with_no_win_it_says_where_the_best_plan_fails_and_by_how_much() {
    let home = corridor("col: 0, hp: 70", "accy");
    let answer = json_of(home.path(), "solve t");
    assert_eq!((&answer["status"], &answer["shortfall"]), (&json!("unwinnable"), &json!(31)));
    let (_, words) = run(home.path(), "solve t");
    assert!(words.contains("31") && words.contains("column 2"), "{words}");
    assert_eq!(json_of(corridor("col: 0, hp: 101", "accy").path(), "solve t")["hp"], 1);
}

#[test]
fn no_figure_is_given_where_hp_would_not_help() {
    let home = corridor("col: 0", "acsy");
    assert_eq!(json_of(home.path(), "solve t")["shortfall"], Value::Null);
    let (_, words) = run(home.path(), "solve t");
    assert!(words.contains("yellow key"), "{words}");
}

#[test]
fn it_goes_on_from_the_moves_in_a_file() {
    let home = corridor("col: 2, yellow_keys: 1", "scacsy");
    write_files(home.path(), [("fight.txt", "a"), ("waste.txt", "aa")]);
    assert_eq!(json_of(home.path(), "solve t")["hp"], 950);
    let rest = json_of(home.path(), "solve t --from fight.txt");
    assert_eq!((&rest["status"], &rest["hp"], &rest["route"]), (&json!("optimal"), &json!(900), &json!("dddd")));
    assert_eq!(json_of(home.path(), "solve t --from waste.txt")["status"], "unwinnable");
    let (code, words) = run(home.path(), "solve t --from nowhere.txt");
    assert!(code != 0 && words.contains("nowhere.txt"), "{words}");
}

#[test]
fn even_with_no_time_it_knows_par_unless_it_is_to_start_fresh() {
    let home = tempdir().unwrap();
    assert_eq!(json_of(home.path(), "solve spire --seconds 0.000001")["status"], "winnable");
    assert_eq!(json_of(home.path(), "solve spire --seconds 0.000001 --fresh")["status"], "unknown");
}

#[test]
fn the_replay_of_an_imported_tower_ends_as_the_route_does() {
    let home = corridor("col: 0", "ay");
    let mut project = Project::new(json!([[0, IMP, 0], [BREAD, WALL, 0]]));
    project.floors[0]["events"] = json!({ "2,1": [{ "type": "win", "reason": "Out" }] });
    project.write(&home.path().join("project"));
    assert_eq!(run(home.path(), "import project imported").0, 0);
    let answer = json_of(home.path(), "solve imported --h5route best.h5route");
    let end = json_of(home.path(), "replay imported best.h5route");
    assert_eq!((&end["hp"], &end["won"]), (&answer["hp"], &json!(true)));

    let (code, words) = run(home.path(), "solve t --h5route other.h5route");
    assert!(code != 0 && words.contains("other.h5route") && !home.path().join("other.h5route").exists(), "{words}");
}
