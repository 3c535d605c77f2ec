//! What an expression comes to.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use ustr::Ustr;

use crate::tower::definition::{Direction, Pos};

#[derive(Clone, Copy, Debug)]
pub enum Value {
    /// 0 is also `false` and `none`.
    Number(f64),
    /// A kind, a group, a floor's id, a direction, or any other word.
    Text(Ustr),
    Cell(Cell),
}

/// Like a [`Pos`], but it may be off the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// From 0.
    pub floor: i32,
    pub row: i32,
    pub col: i32,
}

impl Cell {
    pub fn pos(self) -> Option<Pos> {
        Some(Pos { floor: self.floor.try_into().ok()?, row: self.row.try_into().ok()?, col: self.col.try_into().ok()? })
    }

    #[must_use]
    pub fn offset(self, down: i32, right: i32) -> Self {
        Self { row: self.row.saturating_add(down), col: self.col.saturating_add(right), ..self }
    }
}

impl From<Pos> for Cell {
    fn from(pos: Pos) -> Self {
        Self { floor: pos.floor.into(), row: pos.row.into(), col: pos.col.into() }
    }
}

/// A value in a form that can be compared and hashed, as states must be.
#[derive(PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Key {
    Number(u64),
    Text(Ustr),
    Cell(Cell),
}

impl Value {
    pub const NONE: Self = Self::Number(0.0);

    pub fn is_true(self) -> bool {
        match self {
            Self::Number(number) => number != 0.0 && !number.is_nan(),
            Self::Text(text) => !text.is_empty(),
            Self::Cell(_) => true,
        }
    }

    /// A text or a cell counts as 0.
    pub fn number(self) -> f64 {
        if let Self::Number(number) = self { number } else { 0.0 }
    }

    /// Rounded down, and no further from 0 than arithmetic keeps exact.
    pub fn whole(self) -> i64 {
        const LARGEST: i64 = 1 << 53;
        (self.number().floor() as i64).clamp(-LARGEST, LARGEST)
    }

    pub fn text(self) -> Option<Ustr> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn cell(self) -> Option<Cell> {
        if let Self::Cell(cell) = self { Some(cell) } else { None }
    }

    pub fn direction(self) -> Option<Direction> {
        let text = self.text()?;
        Direction::ALL.into_iter().find(|direction| direction.word() == text.as_str())
    }

    fn key(self) -> Key {
        match self {
            // Adding 0 turns -0 into 0.
            Self::Number(number) => Key::Number((number + 0.0).to_bits()),
            Self::Text(text) => Key::Text(text),
            Self::Cell(cell) => Key::Cell(cell),
        }
    }
}

impl From<bool> for Value {
    fn from(is_true: bool) -> Self {
        Self::Number(if is_true { 1.0 } else { 0.0 })
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<Pos> for Value {
    fn from(pos: Pos) -> Self {
        Self::Cell(pos.into())
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// An order for maps, not the order of numbers.
impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}
