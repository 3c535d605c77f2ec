//! The real window, driven as a player would. What happened is read from its autosave.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy_egui::egui::Pos2;
use egui_kittest::kittest::Queryable;
use magic_tower::app::play::board::layout::Layout;
use magic_tower::app::shell::window::Canvas;
use magic_tower::tower::definition::{Builtin, Pos};
use magic_tower::tower::history::{Game, SlotKind, Slots, route};
use magic_tower::tower::rules::{self, State};
use tempfile::tempdir;

use crate::support::desktop::{Desktop, wait_until};
use crate::support::headless::Headless;
use crate::support::{moves, process, towers, write_files};

fn stored(home: &Path, kind: SlotKind) -> Option<Game> {
    Slots::new(home).all().into_iter().find(|slot| slot.kind == kind).map(|slot| slot.read().unwrap().game)
}

/// A point in the classic tower's card, and these buttons during play.
fn places<const COUNT: usize>(labels: [&str; COUNT]) -> (Pos2, [Pos2; COUNT]) {
    let home = tempdir().unwrap();
    let mut app = Headless::new(home.path());
    let new_game = app.0.get_by_label("Classic tower").rect().right_bottom() - bevy_egui::egui::vec2(12.0, 12.0);
    app.click("Classic tower");
    (new_game, labels.map(|label| app.0.get_by_label(label).rect().center()))
}

fn centre(cell: Pos) -> Pos2 {
    Layout::new(&Canvas::default(), &towers::classic(), cell.floor).grid.centre(cell)
}

#[test]
fn the_classic_tower_is_won_by_keyboard_with_a_save_a_load_an_undo_and_a_kill() {
    let desktop = Desktop::start();
    let folder = tempdir().unwrap();
    let (_, [save, load, undo]) = places(["Save", "Load", "Undo"]);
    let home = folder.path();
    let keys = route::to_text(&moves(Builtin::Classic.par_route()));
    let reaches = |kind, length| {
        wait_until(&format!("{kind} has {length} moves"), || {
            stored(home, kind).is_some_and(|game| game.route() == moves(&keys[..length]))
        })
    };
    let launch = || {
        let game = desktop.launch(home, &["--tower", "classic"], centre(Pos { floor: 0, row: 0, col: 0 }));
        desktop.focus();
        game
    };
    let game = launch();
    desktop.xdotool(&["type", "--delay", "8", &keys[..300]]);
    desktop.click(save);
    reaches(SlotKind::Quick, 300);
    desktop.xdotool(&["type", "--delay", "1", &keys[300..900]]);
    reaches(SlotKind::Auto, 900);
    desktop.click(load);
    reaches(SlotKind::Auto, 300);

    drop(game);
    let _game = launch();
    desktop.click(undo);
    reaches(SlotKind::Auto, 900);
    desktop.xdotool(&["type", "--delay", "1", &keys[900..]]);
    reaches(SlotKind::Auto, keys.len());
    assert!(stored(home, SlotKind::Auto).unwrap().state().won);
}

#[test]
fn the_classic_tower_is_won_by_mouse_alone() {
    let desktop = Desktop::start();
    let home = tempdir().unwrap();
    let (new_game, []) = places([]);
    let _game = desktop.launch(home.path(), &[], new_game);
    desktop.focus();
    desktop.click(new_game);
    wait_until("the board is drawn", || desktop.pixel(centre(Pos { floor: 0, row: 0, col: 0 }))[0] > 0x50);
    let tower = towers::classic();
    let mut state = State::new(&tower);
    for action in moves(Builtin::Classic.par_route()) {
        match rules::step(&tower, &mut state, action).unwrap() {
            rules::Encounter::Movement(_) => {}
            met => desktop.click(centre(met.at())),
        }
    }
    wait_until("the game is won", || stored(home.path(), SlotKind::Auto).is_some_and(|game| game.state().won));
    assert_eq!(stored(home.path(), SlotKind::Auto).unwrap().state().hero, state.hero);
}

#[test]
fn with_no_graphics_adapter_it_says_so_and_points_to_the_terminal_game() {
    let desktop = Desktop::start();
    let home = tempdir().unwrap();
    let (code, message) = process::finish(desktop.command(home.path(), &[]).env("WGPU_BACKEND", "dx12"), "");
    assert_eq!(code, 1, "{message}");
    assert!(message.contains("no graphics adapter") && message.contains("magic-tower term"), "{message}");
}

/// The window rests after ten seconds, and its first frame after that has a long gap behind it.
#[test]
fn a_tap_after_a_rest_is_one_step_and_a_held_key_walks_on() {
    let desktop = Desktop::start();
    let folder = tempdir().unwrap();
    let home = folder.path();
    let floor = format!("{}y\n", "a".repeat(19)).repeat(20);
    write_files(&home.join("hall"), [("map/1.txt", floor.as_str()), ("tower.ron", "(hero: (row: 0, col: 0))")]);
    let _game = desktop.launch(home, &["--tower", "hall"], Pos2::new(640.0, 400.0));
    desktop.focus();
    let steps = || stored(home, SlotKind::Auto).map_or(0, |game| game.route().len());

    std::thread::sleep(Duration::from_secs(13));
    let pressed = Instant::now();
    desktop.xdotool(&["keydown", "d", "sleep", "0.12", "keyup", "d"]);
    // On a busy machine the key may really have been down for longer.
    let fair_repeats = pressed.elapsed().saturating_sub(Duration::from_millis(230)).as_millis().div_ceil(90);
    desktop.xdotool(&["key", "F5"]);
    wait_until("the game is saved", || stored(home, SlotKind::Quick).is_some());
    let tapped = stored(home, SlotKind::Quick).unwrap().route().len();
    assert!((1..=1 + fair_repeats as usize).contains(&tapped), "{tapped} steps");

    desktop.xdotool(&["keydown", "s"]);
    wait_until("the hero walks on", || steps() >= tapped + 5);
    desktop.xdotool(&["keyup", "s"]);
}
