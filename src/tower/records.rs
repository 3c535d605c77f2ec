//! What is remembered about each tower: the player's best results and its par.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::definition::Tower;
use super::history::{Game, route};
use crate::platform::storage::{self, StoreError, Stored};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "AnyRecord")]
pub struct Record {
    /// The HP of the best win without hints, and of the best with them.
    pub unaided: Option<u64>,
    pub aided: Option<u64>,
    pub par: Option<Par>,
}

/// A record of any version.
#[derive(Default, Deserialize)]
#[serde(default)]
struct AnyRecord {
    unaided: Option<u64>,
    aided: Option<u64>,
    par: Option<Par>,
    /// Up to version 2: the best win of all and, if that had hints, the HP of the best without.
    best: Option<Win>,
    outdone_own_hp: Option<u64>,
}

impl From<AnyRecord> for Record {
    fn from(AnyRecord { unaided, aided, par, best, outdone_own_hp }: AnyRecord) -> Self {
        let mut record = Self { unaided: unaided.or(outdone_own_hp), aided, par };
        if let Some(best) = best {
            record.note_win(best);
        }
        record
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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
        [Self::Gold, Self::Silver].into_iter().find(|medal| hp >= medal.least_hp(par)).unwrap_or(Self::Bronze)
    }

    pub fn least_hp(self, par: u64) -> u64 {
        let per_cent_of_par = match self {
            Self::Gold => 90,
            Self::Silver => 50,
            Self::Bronze => 0,
        };
        (u128::from(par) * per_cent_of_par).div_ceil(100) as u64
    }
}

impl Win {
    pub fn of(game: &Game) -> Self {
        Self { hp: game.state().hero.hp, hinted: game.hinted() }
    }
}

impl Record {
    /// The best of each kind that there is, the unaided one first.
    pub fn wins(&self) -> Vec<Win> {
        let kinds = [(self.unaided, false), (self.aided, true)];
        kinds.into_iter().filter_map(|(hp, hinted)| Some(Win { hp: hp?, hinted })).collect()
    }

    pub fn note_win(&mut self, win: Win) {
        let best = if win.hinted { &mut self.aided } else { &mut self.unaided };
        *best = Some(win.hp).max(*best);
    }

    /// Keeps the better of two pars.
    pub fn note_par(&mut self, par: Par) {
        if self.par.as_ref().is_none_or(|known| (known.hp, known.proved) < (par.hp, par.proved)) {
            self.par = Some(par);
        }
    }
}

impl Par {
    /// The new par, if a won game beats this one. Under chance, par never changes. Nor does a first win become
    /// par where the solver cannot search, since it would always earn the best medal.
    pub fn beaten_by(&self, game: &Game) -> Option<Self> {
        let hp = Some(game.state().hero.hp);
        let has_no_measure = self.hp.is_none() && !game.tower().is_basic();
        if game.tower().has_chance() || has_no_measure || hp <= self.hp {
            return None;
        }
        Some(Self { hp, proved: false, route: route::to_text(&game.route()) })
    }
}

/// By the tower's fingerprint.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct RecordsFile(BTreeMap<String, Record>);

impl Stored for RecordsFile {
    const VERSION: u32 = 3;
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
        let Some(path) = &self.path else { return Ok(Record::default()) };
        let mut file: RecordsFile = storage::read(path)?.unwrap_or_default();
        Ok(file.0.remove(tower.fingerprint()).unwrap_or_default())
    }

    /// Enters a won game, with the par that it has set, if any. Gives the record as it was before.
    pub fn enter_win(&self, game: &Game, new_par: Option<Par>) -> Result<Record, StoreError> {
        let mut earlier = Record::default();
        self.update(game.tower(), |record| {
            earlier = record.clone();
            record.note_win(Win::of(game));
            if let Some(par) = new_par {
                record.note_par(par);
            }
        })?;
        Ok(earlier)
    }

    pub fn update(&self, tower: &Tower, change: impl FnOnce(&mut Record)) -> Result<Record, StoreError> {
        let Some(path) = &self.path else { return Ok(Record::default()) };
        let key = tower.fingerprint();
        let mut file =
            storage::update(path, |file: &mut RecordsFile| change(file.0.entry(key.to_owned()).or_default()))?;
        Ok(file.0.remove(key).unwrap_or_default())
    }
}
