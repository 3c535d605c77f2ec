//! Replacing and removing files so that a crash, a full disk or another program leaves nothing half done.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::{StoreError, StoreProblem};
use super::paths::{entries, first_unused};

const TEMPORARY_SUFFIX: &str = ".tmp";
/// No write takes this long, so an older temporary file was left by a crash.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);
const RETRY_DELAYS_MS: [u64; 7] = [10, 20, 40, 80, 160, 320, 640];

/// Replaces a file in one step: a failure leaves the old one whole.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    writing(path, || replace(path, bytes, |from, to| fs::rename(from, to)))
}

/// For one of many files that can be made again. It does not wait for the disk, and fails if the file is there.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    writing(path, || {
        let outcome = File::create_new(path)?.write_all(bytes);
        if outcome.is_err() {
            let _ = fs::remove_file(path);
        }
        outcome
    })
}

/// Makes way for a new file, and keeps the one that could not be read beside it, as `<name>.unreadable-<number>`.
pub fn set_aside(path: &Path) -> Result<(), StoreError> {
    rename(path, &name_aside(path))
}

/// Like [`set_aside`], for a file of which a part is still in use.
pub fn keep_copy(path: &Path) -> Result<(), StoreError> {
    writing(path, || fs::copy(path, name_aside(path)).map(drop))
}

fn name_aside(path: &Path) -> PathBuf {
    first_unused(|number| path.with_added_extension(format!("unreadable-{number}")))
}

pub fn rename(from: &Path, to: &Path) -> Result<(), StoreError> {
    writing(from, || retry_while_held(|| fs::rename(from, to)))
}

pub fn delete(path: &Path) -> Result<(), StoreError> {
    writing(path, || retry_while_held(|| fs::remove_file(path)))
}

/// Makes the file's folder, and names the file in any error.
pub(super) fn writing<T>(path: &Path, work: impl FnOnce() -> io::Result<T>) -> Result<T, StoreError> {
    let unwritable = |error: io::Error| StoreProblem::Unwritable(error.to_string()).at(path);
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(unwritable)?;
    }
    work().map_err(unwritable)
}

/// Sync clients and virus scanners hold a file for a moment after it changes.
pub(super) fn retry_while_held<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for delay in RETRY_DELAYS_MS {
        match attempt() {
            Err(error) if is_held(&error) => std::thread::sleep(Duration::from_millis(delay)),
            outcome => return outcome,
        }
    }
    attempt()
}

fn is_held(error: &io::Error) -> bool {
    /// Access denied, a sharing violation and a lock violation.
    const WINDOWS_CODES: [i32; 3] = [5, 32, 33];
    let has_windows_code = error.raw_os_error().is_some_and(|code| WINDOWS_CODES.contains(&code));
    error.kind() == io::ErrorKind::ResourceBusy || (cfg!(windows) && has_windows_code)
}

fn replace(path: &Path, bytes: &[u8], mut rename: impl FnMut(&Path, &Path) -> io::Result<()>) -> io::Result<()> {
    let path = &std::path::absolute(path)?;
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
        return Err(io::ErrorKind::IsADirectory.into());
    };
    let mut prefix = OsString::from(".");
    prefix.push(name);
    prefix.push(".");
    // Filling a folder with thousands of new files must not list it for each.
    if path.exists() {
        remove_abandoned(folder, &prefix);
    }

    // Dropping it removes the file, whichever step fails.
    let temporary =
        tempfile::Builder::new().prefix(&prefix).suffix(TEMPORARY_SUFFIX).make_in(folder, |at| File::create_new(at))?;
    let (mut file, temporary) = temporary.into_parts();
    if cfg!(unix)
        && let Ok(old) = path.metadata()
    {
        // Some file systems have no permissions to keep.
        let _ = file.set_permissions(old.permissions());
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    drop(file);
    retry_while_held(|| rename(&temporary, path))?;
    // This makes the rename outlast a power cut, where a folder can be synced at all.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn remove_abandoned(folder: &Path, prefix: &OsString) {
    for path in entries(folder) {
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        if !name.starts_with(prefix.as_encoded_bytes()) || !name.ends_with(TEMPORARY_SUFFIX.as_bytes()) {
            continue;
        }
        let Ok(modified) = path.metadata().and_then(|file| file.modified()) else { continue };
        if modified.elapsed().is_ok_and(|age| age > ABANDONED_AFTER) {
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Writes over a file that something holds for so many attempts. Gives the outcome and what the folder then has.
    fn write_while_held(mut attempts: u32) -> (bool, Vec<String>) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save.ron");
        fs::write(&path, "old").unwrap();
        let outcome = replace(&path, b"new", |from, to| {
            if attempts == 0 {
                return fs::rename(from, to);
            }
            attempts -= 1;
            Err(if cfg!(windows) { io::Error::from_raw_os_error(32) } else { io::ErrorKind::ResourceBusy.into() })
        });
        (outcome.is_ok(), entries(folder.path()).map(|path| fs::read_to_string(path).unwrap()).collect())
    }

    #[test]
    fn a_file_that_is_held_for_a_moment_is_written() {
        assert_eq!(write_while_held(3), (true, vec!["new".into()]));
    }

    #[test]
    fn a_file_that_stays_held_is_left_whole_with_nothing_beside_it() {
        assert_eq!(write_while_held(u32::MAX), (false, vec!["old".into()]));
    }

    #[test]
    fn what_a_crash_left_is_removed_but_not_a_write_in_progress() {
        let folder = tempfile::tempdir().unwrap();
        let old = folder.path().join(".save.ron.a.tmp");
        let fresh = folder.path().join(".save.ron.b.tmp");
        File::create(&old).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        File::create(&fresh).unwrap();
        for bytes in [b"old", b"new"] {
            write_bytes(&folder.path().join("save.ron"), bytes).unwrap();
        }
        assert_eq!((old.exists(), fresh.exists()), (false, true));
    }
}
