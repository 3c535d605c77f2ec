//! Writes the autosave on a thread of its own.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::{AutosaveSlot, Game, SaveFile};
use crate::store::StoreError;

/// Moves made within this time of one another share a write.
const GATHER: Duration = Duration::from_millis(250);

/// Dropping it finishes the last write.
pub struct Autosaver {
    running: Option<(Sender<SaveFile>, JoinHandle<()>)>,
}

impl Autosaver {
    /// `report` hears how each write went.
    pub fn start(mut slot: AutosaveSlot, report: impl Fn(Result<(), StoreError>) + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel::<SaveFile>();
        let writer = thread::spawn(move || {
            let mut written = None;
            while let Ok(mut latest) = receiver.recv() {
                let deadline = Instant::now() + GATHER;
                while let Some(newer) =
                    deadline.checked_duration_since(Instant::now()).and_then(|left| receiver.recv_timeout(left).ok())
                {
                    latest = newer;
                }
                // The newest autosave is the one that is resumed, so an idle copy must not touch its own.
                if written.as_ref().is_some_and(|written| latest.is_same_game(written)) {
                    continue;
                }
                let outcome = slot.write(&latest);
                written = outcome.is_ok().then_some(latest);
                report(outcome);
            }
        });
        Self { running: Some((sender, writer)) }
    }

    /// A game without a move is not worth a file.
    pub fn save(&self, game: &Game) {
        if let Some((sender, _)) = self.running.as_ref().filter(|_| game.tree().is_played()) {
            sender.send(SaveFile::of(game, "")).expect("the writer runs until this is dropped");
        }
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        if let Some((sender, writer)) = self.running.take() {
            drop(sender);
            let _ = writer.join();
        }
    }
}
