//! What is remembered about each tower: the player's best result and its par.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::definition::Tower;
use super::history::{Game, route};
use crate::platform::storage::{self, StoreError, Stored};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub best: Option<Win>,
    /// The HP of the best win without hints, while `best` is one with them.
    outdone_own_hp: Option<u64>,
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
        let per_cent_of_par = u128::from(hp) * 100 / u128::from(par.max(1));
        match per_cent_of_par {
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
    fn or_better(self, other: Option<Self>) -> Self {
        let rank = |win: Self| (win.hp, !win.hinted);
        match other {
            Some(other) if rank(other) > rank(self) => other,
            Some(_) | None => self,
        }
    }
}

impl Record {
    /// The best win without hints.
    pub fn best_unaided(&self) -> Option<Win> {
        match self.best {
            Some(best) if !best.hinted => Some(best),
            Some(_) | None => self.outdone_own_hp.map(|hp| Win { hp, hinted: false }),
        }
    }

    /// The win to show as the player's best: his own if he has one.
    pub fn shown_best(&self) -> Option<Win> {
        self.best_unaided().or(self.best)
    }

    pub fn note_win(&mut self, win: Win) {
        let unaided = if win.hinted { self.best_unaided() } else { Some(win.or_better(self.best_unaided())) };
        let best = win.or_better(self.best);
        self.best = Some(best);
        self.outdone_own_hp = if best.hinted { unaided.map(|own| own.hp) } else { None };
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
    const VERSION: u32 = 2;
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
