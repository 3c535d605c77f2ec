//! Garden Siege through its screens.

use std::path::Path;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::prelude::*;
use magic_tower::app::garden::lawn::{Clock, Gardener, Hand, Lawn, Mine, WaveProgress, Zombie};
use magic_tower::app::garden::{Interval, Profile, SaveFile, Siege, Stage};
use magic_tower::app::screen::Screen;
use magic_tower::app::shell::input::Input;
use magic_tower::app::shell::persisted::Persisted;
use magic_tower::garden::{Deed, Plant, Run, Stat};
use magic_tower::platform::storage;
use magic_tower::text::Language;
use magic_tower::tr;
use tempfile::{TempDir, tempdir};

use super::stage::gardener;
use super::{grown, kind, run_with};
use crate::support::headless::Headless;
use crate::support::{files_in, in_project, write_files};

fn opened(home: &Path) -> Headless {
    let mut app = Headless::new(home);
    assert!(!app.world().contains_resource::<SaveFile>());
    app.click("Side games");
    app.click("Garden Siege");
    app
}

fn continuing(run: &Run) -> (Headless, TempDir) {
    let home = tempdir().unwrap();
    storage::write(&home.path().join("garden/run.ron"), run).unwrap();
    let mut app = opened(home.path());
    app.click("Continue");
    (app, home)
}

fn run(app: &Headless) -> &Run {
    &app.resource::<Interval>().run
}

fn profile(app: &Headless) -> &Profile {
    app.resource::<Persisted<Profile>>()
}

fn click_each(app: &mut Headless, labels: &[&str]) {
    for label in labels {
        app.click(label);
    }
}

fn lawn(app: &mut Headless) -> &mut Lawn {
    &mut app.world().resource_mut::<Siege>().into_inner().lawn
}

fn wait(app: &mut Headless, seconds: usize) {
    app.wait(10 * seconds, Duration::from_millis(100));
}

fn saved(home: &Path) -> Option<Run> {
    storage::read(&home.join("garden/run.ron")).unwrap()
}

#[test]
fn a_wave_is_walked_paused_and_cleared_and_its_shop_is_saved() {
    let home = tempdir().unwrap();
    let app = &mut opened(home.path());
    app.click("New run");
    app.key(KeyCode::KeyD, ButtonState::Pressed);
    wait(app, 1);
    app.input(Input::Blur);
    wait(app, 1);
    assert!((lawn(app).get::<Gardener>().at.x - 13.5).abs() < 0.1 && lawn(app).get::<Clock>().steps <= 60);
    app.press(&[KeyCode::Escape]);
    lawn(app).world.resource_mut::<Clock>().steps_left = Some(1);
    wait(app, 2);
    app.click("Take a free pot for later");
    assert_eq!((run(app).cleared, saved(home.path()).as_ref()), (1, Some(run(app))));
}

#[test]
fn a_card_is_bought_cultivated_upgraded_and_played() {
    let mut rich = run_with([]);
    rich.cleared = 1;
    rich.stock.plants[2] = Some(kind("turnip"));
    rich.stock.has_pot = true;
    let (app, _home) = &mut continuing(&rich);
    click_each(app, &["Turnip", "Garden", "Cultivate for 25 sun", "▲ 25 sun", "Move", "Plot 9"]);
    assert_eq!(run(app).plots[8].plant().unwrap().total_levels(), 1);
    app.press(&[KeyCode::KeyN]);
    for (cancels, mines) in [(true, 0), (false, 1)] {
        app.press(&[KeyCode::Digit1]);
        if cancels {
            app.input(Input::SideClick(Vec2::ZERO));
        }
        app.input(Input::Click(Vec2::new(100.0, 400.0)));
        wait(app, 1);
        assert_eq!(lawn(app).all::<Mine>().len(), mines);
    }
}

#[test]
fn death_deletes_the_run_and_keeps_the_unlocks() {
    let (app, home) = &mut continuing(&run_with([]));
    app.click("Start wave 1");
    app.press(&[KeyCode::KeyX]);
    lawn(app).world.resource_mut::<WaveProgress>().note(Deed::Kill("brute".into()), 1);
    gardener(lawn(app)).strike(99);
    wait(app, 1);
    assert_eq!(saved(home.path()), None);
    app.click("Menu");
    app.click("Back");
    assert_eq!(profile(&opened(home.path())).progress.count(&Deed::Kill("brute".into())), 1);
}

#[test]
fn a_new_run_can_start_straight_after_a_death() {
    let (app, _home) = &mut continuing(&run_with([]));
    app.click("Start wave 1");
    app.press(&[KeyCode::KeyX]);
    gardener(lawn(app)).strike(99);
    wait(app, 1);
    app.click("New run");
    assert_eq!(*app.resource::<State<Stage>>().get(), Stage::Siege);
    assert!(lawn(app).get::<Gardener>().is_alive() && app.shows("Pause"));
}

#[test]
fn killing_the_boss_wins_and_play_can_go_on() {
    let mut last = run_with([]);
    last.cleared = 19;
    last.lasting[Stat::Health] = 9999;
    let (app, _home) = &mut continuing(&last);
    app.click("Start wave 20");
    wait(app, 2);
    let world = &mut lawn(app).world;
    for mut zombie in world.query::<&mut Zombie>().iter_mut(world) {
        zombie.hp = 0;
    }
    wait(app, 2);
    app.click("Play on");
    assert!(app.shows("Start wave 21") && profile(app).best_wave == 20);
}

#[test]
fn a_damaged_run_is_left_alone_and_a_second_copy_is_turned_away() {
    let home = tempdir().unwrap();
    write_files(home.path(), [("garden/run.ron", "(version: 1, da"), ("garden/items/a.json", "{\"items\": [1]}")]);
    let app = &mut opened(home.path());
    click_each(app, &["OK", "Restart", "Cancel"]);
    assert!(!app.shows("Continue") && files_in(home.path())[Path::new("garden/run.ron")].len() == 15);
    let mut second_copy = opened(home.path());
    assert!(!second_copy.world().contains_resource::<SaveFile>());
    assert_eq!(*second_copy.resource::<State<Screen>>().get(), Screen::Title);
    click_each(app, &["Delete", "Delete"]);
    assert!(app.shows("New run"));
}

#[test]
fn keys_are_swapped_on_a_clash_and_remembered() {
    let (app, home) = &mut continuing(&run_with([grown("turnip", &[])]));
    click_each(app, &["Menu", "Settings", "Change keys", "Shift"]);
    app.press(&[KeyCode::KeyD]);
    // That releases the lock, with no chance to store anything on the way out.
    app.world().remove_resource::<SaveFile>();
    let app = &mut opened(home.path());
    click_each(app, &["Continue", "Start wave 1"]);
    app.key(KeyCode::ShiftLeft, ButtonState::Pressed);
    app.key(KeyCode::KeyD, ButtonState::Pressed);
    wait(app, 1);
    assert!(lawn(app).get::<Gardener>().at.x > 15.0);
}

#[test]
fn a_key_of_the_shop_cannot_be_one_that_menus_keep() {
    let (app, _home) = &mut continuing(&run_with([]));
    click_each(app, &["Menu", "Settings", "Change keys", "N"]);
    app.press(&[KeyCode::Tab]);
    assert!(app.shows("N") && !app.shows("Tab"));
}

#[test]
fn a_gamepad_pauses_a_wave() {
    let (app, _home) = &mut continuing(&run_with([]));
    app.click("Start wave 1");
    app.pad(&[gilrs::Button::Start]);
    assert!(app.shows("Resume"));
}

#[test]
fn version_1_files_open_whole() {
    let home = tempdir().unwrap();
    write_files(&home.path().join("garden"), files_in(&in_project("tests/stored/v1/garden")));
    let app = &mut opened(home.path());
    app.click("Continue");
    let stored = run(app);
    let profile = profile(app);
    assert_eq!(
        (stored.cleared, stored.plants().count(), stored.items.len(), stored.slots(), profile.best_wave),
        (6, 9, 14, 3, 6)
    );
    assert!(profile.progress.count(&Deed::Kill("shambler".into())) > 0);
    app.press(&[KeyCode::KeyN]);
    assert_eq!(lawn(app).get::<Hand>().len(), 2);
}

#[test]
fn a_double_click_only_cultivates_and_selling_or_eating_asks() {
    for (id, price) in [("turnip", 25), ("onion", 50)] {
        let sprout = Plant { is_cultivated: false, is_equipped: false, ..grown(id, &[]) };
        let (app, _home) = &mut continuing(&run_with([sprout]));
        app.click("Garden");
        app.click_at(app.centre(&format!("Cultivate for {price} sun")), 2);
        app.settle();
        let plant = run(app).plots[0].plant().unwrap().clone();
        assert!(plant.is_cultivated && !app.shows("Cancel"));
        let sell = tr!(Language::English, "sell-for", price = plant.sale_price());
        for label in [sell.as_str(), "Eat"] {
            if app.shows(label) {
                app.click_at(app.centre(label), 2);
                app.settle();
                app.click("Cancel");
            }
        }
        assert_eq!(run(app).plots[0].plant(), Some(&plant));
    }
}

#[test]
fn an_unlock_is_stored_in_the_frame_that_earns_it_and_other_counters_within_a_second() {
    let (app, home) = &mut continuing(&run_with([]));
    let stored = |deed: &Deed| {
        let profile: Profile = storage::read(&home.path().join("garden/profile.ron")).unwrap()?;
        Some(profile.progress.count(deed))
    };
    app.click("Start wave 1");
    lawn(app).world.resource_mut::<WaveProgress>().note(Deed::EmptyPass, 1);
    app.step();
    assert_eq!(stored(&Deed::EmptyPass), Some(1));
    lawn(app).world.resource_mut::<WaveProgress>().note(Deed::DebrisKill, 3);
    wait(app, 1);
    assert_eq!(stored(&Deed::DebrisKill), Some(3));
}
