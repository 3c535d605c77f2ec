//! The files that hold unsaved work: `drafts/<hash of the tower's folder>.ron`, in the data folder.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::platform::storage::{self, Lock, StoreError, StoreProblem, Stored};
use crate::tower::definition::TowerFiles;

#[derive(Serialize, Deserialize)]
pub(super) struct RecoveryFile {
    /// To list it and find it by, so a name that is not Unicode need not be exact.
    pub folder: String,
    /// Of the files that the work grew from.
    #[serde(rename = "basis")]
    pub files_hash: Option<String>,
    #[serde(rename = "bundle")]
    pub files: TowerFiles,
}

impl Stored for RecoveryFile {
    const VERSION: u32 = 2;
}

pub(super) fn path(home: &Path, folder: &Path) -> PathBuf {
    let name = storage::short_hash(folder.as_os_str().as_encoded_bytes());
    home.join("drafts").join(format!("{name}.ron"))
}

/// Keeps other editors away from a tower's draft. With no data folder to write in, there is no draft to guard.
pub fn claim(home: &Path, folder: &Path) -> Result<Option<Lock>, StoreError> {
    match Lock::attempt(&path(home, folder)) {
        Ok(Some(lock)) => Ok(Some(lock)),
        Ok(None) => Err(StoreProblem::InUse.at(folder)),
        Err(_) => Ok(None),
    }
}

pub(super) fn is_taken(home: &Path, folder: &Path) -> bool {
    find(home, folder).is_some() || storage::exists(&path(home, folder)) || claim(home, folder).is_err()
}

/// The file that says it is for this folder, whatever its own name.
pub(super) fn find(home: &Path, folder: &Path) -> Option<PathBuf> {
    all(home).find(|path| tower_folder(path).as_deref() == Some(folder))
}

/// The folders of the towers that have unsaved work.
pub fn folders(home: &Path) -> Vec<PathBuf> {
    all(home).filter_map(|path| tower_folder(&path)).collect()
}

fn all(home: &Path) -> impl Iterator<Item = PathBuf> {
    storage::entries(&home.join("drafts")).filter(|path| storage::has_extension(path, "ron"))
}

fn tower_folder(path: &Path) -> Option<PathBuf> {
    let Ok(Some(file)) = storage::read::<RecoveryFile>(path) else { return None };
    Some(storage::real_path(Path::new(&file.folder)))
}
