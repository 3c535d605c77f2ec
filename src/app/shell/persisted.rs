//! A stored file that is held in memory, and written whenever it changes. All settings and keys are kept this way.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::notes::{Note, Toast};
use super::requests::Request;
use super::schedule::Phase;
use crate::platform::storage::{self, StoreError, Stored};

pub trait Persistable: Stored + Default + Send + Sync + 'static {}

impl<T: Stored + Default + Send + Sync + 'static> Persistable for T {}

pub trait Change<T>: Fn(&mut T) + Send + Sync + 'static {}

impl<T, F: Fn(&mut T) + Send + Sync + 'static> Change<T> for F {}

#[derive(Resource, Deref)]
pub struct Persisted<T: Persistable> {
    path: PathBuf,
    #[deref]
    value: T,
    /// Changes that have yet to reach the file.
    unwritten: Vec<Box<dyn Change<T>>>,
    /// A failure that the player has yet to hear of.
    unreported: Option<StoreError>,
}

impl<T: Persistable> Persisted<T> {
    /// A file that cannot be read gives the defaults, and is reported.
    pub fn load(path: PathBuf) -> Self {
        let (value, unreported) = match storage::read(&path) {
            Ok(found) => (found.unwrap_or_default(), None),
            Err(error) => (T::default(), Some(error)),
        };
        Self { path, value, unwritten: Vec::new(), unreported }
    }

    pub fn change(&mut self, change: impl Change<T>) {
        let was_failing = !self.unwritten.is_empty();
        change(&mut self.value);
        self.unwritten.push(Box::new(change));
        if let Err(error) = self.write()
            && !was_failing
        {
            self.unreported = Some(error);
        }
    }

    pub(super) fn report(&mut self, toast: &mut Toast) {
        if let Some(error) = self.unreported.take() {
            toast.show(Note::failure(error));
        }
    }

    /// Changes are made to the file as it is now, so that what another running copy wrote stays there.
    fn write(&mut self) -> Result<(), StoreError> {
        storage::update(&self.path, |file| {
            for change in &self.unwritten {
                change(file);
            }
        })?;
        self.unwritten.clear();
        Ok(())
    }
}

impl<T: Persistable> Drop for Persisted<T> {
    fn drop(&mut self) {
        if !self.unwritten.is_empty() {
            // The player was told when the first attempt failed.
            let _ = self.write();
        }
    }
}

/// Asks for a change to the [`Persisted`] resource of this type.
pub fn change<T: Persistable>(change: impl Change<T>) -> Request {
    let change = Arc::new(change);
    Request::new(move |world| {
        let change = change.clone();
        world.resource_mut::<Persisted<T>>().change(move |value| change(value));
    })
}

/// Reports the failures of the [`Persisted`] resource of this type, whenever there is one.
pub fn plugin<T: Persistable>(app: &mut App) {
    app.add_systems(Update, report::<T>.run_if(resource_exists_and_changed::<Persisted<T>>).in_set(Phase::Present));
}

fn report<T: Persistable>(mut persisted: ResMut<Persisted<T>>, mut toast: ResMut<Toast>) {
    persisted.bypass_change_detection().report(&mut toast);
}
