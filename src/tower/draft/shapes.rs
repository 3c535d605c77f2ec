//! The cells that each drawing tool covers.

use std::collections::BTreeSet;

use super::Draft;
use crate::tower::definition::{Direction, Pos};

/// Each cell is beside the last, so that a drawn corridor can be walked.
pub fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let (rows, cols) = (u32::from(from.row.abs_diff(to.row)), u32::from(from.col.abs_diff(to.col)));
    let next = |at: &Pos| {
        let (down, across) = (u32::from(from.row.abs_diff(at.row)), u32::from(from.col.abs_diff(at.col)));
        at.toward(match (2 * across + 1) * rows < (2 * down + 1) * cols {
            _ if (down, across) == (rows, cols) => return None,
            true if at.col < to.col => Direction::Right,
            true => Direction::Left,
            false if at.row < to.row => Direction::Down,
            false => Direction::Up,
        })
    };
    std::iter::successors(Some(from), next).collect()
}

/// Row by row, between any two opposite corners.
pub fn block(one: Pos, other: Pos) -> Vec<Pos> {
    let (rows, cols) =
        (one.row.min(other.row)..=one.row.max(other.row), one.col.min(other.col)..=one.col.max(other.col));
    rows.flat_map(|row| cols.clone().map(move |col| Pos { row, col, ..one })).collect()
}

pub fn frame(one: Pos, other: Pos) -> Vec<Pos> {
    let is_edge = |at: &Pos| [one.row, other.row].contains(&at.row) || [one.col, other.col].contains(&at.col);
    block(one, other).into_iter().filter(is_edge).collect()
}

/// The cells with one letter that are joined to a cell.
pub fn flood(draft: &Draft, first: Pos) -> Vec<Pos> {
    let (mut found, mut waiting) = (BTreeSet::from([first]), vec![first]);
    while let Some(at) = waiting.pop() {
        let beside = Direction::ALL.into_iter().filter_map(|direction| at.toward(direction));
        let is_alike = |next| draft.letter_at(next).is_some_and(|letter| Some(letter) == draft.letter_at(first));
        waiting.extend(beside.filter(|&next| is_alike(next) && found.insert(next)));
    }
    found.into_iter().collect()
}

/// Letters that have been copied, each with its rows and columns from their top left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Patch(Vec<(u8, u8, char)>);

impl Patch {
    pub fn copy(draft: &Draft, one: Pos, other: Pos) -> Self {
        let (top, left) = (one.row.min(other.row), one.col.min(other.col));
        Self(
            block(one, other)
                .into_iter()
                .filter_map(|at| Some((at.row - top, at.col - left, draft.letter_at(at)?)))
                .collect(),
        )
    }

    pub fn cells_at(&self, corner: Pos) -> impl Iterator<Item = (Pos, char)> {
        self.0.iter().map(move |&(down, across, letter)| {
            (Pos { row: corner.row + down, col: corner.col + across, ..corner }, letter)
        })
    }
}
