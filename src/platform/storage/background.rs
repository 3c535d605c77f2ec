//! Writes a file on a thread of its own, so that the player never waits for the disk.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The first change is written at once. Those that follow within this time share the next write.
const WRITE_INTERVAL: Duration = Duration::from_millis(100);
/// After a slow write, as of a huge tower, the disk is left alone for this many times as long.
const PAUSE_FACTOR: u32 = 4;
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// Each value replaces the one before. Dropping the writer finishes the last write.
pub struct BackgroundWriter<T> {
    running: Option<(Sender<T>, JoinHandle<()>)>,
}

impl<T: Send + 'static> BackgroundWriter<T> {
    pub fn start(mut write: impl FnMut(T) + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut next_write = Instant::now();
            while let Ok(mut latest) = receiver.recv() {
                while let Ok(newer) = receiver.recv_timeout(next_write.saturating_duration_since(Instant::now())) {
                    latest = newer;
                }
                let start = Instant::now();
                write(latest);
                let pause = (PAUSE_FACTOR * start.elapsed()).min(LONGEST_PAUSE);
                next_write = (start + WRITE_INTERVAL).max(Instant::now() + pause);
            }
        });
        Self { running: Some((sender, thread)) }
    }

    pub fn send(&self, value: T) {
        if let Some((sender, _)) = &self.running {
            sender.send(value).expect("the thread runs until this is dropped");
        }
    }
}

impl<T> Drop for BackgroundWriter<T> {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
