//! Wins, medals and the way back, through the interface.

use bevy::prelude::*;
use magic_tower::app::play::advice::hints::WatchSolver;
use magic_tower::app::play::dialogs::victory::Victory;
use magic_tower::app::play::fight_playback::FightPlayback;
use magic_tower::app::play::profile::{Coaching, Profile};
use magic_tower::app::play::replay::EndReplay;
use magic_tower::app::play::replay::ImportRoute;
use magic_tower::app::play::replay::Transport;
use magic_tower::app::play::rewind::Rewind;
use magic_tower::app::play::session::OpenTower;
use magic_tower::app::shell::notes::Toast;
use magic_tower::app::shell::persisted::Persisted;
use magic_tower::app::title::catalogue::Catalogue;
use magic_tower::text::{Describe, Language};
use magic_tower::tower::records::{Records, Win};

use crate::app::{column, corridor, playing};
use crate::support::headless::Headless;
use crate::support::towers;

#[test]
fn a_win_is_recorded_before_its_fight_has_been_shown() {
    let manifest =
        "(rules: Fate(), hero: (row: 0, col: 0), legend: {'K': Monster(hp: 99, atk: 11, def: 0, wins: true)})";
    let (mut app, home) = playing(towers::tower(manifest, &["aK"]));
    app.press(&[KeyCode::KeyD]);
    assert!(app.resource::<FightPlayback>().is_running());
    app.press(&[KeyCode::KeyR]);
    assert_eq!(Records::new(home.path()).of(app.game().tower()).unwrap().wins(), [Win { hp: 991, hinted: false }]);
}

#[test]
fn loading_a_won_game_shows_its_ending_and_the_title_does_not_offer_to_continue_it() {
    let (mut app, _home) = corridor(&["aaaay"]);
    app.press(&[KeyCode::KeyD, KeyCode::Escape, KeyCode::F5]);
    assert!(!app.shows_dialog::<Victory>());
    app.press(&[KeyCode::F9]);
    assert!(app.shows_dialog::<Victory>());
    app.click("Title screen");
    assert!(app.resource::<Catalogue>().latest.is_none());
}

#[test]
fn a_win_after_watching_the_solver_is_marked_and_does_not_replace_the_players_own() {
    let (mut app, home) = corridor(&["aaoaay"]);
    app.press(&[KeyCode::KeyD, KeyCode::KeyD, KeyCode::KeyR]);
    app.request(WatchSolver);
    app.wait_until(|app| app.shows("Pause"));
    app.request(Transport::Seek(3));
    app.request(EndReplay::PlayFromHere);
    app.press(&[KeyCode::KeyD]);
    let record = Records::new(home.path()).of(app.game().tower()).unwrap();
    assert_eq!((record.unaided, record.aided), (Some(1000), Some(1050)));
}

#[test]
fn an_imported_route_stays_marked_through_a_restart_and_a_jump() {
    let (mut app, home) = corridor(&["aaaacay"]);
    std::fs::write(home.path().join("route.txt"), "dd").unwrap();
    app.request(ImportRoute(home.path().join("route.txt")));
    app.request(Transport::Seek(2));
    app.request(EndReplay::PlayFromHere);
    app.settle();
    let node = app.game().cursor();
    let tower = app.game().tower().clone();
    app.request(Rewind::Restart);
    app.request(OpenTower(tower));
    app.settle();
    assert!(!app.game().hinted());
    app.request(Rewind::Jump(node));
    app.settle();
    assert!(app.game().hinted());
}

#[test]
fn the_way_back_is_found_when_asked_for_at_once_or_with_the_lamp_off() {
    for coach in [Coaching::Full, Coaching::Lamp, Coaching::Off] {
        let (mut app, _home) = corridor(&["aosacsy"]);
        app.world().resource_mut::<Persisted<Profile>>().change(move |profile| profile.coach = coach);
        app.press(&[KeyCode::KeyA, KeyCode::KeyA, KeyCode::KeyB]);
        app.wait_until(|app| column(app) == 3);
        app.press(&[KeyCode::KeyB]);
        let toast = |app: &Headless| app.resource::<Toast>().note.as_ref().map(|note| note.describe(Language::English));
        app.wait_until(|app| toast(app).as_deref() == Some("You can still win from here"));
        assert_eq!(column(&app), 3);
    }
}

#[test]
fn a_load_that_finds_nothing_leaves_the_ending_on_the_screen() {
    let (mut app, _home) = corridor(&["aaaay"]);
    app.press(&[KeyCode::KeyD, KeyCode::F9]);
    assert!(app.shows_dialog::<Victory>());
}

#[test]
fn a_fight_of_a_replay_is_not_shown_after_leaving_it() {
    let (mut app, _home) = playing(towers::tower("(rules: Fate(), hero: (row: 0, col: 0))", &["acay"]));
    app.press(&[KeyCode::KeyD, KeyCode::KeyP]);
    app.press(&[KeyCode::KeyD, KeyCode::KeyD, KeyCode::Escape]);
    assert_eq!(column(&app), 1);
    assert!(!app.resource::<FightPlayback>().is_running());
}
