//! The whole program over a data folder that is harmed, or cannot be written.

use std::fs;
use std::path::Path;
use std::time::Duration;

use bevy::prelude::{AppExit, Entity, KeyCode, Messages};
use bevy::window::WindowCloseRequested;
use magic_tower::app::editor::ApplyEdit;
use magic_tower::app::editor::Editor;
use magic_tower::app::editor::OpenInEditor;
use magic_tower::app::play::game::CurrentGame;
use magic_tower::app::play::saving::QuickLoad;
use magic_tower::app::play::saving::QuickSave;
use magic_tower::app::play::session::LeaveTower;
use magic_tower::app::play::session::OpenTower;
use magic_tower::app::play::walking::Act;
use magic_tower::app::shell::notes::Toast;
use magic_tower::app::shell::persisted::Persisted;
use magic_tower::app::{blocks, garden};
use magic_tower::platform::storage;
use magic_tower::tower::draft::Edit;
use magic_tower::tower::history::Slots;
use tempfile::tempdir;

use crate::support::headless::Headless;
use crate::support::{files_in, in_project, moves, towers, write_files};

/// Reads and writes every kind of stored file, and leaves a draft behind as a crash would.
fn use_everything(home: &Path) {
    let mut app = Headless::new(home);
    app.request(OpenTower(towers::tower("(hero: (row: 0, col: 0))", &["aay"])));
    for action in moves("dd") {
        app.request(Act(action));
    }
    app.settle();
    app.request(QuickLoad);
    app.request(QuickSave);
    app.request(LeaveTower);
    app.settle();
    app.click_each(&["Settings", "+", "Silver", "Close", "Side games", "Blockfall"]);
    app.input(magic_tower::app::shell::input::Input::Typed('t'));
    app.press(&[KeyCode::Escape]);
    app.click_each(&["Side games", "Garden Siege"]);
    app.world().resource_mut::<Persisted<garden::Profile>>().change(|profile| profile.best_wave += 1);
    app.click_each(&["Restart", "Restart"]);
    app.press(&[KeyCode::Escape]);
    app.click_each(&["Leave", "Leave", "Back"]);
    app.request(OpenInEditor(home.join("towers/new")));
    app.request(ApplyEdit(Edit::AddFloor(0)));
    app.wait(6, Duration::from_millis(200));
}

#[test]
fn no_stored_file_is_lost_by_being_cut_short_emptied_or_newer() {
    type Harm = fn(&[u8]) -> Vec<u8>;
    let harms: [(Harm, bool); 3] = [
        (|bytes| bytes[..bytes.len() / 2].into(), false),
        (|_| Vec::new(), false),
        (|bytes| String::from_utf8_lossy(bytes).replacen("version: ", "version: 9", 1).into(), true),
    ];
    for (harm, is_newer) in harms {
        let folder = tempdir().unwrap();
        let run = fs::read(in_project("tests/stored/v1/garden/run.ron")).unwrap();
        let home = &folder.path().join("数据");
        write_files(home, [("garden/run.ron", &run)]);
        use_everything(home);
        write_files(home, [("garden/run.ron", &run)]);
        let stored = files_in(home).into_iter().filter(|(name, _)| storage::has_extension(name, "ron"));
        let harmed: Vec<_> = stored.map(|(name, bytes)| (name, harm(&bytes))).collect();
        assert_eq!(harmed.len(), 9, "{:?}", files_in(home).keys());
        write_files(home, harmed.clone());
        use_everything(home);
        let after = files_in(home);
        for (name, bytes) in harmed {
            let stays = name.starts_with("saves") || (is_newer && !name.ends_with("run.ron"));
            let kept = if stays { name.clone() } else { name.with_added_extension("unreadable-1") };
            assert_eq!(after.get(&kept), Some(&bytes), "{name:?}");
        }
        assert_eq!(storage::read::<blocks::Profile>(&home.join("blockfall.ron")).is_err(), is_newer);
    }
}

/// Gives whether the program would end.
fn close_window(app: &mut Headless) -> bool {
    app.world().write_message(WindowCloseRequested { window: Entity::PLACEHOLDER });
    app.step();
    !app.resource::<Messages<AppExit>>().is_empty()
}

#[test]
fn leaving_a_game_that_could_not_be_saved_first_warns_and_then_tries_again() {
    let home = tempdir().unwrap();
    let mut app = Headless::new(home.path());
    let obstacle = home.path().join("saves");
    fs::write(&obstacle, "").unwrap();
    app.click("Classic tower");
    app.press(&[KeyCode::KeyW]);
    app.wait_until(|app| app.resource::<Toast>().note.is_some());
    app.request(LeaveTower);
    app.settle();
    assert!(app.world().contains_resource::<CurrentGame>());
    fs::remove_file(&obstacle).unwrap();
    assert!(close_window(&mut app));
    assert_eq!(Slots::new(home.path()).all()[0].read().unwrap().game.route(), moves("w"));
}

#[test]
fn closing_the_window_on_a_draft_that_could_not_be_kept_first_warns() {
    let home = tempdir().unwrap();
    let mut app = Headless::new(home.path());
    app.request(OpenInEditor(home.path().join("new")));
    app.settle();
    for lock in storage::entries(&home.path().join("drafts")) {
        fs::create_dir(lock.with_extension("ron")).unwrap();
    }
    app.request(ApplyEdit(Edit::AddFloor(0)));
    app.wait_until(|app| app.resource::<Toast>().note.is_some());
    assert!(app.resource::<Editor>().document.is_changed());
    assert!(!close_window(&mut app));
    assert!(close_window(&mut app));
}

#[test]
fn a_change_that_could_not_be_written_goes_with_the_next() {
    let home = tempdir().unwrap();
    let path = home.path().join("profile.ron");
    let mut profile = Persisted::<garden::Profile>::load(path.clone());
    fs::create_dir(&path).unwrap();
    profile.change(|profile| profile.best_wave += 1);
    fs::remove_dir(&path).unwrap();
    profile.change(|profile| profile.best_wave += 10);
    assert_eq!(storage::read::<garden::Profile>(&path).unwrap().unwrap().best_wave, 11);
}
