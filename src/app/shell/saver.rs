//! Stores a game's progress in the background as it changes, and tells the player when that fails.

use std::sync::{Arc, Mutex};

use super::frames::Waker;
use super::save_guard::SaveGuard;
use crate::platform::storage::{BackgroundWriter, StoreError};

/// Dropping it finishes the last write.
pub struct Saver<T> {
    writer: BackgroundWriter<T>,
    /// Of the last write, until it is reported.
    outcome: Arc<Mutex<Option<Result<(), StoreError>>>>,
}

impl<T: Send + 'static> Saver<T> {
    pub fn start(waker: &Waker, mut write: impl FnMut(T) -> Result<(), StoreError> + Send + 'static) -> Self {
        let outcome = Arc::new(Mutex::new(None));
        let inbox = outcome.clone();
        let waker = waker.clone();
        let writer = BackgroundWriter::start(move |value| {
            let written = write(value);
            let has_failed = written.is_err();
            *inbox.lock().expect("never poisoned") = Some(written);
            if has_failed {
                waker.wake();
            }
        });
        Self { writer, outcome }
    }

    pub fn save(&self, value: T) {
        self.writer.send(value);
    }

    pub fn report(&self, save_guard: &mut SaveGuard) {
        if let Some(outcome) = self.outcome.lock().expect("never poisoned").take() {
            save_guard.note(outcome);
        }
    }
}
