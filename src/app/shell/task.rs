//! Work on a thread of its own, which wakes the window when it is done.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::frames::Waker;

/// Dropping it cancels the work, without waiting.
pub struct Task<T> {
    cancel: Arc<AtomicBool>,
    result: Arc<Mutex<Option<T>>>,
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let task = Self { cancel: Arc::default(), result: Arc::default() };
        let (cancel, result, waker) = (task.cancel.clone(), task.result.clone(), waker.clone());
        std::thread::spawn(move || {
            let done = work(&cancel);
            *result.lock().expect("never poisoned") = Some(done);
            waker.wake();
        });
        task
    }

    /// Gives the result if there is one, and then empties the slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let done = slot.as_ref()?.result.lock().expect("never poisoned").take()?;
        *slot = None;
        Some(done)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Relaxed);
    }
}
