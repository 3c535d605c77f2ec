//! Blockfall through its screens.

use std::path::Path;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::prelude::*;
use gilrs::Button;
use magic_tower::app::blocks::{OfferTheme, Profile, Round, ThemeChoice};
use magic_tower::app::screen::Screen;
use magic_tower::app::shell::input::Input;
use magic_tower::app::shell::persisted::Persisted;
use magic_tower::blocks::{Difficulty, Game, Mode, Records};
use tempfile::tempdir;

use super::{UPRIGHT, prepare_clear};
use crate::support::headless::Headless;
use crate::support::{files_in, in_project};

const THEME: &str = "docs/examples/tower.fotp";

fn opened(home: &Path) -> Headless {
    let mut app = Headless::new(home);
    assert!(!app.world().contains_resource::<Persisted<Profile>>());
    app.click("Side games");
    app.click("Blockfall");
    app
}

fn profile(app: &Headless) -> &Profile {
    app.resource::<Persisted<Profile>>()
}

fn round(app: &Headless) -> &Round {
    app.resource()
}

fn game(app: &mut Headless) -> &mut Game {
    &mut app.world().resource_mut::<Round>().into_inner().game
}

fn write(app: &mut Headless, text: &str) {
    for letter in text.chars() {
        app.input(Input::Typed(letter));
    }
}

fn drop_theme(app: &mut Headless) {
    app.input(Input::Drop(in_project(THEME)));
}

#[test]
fn a_game_is_played_abandoned_and_remembered() {
    let home = tempdir().unwrap();
    let app = &mut opened(home.path());
    app.press(&[KeyCode::ArrowRight, KeyCode::Space]);
    assert_eq!(game(app).spawned, 1);
    prepare_clear(game(app), 2);
    app.key(KeyCode::Space, ButtonState::Pressed);
    app.step();
    assert_eq!(game(app).score, 8);
    write(app, "t");
    app.press(&[KeyCode::KeyP, KeyCode::KeyR, KeyCode::Enter]);
    app.press(&[KeyCode::Enter]);
    write(app, "t");
    app.press(&[KeyCode::Escape]);
    assert_eq!(*app.resource::<State<Screen>>().get(), Screen::Title);
    app.press(&[KeyCode::F1]);
    assert!(app.shows("Close"));

    let app = &opened(home.path());
    let profile = profile(app);
    assert_eq!((profile.records.normal, profile.shows_status, profile.theme), (8, true, ThemeChoice::Light));
}

#[test]
fn losing_focus_pauses_only_where_pause_is_allowed() {
    for (keys, rows) in [("e", 0), ("i", 5)] {
        let home = tempdir().unwrap();
        let app = &mut opened(home.path());
        write(app, keys);
        app.click("Start");
        app.input(Input::Blur);
        app.press(&[KeyCode::KeyK]);
        app.wait(10, Duration::from_millis(100));
        assert_eq!(game(app).falling.row, rows);
        app.press(&[KeyCode::KeyC]);
        assert_eq!((round(app).is_paused, round(app).game.held.is_some()), (false, rows > 0));
    }
}

#[test]
fn beyond_is_reached_and_played_with_a_gamepad() {
    use Button::{DPadDown, DPadLeft, DPadRight, DPadUp, South, Start};
    let home = tempdir().unwrap();
    let app = &mut opened(home.path());
    write(app, "challenge");
    app.pad(&[South, DPadUp, DPadUp, DPadDown, DPadDown, DPadLeft, DPadLeft, DPadRight, DPadRight]);
    app.pad(&[DPadDown; 10]);
    app.pad(&[South]);
    game(app).falling = UPRIGHT.at(0, 5);
    app.pad(&[DPadLeft, South, DPadDown, Start]);
    let Round { game, is_paused, .. } = round(app);
    assert_eq!(
        (game.mode, game.falling, *is_paused),
        (Mode { difficulty: Difficulty::Beyond, is_challenge: true }, UPRIGHT.turned().at(1, 4), false)
    );
}

#[test]
fn a_key_that_is_in_use_is_swapped() {
    let home = tempdir().unwrap();
    let app = &mut opened(home.path());
    for label in ["Settings", "Change keys", "C"] {
        app.click(label);
    }
    app.press(&[KeyCode::Space]);

    let app = &mut opened(home.path());
    app.click("Easy");
    app.press(&[KeyCode::Space]);
    assert!(game(app).held.is_some() && game(app).field.is_empty());
    app.press(&[KeyCode::KeyC]);
    assert!(!game(app).field.is_empty());
}

#[test]
fn a_dropped_theme_is_offered_and_a_bad_or_cancelled_one_changes_nothing() {
    let home = tempdir().unwrap();
    let app = &mut Headless::new(home.path());
    drop_theme(app);
    app.press(&[KeyCode::Escape]);
    app.input(Input::Drop(in_project("README.md")));
    app.click("OK");
    assert!(files_in(home.path()).is_empty());
    drop_theme(app);
    app.press(&[KeyCode::KeyX]);
    assert_eq!(profile(&opened(home.path())).palette().background, 0x141020);
}

#[test]
fn a_theme_dropped_during_a_round_is_offered_after_it() {
    let home = tempdir().unwrap();
    let app = &mut opened(home.path());
    app.click("Start");
    drop_theme(app);
    app.press(&[KeyCode::KeyC]);
    assert!(game(app).held.is_some() && !app.shows("Cancel"));

    app.press(&[KeyCode::Escape, KeyCode::Escape, KeyCode::Enter]);
    app.press(&[KeyCode::Enter]);
    assert!(app.shows("Cancel"));
    app.press(&[KeyCode::KeyX]);
    assert_eq!(profile(app).theme, ThemeChoice::Imported);
}

#[test]
fn any_key_closes_the_help_and_the_notice_of_a_bad_theme() {
    let home = tempdir().unwrap();
    let app = &mut Headless::new(home.path());
    app.request(OfferTheme(in_project("README.md")));
    app.settle();
    assert_eq!(*app.resource::<State<Screen>>().get(), Screen::Blocks);
    assert!(app.shows("OK"));
    app.press(&[KeyCode::KeyX]);
    assert!(!app.shows("OK"));

    app.press(&[KeyCode::F1]);
    assert!(app.shows("Close"));
    app.press(&[KeyCode::KeyX]);
    assert!(!app.shows("Close"));
}

#[test]
fn a_version_1_profile_opens_whole() {
    let home = tempdir().unwrap();
    std::fs::copy(in_project("tests/stored/v1/blockfall.ron"), home.path().join("blockfall.ron")).unwrap();
    let app = &mut opened(home.path());
    let profile = profile(app);
    assert_eq!((profile.records, profile.palette().background), (Records { normal: 100, challenge: 0 }, 0x141020));
    assert_eq!((profile.handling.repeat_delay_ms, profile.shows_status), (157, true));
    app.click("Start");
    app.press(&[KeyCode::KeyV]);
    assert!(game(app).held.is_some());
}

#[test]
fn a_record_is_stored_while_the_game_goes_on_and_no_single_key_ends_that() {
    for (difficulty, pauses) in [("e", true), ("i", false)] {
        let home = tempdir().unwrap();
        let app = &mut opened(home.path());
        write(app, difficulty);
        app.click("Start");
        prepare_clear(game(app), 1);
        app.press(&[KeyCode::Space]);
        let score = game(app).score;
        assert!(score > 0 && profile(&opened(home.path())).records.normal == score);

        app.press(&[KeyCode::Escape]);
        assert_eq!((round(app).is_paused, round(app).is_asking), (pauses, !pauses));
        app.press(&[KeyCode::Space, KeyCode::KeyR, KeyCode::Space]);
        app.chord(&[KeyCode::ControlLeft], KeyCode::KeyR, "r");
        assert_eq!((round(app).game.ending, round(app).game.score, round(app).is_asking), (None, score, false));
        app.press(&[KeyCode::KeyR, KeyCode::KeyR]);
        assert_eq!((round(app).game.ending, round(app).game.score), (None, 0));
    }
}
