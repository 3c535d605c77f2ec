use magic_tower::text::{Describe, Language};
use magic_tower::tower::definition::{EventProblem, Problem, Tower};

use super::{Play, try_tower};
use crate::support::in_project;

fn problem(fields: &str) -> EventProblem {
    match try_tower(fields, &["aa"]).unwrap_err().problem {
        Problem::Event(problem) => *problem,
        other => panic!("{other:?}"),
    }
}

fn problem_of_effect(effect: &str) -> EventProblem {
    problem(&format!("routines: {{ 'r': [If(if: true, else: [{effect}])] }}"))
}

#[test]
fn a_name_that_means_nothing_is_a_fault() {
    let typo = "typo".parse().unwrap();
    assert_eq!(problem_of_effect(r#"Give("typo", 1)"#), EventProblem::UnknownVariable(typo));
    assert_eq!(problem_of_effect(r#"Say(text: "{typo}")"#), EventProblem::UnknownVariable(typo));
    assert_eq!(problem_of_effect(r#"Put("typo", [])"#), EventProblem::UnknownKind(typo));
    assert_eq!(problem_of_effect(r#"Call("typo")"#), EventProblem::UnknownRoutine(typo));
    assert_eq!(problem_of_effect(r#"Set("hp", "count('typo')")"#), EventProblem::UnknownGroup("typo".into()));
    assert_eq!(problem(r#"triggers: [(on: Fight, of: "typo")]"#), EventProblem::UnknownGroup("typo".into()));
    assert_eq!(problem(r#"slots: ['x'], legend: { 'A': Carried(slot: "typo") }"#), EventProblem::UnknownSlot(typo));
}

#[test]
fn what_could_never_work_is_a_fault() {
    assert!(matches!(problem_of_effect("Use('m')"), EventProblem::WrongKind(..)));
    assert!(matches!(problem_of_effect(r#"Set("row", 1)"#), EventProblem::Expression(_)));
    assert!(matches!(problem(r#"slots: ['x'], legend: { "hp": Carried() }"#), EventProblem::UnusableName(_)));
    assert_eq!(problem("floors: { 1: (hidden: [(0, 2)]) }"), EventProblem::OffFloor(0, 2));
    assert_eq!(problem("triggers: [(on: Step, at: [(0, 0)])]"), EventProblem::CellsWithoutFloor);
    assert_eq!(problem("triggers: [(on: Condition)]"), EventProblem::NoCondition);
    assert_eq!(problem(r#"options: (formulas: { Atk: "damage(foe)" })"#), EventProblem::Circular("damage"));
    assert_eq!(problem(r#"rules: Fate(), variables: { "mdef": 1 }"#), EventProblem::NotUnderFate("mdef"));
}

/// Writes each file that a page names, as in "`ambush/tower.ron`:", from the block that follows it.
fn write_examples(page: &str, folder: &std::path::Path) {
    let parts: Vec<_> = page.split("```").collect();
    for pair in parts.chunks_exact(2) {
        let Some(name) = pair[0].trim_end().strip_suffix("`:").and_then(|text| text.rsplit('`').next()) else {
            continue;
        };
        let path = folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, pair[1].split_once('\n').unwrap().1).unwrap();
    }
}

fn example(folder: &std::path::Path, name: &str) -> Play {
    write_examples(&std::fs::read_to_string(in_project("docs/events.md")).unwrap(), folder);
    let tower = Tower::open(&folder.join(name)).unwrap();
    Play { state: magic_tower::tower::rules::State::new(&tower), tower, facts: Vec::new() }
}

#[test]
fn the_worked_examples_play_as_the_page_says() {
    let folder = tempfile::tempdir().unwrap();
    let mut ambush = example(folder.path(), "ambush");
    ambush.go("aaww").expect("count('g') == 2; count('G') == 1").go("aadddd").expect("count('G') == 0");
    assert!(ambush.go("aassaa").state.won);
    assert!(example(folder.path(), "secret").go("dddd[choose 1]aaass").expect("hp == 400").state.won);
}

#[test]
fn a_fault_in_an_event_points_at_its_line() {
    let folder = tempfile::tempdir().unwrap();
    example(folder.path(), "secret");
    let path = folder.path().join("secret/tower.ron");
    let text = std::fs::read_to_string(&path).unwrap();
    for (typed, line, cause) in [("hp > prize", 11, "prize"), ("hp >> price", 13, "> price")] {
        std::fs::write(&path, text.replace("hp > price", typed)).unwrap();
        let fault = Tower::open(path.parent().unwrap()).unwrap_err();
        assert_eq!(fault.place.line_and_column.unwrap().0, line);
        assert!(fault.problem.describe(Language::Chinese).contains(cause));
    }
}

#[test]
fn words_are_no_part_of_a_fingerprint_but_effects_are() {
    let fingerprint = |effects: &str| Play::after(effects, "", &["aa"]).tower.fingerprint().to_owned();
    let plain = fingerprint(r#"Ask(text: "A", choices: [(text: "B", do: [Give("hp", 1)])])"#);
    assert_eq!(plain, fingerprint(r#"Ask(text: "C", choices: [(text: "D", do: [Note("E"), Give("hp", 1)])])"#));
    assert_ne!(plain, fingerprint(r#"Ask(text: "A", choices: [(text: "B", do: [Give("hp", 2)])])"#));
}

/// Saves and records are filed under these.
#[test]
fn fingerprints_of_towers_with_events_are_pinned() {
    let folder = tempfile::tempdir().unwrap();
    let stock: String = magic_tower::tower::definition::stock_kinds().map(|kind| format!("[{kind}]")).collect();
    let towers = [
        example(folder.path(), "secret").tower,
        try_tower("", &[&format!("a{stock}")]).unwrap(),
        super::random_play::fixed_tower(),
    ];
    assert_eq!(
        towers.map(|tower| tower.fingerprint().to_owned()),
        ["ce047e326eeaedf45d6e", "de60daae304c8f9bb2b6", "106612d955ad10d21a90"]
    );
}
