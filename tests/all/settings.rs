//! Settings and keys: kept between runs, shared between running copies, and taken over from older versions.

use std::fs;
use std::path::Path;

use bevy::prelude::KeyCode;
use magic_tower::app::play::controls::Control;
use magic_tower::app::play::profile::{Coaching, PlayerAim, Profile};
use magic_tower::app::shell::notes::Toast;
use magic_tower::app::shell::persisted::Persisted;
use magic_tower::app::shell::settings::{Preferences, Settings};
use magic_tower::text::Language;
use magic_tower::tower::definition::Tool;
use tempfile::tempdir;

use crate::app::{column, corridor};
use crate::support::headless::Headless;
use crate::support::in_project;

fn after_restart(home: &Path) -> (Settings, Profile) {
    let app = Headless::new(home);
    (Settings::clone(&app.resource::<Preferences>().settings), Profile::clone(app.resource::<Persisted<Profile>>()))
}

/// What the stored files hold, both at first and once the program has written its own version over them.
fn opened(files: &[&str]) -> (Settings, Profile) {
    let home = tempdir().unwrap();
    for file in files {
        let stored = in_project("tests/stored").join(file);
        fs::copy(&stored, home.path().join(stored.file_name().unwrap())).unwrap();
    }
    let at_first = after_restart(home.path());
    Headless::new(home.path()).press(&[KeyCode::F11, KeyCode::F11]);
    assert!(fs::read_to_string(home.path().join("settings.ron")).unwrap().contains("version: 3"));
    assert_eq!(after_restart(home.path()), at_first);
    at_first
}

fn bomb() -> Control {
    Control::Tool(Tool::with_command("bomb").unwrap())
}

#[test]
fn version_1_settings_open_whole() {
    let (settings, profile) = opened(&["v1/settings.ron"]);
    assert_eq!(settings.language, Some(Language::Chinese));
    assert_eq!(settings.music_percent, 30);
    assert_eq!(profile.bindings.label(Control::Up), "I");
}

#[test]
fn version_2_settings_open_whole() {
    let (_, profile) = opened(&["v2/settings.ron"]);
    assert!(!profile.watch_fights);
    assert_eq!(profile.bindings.label(bomb()), "X");
}

#[test]
fn version_3_settings_open_whole_with_the_towers_own() {
    let (settings, profile) = opened(&["v3/settings.ron", "v1/play.ron"]);
    assert_eq!(settings.music_percent, 50);
    assert!(!profile.watch_fights);
    assert_eq!(profile.bindings.label(bomb()), "X");
}

#[test]
fn newer_controls_get_their_usual_keys_where_those_are_free() {
    let (_, profile) = opened(&["v1/settings.ron"]);
    assert_eq!([Control::Inventory, Control::Fly].map(|control| profile.bindings.label(control)), ["", "G"]);
    let (_, profile) = opened(&["v3/settings.ron", "v2/play.ron"]);
    assert_eq!(profile.bindings.label(Control::Inventory), "U");
}

#[test]
fn the_lamps_switch_becomes_the_coach_and_version_3_opens_whole() {
    assert_eq!(opened(&["v3/settings.ron", "v2/play.ron"]).1.coach, Coaching::Full);
    let (_, profile) = opened(&["v3/settings.ron", "v3/play.ron"]);
    assert_eq!((profile.coach, profile.aim, profile.show_criticals), (Coaching::Lamp, PlayerAim::Silver, true));

    let home = tempdir().unwrap();
    let old = fs::read_to_string(in_project("tests/stored/v2/play.ron")).unwrap();
    fs::write(home.path().join("play.ron"), old.replace("show_lamp: true", "show_lamp: false")).unwrap();
    assert_eq!(after_restart(home.path()).1.coach, Coaching::Off);
}

#[test]
fn rebound_keys_and_the_language_are_remembered() {
    let (mut app, home) = corridor(&["aaaaaay"]);
    app.click_each(&["Menu", "Settings", "Change keys", "D"]);
    app.press(&[KeyCode::KeyA, KeyCode::Escape]);
    app.click("简体中文");
    app.press(&[KeyCode::Escape, KeyCode::Escape, KeyCode::KeyA]);
    assert!(column(&app) == 4 && app.shows("撤销"));
    let (settings, profile) = after_restart(home.path());
    assert_eq!(settings.language, Some(Language::Chinese));
    assert_eq!(profile.bindings.label(Control::Right), "A");
    assert_eq!(profile.bindings.label(Control::Left), "D");
}

#[test]
fn two_running_copies_keep_each_others_settings() {
    let home = tempdir().unwrap();
    let mut one = Headless::new(home.path());
    let mut other = Headless::new(home.path());
    one.click("简体中文");
    other.press(&[KeyCode::F11]);
    assert_eq!(other.resource::<Preferences>().settings.language, None, "a running copy is not changed");
    let (settings, _) = after_restart(home.path());
    assert_eq!(settings.language, Some(Language::Chinese));
    assert!(settings.full_screen);
}

#[test]
fn old_settings_with_a_damaged_key_are_reported_and_kept() {
    let home = tempdir().unwrap();
    let damaged = fs::read_to_string(in_project("tests/stored/v2/settings.ron")).unwrap().replace("KeyX", "KeyXX");
    fs::write(home.path().join("settings.ron"), &damaged).unwrap();
    let mut app = Headless::new(home.path());
    assert!(app.resource::<Toast>().note.is_some());
    app.press(&[KeyCode::F11]);
    assert_eq!(fs::read_to_string(home.path().join("settings.ron.unreadable-1")).unwrap(), damaged);
}
