//! Paths and folders as people and their systems leave them.

use std::fs;
use std::path::{Component, Path, PathBuf};

use jiff::Timestamp;

use super::error::{StoreError, unreadable};

/// What file managers and archivers put in folders unasked, in lower case.
const SYSTEM_FILES: [&str; 8] =
    [".ds_store", ".directory", ".localized", "__macosx", "desktop.ini", "ehthumbs.db", "icon\r", "thumbs.db"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileInfo {
    /// In bytes.
    pub size: u64,
    pub modified: Option<Timestamp>,
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// `None` if there is nothing there.
pub fn file_info(path: &Path) -> Option<FileInfo> {
    let metadata = path.metadata().ok()?;
    let modified = metadata.modified().ok().and_then(|time| Timestamp::try_from(time).ok());
    Some(FileInfo { size: metadata.len(), modified })
}

/// The first of some paths, numbered from 1, at which there is nothing.
pub fn first_unused(numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
    let mut number = 1;
    while exists(&numbered(number)) {
        number += 1;
    }
    numbered(number)
}

/// From the root, without following links. A path that cannot be resolved is given back as it is.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// Whether a link takes a path out of a folder.
pub fn leads_out(folder: &Path, path: &Path) -> bool {
    let Ok(target) = path.canonicalize() else { return false };
    let is_inside = folder.canonicalize().is_ok_and(|folder| target.starts_with(folder));
    !is_inside
}

/// The one spelling of a path, whatever links and `..` lead to it, and whether or not it exists yet.
pub fn real_path(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for component in absolute(path).components() {
        match component {
            Component::ParentDir => {
                real.pop();
            }
            Component::CurDir => {}
            Component::Prefix(_) | Component::RootDir => real.push(component),
            Component::Normal(name) => {
                real.push(name);
                real = dunce::canonicalize(&real).unwrap_or(real);
            }
        }
    }
    real
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// All that is in a folder, for a caller that must not miss anything.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| unreadable(folder, &error))? {
        paths.push(entry.map_err(|error| unreadable(folder, &error))?.path());
    }
    Ok(paths)
}

/// What people have put in a folder; nothing if the folder cannot be listed.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| !is_system_file(path))
}

/// The entry of this name in any letter case, so that a folder reads the same on every system. If there is none, the
/// path that it would have.
pub fn entry_named(folder: &Path, name: &str) -> PathBuf {
    let exact = folder.join(name);
    let is_named = |path: &PathBuf| path.file_name().is_some_and(|found| found.eq_ignore_ascii_case(name));
    let spellings: Vec<_> = entries(folder).filter(is_named).collect();
    if spellings.contains(&exact) { exact } else { spellings.into_iter().min().unwrap_or(exact) }
}

/// Whether a folder could be filled there without touching anything.
pub fn is_vacant(folder: &Path) -> bool {
    let folder = real_path(folder);
    let is_missing = folder.symlink_metadata().is_err();
    is_missing || (fs::read_dir(&folder).is_ok() && entries(&folder).next().is_none())
}

fn is_system_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    SYSTEM_FILES.contains(&name.as_str()) || name.starts_with("._")
}
