//! Keeps a terminal game in its tower's autosave, after whatever was there.

use std::sync::Arc;

use crate::platform::storage::StoreError;
use crate::tower::definition::Tower;
use crate::tower::history::{AutosaveSlot, Game, SaveFile, Slot, Slots};

pub(super) struct Autosave {
    slot: AutosaveSlot,
    /// What the autosave held, until the player goes on from it.
    earlier: Option<Earlier>,
    /// Why that cannot be used. Its file is left alone.
    unreported: Option<StoreError>,
}

/// It is replayed only when it must be, since a long game takes a while.
struct Earlier {
    source: Slot,
    file: SaveFile,
    is_checked: bool,
}

impl Autosave {
    pub fn open(slots: &Slots, tower: &Arc<Tower>) -> Self {
        let read = |source: Slot| Ok(Earlier { file: source.read_file()?, source, is_checked: false });
        match slots.resume_with(tower, read) {
            (Ok(earlier), slot) => Self { slot, earlier, unreported: None },
            (Err(error), slot) => Self { slot, earlier: None, unreported: Some(error) },
        }
    }

    pub fn take_error(&mut self) -> Option<StoreError> {
        self.unreported.take()
    }

    pub fn take_earlier(&mut self, tower: &Arc<Tower>) -> Option<Game> {
        let Earlier { source, file, .. } = self.earlier.take()?;
        file.into_game(tower).map_err(|part| self.give_up(source.damaged(part))).ok()
    }

    pub fn write(&mut self, game: &Game) -> Result<(), StoreError> {
        let mut both = None;
        if let Some(earlier) = &mut self.earlier {
            match earlier.followed_by(game) {
                Ok(file) => both = file,
                Err(part) => {
                    let error = earlier.source.damaged(part);
                    self.give_up(error);
                }
            }
        }
        self.slot.write(both.unwrap_or_else(|| SaveFile::of(game, "")))
    }

    fn give_up(&mut self, error: StoreError) {
        self.slot.release();
        self.earlier = None;
        self.unreported = Some(error);
    }
}

impl Earlier {
    fn followed_by(&mut self, game: &Game) -> Result<Option<SaveFile>, String> {
        let both = self.file.followed_by(game)?;
        if both.is_some() && !self.is_checked {
            self.file.clone().into_game(game.tower())?;
            self.is_checked = true;
        }
        Ok(both)
    }
}
