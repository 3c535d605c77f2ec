//! Playing a tower through the real interface, without a window.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use gilrs::{Axis, Button};
use magic_tower::app::play::advice::hints::Hints;
use magic_tower::app::play::advice::hints::WatchSolver;
use magic_tower::app::play::advice::lamp::Lamp;
use magic_tower::app::play::board::layout::Layout;
use magic_tower::app::play::dialogs::defeat::Defeat;
use magic_tower::app::play::dialogs::help::Help;
use magic_tower::app::play::dialogs::risk::RiskQuestion;
use magic_tower::app::play::dialogs::shop::Shop;
use magic_tower::app::play::dialogs::speech::Talk;
use magic_tower::app::play::dialogs::victory::Victory;
use magic_tower::app::play::fight_playback::FightPlayback;
use magic_tower::app::play::game::Viewing;
use magic_tower::app::play::replay::ImportRoute;
use magic_tower::app::play::replay::Replay;
use magic_tower::app::play::replay::Transport;
use magic_tower::app::play::session::OpenTower;
use magic_tower::app::play::walking::Act;
use magic_tower::app::shell::dialogs::messages::Notice;
use magic_tower::app::shell::gamepad::{Gamepads, PadEvent};
use magic_tower::app::shell::input::Input;
use magic_tower::app::shell::window::Canvas;
use magic_tower::app::title::catalogue::Catalogue;
use magic_tower::tower::coach::Verdict;
use magic_tower::tower::definition::{Builtin, Pos, Tool, Tower};
use magic_tower::tower::history::{SlotKind, Slots, route};
use tempfile::{TempDir, tempdir};

use crate::support::headless::Headless;
use crate::support::{moves, towers};

pub fn playing(tower: Arc<Tower>) -> (Headless, TempDir) {
    let home = tempdir().unwrap();
    let mut app = Headless::new(home.path());
    app.request(OpenTower(tower));
    app.settle();
    (app, home)
}

pub fn corridor(floors: &[&str]) -> (Headless, TempDir) {
    playing(towers::tower("(hero: (row: 0, col: 3, yellow_keys: 1))", floors))
}

pub fn column(app: &Headless) -> u8 {
    app.game().state().pos.col
}

pub fn click_cell(app: &mut Headless, cell: Pos) {
    let centre = Layout::new(&Canvas::default(), app.game().tower(), cell.floor).grid.centre(cell);
    app.input(Input::Click(Vec2::new(centre.x, centre.y)));
}

#[test]
fn no_key_is_dropped_even_when_they_come_before_their_screen() {
    let home = tempdir().unwrap();
    let mut app = Headless::new(home.path());
    let to_and_fro = [KeyCode::KeyA, KeyCode::ArrowRight].repeat(500);
    app.press(&[&[KeyCode::Enter], &to_and_fro[..], &[KeyCode::Escape, KeyCode::Escape, KeyCode::KeyW]].concat());
    assert_eq!(app.game().route(), moves(&format!("{}w", "ad".repeat(500))));
}

#[test]
fn the_toolbars_buttons_do_what_they_say_and_never_keep_the_keyboard() {
    let (mut app, _home) = corridor(&["aaaaocay"]);
    app.press(&[KeyCode::KeyD; 2]);
    for (button, expected) in
        [("Save", 5), ("Undo", 4), ("Undo", 3), ("Redo", 4), ("Load", 5), ("Restart", 3), ("Undo", 5)]
    {
        app.click(button);
        assert_eq!(column(&app), expected, "{button}");
    }
    app.press(&[KeyCode::Space, KeyCode::KeyD]);
    assert_eq!(column(&app), 6);
    app.click("Help");
    assert!(app.shows_dialog::<Help>());
    app.click("Close");
    app.click("Menu");
    app.click("Title screen");
    app.click("Continue");
    assert_eq!(column(&app), 6);
}

#[test]
fn a_click_fights_only_what_was_clicked_and_undoes_as_one() {
    let (mut app, _home) = corridor(&["aaaaoaccy"]);
    let cell = |col| Pos { floor: 0, row: 0, col };
    click_cell(&mut app, cell(7));
    assert_eq!(column(&app), 3);
    click_cell(&mut app, cell(6));
    assert_eq!((column(&app), app.game().state().hero.hp), (6, 1000));
    app.press(&[KeyCode::KeyZ]);
    assert_eq!(column(&app), 3);
}

#[test]
fn a_click_on_a_browsed_floor_travels_there() {
    let (mut app, _home) = corridor(&["oaaai", "jaay"]);
    app.press(&[KeyCode::KeyD, KeyCode::KeyD]);
    app.click("Floors");
    app.click("Floor 1");
    assert!(app.resource::<Viewing>().is_browsing(app.game()));
    click_cell(&mut app, Pos { floor: 0, row: 0, col: 0 });
    assert_eq!((app.game().state().pos.floor, app.game().state().hero.hp), (0, 1050));
}

#[test]
fn overwriting_and_deleting_a_save_ask_first() {
    let (mut app, home) = corridor(&["aaaaaay"]);
    let named = || {
        Slots::new(home.path())
            .all()
            .into_iter()
            .find(|slot| slot.kind == SlotKind::Named)
            .map(|slot| slot.read().unwrap().game.route().len())
    };
    app.press(&[KeyCode::KeyL]);
    app.click_each(&["Save in a new slot", "OK"]);
    assert_eq!(named(), Some(0));
    app.click_each(&["Overwrite", "Cancel", "Delete", "Cancel"]);
    assert_eq!(named(), Some(0));
    app.click_each(&["Delete", "Delete"]);
    assert_eq!(named(), None);
}

#[test]
fn a_gamepad_alone_gets_from_the_title_through_the_menus() {
    let home = tempdir().unwrap();
    let mut app = Headless::new(home.path());
    app.pad(&[Button::South, Button::DPadUp, Button::DPadUp, Button::LeftTrigger]);
    for lean in [-0.7, -0.9, -0.5, -0.7, 0.0] {
        app.resource::<Gamepads>().sender.send(PadEvent::Stick(Axis::LeftStickX, lean)).unwrap();
    }
    app.settle();
    assert_eq!(app.game().route(), moves("wa"));
    app.pad(&[Button::Start, Button::DPadDown, Button::DPadDown, Button::South, Button::South, Button::South]);
    assert!(Slots::new(home.path()).all().iter().any(|slot| slot.kind == SlotKind::Named));
    app.pad(&[Button::East, Button::East, Button::Select, Button::DPadUp, Button::South]);
    assert_eq!(app.game().route(), moves("ww"));
}

#[test]
fn a_dropped_folder_opens_and_an_exported_route_plays_back() {
    let (mut app, home) = playing(towers::classic());
    let folder = home.path().join("mine");
    std::fs::create_dir_all(folder.join("map")).unwrap();
    std::fs::write(folder.join("map/1.txt"), "aocay").unwrap();
    let drop = |app: &mut Headless, path_buf| {
        app.world().write_message(WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf,
        }));
        app.settle();
    };
    drop(&mut app, folder.clone());
    assert!(app.shows_dialog::<Notice>());
    std::fs::write(folder.join("tower.ron"), "(hero: (row: 0, col: 0))").unwrap();
    drop(&mut app, folder);
    app.press(&[KeyCode::KeyD; 4]);
    app.click_each(&["Export route", "Play again"]);

    drop(&mut app, magic_tower::platform::storage::entries(&route::folder(home.path())).next().unwrap());
    assert_eq!(app.resource::<Replay>().length(), 4);
    app.click_each(&["▶", "▶", "▶", "◀", "Play from here"]);
    assert_eq!((column(&app), app.world().contains_resource::<Replay>()), (2, false));
}

#[test]
fn the_lamp_sees_a_lost_game_and_leads_back() {
    let (mut app, _home) = corridor(&["aosacsy"]);
    app.wait_until(|app| app.resource::<Lamp>().verdict() == Some(Verdict::Winnable));
    app.press(&[KeyCode::KeyA; 3]);
    app.wait_until(|app| app.resource::<Lamp>().outlook().is_some_and(|outlook| outlook.last_winnable.is_some()));
    assert_eq!(app.resource::<Lamp>().verdict(), Some(Verdict::Lost));
    app.click("Back to winnable");
    assert_eq!(column(&app), 3);
}

#[test]
fn hints_come_in_grades_and_the_solver_can_finish_as_a_replay() {
    let (mut app, _home) = corridor(&["aosacsy"]);
    app.click("Hint");
    app.wait_until(|app| app.resource::<Hints>().shown.is_some());
    app.click("Where, and why");
    assert_eq!((column(&app), app.game().hinted()), (3, true));
    app.click("Play it for me");
    assert_eq!((column(&app), &app.resource::<Hints>().shown), (4, &None));
    app.request(WatchSolver);
    app.wait_until(|app| app.shows("Pause"));
    assert_eq!(app.resource::<Replay>().length(), 3);
    app.click("Leave");
    assert_eq!(column(&app), 4);
}

#[test]
fn a_rescue_found_in_a_replay_is_not_used_in_the_players_own_game() {
    let (mut app, home) = corridor(&["aosacsy"]);
    std::fs::write(home.path().join("lost.txt"), "dadaa").unwrap();
    app.request(ImportRoute(home.path().join("lost.txt")));
    app.request(Transport::Seek(5));
    app.wait_until(|app| app.resource::<Lamp>().outlook().is_some_and(|outlook| outlook.last_winnable.is_some()));
    app.press(&[KeyCode::Escape, KeyCode::KeyB]);
    assert_eq!(app.game().route(), []);
}

#[test]
fn the_title_offers_each_built_in_tower_with_its_par_and_the_players_best() {
    let home = tempdir().unwrap();
    let mut app = Headless::new(home.path());
    assert!(
        app.resource::<Catalogue>()
            .towers
            .iter()
            .all(|offer| offer.par.as_ref().unwrap().hp.is_some() && offer.wins.is_empty())
    );
    app.click("The Spire");
    for action in moves(Builtin::Spire.par_route()) {
        app.request(Act(action));
    }
    app.settle();
    assert!(app.shows_dialog::<Talk>(), "the last words come before the victory screen");
    app.press(&[KeyCode::Escape]);
    assert!(app.shows_dialog::<Victory>());
    app.click("Title screen");
    let spire = &app.resource::<Catalogue>().towers[1];
    assert_eq!(spire.wins.first().map(|best| best.hp), spire.par.as_ref().unwrap().hp);
}

#[test]
fn a_tool_is_aimed_by_key_or_by_click_and_can_be_put_away() {
    let manifest = "(hero: (row: 1, col: 1, pickaxes: 1, bombs: 1, holy_water: 1))";
    let (mut app, _home) = playing(towers::tower(manifest, &["bbbbbbb babaazy bbbbbbb"]));
    app.press(&[KeyCode::Digit1, KeyCode::Escape, KeyCode::KeyD]);
    assert_eq!((app.game().route(), !app.has_dialog()), (vec![], true));
    app.press(&[KeyCode::Digit1, KeyCode::KeyD]);
    app.click("Bomb");
    click_cell(&mut app, Pos { floor: 0, row: 1, col: 5 });
    app.press(&[KeyCode::Digit3]);
    assert_eq!(app.game().route(), moves("[pickaxe d]ddd[bomb d][drink]"));
    app.press(&[KeyCode::KeyZ; 2]);
    assert_eq!((column(&app), app.game().state().hero.tools[Tool::with_command("bomb").unwrap()]), (1, 1));
}

#[test]
fn people_talk_a_page_at_a_time_and_a_merchants_list_stays_open() {
    let manifest = r#"(hero: (row: 0, col: 1, gold: 4), legend: {
        '1': Sage(says: [(en: "One"), (en: "Two"), (en: "Three")]),
        'M': Merchant(wares: [(price: 9, gives: (hp: 1)), (price: 1, rise: Double, gives: (atk: 5))])})"#;
    let (mut app, _home) = playing(towers::tower(manifest, &["1aaMy"]));
    app.press(&[KeyCode::KeyA, KeyCode::KeyA, KeyCode::Enter]);
    assert!(app.shows("Two"));
    app.press(&[KeyCode::Escape, KeyCode::KeyA]);
    assert!(app.shows("One"));
    app.click("Skip");
    click_cell(&mut app, Pos { floor: 0, row: 0, col: 3 });
    app.click_each(&["+5 ATK for 1 gold", "+5 ATK for 2 gold", "+5 ATK for 4 gold"]);
    assert_eq!((app.game().state().hero.atk, app.shows_dialog::<Shop>()), (20, true));
}

#[test]
fn a_fight_that_could_kill_is_asked_about_watched_and_can_be_taken_back() {
    let (mut app, _home) = playing(towers::tower("(rules: Fate(), hero: (hp: 60, row: 0, col: 0))", &["aaggy"]));
    click_cell(&mut app, Pos { floor: 0, row: 0, col: 2 });
    assert!(app.shows_dialog::<RiskQuestion>());
    app.press(&[KeyCode::Enter]);
    assert_eq!((column(&app), app.game().state().hero.hp), (1, 60));
    app.press(&[KeyCode::KeyD]);
    app.click("Fight");
    assert!(app.resource::<FightPlayback>().is_running() && !app.has_dialog());
    app.press(&[KeyCode::Enter]);
    assert!(app.game().state().is_defeated() && app.shows_dialog::<Defeat>());
    app.press(&[KeyCode::KeyZ]);
    assert_eq!((app.game().state().hero.hp, !app.has_dialog()), (60, true));
    app.wait_until(|app| app.resource::<Lamp>().verdict() == Some(Verdict::UpToChance));
}
