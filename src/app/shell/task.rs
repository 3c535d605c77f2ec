//! Work in the background, on Bevy's pool, which wakes the window when it is done.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use bevy::app::{TaskPoolOptions, TaskPoolPlugin};
use bevy::tasks::AsyncComputeTaskPool;

use super::frames::Waker;

/// A search never yields its thread, so there is one for every task that can be running at once.
const THREADS: usize = 8;

pub fn pools() -> TaskPoolPlugin {
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = THREADS;
    task_pool_options.async_compute.max_threads = THREADS;
    TaskPoolPlugin { task_pool_options }
}

/// Dropping it cancels the work, without waiting.
pub struct Task<T> {
    _running: bevy::tasks::Task<()>,
    /// Dropping Bevy's task does not stop work that has begun.
    cancel: Arc<AtomicBool>,
    /// Filled before the window is woken. Bevy's task would have its result only after that.
    result: Arc<Mutex<Option<T>>>,
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let cancel = Arc::new(AtomicBool::new(false));
        let result = Arc::new(Mutex::new(None));
        let running = AsyncComputeTaskPool::get().spawn({
            let cancel = cancel.clone();
            let result = result.clone();
            let waker = waker.clone();
            async move {
                let done = work(&cancel);
                *result.lock().expect("never poisoned") = Some(done);
                waker.wake();
            }
        });
        Self { _running: running, cancel, result }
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
