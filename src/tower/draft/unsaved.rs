//! Drafts in the data folder, so that a crash loses no work: `drafts/<hash of the tower's folder>.ron`.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Document;
use crate::platform::storage::{self, Lock, StoreError, StoreProblem, Stored};
use crate::text::{Describe, Language};
use crate::tower::definition::{Bundle, Sketch};

#[derive(Serialize, Deserialize)]
struct Unsaved {
    /// To list it and find it by, so a name that is not Unicode need not be exact.
    folder: String,
    basis: Option<String>,
    bundle: Bundle,
}

impl Stored for Unsaved {
    const VERSION: u32 = 1;
}

fn path(home: &Path, folder: &Path) -> PathBuf {
    home.join("drafts").join(format!("{}.ron", storage::short_hash(folder.as_os_str().as_encoded_bytes())))
}

/// A document's unsaved work at one moment, ready to be written on any thread.
pub struct Snapshot {
    path: PathBuf,
    work: Option<Unsaved>,
}

impl Snapshot {
    pub fn of(home: &Path, document: &Document) -> Self {
        let work = document.is_changed().then(|| Unsaved {
            folder: document.folder().to_string_lossy().into_owned(),
            basis: document.basis.clone(),
            bundle: document.bundle(),
        });
        Self { path: path(home, document.folder()), work }
    }

    /// For work that the author has chosen to throw away.
    pub fn discarding(home: &Path, folder: &Path) -> Self {
        Self { path: path(home, folder), work: None }
    }

    /// Keeps the work, or forgets any earlier work if there is none.
    pub fn write(&self) -> Result<(), StoreError> {
        match &self.work {
            Some(work) => storage::write(&self.path, work),
            None => {
                // A draft that cannot be removed is only found again later.
                if self.path.exists() {
                    let _ = storage::delete(&self.path);
                }
                Ok(())
            }
        }
    }
}

/// Keeps other editors away from a tower's draft. With no data folder to write in, there is no draft to guard.
pub fn claim(home: &Path, folder: &Path) -> Result<Option<Lock>, StoreError> {
    Lock::attempt(&path(home, folder)).ok().map(|lock| lock.ok_or_else(|| StoreProblem::InUse.at(folder))).transpose()
}

pub(super) fn is_taken(home: &Path, folder: &Path) -> bool {
    folders(home).iter().any(|drafted| drafted == folder) || path(home, folder).exists() || claim(home, folder).is_err()
}

/// Takes up a document's unsaved work, if there is any.
pub fn recover(home: &Path, document: &mut Document) -> Result<(), StoreError> {
    let path = path(home, document.folder());
    // The folder's path may have been spelt otherwise when the draft was named after it.
    if !path.exists()
        && let Some((misnamed, _)) = drafts(home).find(|(_, folder)| folder == document.folder())
    {
        storage::rename(&misnamed, &path)?;
    }
    let Some(Unsaved { bundle, basis, .. }) = storage::read(&path)? else { return Ok(()) };
    Sketch::of(bundle.blueprint.clone())
        .map_err(|fault| StoreProblem::Damaged(fault.describe(Language::English)).at(&path))?;
    document.recover(bundle, basis);
    Ok(())
}

/// The folders of the towers that have unsaved work.
pub fn folders(home: &Path) -> Vec<PathBuf> {
    drafts(home).map(|(_, folder)| folder).collect()
}

/// Each draft's file, with its tower's folder.
fn drafts(home: &Path) -> impl Iterator<Item = (PathBuf, PathBuf)> {
    storage::entries(&home.join("drafts")).filter(|path| storage::has_extension(path, "ron")).filter_map(|path| {
        let draft: Unsaved = storage::read(&path).ok()??;
        Some((path, storage::real_path(Path::new(&draft.folder))))
    })
}
