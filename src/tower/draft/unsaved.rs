//! Keeps a document's unsaved work in the data folder, so that a crash loses none.

use std::path::{Path, PathBuf};

use super::document::{Contents, Document};
use super::recovery::{self, RecoveryFile};
pub use super::recovery::{claim, folders};
use crate::platform::storage::{self, StoreError, StoreProblem};
use crate::text::{Describe, Language};
use crate::tower::definition::Validation;

/// A document's unsaved work at one moment, ready to be written on any thread.
pub struct Snapshot {
    path: PathBuf,
    work: Option<Work>,
}

struct Work {
    folder: String,
    files_hash: Option<String>,
    contents: Contents,
}

impl Snapshot {
    pub fn of(home: &Path, document: &Document) -> Self {
        let work = document.is_changed().then(|| Work {
            folder: document.folder().to_string_lossy().into_owned(),
            files_hash: document.files_hash.clone(),
            contents: document.contents(),
        });
        Self { path: recovery::path(home, document.folder()), work }
    }

    /// For work that the author has chosen to throw away.
    pub fn discarding(home: &Path, folder: &Path) -> Self {
        Self { path: recovery::path(home, folder), work: None }
    }

    /// Keeps the work, or forgets any earlier work if there is none.
    pub fn write(&self) -> Result<(), StoreError> {
        if let Some(Work { folder, files_hash, contents }) = &self.work {
            let file = RecoveryFile { folder: folder.clone(), files_hash: files_hash.clone(), files: contents.files() };
            return storage::write(&self.path, &file);
        }
        if storage::exists(&self.path) {
            // A draft that cannot be removed is only found again later.
            let _ = storage::delete(&self.path);
        }
        Ok(())
    }
}

/// Takes up a document's unsaved work, if there is any.
pub fn recover(home: &Path, document: &mut Document) -> Result<(), StoreError> {
    let path = recovery::path(home, document.folder());
    // The folder's path may have been spelt otherwise when the draft was named after it.
    if !storage::exists(&path)
        && let Some(misnamed) = recovery::find(home, document.folder())
    {
        storage::rename(&misnamed, &path)?;
    }
    let Some(RecoveryFile { files, files_hash, .. }) = storage::read(&path)? else { return Ok(()) };
    if let Err(fault) = Validation::of(files.blueprint.clone()) {
        return Err(StoreProblem::Damaged(fault.describe(Language::English)).at(&path));
    }
    document.recover(files, files_hash);
    Ok(())
}
