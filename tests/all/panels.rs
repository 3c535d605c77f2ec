//! Speeches, questions, the inventory, flight and imports, through the real interface.

use std::fs;
use std::time::Duration;

use bevy::prelude::*;
use gilrs::Button;
use magic_tower::app::play::advice::lamp::Lamp;
use magic_tower::app::play::board::scene::Scene;
use magic_tower::app::play::dialogs::defeat::Defeat;
use magic_tower::app::play::dialogs::floors::Floors;
use magic_tower::app::play::dialogs::importing::Importing;
use magic_tower::app::play::dialogs::inventory::Inventory;
use magic_tower::app::play::dialogs::menu::Menu;
use magic_tower::app::play::dialogs::question::Asking;
use magic_tower::app::play::dialogs::skipped::SkippedList;
use magic_tower::app::play::dialogs::speech::Talk;
use magic_tower::app::play::game::Viewing;
use magic_tower::app::play::log::Log;
use magic_tower::app::play::replay::Replay;
use magic_tower::app::shell::dialogs::messages::Notice;
use magic_tower::app::shell::input::Input;
use magic_tower::app::shell::notes::Toast;
use magic_tower::text::{Describe, Language};
use magic_tower::tower::coach::Verdict;
use magic_tower::tower::definition::{Direction, Pos};
use magic_tower::tower::rules::Action;
use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::app::{click_cell, column, playing};
use crate::support::headless::Headless;
use crate::support::mota::{self, KEY, Project};
use crate::support::towers;

fn play(manifest: &str, floors: &[&str]) -> (Headless, TempDir) {
    playing(towers::tower(manifest, floors))
}

/// The hero stands beside a hermit, who does this when he is bumped.
fn beside_hermit(effects: &str) -> (Headless, TempDir) {
    let manifest = format!(
        r#"(
            hero: (row: 0, col: 1, gold: 35),
            legend: {{ 'H': Terrain(solid: true, name: "Hermit", sprite: Sage) }},
            variables: {{ "price": 10, "code": 0, "open": 1 }},
            triggers: [(on: Bump, of: 'H', do: [{effects}])],
        )"#
    );
    play(&manifest, &["aaH yab"])
}

const SHOP: &str = r#"
    Say(by: 'H', text: "Welcome."),
    While(if: true, do: [Ask(by: 'H', text: "Each costs {price}.", choices: [
        (text: "Health", if: "gold >= price", do: [Take("gold", "price"), Give("hp", 100)]),
        (text: "Attack for {price}", if: "gold >= price",
            do: [Take("gold", "price"), Give("atk", 1), Give("price", 10), Say(text: "Thanks.")]),
        (text: "Leave", cancels: true, do: [Break(1)]),
    ])])"#;

const RIDDLE: &str =
    r#"Ask(text: "Which?", choices: [(text: "Left", do: [Give("atk", 1)]), (text: "Right", do: [Give("def", 1)])])"#;

fn logged(app: &Headless) -> Vec<String> {
    app.resource::<Log>().iter().map(|note| note.describe(Language::English)).collect()
}

fn toast(app: &Headless) -> String {
    app.resource::<Toast>().note.as_ref().map(|note| note.describe(Language::English)).unwrap_or_default()
}

#[test]
fn a_shop_speaks_first_and_keeps_its_selection_even_on_a_barred_choice() {
    let (mut app, _home) = beside_hermit(SHOP);
    app.press(&[KeyCode::KeyD]);
    assert!(app.shows_dialog::<Talk>() && app.shows("Welcome."));
    app.press(&[KeyCode::Enter]);
    assert!(app.shows_dialog::<Asking>() && app.shows("Each costs 10."));

    app.press(&[KeyCode::ArrowDown, KeyCode::Enter]);
    assert!(app.shows("Thanks."));
    app.press(&[KeyCode::Enter, KeyCode::Enter, KeyCode::Enter, KeyCode::Enter]);
    let hero = app.game().state().hero;
    assert_eq!([hero.atk, hero.gold, hero.hp], [12, 5, 1000]);
    assert!(app.shows_dialog::<Asking>() && !toast(&app).is_empty());
    assert!(logged(&app).contains(&"You choose: Attack for 20".to_owned()));

    app.pad(&[Button::East]);
    assert!(!app.has_dialog() && !app.game().state().is_asked());
}

#[test]
fn a_question_comes_back_after_undo_redo_and_load_without_its_speech() {
    let (mut app, _home) = beside_hermit(&format!(r#"Say(text: "Listen."), {RIDDLE}"#));
    app.press(&[KeyCode::KeyD, KeyCode::Escape, KeyCode::F5, KeyCode::Digit2]);
    assert!(!app.has_dialog() && app.game().state().hero.def == 11);
    app.press(&[KeyCode::KeyZ]);
    assert!(app.shows_dialog::<Asking>());
    app.click("Undo");
    assert!(!app.has_dialog());
    app.press(&[KeyCode::KeyY]);
    assert!(app.shows_dialog::<Asking>());
    app.click("Left");
    assert_eq!(app.game().state().hero.atk, 11);
    app.press(&[KeyCode::F9]);
    assert!(app.shows_dialog::<Asking>());
}

#[test]
fn esc_opens_the_menu_over_a_question_that_cannot_be_cancelled() {
    let (mut app, _home) = beside_hermit(RIDDLE);
    app.press(&[KeyCode::KeyD, KeyCode::Escape]);
    assert!(app.shows_dialog::<Menu>());
    app.press(&[KeyCode::Escape, KeyCode::Digit9, KeyCode::Digit0]);
    assert!(app.shows_dialog::<Asking>());
    app.pad(&[Button::DPadDown, Button::South]);
    assert_eq!(app.game().state().hero.def, 11);
}

#[test]
fn a_number_can_be_typed_clicked_or_given_with_the_pad() {
    let (mut app, _home) = beside_hermit(r#"AskNumber(text: "How many?", into: "code")"#);
    app.press(&[KeyCode::KeyD, KeyCode::Digit4, KeyCode::Digit9, KeyCode::Backspace, KeyCode::Numpad2, KeyCode::Enter]);
    assert_eq!(app.game().route().last(), Some(&Action::Answer(42)));
    app.press(&[KeyCode::KeyD]);
    app.click_each(&["7", "0", "OK"]);
    assert_eq!(app.game().route().last(), Some(&Action::Answer(70)));
    app.press(&[KeyCode::KeyD]);
    app.pad(&[Button::DPadDown, Button::South, Button::South, Button::DPadUp, Button::South]);
    assert!(matches!(app.game().route().last(), Some(&Action::Answer(number)) if number > 0 && number % 11 == 0));
    app.press(&[&[KeyCode::KeyD][..], &[KeyCode::Digit9; 12], &[KeyCode::Enter]].concat());
    assert_eq!(app.game().route().last(), Some(&Action::Answer(999_999_999)));
}

#[test]
fn a_replay_passes_through_speeches_and_questions() {
    let (mut app, _home) = beside_hermit(&format!(r#"Say(by: 'H', text: "Listen."), {RIDDLE}"#));
    app.press(&[KeyCode::KeyD, KeyCode::Enter, KeyCode::Digit1, KeyCode::KeyA, KeyCode::KeyP, KeyCode::ArrowRight]);
    assert!(!app.has_dialog() && app.shows("Which?"));
    assert!(logged(&app).contains(&"Hermit: Listen.".to_owned()));
    app.press(&[KeyCode::Space]);
    app.wait(30, Duration::from_millis(100));
    assert!(app.resource::<Replay>().is_paused && !app.has_dialog());
    assert_eq!(column(&app), 0);
}

#[test]
fn the_prologue_is_told_at_a_new_game_and_a_restart_only() {
    let manifest = r#"(hero: (row: 0, col: 0), triggers: [(on: Start, do: [Say(text: "One."), Say(text: "Two."), Note("Begun")])])"#;
    let (mut app, _home) = play(manifest, &["aaay"]);
    assert!(app.shows("One.") && logged(&app).contains(&"Begun".to_owned()));
    app.press(&[KeyCode::Escape, KeyCode::KeyD, KeyCode::KeyZ]);
    assert!(!app.has_dialog());
    app.press(&[KeyCode::KeyD, KeyCode::KeyR]);
    assert!(app.shows("One."));
    app.press(&[KeyCode::Enter, KeyCode::Enter, KeyCode::KeyD]);
    app.click_each(&["Menu", "Title screen", "Continue"]);
    assert!(!app.has_dialog() && column(&app) == 1);
}

#[test]
fn each_page_is_read_over_the_map_as_it_was_when_it_was_said() {
    let (mut app, _home) =
        beside_hermit(r#"Say(text: "Begone."), MoveHero((1, 1)), Say(text: "Stay."), MoveHero((0, 0))"#);
    let shown_cell = |app: &Headless| {
        let pos = app.resource::<Scene>().state.pos;
        (pos.row, pos.col)
    };
    for (key, cell) in [(KeyCode::KeyD, (0, 1)), (KeyCode::Enter, (1, 1)), (KeyCode::Enter, (0, 0))] {
        app.press(&[key]);
        assert_eq!(shown_cell(&app), cell);
    }
}

#[test]
fn next_goes_through_a_long_page_before_it_closes() {
    let (mut app, _home) = beside_hermit(&format!(r#"Say(text: "{}")"#, "A line.\\n".repeat(25)));
    app.press(&[KeyCode::KeyD, KeyCode::Enter]);
    assert!(app.shows_dialog::<Talk>());
    app.press(&[KeyCode::Enter]);
    assert!(!app.has_dialog());
}

#[test]
fn a_fatal_event_offers_undo_and_a_runaway_is_explained() {
    let (mut app, _home) = beside_hermit(r#"Lose("The trap")"#);
    app.press(&[KeyCode::KeyD]);
    assert!(app.shows_dialog::<Defeat>());
    app.click("Undo");
    assert!(!app.has_dialog() && !app.game().state().is_defeated());

    let (mut app, _home) = play(
        r#"(hero: (row: 0, col: 0), routines: { "again": [Call("again"), Give("gold", 1)] }, triggers: [(on: Step, do: [Call("again")])])"#,
        &["aay"],
    );
    app.press(&[KeyCode::KeyD]);
    assert!(column(&app) == 0 && toast(&app).contains("did not end"));
}

const ITEMS: &str = r#"(
    hero: (row: 1, col: 1),
    slots: ["hand"],
    options: (reach: true),
    legend: {
        "axe": Carried(name: "Axe", sprite: Pickaxe, aimed: true),
        "blade": Carried(name: "Blade", sprite: Sword, slot: "hand", bonus: (atk: 5)),
        "tonic": Carried(name: "Tonic", sprite: HolyWater, about: "Gives {2 * 25} HP"),
        'T': Terrain(solid: true, name: "Tree", sprite: Sage),
        'P': Item(hp: 5, sprite: Sword),
    },
    variables: { "axe": 2, "blade": 1, "tonic": 1 },
    triggers: [
        (on: Use, of: "axe", if: "is(ahead(1), 'T')", do: [Remove(["ahead(1)"])]),
        (on: Use, of: "tonic", do: [Give("hp", 50)]),
    ],
)"#;

#[test]
fn the_inventory_uses_and_equips_by_mouse_and_by_pad() {
    let (mut app, _home) = play(ITEMS, &["aaa aaa aay"]);
    app.press(&[KeyCode::KeyI]);
    app.click("Blade");
    assert!(app.shows_dialog::<Inventory>() && app.game().state().hero.atk == 15);
    app.click_each(&["Blade", "Tonic"]);
    let hero = app.game().state().hero;
    assert!(!app.has_dialog() && hero.atk == 10 && hero.hp == 1050);

    app.pad(&[Button::Start, Button::DPadDown, Button::South]);
    assert!(app.shows_dialog::<Inventory>());
    app.pad(&[Button::DPadDown, Button::South]);
    assert_eq!(app.game().state().hero.atk, 15);
}

#[test]
fn an_aimed_item_asks_for_a_direction_only_if_several_work() {
    let (mut app, _home) = play(ITEMS, &["aTa TaT aay"]);
    app.click("Axe");
    assert!(app.resource::<Viewing>().aim.is_some());
    app.press(&[KeyCode::Escape]);
    assert!(app.resource::<Viewing>().aim.is_none() && !app.has_dialog());
    app.click("Axe");
    click_cell(&mut app, Pos { floor: 0, row: 0, col: 1 });
    assert_eq!(app.game().route().last().unwrap().direction(), Some(Direction::Up));

    let (mut app, _home) = play(ITEMS, &["aaa Taa aay"]);
    app.click("Axe");
    assert_eq!(app.game().route().last().unwrap().direction(), Some(Direction::Left));
    app.click("Axe");
    assert!(app.game().route().len() == 1 && toast(&app).contains("Axe"));
}

#[test]
fn an_item_can_be_taken_from_beside() {
    let (mut app, _home) = play(ITEMS, &["aaa PaP aay"]);
    app.press(&[KeyCode::KeyV, KeyCode::KeyD, KeyCode::KeyV]);
    assert_eq!(app.game().route(), [Action::Reach(Direction::Right), Action::Reach(Direction::Left)]);
}

#[test]
fn flight_goes_by_the_floors_labels_and_says_why_it_is_refused() {
    let manifest = r#"(
        hero: (row: 0, col: 0),
        legend: { "wand": Carried(name: "Wand", sprite: Sword, kept: true, powers: [Flight]) },
        variables: { "wand": 1 },
        options: (flight_if: "near('stairs')"),
        floors: { 1: (label: "B1"), 2: (label: "G") },
    )"#;
    let (mut app, _home) = play(manifest, &["aiaaa", "ajaay"]);
    app.press(&[KeyCode::KeyD, KeyCode::KeyD, KeyCode::KeyD]);
    app.click_each(&["Wand", "Floor B1"]);
    assert!(app.shows_dialog::<Floors>() && toast(&app) == "You cannot fly from here");
    app.press(&[KeyCode::Escape, KeyCode::KeyA, KeyCode::KeyG, KeyCode::ArrowLeft, KeyCode::Enter]);
    assert!(!app.has_dialog());
    assert_eq!(app.game().route().last(), Some(&Action::Fly(0)));
}

#[test]
fn the_lamp_judges_an_approximate_tower_with_events_and_says_that_it_is_approximate() {
    let manifest = r#"(
        hero: (row: 0, col: 0),
        options: (stay_put: true),
        skipped: [(where: "floors/one.js", what: (en: "A script is left out."))],
    )"#;
    let (mut app, _home) = play(manifest, &["aay"]);
    app.wait_until(|app| app.resource::<Lamp>().verdict() == Some(Verdict::Winnable));
    app.click("Approximate: 1 skipped");
    assert!(app.shows_dialog::<SkippedList>() && app.shows("A script is left out."));
}

fn drop_project(app: &mut Headless, folder: &std::path::Path) {
    app.input(Input::Drop(folder.to_owned()));
    app.wait_until(|app| !app.shows_dialog::<Importing>());
}

#[test]
fn a_dropped_project_is_imported_beside_the_players_edits_and_plays_its_replays() {
    let home = tempdir().unwrap();
    let source = tempdir().unwrap();
    let mut project = Project::new(json!([[0, KEY, 0]]));
    project.floors[0]["events"] = json!({ "2,0": [{ "type": "noSuchCommand" }] });
    project.write(source.path());
    let towers = || fs::read_dir(home.path().join("towers")).unwrap().map(|entry| entry.unwrap().path());

    let mut app = Headless::new(home.path());
    drop_project(&mut app, source.path());
    assert!(app.shows_dialog::<SkippedList>());
    app.press(&[KeyCode::Enter]);
    assert_eq!(app.game().tower().name(Language::English), "Cellar");
    drop_project(&mut app, source.path());
    assert_eq!(towers().count(), 1);

    let manifest = towers().next().unwrap().join("tower.ron");
    let edited = fs::read_to_string(&manifest).unwrap().replace("Cellar", "Attic");
    fs::write(&manifest, &edited).unwrap();
    drop_project(&mut app, source.path());
    app.press(&[KeyCode::Enter]);
    assert_eq!(towers().count(), 2);
    assert_eq!(fs::read_to_string(&manifest).unwrap(), edited);

    let replay = source.path().join("game.h5route");
    fs::write(&replay, mota::recording("R", "")).unwrap();
    app.input(Input::Drop(replay));
    assert_eq!(app.resource::<Replay>().length(), 1);

    fs::write(source.path().join("items.js"), "var items = {").unwrap();
    drop_project(&mut app, source.path());
    assert!(app.shows_dialog::<Notice>());
}
