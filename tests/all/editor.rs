//! The editor, through its interface.

use std::path::Path;

use bevy::prelude::*;
use magic_tower::app::editor::{Editor, OpenInEditor, SaveTower};
use magic_tower::app::play::board::layout::Layout;
use magic_tower::app::play::game::CurrentGame;
use magic_tower::app::play::session::OpenTower;
use magic_tower::app::shell::input::Input;
use magic_tower::app::shell::window::Canvas;
use magic_tower::tower::coach::par;
use magic_tower::tower::definition::{Ability, Pos, Tower};
use magic_tower::tower::draft::unsaved;
use magic_tower::tower::solver::Status;
use tempfile::tempdir;

use crate::support::headless::Headless;
use crate::support::{files_in, write_files};

fn editing(home: &Path) -> Headless {
    let mut app = Headless::new(home);
    app.request(OpenInEditor(home.join("tower")));
    app.settle();
    app
}

fn editor(app: &Headless) -> &Editor {
    app.resource()
}

fn drag(app: &mut Headless, from: (u8, u8), to: (u8, u8)) {
    let Editor { tower, floor, .. } = editor(app);
    let grid = Layout::new(&Canvas::default(), tower, *floor).grid;
    let pointer_at = |(row, col)| {
        let centre = grid.centre(Pos { floor: grid.floor, row, col });
        Vec2::new(centre.x, centre.y)
    };
    app.input(Input::Click(pointer_at(from)));
    app.input(Input::Point(pointer_at(to)));
    app.input(Input::Release);
}

fn put(app: &mut Headless, thing: &str, cell: (u8, u8)) {
    app.click(thing);
    drag(app, cell, cell);
}

fn row(app: &Headless, row: usize) -> String {
    editor(app).tower.blueprint().floors[usize::from(editor(app).floor)][row].clone()
}

fn verdict(app: &mut Headless) -> (Status, Option<u64>) {
    app.wait_until(|app| editor(app).report.as_ref().is_some_and(|report| report.is_final()));
    let report = editor(app).report.as_ref().unwrap();
    (report.status, report.best.as_ref().map(|best| best.route.hp))
}

#[test]
fn a_tower_of_two_floors_is_built_saved_and_won() {
    let home = tempdir().unwrap();
    let app = &mut Headless::new(home.path());
    app.click_each(&["Editor", "New tower", "Tower"]);
    app.fill("Name in Chinese", "两层塔");
    app.click("Close");

    app.click("Line");
    drag(app, (6, 1), (6, 11));
    assert_eq!(verdict(app), (Status::Unwinnable, None));
    assert_eq!(editor(app).report.as_ref().unwrap().unreachable, [Pos { floor: 0, row: 2, col: 6 }]);
    put(app, "Yellow door", (6, 6));
    put(app, "Yellow key", (9, 6));
    put(app, "Stairs up", (2, 6));
    assert!(editor(app).faults.iter().any(|fault| fault.cell == Some(Pos { floor: 0, row: 2, col: 6 })));

    app.click_each(&["Add", "New", "Monster"]);
    app.fill("Health", "16");
    app.fill("Attack", "40");
    app.click_each(&["First strike", "Beat it to win", "Close"]);
    drag(app, (4, 6), (4, 6));
    assert_eq!(verdict(app), (Status::Optimal, Some(940)));
    app.click("Save");
    app.click("Leave");

    let tower = Tower::open(&home.path().join("towers/my-tower")).unwrap();
    assert_eq!(tower.blueprint().manifest.name_zh.as_deref(), Some("两层塔"));
    assert_eq!(
        *tower.initial_kind_at(Pos { floor: 1, row: 4, col: 6 }).thing.monster().unwrap().abilities,
        [Ability::FirstStrike]
    );
    app.request(OpenTower(tower));
    app.settle();
    app.press(&[&[KeyCode::KeyW; 8][..], &[KeyCode::KeyS; 2]].concat());
    assert_eq!((app.game().state().won, app.game().state().hero.hp), (true, 940));
}

#[test]
fn copy_paste_pick_and_undo_work_by_their_keys() {
    let home = tempdir().unwrap();
    let app = &mut editing(home.path());
    app.press(&[KeyCode::Digit7]);
    drag(app, (2, 5), (2, 7));
    drag(app, (4, 1), (4, 1));
    app.press(&[KeyCode::Digit6]);
    drag(app, (4, 2), (4, 2));
    app.press(&[KeyCode::KeyD, KeyCode::Enter]);
    assert_eq!(row(app, 4), "bayyaaaaaaaab");
    app.press(&[KeyCode::KeyZ, KeyCode::KeyZ]);
    assert_eq!(row(app, 4), "baaaaaaaaaaab");
    app.press(&[KeyCode::KeyY]);
    assert_eq!(row(app, 4), "bayaaaaaaaaab");
}

#[test]
fn a_playtest_from_any_cell_touches_no_saves_or_records() {
    let home = tempdir().unwrap();
    let app = &mut editing(home.path());
    put(app, "Green slime", (4, 6));
    put(app, "Play here", (4, 6));
    app.fill("HP", "77");
    app.click("Playtest");
    app.press(&[KeyCode::KeyW, KeyCode::F5, KeyCode::KeyS, KeyCode::KeyW, KeyCode::KeyW]);
    assert_eq!((app.game().state().won, app.game().state().hero.hp), (true, 77));
    app.press(&[KeyCode::Escape]);
    app.click("Editor");
    assert!(!app.world().contains_resource::<CurrentGame>());
    assert_eq!(row(app, 4), "baaaaacaaaaab");
    let is_players = |path: &Path| path.starts_with("saves") || path.ends_with("records.ron");
    assert_eq!(files_in(home.path()).into_keys().find(|path| is_players(path)), None);
}

#[test]
fn unsaved_work_is_asked_about_and_comes_back_until_it_is_discarded() {
    let home = tempdir().unwrap();
    let mut app = editing(home.path());
    drag(&mut app, (4, 1), (4, 3));
    app.click("Leave");
    app.click("Cancel");
    assert!(!editing(home.path()).world().contains_resource::<Editor>(), "two editors on one tower");
    app.wait_until(|_| !unsaved::folders(home.path()).is_empty());
    drop(app);

    let app = &mut editing(home.path());
    assert_eq!(row(app, 4), "bbbbaaaaaaaab");
    app.click("Leave");
    app.click("Discard them");
    assert_eq!(row(&editing(home.path()), 4), "baaaaaaaaaaab");
}

#[test]
fn files_changed_outside_are_reloaded_but_never_over_unsaved_work() {
    let home = tempdir().unwrap();
    let app = &mut editing(home.path());
    app.click("Save");
    let change = |floor: &str| write_files(&home.path().join("tower"), [("map/1.txt", floor)]);
    change("acy\n");
    app.wait_until(|app| row(app, 0) == "acy");

    drag(app, (0, 1), (0, 1));
    change("addy\n");
    app.wait_until(|app| app.shows("Keep my draft"));
    assert_eq!(row(app, 0), "aby");
    app.click("Keep my draft");
    app.click("Save");
    assert_eq!(std::fs::read_to_string(home.path().join("tower/map/1.txt")).unwrap(), "aby\n");
}

#[test]
fn a_change_that_is_taken_back_within_a_form_loses_nothing() {
    let home = tempdir().unwrap();
    let app = &mut Headless::new(home.path());
    app.request(OpenInEditor("fate".into()));
    app.settle();
    app.click_each(&["Tower", "Classic", "Fate", "Close", "Options", "−", "−", "+", "+"]);
    assert!(editor(app).document.can_undo() && !editor(app).document.is_changed());
}

#[test]
fn typing_keeps_its_order_with_tab_and_clicks_within_one_frame() {
    let home = tempdir().unwrap();
    let app = &mut editing(home.path());
    app.click("Hero");
    app.click_at(app.centre("HP"), 1);
    app.type_text("91\t39\t7");
    app.click_at(app.centre("HP"), 1);
    app.type_text("5");
    app.press(&[KeyCode::Escape, KeyCode::KeyP]);
    let hero = app.game().state().hero;
    assert_eq!((hero.hp, hero.atk, hero.def), (5, 39, 7));
}

#[test]
fn keys_that_an_input_method_has_used_reach_neither_the_dialog_nor_the_field() {
    let home = tempdir().unwrap();
    let app = &mut editing(home.path());
    app.click("Tower");
    app.fill("Name in English", "ab");
    for code in [KeyCode::Escape, KeyCode::ArrowDown, KeyCode::Backspace, KeyCode::Enter] {
        app.tap(code, bevy::input::keyboard::Key::Process);
    }
    app.send(bevy::window::WindowEvent::Ime(Ime::Commit { window: Entity::PLACEHOLDER, value: "塔".into() }));
    app.type_text("c");
    app.settle();
    assert_eq!(editor(app).tower.blueprint().manifest.name.as_deref(), Some("ab塔c"));
}

#[test]
fn saving_keeps_the_route_that_the_solver_finds_before_or_after() {
    for waits_first in [true, false] {
        let home = tempdir().unwrap();
        let folder = home.path().join("tower");
        write_files(&folder, [("map/1.txt", "ocaacy"), ("tower.ron", "(hero: (row: 0, col: 2))")]);
        let app = &mut Headless::new(home.path());
        app.request(OpenInEditor(folder.clone()));
        if waits_first {
            app.settle();
            verdict(app);
            assert!(!folder.join("par.txt").exists(), "looking at a tower changes nothing");
        }
        app.request(SaveTower);
        app.settle();
        let (_, hp) = verdict(app);
        assert_eq!(par::stored_route(&Tower::open(&folder).unwrap()).map(|route| route.hp), hp);
        assert!(hp.is_some() && editor(app).document.is_saved());
    }
}

#[test]
fn all_that_one_form_does_is_one_step_of_undo() {
    let home = tempdir().unwrap();
    let app = &mut editing(home.path());
    let columns = |app: &Headless| editor(app).tower.floor(0).cols;
    app.click_each(&["Options", "+", "+", "Close", "Options", "+", "Close"]);
    assert_eq!(columns(app), 16);
    app.press(&[KeyCode::KeyZ]);
    assert_eq!(columns(app), 15);
    app.press(&[KeyCode::KeyZ]);
    assert_eq!(columns(app), 13);
}

#[test]
fn a_dropped_picture_is_imported_unless_a_form_is_open() {
    let home = tempdir().unwrap();
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8"/></svg>"#;
    write_files(home.path(), [("square.svg", svg)]);
    let drop_picture = |app: &mut Headless| app.input(Input::Drop(home.path().join("square.svg")));
    let app = &mut editing(home.path());
    app.click_each(&["Green slime", "Hero"]);
    drop_picture(app);
    assert!(!editor(app).document.is_changed());
    app.click("Close");
    drop_picture(app);
    assert!(editor(app).document.draft().manifest().pictures.contains_key(&'c'.into()));
}

#[test]
fn a_new_entry_can_have_a_name_and_a_floor_can_be_gone_to_by_number() {
    let home = tempdir().unwrap();
    let app = &mut editing(home.path());
    app.click("New");
    app.fill("Name in the map", "slime_king");
    app.click_each(&["Monster", "Close"]);
    drag(app, (1, 1), (1, 1));
    assert_eq!(row(app, 1), "b[slime_king]aaaaaaaaaab");

    app.click_each(&["Add", "Add", "Options"]);
    app.fill("Go to floor", "2");
    assert_eq!(editor(app).floor, 1);
}

#[test]
fn forms_keep_what_they_do_not_show_and_a_refused_edit_changes_nothing() {
    let home = tempdir().unwrap();
    write_files(&home.path().join("tower"), files_in(&crate::support::in_project("tests/towers/events")));
    let app = &mut editing(home.path());
    let text_path = home.path().join("tower/tower.ron");
    let before = std::fs::read_to_string(&text_path).unwrap();
    assert_eq!(verdict(app), (Status::Winnable, Some(500)));

    for (monster, xp) in [("Moth", "8"), ("Queen", "9")] {
        app.click_each(&[monster, "Change"]);
        app.fill("Experience", xp);
        app.click("Close");
    }
    app.click_each(&["▲", "▲", "Remove"]);
    assert_eq!(editor(app).tower.floors().len(), 3, "a portal leads there");

    app.request(SaveTower);
    app.settle();
    let after = before.replace("xp: 6", "xp: 8").replace(r#"name: "Queen")"#, r#"name: "Queen", xp: 9)"#);
    assert_eq!(std::fs::read_to_string(&text_path).unwrap(), after);
}
