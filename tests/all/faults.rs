//! The whole program over a data folder that is harmed, or cannot be written.

use std::fs;
use std::path::Path;
use std::time::Duration;

use bevy::prelude::{AppExit, Entity, KeyCode, Messages};
use bevy::window::WindowCloseRequested;
use magic_tower::app::shell::notes::Toast;
use magic_tower::app::shell::persisted::Persisted;
use magic_tower::app::tower::editor::{EditCommand, Editor};
use magic_tower::app::tower::{CurrentGame, PlayCommand, SaveCommand, SessionCommand};
use magic_tower::app::{blocks, garden};
use magic_tower::platform::storage;
use magic_tower::tower::draft::Edit;
use magic_tower::tower::history::Slots;
use tempfile::tempdir;

use crate::support::headless::Headless;
use crate::support::{files_in, in_project, moves, towers, write_files};

/// Reads and writes every kind of stored file, and leaves a draft behind as a crash would.
fn use_everything(home: &Path) {
    let (mut app, tower) = (Headless::new(home), towers::tower("(hero: (row: 0, col: 0))", &["aay"]));
    let mut request = |command: magic_tower::app::tower::Command| {
        app.request(command);
        app.settle();
    };
    request(SessionCommand::Resume(tower).into());
    moves("dd").into_iter().for_each(|action| request(PlayCommand::Act(action).into()));
    [SaveCommand::QuickLoad, SaveCommand::QuickSave].into_iter().for_each(|command| request(command.into()));
    request(SessionCommand::ToTitle.into());
    ["Settings", "+", "Close", "Side games", "Blockfall"].into_iter().for_each(|label| app.click(label));
    app.input(magic_tower::app::shell::input::Input::Typed('t'));
    app.press(&[KeyCode::Escape]);
    ["Side games", "Garden Siege"].into_iter().for_each(|label| app.click(label));
    app.world()
        .resource_mut::<garden::Garden>()
        .profile
        .change(&mut Toast::default(), |profile| profile.best_wave += 1);
    ["Restart", "Restart"].into_iter().for_each(|label| app.click(label));
    app.press(&[KeyCode::Escape]);
    ["Leave", "Leave", "Back"].into_iter().for_each(|label| app.click(label));
    app.request(EditCommand::Open(home.join("towers/new")));
    app.request(EditCommand::Edit(Edit::AddFloor(0)));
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
        let (folder, run) = (tempdir().unwrap(), fs::read(in_project("tests/stored/v1/garden/run.ron")).unwrap());
        let home = &folder.path().join("数据");
        write_files(home, [("garden/run.ron", &run)]);
        use_everything(home);
        write_files(home, [("garden/run.ron", &run)]);
        let stored = files_in(home).into_iter().filter(|(name, _)| storage::has_extension(name, "ron"));
        let harmed: Vec<_> = stored.map(|(name, bytes)| (name, harm(&bytes))).collect();
        assert_eq!(harmed.len(), 8, "{:?}", files_in(home).keys());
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
    let (mut app, obstacle) = (Headless::new(home.path()), home.path().join("saves"));
    fs::write(&obstacle, "").unwrap();
    app.click("Classic tower");
    app.press(&[KeyCode::KeyW]);
    app.wait_until(|app| app.resource::<Toast>().note.is_some());
    app.request(SessionCommand::ToTitle);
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
    app.request(EditCommand::Open(home.path().join("new")));
    app.settle();
    storage::entries(&home.path().join("drafts")).for_each(|lock| fs::create_dir(lock.with_extension("ron")).unwrap());
    app.request(EditCommand::Edit(Edit::AddFloor(0)));
    app.wait(6, Duration::from_millis(200));
    assert!(app.resource::<Editor>().document.is_changed());
    assert_eq!([(); 2].map(|()| close_window(&mut app)), [false, true]);
}

#[test]
fn a_change_that_could_not_be_written_goes_with_the_next() {
    let (home, toast) = (tempdir().unwrap(), &mut Toast::default());
    let path = home.path().join("profile.ron");
    let mut kept = Persisted::<garden::Profile>::load(path.clone(), toast);
    fs::create_dir(&path).unwrap();
    kept.change(toast, |profile| profile.best_wave += 1);
    fs::remove_dir(&path).unwrap();
    kept.change(toast, |profile| profile.best_wave += 10);
    assert_eq!(storage::read::<garden::Profile>(&path).unwrap().unwrap().best_wave, 11);
}
