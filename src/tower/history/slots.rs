//! Where saves live: `saves/<tower's fingerprint>/<kind>-<number>.ron`.
//!
//! A file that is damaged, newer, or holds moves that the saving game lacks is never written over unasked:
//! the save takes the next number instead.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;

use super::save::SaveWriter;
use super::{Game, Save, SaveFile};
use crate::platform::storage::{self, Lock, StoreError, StoreProblem};
use crate::tower::definition::Tower;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum SlotKind {
    Auto,
    Quick,
    Named,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub kind: SlotKind,
    number: u32,
    pub path: PathBuf,
}

impl Slot {
    fn at(path: PathBuf) -> Option<Self> {
        let (kind, number) = path.file_name()?.to_str()?.strip_suffix(".ron")?.split_once('-')?;
        Some(Self { kind: kind.parse().ok()?, number: number.parse().ok()?, path })
    }

    pub fn read(&self) -> Result<Save, StoreError> {
        Save::read(&self.path)?.ok_or_else(|| self.gone())
    }

    /// Reads the file, and replays nothing.
    pub fn read_file(&self) -> Result<SaveFile, StoreError> {
        storage::read(&self.path)?.ok_or_else(|| self.gone())
    }

    /// Reads a save that must be of this tower, as its folder promises.
    fn read_game(&self, tower: &Arc<Tower>) -> Result<Game, StoreError> {
        self.read_file()?.into_game(tower).map_err(|part| self.damaged(part))
    }

    pub fn damaged(&self, part: String) -> StoreError {
        StoreProblem::Damaged(part).at(&self.path)
    }

    fn gone(&self) -> StoreError {
        StoreProblem::Unreadable(std::io::ErrorKind::NotFound.to_string()).at(&self.path)
    }

    pub fn overwrite(&self, game: &Game, name: &str) -> Result<(), StoreError> {
        storage::write(&self.path, &SaveFile::of(game, name))
    }

    /// Refuses an autosave that a running game is writing to.
    pub fn delete(&self) -> Result<(), StoreError> {
        let _lock = Lock::attempt(&self.path)?.ok_or_else(|| StoreProblem::InUse.at(&self.path))?;
        storage::delete(&self.path)
    }

    fn modified(&self) -> Option<Timestamp> {
        storage::file_info(&self.path)?.modified
    }
}

/// An autosave file that no other running copy will touch while this exists.
#[derive(Debug)]
pub struct AutosaveSlot {
    slots: Slots,
    tower: Arc<Tower>,
    /// A new file is claimed at its first write, and so again after a failure.
    claimed: Option<Claim>,
    written: Option<SaveFile>,
    writer: SaveWriter,
}

#[derive(Debug)]
struct Claim {
    path: PathBuf,
    _lock: Lock,
}

impl AutosaveSlot {
    /// Leaves the file as it is. The next write begins another.
    pub fn release(&mut self) {
        self.claimed = None;
        self.written = None;
    }

    pub fn write(&mut self, file: SaveFile) -> Result<(), StoreError> {
        // The newest autosave is the one that is resumed, so an idle copy must not touch its own.
        let is_unchanged = self.written.take().is_some_and(|written| file.is_same_game(&written));
        if !is_unchanged {
            let claim = match self.claimed.take() {
                Some(claim) => claim,
                None => self.slots.new_autosave(&self.tower)?,
            };
            let claim = self.claimed.insert(claim);
            self.writer.write(&claim.path, file.clone())?;
        }
        self.written = Some(file);
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuickSaved {
    InPlace,
    /// The slot held another game, which stays in the list of saves.
    BesideAnother,
}

#[derive(Clone, Debug)]
pub struct Slots {
    folder: PathBuf,
}

impl Slots {
    pub fn new(home: &Path) -> Self {
        Self { folder: home.join("saves") }
    }

    /// Every save of every tower, newest first.
    pub fn all(&self) -> Vec<Slot> {
        let mut slots: Vec<_> =
            storage::entries(&self.folder).flat_map(|tower| storage::entries(&tower)).filter_map(Slot::at).collect();
        slots.sort_by_cached_key(|slot| std::cmp::Reverse(slot.modified()));
        slots
    }

    pub fn quick_save(&self, game: &Game) -> Result<QuickSaved, StoreError> {
        let tower = game.tower();
        let _lock = Lock::wait(&self.folder_of(tower).join("quick"))?;
        let mut saved = QuickSaved::InPlace;
        if let Some(slot) = self.quick_slot(tower) {
            let is_own_past = slot.read_game(tower).is_ok_and(|old| game.tree().covers(old.tree()));
            if is_own_past {
                slot.overwrite(game, "")?;
                return Ok(saved);
            }
            saved = QuickSaved::BesideAnother;
        }
        self.slot(tower, SlotKind::Quick, self.next_number(tower, SlotKind::Quick)).overwrite(game, "")?;
        Ok(saved)
    }

    pub fn quick_load(&self, tower: &Arc<Tower>) -> Result<Option<Game>, StoreError> {
        self.quick_slot(tower).map(|slot| slot.read_game(tower)).transpose()
    }

    pub fn save_as(&self, game: &Game, name: &str) -> Result<(), StoreError> {
        let tower = game.tower();
        let _lock = Lock::wait(&self.folder_of(tower).join("named"))?;
        self.slot(tower, SlotKind::Named, self.next_number(tower, SlotKind::Named)).overwrite(game, name)
    }

    /// The tower's latest autosave, and the slot in which to go on from it.
    pub fn resume(&self, tower: &Arc<Tower>) -> (Result<Option<Game>, StoreError>, AutosaveSlot) {
        self.resume_with(tower, |slot| slot.read_game(tower))
    }

    /// Like [`Self::resume`], with a reader of the caller's choice.
    pub fn resume_with<T>(
        &self,
        tower: &Arc<Tower>,
        read: impl FnOnce(Slot) -> Result<T, StoreError>,
    ) -> (Result<Option<T>, StoreError>, AutosaveSlot) {
        let latest = self.of_kind(tower, SlotKind::Auto).max_by_key(|slot| (slot.modified(), slot.number));
        // Claimed before it is read, so that no other copy can write to it in between.
        let claimed = latest.as_ref().and_then(|slot| claim(slot).ok().flatten());
        let found = latest.map(read).transpose();
        let claimed = claimed.filter(|_| found.is_ok());
        (
            found,
            AutosaveSlot {
                slots: self.clone(),
                tower: tower.clone(),
                claimed,
                written: None,
                writer: SaveWriter::default(),
            },
        )
    }

    pub fn has_autosave(&self, tower: &Tower) -> bool {
        self.of_kind(tower, SlotKind::Auto).next().is_some()
    }

    fn new_autosave(&self, tower: &Tower) -> Result<Claim, StoreError> {
        let mut number = self.next_number(tower, SlotKind::Auto);
        loop {
            if let Some(claim) = claim(&self.slot(tower, SlotKind::Auto, number))?
                && !storage::exists(&claim.path)
            {
                return Ok(claim);
            }
            number = number.wrapping_add(1);
        }
    }

    fn quick_slot(&self, tower: &Tower) -> Option<Slot> {
        self.of_kind(tower, SlotKind::Quick).max_by_key(|slot| slot.number)
    }

    fn next_number(&self, tower: &Tower, kind: SlotKind) -> u32 {
        self.of_kind(tower, kind).map(|slot| slot.number).max().unwrap_or(0).wrapping_add(1)
    }

    fn of_kind(&self, tower: &Tower, kind: SlotKind) -> impl Iterator<Item = Slot> + use<> {
        storage::entries(&self.folder_of(tower)).filter_map(Slot::at).filter(move |slot| slot.kind == kind)
    }

    fn slot(&self, tower: &Tower, kind: SlotKind, number: u32) -> Slot {
        Slot { kind, number, path: self.folder_of(tower).join(format!("{kind}-{number}.ron")) }
    }

    fn folder_of(&self, tower: &Tower) -> PathBuf {
        self.folder.join(tower.fingerprint())
    }
}

fn claim(slot: &Slot) -> Result<Option<Claim>, StoreError> {
    Ok(Lock::attempt(&slot.path)?.map(|lock| Claim { path: slot.path.clone(), _lock: lock }))
}
