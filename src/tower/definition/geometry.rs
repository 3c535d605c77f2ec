//! Cells and directions.

use serde::{Deserialize, Serialize};

/// A cell. Everything counts from 0, with rows from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    pub floor: u16,
    pub row: u8,
    pub col: u8,
}

impl Pos {
    pub fn toward(self, direction: Direction) -> Option<Self> {
        let (down, right) = direction.offset();
        Some(Self { row: self.row.checked_add_signed(down)?, col: self.col.checked_add_signed(right)?, ..self })
    }

    /// The way to a cell that is beside this one.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.toward(direction) == Some(other))
    }

    /// The floor as players count it.
    pub fn floor_number(self) -> usize {
        usize::from(self.floor) + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    Up,
    Left,
    Down,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// Rows down and columns to the right.
    pub fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::Left => (0, -1),
            Self::Down => (1, 0),
            Self::Right => (0, 1),
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Down => Self::Up,
            Self::Right => Self::Left,
        }
    }

    pub fn letter(self) -> char {
        ['w', 'a', 's', 'd'][self as usize]
    }

    /// As expressions write it.
    pub fn word(self) -> &'static str {
        ["up", "left", "down", "right"][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_lowercase())
    }
}
