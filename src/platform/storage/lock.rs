//! Claims against other running copies of the program.

use std::fs::{File, TryLockError};
use std::path::Path;

use super::atomic::writing;
use super::error::StoreError;

/// A claim on a path. The system drops it when the process dies.
#[derive(Debug)]
pub struct Lock {
    _file: File,
}

impl Lock {
    pub fn wait(path: &Path) -> Result<Self, StoreError> {
        let file = Self::open(path)?;
        writing(path, || file.lock())?;
        Ok(Self { _file: file })
    }

    /// `None` if someone else holds it.
    pub fn attempt(path: &Path) -> Result<Option<Self>, StoreError> {
        let file = Self::open(path)?;
        writing(path, || match file.try_lock() {
            Ok(()) => Ok(Some(Self { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        })
    }

    /// The lock is a file of its own, because an atomic write swaps the file that it guards.
    fn open(path: &Path) -> Result<File, StoreError> {
        writing(path, || File::options().create(true).truncate(false).write(true).open(path.with_extension("lock")))
    }
}
