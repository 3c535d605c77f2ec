//! The locked cells, and every way in which they change.

use std::ops::Range;

use super::{Falling, Shape};

pub const SIDE: i8 = 24;

/// Row 0 is the top. It may lie outside the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: i8,
    pub col: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    Of(Shape),
    Barrier,
}

/// What a clear or a penalty does to the field, in enough detail to animate it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    pub removed: Vec<(Cell, Block)>,
    /// From and to.
    pub moved: Vec<(Cell, Cell, Block)>,
    pub added: Vec<(Cell, Block)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Field([[Option<Block>; SIDE as usize]; SIDE as usize]);

impl Field {
    /// `None` outside the field.
    fn get(&self, cell: Cell) -> Option<Option<Block>> {
        let row = usize::try_from(cell.row).ok()?;
        let col = usize::try_from(cell.col).ok()?;
        self.0.get(row)?.get(col).copied()
    }

    pub fn at(&self, cell: Cell) -> Option<Block> {
        self.get(cell).flatten()
    }

    pub fn set(&mut self, cell: Cell, block: Option<Block>) {
        self.0[cell.row as usize][cell.col as usize] = block;
    }

    pub fn fits(&self, falling: Falling) -> bool {
        falling.cells().into_iter().all(|cell| self.get(cell) == Some(None))
    }

    /// Where a piece would come to rest.
    pub fn landing(&self, mut falling: Falling) -> Falling {
        while self.fits(falling.moved(1, 0)) {
            falling = falling.moved(1, 0);
        }
        falling
    }

    pub fn blocks_in(&self, rows: Range<i8>) -> impl Iterator<Item = (Cell, Block)> {
        let cells = rows.flat_map(|row| (0..SIDE).map(move |col| Cell { row, col }));
        cells.filter_map(|cell| Some((cell, self.at(cell)?)))
    }

    /// From the top.
    pub fn occupied_rows(&self) -> Vec<i8> {
        (0..SIDE).filter(|&row| self.0[row as usize].iter().any(Option::is_some)).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.occupied_rows().is_empty()
    }

    /// The change that sends every block in some rows to a new place.
    pub(super) fn plan_moves(&self, rows: Range<i8>, destination: impl Fn(Cell) -> Cell) -> Change {
        let mut change = Change::default();
        for (from, block) in self.blocks_in(rows) {
            let to = destination(from);
            if to != from {
                change.moved.push((from, to, block));
            }
        }
        change
    }

    /// The change in which full rows vanish, and the rows above come down intact.
    pub(super) fn plan_clear(&self) -> Change {
        let full_rows: Vec<_> = (0..SIDE).filter(|&row| self.0[row as usize].iter().all(Option::is_some)).collect();
        let Some(&lowest) = full_rows.last() else { return Change::default() };
        let mut change = self.plan_moves(0..lowest, |cell| {
            if full_rows.contains(&cell.row) {
                return cell;
            }
            let cleared_below = full_rows.iter().filter(|&&row| row > cell.row).count() as i8;
            Cell { row: cell.row + cleared_below, ..cell }
        });
        for row in full_rows {
            change.removed.extend(self.blocks_in(row..row + 1));
        }
        change
    }

    pub fn apply(&mut self, change: &Change) {
        // Empty first, since a block may move to where another one was.
        for &(cell, _) in &change.removed {
            self.set(cell, None);
        }
        for &(from, _, _) in &change.moved {
            self.set(from, None);
        }
        for &(_, to, block) in &change.moved {
            self.set(to, Some(block));
        }
        for &(cell, block) in &change.added {
            self.set(cell, Some(block));
        }
    }
}
