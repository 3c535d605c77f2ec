//! The cells that differ from the tower's initial map.

use std::collections::BTreeMap;

use crate::tower::definition::{KindId, Pos, Thing, Tower};

/// Equal maps have equal values, however they came about.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ChangedCells {
    /// A bit for each cell of the tower. Most changed cells are bare floor, which takes no more than this.
    bits: Vec<u64>,
    /// What stands on the other changed cells.
    placed: BTreeMap<Pos, KindId>,
}

impl ChangedCells {
    pub fn none(tower: &Tower) -> Self {
        Self { bits: vec![0; tower.cell_count().div_ceil(64)], placed: BTreeMap::new() }
    }

    #[inline]
    pub fn contains(&self, tower: &Tower, at: Pos) -> bool {
        let index = tower.cell_index(at);
        self.bits[index / 64] & (1 << (index % 64)) != 0
    }

    /// `None` where a cell has been cleared.
    #[inline]
    pub fn kind_at(&self, tower: &Tower, at: Pos) -> Option<KindId> {
        if !self.contains(tower, at) {
            Some(tower.initial_kind_id_at(at))
        } else if self.placed.is_empty() {
            None
        } else {
            self.placed.get(&at).copied()
        }
    }

    /// Whether anything stands where it did not at first.
    #[inline]
    pub fn has_placed(&self) -> bool {
        !self.placed.is_empty()
    }

    pub fn size(&self) -> usize {
        self.bits.len() + self.placed.len()
    }

    pub fn placed_on(&self, floor: u16) -> impl Iterator<Item = (Pos, KindId)> {
        let first = Pos { floor, row: 0, col: 0 };
        let last = Pos { floor, row: u8::MAX, col: u8::MAX };
        self.placed.range(first..=last).map(|(&at, &kind)| (at, kind))
    }

    pub fn set(&mut self, tower: &Tower, at: Pos, kind: Option<KindId>) {
        // A cleared cell and every kind of floor are one and the same.
        let is_thing = |&kind: &KindId| !matches!(tower.kind(kind).thing, Thing::Floor);
        let kind = kind.filter(is_thing);
        let is_changed = kind != Some(tower.initial_kind_id_at(at)).filter(is_thing);

        let index = tower.cell_index(at);
        if is_changed {
            self.bits[index / 64] |= 1 << (index % 64);
        } else {
            self.bits[index / 64] &= !(1 << (index % 64));
        }
        match kind {
            Some(kind) if is_changed => self.placed.insert(at, kind),
            Some(_) | None => self.placed.remove(&at),
        };
    }
}
