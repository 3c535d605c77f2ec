//! What is remembered about each tower: the player's best result and its par.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::definition::Tower;
use super::history::Game;
use crate::store::{self, StoreError, Stored};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub best: Option<Win>,
    pub par: Option<Par>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub hp: u64,
    pub hinted: bool,
}

/// The best route known from the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    /// `None` if no route was found.
    pub hp: Option<u64>,
    pub proved: bool,
    pub route: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub fn of(hp: u64, par: u64) -> Self {
        match u128::from(hp) * 100 / u128::from(par.max(1)) {
            90.. => Self::Gold,
            50.. => Self::Silver,
            _ => Self::Bronze,
        }
    }
}

impl Win {
    pub fn of(game: &Game) -> Self {
        Self { hp: game.state().hero.hp, hinted: game.hinted() }
    }

    /// More HP is better; with equal HP, a win without hints is.
    pub fn or_better(self, other: Option<Self>) -> Self {
        std::cmp::max_by_key(other.unwrap_or(self), self, |win| (win.hp, !win.hinted))
    }
}

impl Record {
    pub fn note_win(&mut self, win: Win) {
        self.best = Some(win.or_better(self.best));
    }
}

/// By the tower's fingerprint.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct RecordsFile(BTreeMap<String, Record>);

impl Stored for RecordsFile {
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug)]
pub struct Records {
    path: Option<PathBuf>,
}

impl Records {
    pub fn new(home: &Path) -> Self {
        Self { path: Some(home.join("records.ron")) }
    }

    /// Records that remember nothing, for a playtest.
    pub const NONE: Self = Self { path: None };

    pub fn of(&self, tower: &Tower) -> Result<Record, StoreError> {
        let file: Option<RecordsFile> = self.path.as_deref().map(store::read).transpose()?.flatten();
        Ok(file.and_then(|mut file| file.0.remove(tower.fingerprint())).unwrap_or_default())
    }

    pub fn update(&self, tower: &Tower, change: impl FnOnce(&mut Record)) -> Result<Record, StoreError> {
        let Some(path) = &self.path else { return Ok(Record::default()) };
        let key = tower.fingerprint();
        let mut file = store::update(path, |file: &mut RecordsFile| change(file.0.entry(key.to_owned()).or_default()))?;
        Ok(file.0.remove(key).unwrap_or_default())
    }
}
