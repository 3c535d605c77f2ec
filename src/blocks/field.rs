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

/// What a clear or a penalty does to the field, told so that it can be shown.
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
    fn place(&self, cell: Cell) -> Option<Option<Block>> {
        self.0.get(usize::try_from(cell.row).ok()?)?.get(usize::try_from(cell.col).ok()?).copied()
    }

    pub fn at(&self, cell: Cell) -> Option<Block> {
        self.place(cell).flatten()
    }

    pub fn set(&mut self, cell: Cell, block: Option<Block>) {
        self.0[cell.row as usize][cell.col as usize] = block;
    }

    pub fn fits(&self, falling: Falling) -> bool {
        falling.cells().into_iter().all(|cell| self.place(cell) == Some(None))
    }

    /// Where a piece would come to rest.
    pub fn landing(&self, falling: Falling) -> Falling {
        (1..).map(|down| falling.moved(down, 0)).take_while(|&lower| self.fits(lower)).last().unwrap_or(falling)
    }

    pub fn blocks_in(&self, rows: Range<i8>) -> impl Iterator<Item = (Cell, Block)> {
        rows.flat_map(|row| (0..SIDE).map(move |col| Cell { row, col })).filter_map(|cell| Some((cell, self.at(cell)?)))
    }

    /// From the top.
    pub fn occupied_rows(&self) -> Vec<i8> {
        (0..SIDE).filter(|&row| self.0[row as usize].iter().any(Option::is_some)).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.occupied_rows().is_empty()
    }

    /// Sends every block in some rows to a new place.
    pub(super) fn moving(&self, rows: Range<i8>, to: impl Fn(Cell) -> Cell) -> Change {
        let moved = self.blocks_in(rows).map(|(cell, block)| (cell, to(cell), block));
        Change { moved: moved.filter(|(from, to, _)| from != to).collect(), ..Change::default() }
    }

    /// Full rows vanish, and the rows above come down intact.
    pub(super) fn clearing(&self) -> Change {
        let full: Vec<_> = (0..SIDE).filter(|&row| self.0[row as usize].iter().all(Option::is_some)).collect();
        let fall = |cell: Cell| match full.contains(&cell.row) {
            true => cell,
            false => Cell { row: cell.row + full.iter().filter(|&&row| row > cell.row).count() as i8, ..cell },
        };
        let removed = full.iter().flat_map(|&row| self.blocks_in(row..row + 1)).collect();
        Change { removed, ..self.moving(0..full.last().copied().unwrap_or(0), fall) }
    }

    pub fn apply(&mut self, Change { removed, moved, added }: &Change) {
        let emptied = removed.iter().map(|(cell, _)| cell).chain(moved.iter().map(|(from, ..)| from));
        emptied.for_each(|&cell| self.set(cell, None));
        let filled = moved.iter().map(|&(_, to, block)| (to, block)).chain(added.iter().copied());
        filled.for_each(|(cell, block)| self.set(cell, Some(block)));
    }
}
