//! One floor's grid.

use super::{KindId, Pos};

#[derive(Debug)]
pub struct Floor {
    pub(super) index: u16,
    pub rows: u8,
    pub cols: u8,
    pub stairs_up: Option<Pos>,
    pub stairs_down: Option<Pos>,
    /// Where its guarded gates stand at first.
    pub gates: Vec<Pos>,
    /// Whether any monster that begins on it has an ability, and so might make walking cost.
    pub has_abilities: bool,
    /// Where monsters with something to say stand at first.
    pub greeters: Vec<Pos>,
    pub(super) kinds: Vec<KindId>,
    /// How many cells the floors below have.
    pub(super) offset: usize,
}

impl Floor {
    /// With no cells read yet.
    pub(super) fn new(index: u16, rows: u8, cols: u8, offset: usize) -> Self {
        Self {
            index,
            rows,
            cols,
            stairs_up: None,
            stairs_down: None,
            gates: Vec::new(),
            has_abilities: false,
            greeters: Vec::new(),
            kinds: Vec::new(),
            offset,
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let Self { index: floor, rows, cols, .. } = *self;
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos { floor, row, col }))
    }

    pub fn cell_count(&self) -> usize {
        self.kinds.len()
    }

    pub fn contains(&self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    pub(super) fn kind_at(&self, pos: Pos) -> KindId {
        self.kinds[self.index_in_floor(pos)]
    }

    pub(super) fn index_in_tower(&self, pos: Pos) -> usize {
        self.offset + self.index_in_floor(pos)
    }

    pub(super) fn end(&self) -> usize {
        self.offset + self.kinds.len()
    }

    fn index_in_floor(&self, pos: Pos) -> usize {
        usize::from(pos.row) * usize::from(self.cols) + usize::from(pos.col)
    }
}
