//! Drafts in the data folder, so that a crash loses no work: `drafts/<hash of the tower's folder>.ron`.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Document;
use crate::store::{self, Lock, StoreError, StoreProblem, Stored};
use crate::text::{Describe, Language};
use crate::tower::definition::{Bundle, Sketch};

#[derive(Serialize, Deserialize)]
struct Unsaved {
    /// Only to list it by, so a name that is not Unicode need not be exact.
    folder: String,
    basis: Option<String>,
    bundle: Bundle,
}

impl Stored for Unsaved {
    const VERSION: u32 = 1;
}

fn path(home: &Path, folder: &Path) -> PathBuf {
    home.join("drafts").join(format!("{}.ron", store::short_hash(folder.as_os_str().as_encoded_bytes())))
}

/// Keeps a document's unsaved work, or forgets it if there is none.
pub fn keep(home: &Path, document: &Document) -> Result<(), StoreError> {
    if !document.is_changed() {
        return discard(home, document.folder());
    }
    let unsaved = Unsaved {
        folder: document.folder().to_string_lossy().into_owned(),
        basis: document.basis.clone(),
        bundle: document.bundle(),
    };
    store::write(&path(home, document.folder()), &unsaved)
}

pub fn discard(home: &Path, folder: &Path) -> Result<(), StoreError> {
    Some(path(home, folder)).filter(|path| path.exists()).map_or(Ok(()), |path| store::delete(&path))
}

/// Keeps other editors away from a tower's draft. With no data folder to write in, there is no draft to guard.
pub fn claim(home: &Path, folder: &Path) -> Result<Option<Lock>, StoreError> {
    Lock::attempt(&path(home, folder)).ok().map(|lock| lock.ok_or_else(|| StoreProblem::InUse.at(folder))).transpose()
}

pub(super) fn is_taken(home: &Path, folder: &Path) -> bool {
    path(home, folder).exists() || claim(home, folder).is_err()
}

/// Takes up a document's unsaved work, if there is any.
pub fn recover(home: &Path, document: &mut Document) -> Result<(), StoreError> {
    let path = path(home, document.folder());
    let Some(Unsaved { bundle, basis, .. }) = store::read(&path)? else { return Ok(()) };
    Sketch::of(bundle.blueprint.clone())
        .map_err(|fault| StoreProblem::Damaged(fault.describe(Language::English)).at(&path))?;
    document.recover(bundle, basis);
    Ok(())
}

/// The folders of the towers that have unsaved work.
pub fn folders(home: &Path) -> Vec<PathBuf> {
    let drafts = store::entries(&home.join("drafts")).filter_map(|path| store::read::<Unsaved>(&path).ok().flatten());
    drafts.map(|draft| draft.folder.into()).collect()
}
