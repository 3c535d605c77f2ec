//! Keeps a terminal game in its tower's autosave, after whatever was there.

use std::sync::Arc;

use crate::platform::storage::StoreError;
use crate::tower::definition::Tower;
use crate::tower::history::{AutosaveSlot, Game, SaveFile, Slots};

pub(super) struct Autosave {
    slot: AutosaveSlot,
    /// What the autosave held, until the player goes on from it.
    pub earlier: Option<Game>,
}

impl Autosave {
    /// An autosave that cannot be read is left alone, and its error given.
    pub fn open(slots: &Slots, tower: &Arc<Tower>) -> (Self, Option<StoreError>) {
        match slots.resume(tower) {
            (Ok(earlier), slot) => (Self { slot, earlier }, None),
            (Err(error), slot) => (Self { slot, earlier: None }, Some(error)),
        }
    }

    pub fn write(&mut self, game: &Game) -> Result<(), StoreError> {
        let Some(mut both) = self.earlier.clone() else {
            return self.slot.write(SaveFile::of(game, ""));
        };
        both.append(game);
        self.slot.write(SaveFile::of(&both, ""))
    }
}
