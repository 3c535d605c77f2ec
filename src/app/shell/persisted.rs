//! A stored file that is held in memory, and written whenever it changes.

use std::path::{Path, PathBuf};

use bevy::prelude::Deref;

use super::notes::{Note, Toast};
use crate::platform::storage::{self, StoreError, Stored};

/// A file that cannot be read is reported.
pub(super) fn read_or_default<T: Stored + Default>(path: &Path, toast: &mut Toast) -> T {
    storage::read(path).map_err(|error| toast.show(Note::failure(error))).ok().flatten().unwrap_or_default()
}

pub trait Change<T>: Fn(&mut T) + Send + Sync + 'static {}

impl<T, F: Fn(&mut T) + Send + Sync + 'static> Change<T> for F {}

#[derive(Deref)]
pub struct Persisted<T: Stored + Default> {
    path: PathBuf,
    #[deref]
    value: T,
    /// Changes that have yet to reach the file.
    unwritten: Vec<Box<dyn Change<T>>>,
}

impl<T: Stored + Default> Persisted<T> {
    pub fn load(path: PathBuf, toast: &mut Toast) -> Self {
        Self { value: read_or_default(&path, toast), path, unwritten: Vec::new() }
    }

    pub fn change(&mut self, toast: &mut Toast, change: impl Change<T>) {
        change(&mut self.value);
        self.unwritten.push(Box::new(change));
        if let (Err(error), [_only]) = (self.write(), &self.unwritten[..]) {
            toast.show(Note::failure(error));
        }
    }

    /// Changes are made to the file as it is now, so that what another running copy wrote stays.
    fn write(&mut self) -> Result<(), StoreError> {
        self.value = storage::update(&self.path, |file| self.unwritten.iter().for_each(|change| change(file)))?;
        self.unwritten.clear();
        Ok(())
    }
}

impl<T: Stored + Default> Drop for Persisted<T> {
    fn drop(&mut self) {
        if !self.unwritten.is_empty() {
            // The player was told when the first attempt failed.
            let _ = self.write();
        }
    }
}
