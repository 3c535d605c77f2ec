//! The seven shapes, each in a box of four by four.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use strum::VariantArray;

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Shape {
    T,
    L,
    J,
    Z,
    S,
    O,
    I,
}

impl Shape {
    /// Each hex digit is a cell: four times its row, plus its column.
    fn orientations(self) -> [u16; 4] {
        match self {
            Self::T => [0x4569, 0x1459, 0x1456, 0x1569],
            Self::L => [0x159A, 0x5679, 0x56AE, 0x689A],
            Self::J => [0x269A, 0x59AB, 0x569D, 0x456A],
            Self::Z => [0x459A, 0x2569, 0x56AB, 0x69AD],
            Self::S => [0x5689, 0x156A, 0x679A, 0x59AE],
            Self::O => [0x569A; 4],
            Self::I => [0x159D, 0x4567, 0x26AE, 0x89AB],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub shape: Shape,
    /// From 0 to 3.
    pub orientation: u8,
}

impl Piece {
    pub(super) fn draw(random: &mut impl Rng) -> Self {
        let shape = *Shape::VARIANTS.choose(random).expect("there are shapes");
        Self { shape, orientation: random.random_range(0..4) }
    }

    pub fn turned(self) -> Self {
        Self { orientation: (self.orientation + 1) % 4, ..self }
    }

    /// With the top left of its box here.
    pub fn at(self, row: i8, col: i8) -> Falling {
        Falling { piece: self, row, col }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Falling {
    pub piece: Piece,
    pub row: i8,
    pub col: i8,
}

impl Falling {
    pub fn cells(self) -> [Cell; 4] {
        let digits = self.piece.shape.orientations()[usize::from(self.piece.orientation)];
        [12, 8, 4, 0].map(|shift| {
            let digit = ((digits >> shift) & 0xF) as i8;
            Cell { row: self.row + digit / 4, col: self.col + digit % 4 }
        })
    }

    pub fn moved(self, down: i8, across: i8) -> Self {
        self.piece.at(self.row + down, self.col + across)
    }
}
