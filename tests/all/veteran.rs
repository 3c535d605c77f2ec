//! The coach's dialogs and a veteran's tools, through the interface.

use bevy::prelude::{KeyCode, Vec2};
use gilrs::Button;
use magic_tower::app::play::advice::hints::Hints;
use magic_tower::app::play::advice::lamp::Lamp;
use magic_tower::app::play::board::layout::Layout;
use magic_tower::app::play::dialogs::cell::CellPage;
use magic_tower::app::play::dialogs::monster_table::MonsterTable;
use magic_tower::app::play::dialogs::way_back::WayBack;
use magic_tower::app::play::game::Viewing;
use magic_tower::app::play::profile::Profile;
use magic_tower::app::play::session::OpenTower;
use magic_tower::app::shell::dialogs::stack;
use magic_tower::app::shell::input::Input;
use magic_tower::app::shell::notes::Toast;
use magic_tower::app::shell::persisted::Persisted;
use magic_tower::app::shell::window::Canvas;
use magic_tower::text::{Describe, Language};
use magic_tower::tower::definition::Pos;
use magic_tower::tower::history::{CellNote, Mark};
use magic_tower::tower::monster_table::Figure;
use magic_tower::tower::records::Records;

use crate::app::{column, corridor, playing};
use crate::support::headless::Headless;
use crate::support::towers;

fn wait_for_the_coach(app: &mut Headless) {
    app.wait_until(|app| app.resource::<Lamp>().outlook().is_some_and(|outlook| outlook.is_final));
}

fn forecast(app: &mut Headless) -> Option<u64> {
    wait_for_the_coach(app);
    app.resource::<Lamp>().outlook()?.forecast.map(|forecast| forecast.hp)
}

fn toast(app: &Headless) -> String {
    app.resource::<Toast>().note.as_ref().map(|note| note.describe(Language::English)).unwrap_or_default()
}

fn shown_floor(app: &Headless) -> u16 {
    app.resource::<Viewing>().floor(app.game())
}

#[test]
fn the_forecast_falls_with_a_needless_fight_and_the_review_offers_a_better_move() {
    let (mut app, home) = corridor(&["aacacay"]);
    assert_eq!(forecast(&mut app), Some(950));
    app.press(&[KeyCode::KeyA]);
    assert_eq!(forecast(&mut app), Some(900));
    app.press(&[KeyCode::KeyD; 4]);
    app.click("Review");
    app.wait_until(|app| app.shows("Better: Green slime (floor 1, row 0, column 4)."));
    assert!(!app.game().hinted());
    app.click("Go back and try it");
    assert_eq!((column(&app), app.game().hinted()), (3, true));
    assert!(app.resource::<Hints>().shown.is_some());
    app.press(&[KeyCode::KeyD; 3]);
    let record = Records::new(home.path()).of(app.game().tower()).unwrap();
    assert_eq!((record.unaided, record.aided), (Some(900), Some(950)));
}

#[test]
fn a_review_in_mid_game_gives_no_hint_until_it_is_asked_to() {
    let (mut app, _home) = corridor(&["aacacay"]);
    let better = "Better: Green slime (floor 1, row 0, column 4).";
    app.press(&[KeyCode::KeyA, KeyCode::KeyU]);
    app.wait_until(|app| app.shows("Show better moves, which counts as a hint"));
    assert!(!app.game().hinted() && !app.shows(better));
    app.click("Show better moves, which counts as a hint");
    app.wait_until(|app| app.shows(better));
    assert!(app.game().hinted());
}

#[test]
fn the_way_back_offers_the_last_win_and_the_last_gold() {
    let (mut app, home) = playing(towers::tower("(hero: (row: 0, col: 3, hp: 140))", &["accacy"]));
    app.wait(2, std::time::Duration::from_millis(400));
    app.wait_until(|app| Records::new(home.path()).of(app.game().tower()).unwrap().par.is_some());
    app.wait_until(|app| app.resource::<magic_tower::app::play::advice::par::TowerPar>().hp().is_some());
    for (offer, expected) in
        [("To the last position that can be won", 2), ("To the last position that could reach your aim: Gold", 3)]
    {
        app.press(&[KeyCode::KeyR, KeyCode::KeyA, KeyCode::KeyA, KeyCode::KeyB]);
        app.wait_until(Headless::shows_dialog::<WayBack>);
        app.click(offer);
        assert_eq!(column(&app), expected);
    }
}

#[test]
fn collect_says_what_it_leaves_and_takes_it_with_shift() {
    let manifest = "(hero: (row: 0, col: 2), legend: {'V': Monster(hp: 1, atk: 0, def: 0, abilities: [Vampire(50)])})";
    let (mut app, _home) = playing(towers::tower(manifest, &["aoaVay"]));
    app.press(&[KeyCode::KeyC]);
    assert!(toast(&app).starts_with("Left 1 item for later"), "{}", toast(&app));
    assert_eq!(app.game().state().hero.hp, 1000);
    app.chord(&[KeyCode::ShiftLeft], KeyCode::KeyC, "C");
    assert_eq!(app.game().state().hero.hp, 1050);
}

#[test]
fn free_monsters_are_cleared_only_if_that_is_set_and_undo_as_one() {
    let (mut app, _home) = playing(towers::tower("(hero: (row: 0, col: 0, atk: 70))", &["acocozy"]));
    app.press(&[KeyCode::KeyC]);
    assert_eq!(column(&app), 0);
    app.world().resource_mut::<Persisted<Profile>>().change(|profile| profile.clear_monsters = true);
    app.press(&[KeyCode::KeyC]);
    assert_eq!((column(&app), app.game().state().hero.hp), (4, 1100));
    app.press(&[KeyCode::KeyZ]);
    assert_eq!(column(&app), 0);
}

#[test]
fn several_purchases_from_afar_are_one_action_that_ends_where_it_began() {
    let manifest = "(hero: (row: 0, col: 3, gold: 70), legend: {'k': Shop(price: 20, atk: 2)})";
    let (mut app, _home) = playing(towers::tower(manifest, &["kaaacy"]));
    app.press(&[KeyCode::KeyJ]);
    app.click_each(&["+", "+", "+2 ATK for 20 gold"]);
    let hero = app.game().state().hero;
    assert_eq!((hero.atk, hero.gold, column(&app)), (16, 10, 3));
    app.click("+2 ATK for 20 gold");
    assert_eq!(app.game().state().hero, hero);
    app.press(&[KeyCode::Escape, KeyCode::KeyZ]);
    assert_eq!(app.game().route(), []);
}

#[test]
fn a_cell_is_marked_by_gamepad_and_written_on_by_mouse_and_both_outlast_a_restart() {
    let (mut app, _home) = corridor(&["aacacay"]);
    let tower = app.game().tower().clone();
    let at = Pos { floor: 0, row: 0, col: 2 };
    app.pad(&[Button::Start]);
    app.click("Point at a cell");
    app.pad(&[Button::DPadLeft, Button::South]);
    assert!(app.shows_dialog::<CellPage>());
    app.click("× Avoid");
    app.pad(&[Button::East, Button::East]);

    let centre = Layout::new(&Canvas::default(), &tower, 0).grid.centre(at);
    app.input(Input::SideClick(Vec2::new(centre.x, centre.y)));
    app.fill("Write anything here", "no need");
    app.click("OK");
    assert_eq!((app.game().route(), app.game().hinted()), (vec![], false));
    app.press(&[KeyCode::KeyR]);
    app.request(OpenTower(tower));
    app.settle();
    let note = CellNote { mark: Some(Mark::Avoid), text: Some("no need".into()) };
    assert_eq!(app.game().tree().notes().get(at), Some(&note));

    app.press(&[KeyCode::KeyK, KeyCode::KeyA, KeyCode::Enter]);
    app.click("Ask the coach");
    assert!(app.game().hinted());
}

#[test]
fn any_floor_can_be_studied_but_a_secret_one_and_a_restart_forgets_none() {
    let manifest = "(hero: (row: 0, col: 0), floors: {2: (secret: true)})";
    let (mut app, _home) = playing(towers::tower(manifest, &["ai", "ji", "jy"]));
    app.press(&[KeyCode::KeyE]);
    assert_eq!(shown_floor(&app), 2);
    app.press(&[KeyCode::KeyD, KeyCode::KeyR, KeyCode::KeyE]);
    assert_eq!((shown_floor(&app), app.game().state().pos.floor), (1, 0));
}

#[test]
fn the_monster_table_sorts_and_supposes() {
    let (mut app, _home) = corridor(&["cdaaay"]);
    let losses = |app: &mut Headless| {
        let table = stack::top(app.world()).unwrap().get::<MonsterTable>().unwrap();
        table.rows().into_iter().map(|(_, figures)| figures[5]).collect::<Vec<_>>()
    };
    app.press(&[KeyCode::KeyN]);
    assert_eq!(losses(&mut app), [Figure::Loss(50), Figure::Loss(160)]);
    app.click_each(&["Loss", "Loss"]);
    assert_eq!(losses(&mut app), [Figure::Loss(160), Figure::Loss(50)]);
    app.fill("DEF +", "4");
    assert_eq!(losses(&mut app)[1], Figure::Loss(30));
    app.click("Loss by DEF");
    assert_eq!(losses(&mut app)[1], Figure::Loss(5));
}

#[test]
fn a_replay_skips_by_decision_and_to_floors_and_bosses() {
    let manifest = "(hero: (row: 0, col: 0), legend: {'B': Monster(hp: 1, atk: 0, def: 0, boss: true)})";
    let (mut app, _home) = playing(towers::tower(manifest, &["aacai", "jaaBy"]));
    app.press(&[KeyCode::KeyD; 7]);
    app.press(&[KeyCode::KeyP]);
    let keys = [KeyCode::KeyY, KeyCode::KeyE, KeyCode::KeyE, KeyCode::KeyY, KeyCode::KeyZ, KeyCode::KeyQ];
    let stops = keys.map(|key| {
        app.press(&[key]);
        app.game().route().len()
    });
    assert_eq!(stops, [2, 4, 6, 7, 2, 0]);
}

#[test]
fn a_shop_made_of_events_sells_from_afar_once_it_has_been_answered() {
    let manifest = r#"(
        hero: (row: 0, col: 1, gold: 50),
        legend: { 'A': Terrain(solid: true, name: "Altar") },
        floors: { 1: (triggers: [(on: Bump, of: 'A', do: [While(if: "true", do: [Ask(choices: [
            (text: "Strength", if: "gold >= 20", do: [Take("gold", 20), Give("atk", 1)]),
            (text: "Leave", cancels: true, do: [Break(1)]),
        ])])])]) },
    )"#;
    let (mut app, _home) = playing(towers::tower(manifest, &["Aaaaay"]));
    app.press(&[KeyCode::KeyJ]);
    assert!(!app.shows("Strength"));
    app.press(&[KeyCode::Escape, KeyCode::KeyA]);
    app.press(&[KeyCode::Escape]);
    app.press(&[KeyCode::KeyD, KeyCode::KeyD, KeyCode::KeyJ]);
    app.click_each(&["+", "Strength"]);
    let state = app.game().state();
    assert_eq!((state.hero.atk, state.hero.gold, state.pos.col, state.is_asked()), (12, 10, 3, false));
    app.press(&[KeyCode::Escape, KeyCode::KeyZ]);
    assert_eq!((app.game().state().hero.gold, column(&app)), (50, 3));
}

#[test]
fn in_a_tower_with_events_hidden_stairs_hide_what_lies_beyond() {
    let manifest = "(hero: (row: 0, col: 0), floors: {2: (hidden: [(0, 1)])})";
    let (mut app, _home) = playing(towers::tower(manifest, &["ai", "ji", "jy"]));
    app.press(&[KeyCode::KeyE, KeyCode::KeyE]);
    assert_eq!(shown_floor(&app), 1);
}
