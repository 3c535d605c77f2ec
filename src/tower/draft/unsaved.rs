//! Drafts in the data folder, so that a crash loses no work: `drafts/<hash of the tower's folder>.ron`.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Document;
use crate::store::{self, StoreError, StoreProblem, Stored};
use crate::text::{Describe, Language};
use crate::tower::definition::{Bundle, Sketch};

#[derive(Serialize, Deserialize)]
struct Unsaved {
    /// Only to list it by, so a name that is not Unicode need not be exact.
    folder: String,
    bundle: Bundle,
}

impl Stored for Unsaved {
    const VERSION: u32 = 1;
}

pub(super) fn path(home: &Path, folder: &Path) -> PathBuf {
    home.join("drafts").join(format!("{}.ron", store::short_hash(folder.as_os_str().as_encoded_bytes())))
}

/// Keeps a document's unsaved work, or forgets it if there is none.
pub fn keep(home: &Path, document: &Document) -> Result<(), StoreError> {
    if !document.is_changed() {
        return discard(home, document.folder());
    }
    let unsaved = Unsaved { folder: document.folder().to_string_lossy().into_owned(), bundle: document.bundle() };
    store::write(&path(home, document.folder()), &unsaved)
}

pub fn discard(home: &Path, folder: &Path) -> Result<(), StoreError> {
    Some(path(home, folder)).filter(|path| path.exists()).map_or(Ok(()), |path| store::delete(&path))
}

pub fn find(home: &Path, folder: &Path) -> Result<Option<Bundle>, StoreError> {
    let path = path(home, folder);
    let Some(Unsaved { bundle, .. }) = store::read(&path)? else { return Ok(None) };
    Sketch::of(bundle.blueprint.clone())
        .map_err(|fault| StoreProblem::Damaged(fault.describe(Language::English)).at(&path))?;
    Ok(Some(bundle))
}

/// The folders of the towers that have unsaved work.
pub fn folders(home: &Path) -> Vec<PathBuf> {
    let drafts = store::entries(&home.join("drafts")).filter_map(|path| store::read::<Unsaved>(&path).ok().flatten());
    drafts.map(|draft| draft.folder.into()).collect()
}
