//! The one saved run, in `garden/run.ron`.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::ExitSystems;

use crate::app::shell::notes::Note;
use crate::app::shell::save_guard::SaveGuard;
use crate::garden::Run;
use crate::platform::storage::{self, Lock, StoreError};

/// While it exists, no other running copy can open Garden Siege.
#[derive(Resource)]
pub struct SaveFile {
    path: PathBuf,
    /// What should be in the file, while that cannot be written.
    unsaved: Option<Run>,
    _lock: Option<Lock>,
}

impl SaveFile {
    /// Gives `None` if another running copy has it. Where no lock can be made at all, play goes on without one.
    pub(super) fn claim(path: PathBuf) -> Option<Self> {
        let lock = match Lock::attempt(&path) {
            Ok(Some(lock)) => Some(lock),
            Ok(None) => return None,
            Err(_) => None,
        };
        Some(Self { path, unsaved: None, _lock: lock })
    }

    pub(super) fn read(&self) -> Result<Option<Run>, StoreError> {
        storage::read(&self.path)
    }
}

/// Changes the file, and tells the player when that fails.
#[derive(SystemParam)]
pub struct Saves<'w> {
    pub file: ResMut<'w, SaveFile>,
    pub guard: SaveGuard<'w>,
}

impl Saves<'_> {
    pub fn save(&mut self, run: &Run) {
        let outcome = storage::write(&self.file.path, run);
        self.file.unsaved = if outcome.is_ok() { None } else { Some(run.clone()) };
        self.guard.note(outcome);
    }

    /// Gives a save that failed another try.
    pub fn retry(&mut self) {
        if let Some(run) = self.file.unsaved.take() {
            self.save(&run);
        }
    }

    pub fn delete(&mut self) {
        self.remove_with(storage::delete);
    }

    /// For a run that cannot be read: it may yet be of use to a newer version, or be mended.
    pub fn set_aside(&mut self) {
        self.remove_with(storage::set_aside);
    }

    fn remove_with(&mut self, remove: fn(&Path) -> Result<(), StoreError>) {
        self.file.unsaved = None;
        self.guard.note(Ok(()));
        if storage::exists(&self.file.path)
            && let Err(error) = remove(&self.file.path)
        {
            self.guard.toast.show(Note::failure(error));
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_exiting = resource_exists::<SaveFile>.and_then(on_message::<AppExit>);
    app.add_systems(Last, retry_on_exit.run_if(is_exiting).after(ExitSystems));
}

fn retry_on_exit(mut saves: Saves) {
    saves.retry();
}
