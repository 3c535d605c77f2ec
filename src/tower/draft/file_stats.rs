//! Tells when something else has changed a tower's files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::platform::storage::{self, FileInfo};
use crate::tower::definition::PictureName;
use crate::tower::definition::folder::{self, JOURNAL};

/// The size and time of each of a tower's files.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FileStats(BTreeMap<PathBuf, FileInfo>);

impl FileStats {
    pub fn of(root: &Path) -> Self {
        let pictures = storage::entries(&folder::sprites_folder(root)).filter(|path| is_picture(path));
        let mut files = BTreeMap::new();
        for path in folder::text_files(root).chain(pictures) {
            if let Some(info) = storage::file_info(&path) {
                files.insert(path, info);
            }
        }
        Self(files)
    }

    /// A journal is left by a save that was cut short.
    pub(super) fn has_journal(&self) -> bool {
        self.0.keys().any(|path| path.ends_with(JOURNAL))
    }
}

fn is_picture(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    PictureName::try_from(name.into_owned()).is_ok()
}
