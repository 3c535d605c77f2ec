//! What the player has written on cells.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::tower::definition::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum Mark {
    Wanted,
    Later,
    Avoid,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CellNote {
    pub mark: Option<Mark>,
    pub text: Option<String>,
}

/// By floor, row and column. A note that was rubbed out stays as an empty one, so that no load brings it back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Notes(BTreeMap<(u16, u8, u8), CellNote>);

impl Notes {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, at: Pos) -> Option<&CellNote> {
        self.0.get(&(at.floor, at.row, at.col)).filter(|&note| *note != CellNote::default())
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, &CellNote)> {
        self.0.iter().map(|(&(floor, row, col), note)| (Pos { floor, row, col }, note))
    }

    pub(super) fn set(&mut self, at: Pos, note: CellNote) {
        if self.get(at).is_some() || note != CellNote::default() {
            self.0.insert((at.floor, at.row, at.col), note);
        }
    }

    /// Adds another game's notes on the cells that have none here.
    pub(super) fn take_in(&mut self, other: &Self) {
        for (&cell, note) in &other.0 {
            self.0.entry(cell).or_insert_with(|| note.clone());
        }
    }

    pub(super) fn covers(&self, other: &Self) -> bool {
        other.0.keys().all(|cell| self.0.contains_key(cell))
    }
}
