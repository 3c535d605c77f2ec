//! Work that runs beside the caller.

use std::time::Duration;
use std::{io, panic, thread};

/// Starts work that nobody waits for.
pub fn spawn(work: impl FnOnce() + Send + 'static) {
    thread::spawn(work);
}

/// Waits for work that needs a stack of this many bytes. It fails if the machine cannot give one.
pub fn with_stack<T: Send>(bytes: usize, work: impl FnOnce() -> T + Send) -> io::Result<T> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(bytes).spawn_scoped(scope, work)?;
        Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}

pub fn sleep(time: Duration) {
    thread::sleep(time);
}

/// How many can really run at once.
pub fn available() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}
