//! Work that runs beside the caller.

use std::thread;
use std::time::Duration;

/// Starts work that nobody waits for.
pub fn spawn(work: impl FnOnce() + Send + 'static) {
    thread::spawn(work);
}

pub fn sleep(time: Duration) {
    thread::sleep(time);
}

/// How many can really run at once.
pub fn available() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}
