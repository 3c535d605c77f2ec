//! The cells that each drawing tool covers.

use std::collections::BTreeSet;

use super::edit::Draft;
pub use super::edit::Patch;
use crate::tower::definition::{Direction, Pos};

/// Each cell is beside the last, so that a drawn corridor can be walked.
pub fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let rows = u32::from(from.row.abs_diff(to.row));
    let cols = u32::from(from.col.abs_diff(to.col));
    let mut at = from;
    let mut cells = vec![at];
    for _ in 0..rows + cols {
        let rows_done = u32::from(from.row.abs_diff(at.row));
        let cols_done = u32::from(from.col.abs_diff(at.col));
        let meets_column_first = (2 * cols_done + 1) * rows < (2 * rows_done + 1) * cols;
        if meets_column_first {
            at.col = step_toward(at.col, to.col);
        } else {
            at.row = step_toward(at.row, to.row);
        }
        cells.push(at);
    }
    cells
}

fn step_toward(from: u8, to: u8) -> u8 {
    if from < to { from + 1 } else { from - 1 }
}

/// Row by row, between any two opposite corners.
pub fn block(one: Pos, other: Pos) -> Vec<Pos> {
    let mut cells = Vec::new();
    for row in one.row.min(other.row)..=one.row.max(other.row) {
        for col in one.col.min(other.col)..=one.col.max(other.col) {
            cells.push(Pos { row, col, ..one });
        }
    }
    cells
}

pub fn frame(one: Pos, other: Pos) -> Vec<Pos> {
    let is_edge = |at: &Pos| [one.row, other.row].contains(&at.row) || [one.col, other.col].contains(&at.col);
    block(one, other).into_iter().filter(is_edge).collect()
}

/// The cells with one symbol that are joined to a cell.
pub fn flood(draft: &Draft, first: Pos) -> Vec<Pos> {
    let Some(symbol) = draft.symbol_at(first) else { return vec![first] };
    let mut found = BTreeSet::from([first]);
    let mut stack = vec![first];
    while let Some(at) = stack.pop() {
        for next in Direction::ALL.into_iter().filter_map(|direction| at.toward(direction)) {
            if draft.symbol_at(next) == Some(symbol) && found.insert(next) {
                stack.push(next);
            }
        }
    }
    found.into_iter().collect()
}
