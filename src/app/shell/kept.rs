//! A stored file that is held in memory, and written whenever it changes.

use std::path::PathBuf;

use bevy::prelude::Deref;

use super::notes::{Note, Toast};
use crate::store::{self, Stored};

#[derive(Deref)]
pub struct Kept<T> {
    path: PathBuf,
    #[deref]
    value: T,
}

impl<T: Stored + Default> Kept<T> {
    /// A file that cannot be read is reported and never written over.
    pub fn load(path: PathBuf, toast: &mut Toast) -> Self {
        let value = store::read(&path).map_err(|error| toast.show(Note::failure(error))).ok().flatten();
        Self { path, value: value.unwrap_or_default() }
    }

    /// The change is made to the file as it is now, so that what another running copy wrote stays.
    pub fn change(&mut self, toast: &mut Toast, change: impl Fn(&mut T)) {
        match store::update(&self.path, &change) {
            Ok(value) => self.value = value,
            Err(error) => {
                change(&mut self.value);
                toast.show(Note::failure(error));
            }
        }
    }
}
