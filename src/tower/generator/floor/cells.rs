//! The geometry of a square floor that is the same on both sides of one axis.

use std::collections::{BTreeMap, VecDeque};

pub const SIDE: usize = 13;
/// The middle column.
pub const AXIS: usize = SIDE / 2;

/// A row and a column.
pub type Cell = (usize, usize);

pub fn mirror((row, col): Cell) -> Cell {
    (row, SIDE - 1 - col)
}

/// For a cell inside the outer wall.
pub fn beside((row, col): Cell) -> [Cell; 4] {
    [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
}

/// All but the outer wall.
pub fn inside() -> impl Iterator<Item = Cell> {
    (1..SIDE - 1).flat_map(|row| (1..SIDE - 1).map(move |col| (row, col)))
}

/// How many steps each of some cells is from the nearest source, going only through those cells.
pub fn distances(cells: &[Cell], sources: &[Cell]) -> BTreeMap<Cell, usize> {
    let mut found: BTreeMap<_, _> = sources.iter().map(|&cell| (cell, 0)).collect();
    let mut queue = VecDeque::from(sources.to_vec());
    while let Some(cell) = queue.pop_front() {
        for next in beside(cell) {
            if cells.contains(&next) && !found.contains_key(&next) {
                found.insert(next, found[&cell] + 1);
                queue.push_back(next);
            }
        }
    }
    found
}
