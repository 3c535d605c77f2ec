//! One press is one action: with held keys, chords, other layouts, double clicks and a window in the background.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui::Pos2;
use gilrs::Button;
use magic_tower::app::play::board::layout::Layout;
use magic_tower::app::play::dialogs::risk::RiskQuestion;
use magic_tower::app::play::fight_playback::FightPlayback;
use magic_tower::app::shell::window::{self, Canvas};
use magic_tower::tower::definition::Pos;
use magic_tower::tower::history::{SlotKind, Slots};
use tempfile::tempdir;

use crate::app::{column, corridor, playing};
use crate::support::headless::Headless;
use crate::support::{moves, towers};

const FRAME: Duration = Duration::from_millis(10);

fn point_of(app: &Headless, col: u8) -> Pos2 {
    let cell = Pos { floor: app.game().state().pos.floor, row: 0, col };
    Layout::new(&Canvas::default(), app.game().tower(), cell.floor).grid.centre(cell)
}

#[test]
fn a_held_key_repeats_only_after_its_delay_and_once_in_a_slow_frame() {
    let (mut app, _home) = corridor(&["aaaaaaaaaaaaaaaay"]);
    app.key(KeyCode::KeyD, ButtonState::Pressed);
    app.wait(1, Duration::from_secs(16));
    app.wait(20, FRAME);
    assert_eq!(column(&app), 4);
    app.wait(20, FRAME);
    assert_eq!(column(&app), 6);
    app.wait(1, Duration::from_secs(5));
    assert_eq!(column(&app), 7);
    app.key(KeyCode::KeyD, ButtonState::Released);
    app.wait(3, Duration::from_secs(5));
    assert_eq!(column(&app), 7);
}

#[test]
fn a_key_that_is_held_from_walking_does_not_answer_a_question() {
    let (mut app, _home) = playing(towers::tower("(rules: Fate(), hero: (hp: 60, row: 0, col: 0))", &["aaggy"]));
    app.key(KeyCode::KeyD, ButtonState::Pressed);
    app.wait(100, FRAME);
    assert!(app.shows_dialog::<RiskQuestion>());
    app.press(&[KeyCode::Enter]);
    app.wait(100, FRAME);
    assert_eq!((column(&app), app.game().state().hero.hp, !app.has_dialog()), (1, 60, true));
}

#[test]
fn shortcuts_go_by_their_letter_and_unknown_chords_do_nothing() {
    use KeyCode::{AltLeft, ControlLeft, KeyD, KeyY, KeyZ, ShiftLeft, Slash, SuperLeft};
    let (mut app, _home) = corridor(&["aaaaooooy"]);
    app.press(&[KeyD, KeyD]);
    let chords: [(&str, &[KeyCode], KeyCode, &str, u8); 9] = [
        ("German Ctrl+Z", &[ControlLeft], KeyY, "z", 4),
        ("German Ctrl+Y", &[ControlLeft], KeyZ, "y", 5),
        ("Russian Ctrl+Z", &[ControlLeft], KeyZ, "я", 4),
        ("Ctrl+Shift+Z", &[ControlLeft, ShiftLeft], KeyZ, "Z", 5),
        ("Dvorak Ctrl+;", &[ControlLeft], KeyZ, ";", 5),
        ("Dvorak Cmd+Z", &[SuperLeft], Slash, "z", 4),
        ("Alt+Z", &[AltLeft], KeyZ, "z", 4),
        ("AltGr+Z", &[ControlLeft, AltLeft], KeyZ, "z", 4),
        ("Ctrl+D", &[ControlLeft], KeyD, "d", 4),
    ];
    for (name, modifiers, code, letter, expected) in chords {
        app.chord(modifiers, code, letter);
        assert_eq!(column(&app), expected, "{name}");
    }
    app.key(AltLeft, ButtonState::Pressed);
    app.press(&[KeyCode::Enter, KeyCode::Space, KeyCode::Escape]);
    app.key(AltLeft, ButtonState::Released);
    assert_eq!((column(&app), !app.has_dialog()), (4, true));

    app.key_as(KeyCode::CapsLock, Key::Control, ButtonState::Pressed);
    app.press(&[KeyD]);
    assert_eq!(column(&app), 4, "Ctrl on Caps Lock");
}

#[test]
fn a_click_that_skips_a_fight_does_no_more() {
    let (mut app, _home) = playing(towers::tower("(rules: Fate(), hero: (row: 0, col: 2))", &["aaacay"]));
    app.click_at(point_of(&app, 3), 2);
    app.settle();
    assert!(app.resource::<FightPlayback>().is_running(), "a double click begins the fight, and does not skip it");
    app.click_at(point_of(&app, 0), 2);
    app.settle();
    assert_eq!((column(&app), app.resource::<FightPlayback>().is_running()), (3, false));
}

#[test]
fn the_second_half_of_a_double_click_never_lands_on_something_new() {
    let (mut app, _home) = corridor(&["aaaai", "jaaacy"]);
    app.click_at(point_of(&app, 4), 2);
    app.settle();
    assert_eq!(app.game().route(), moves("d"));

    app.click("Menu");
    app.click_at(app.centre("Resume"), 2);
    app.settle();
    assert_eq!(app.game().route(), moves("d"));

    let home = tempdir().unwrap();
    let mut app = Headless::new(home.path());
    app.click_at(app.centre("Classic tower"), 2);
    app.settle();
    assert_eq!(app.game().route(), []);
}

#[test]
fn a_button_or_a_shop_that_stays_the_same_can_be_clicked_quickly() {
    let (mut app, _home) = playing(towers::tower("(hero: (row: 0, col: 0, gold: 100))", &["aky"]));
    app.click_at(point_of(&app, 1), 3);
    app.settle();
    assert_eq!(app.game().state().hero.gold, 40);
    app.click_at(app.centre("Undo"), 2);
    app.settle();
    assert_eq!(app.game().state().hero.gold, 80);
}

#[test]
fn clicks_and_keys_in_one_frame_keep_their_order_through_dialogs() {
    let (mut app, home) = corridor(&["aaaaoooy"]);
    app.press(&[KeyCode::KeyD]);
    app.click_at(app.centre("Undo"), 1);
    app.press(&[KeyCode::KeyA]);
    assert_eq!(app.game().route(), moves("a"));

    app.tap(KeyCode::KeyL, Key::Character("l".into()));
    app.type_text("\nsaved words\n");
    app.settle();
    let named = Slots::new(home.path()).all().into_iter().find(|slot| slot.kind == SlotKind::Named);
    assert_eq!(named.unwrap().read().unwrap().name, "saved words");
}

#[test]
fn a_window_in_the_background_ignores_the_gamepad_and_the_click_that_brings_it_forward() {
    let (mut app, _home) = corridor(&["aaaaaaay"]);
    app.set_focus(false);
    app.pad(&[Button::DPadRight, Button::Start]);
    app.set_focus(true);
    app.click_at(point_of(&app, 0), 1);
    app.settle();
    assert_eq!(app.game().route(), []);
    app.pad(&[Button::DPadRight]);
    assert_eq!(app.game().route(), moves("d"));
}

#[test]
fn a_random_towers_floors_are_set_with_the_mouse() {
    let home = tempdir().unwrap();
    let mut app = Headless::new(home.path());
    app.click_each(&["Random tower", "−", "−", "−", "+", "Play"]);
    app.wait_until(|app| app.shows("Undo"));
    assert_eq!(app.game().tower().floors().len(), 3);
}

#[test]
fn the_first_window_leaves_room_for_a_title_bar_and_a_taskbar() {
    for (width, height, scale) in [(1920.0, 1200.0, 1.5), (1920.0, 1080.0, 1.25), (1366.0, 768.0, 1.0)] {
        let screen = Vec2::new(width, height) / scale;
        let place = window::first_place(screen).unwrap();
        assert!(place.min.min_element() >= 0.0 && place.max.x <= screen.x && place.max.y + 32.0 + 48.0 <= screen.y);
    }
    assert_eq!(window::first_place(Vec2::new(1920.0, 1080.0)).unwrap().size(), Vec2::new(1280.0, 800.0));
}
