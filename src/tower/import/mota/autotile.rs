//! An autotile's picture depends on which of its neighbours are the same tile.
//!
//! Its sheet is three tiles wide. The top row has the lone tile on the left and the four inner corners on the right.
//! Below that is a patch of three by three tiles, with all its edges.

/// Half a tile, in pixels.
pub const QUARTER_SIDE: u32 = 16;

/// Steps right and down. The four sides come first.
const AROUND: [(i32, i32); 8] = [(0, -1), (-1, 0), (0, 1), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];

/// A bit for each neighbour that joins it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Joins(pub u8);

impl Joins {
    pub const NONE: Self = Self(0);

    /// `is_same` takes steps right and down. A corner counts only between two sides that do.
    pub fn of(is_same: impl Fn(i32, i32) -> bool) -> Self {
        let mut bits = 0;
        for (index, (right, down)) in AROUND.into_iter().enumerate() {
            if is_same(right, down) && is_same(right, 0) && is_same(0, down) {
                bits |= 1 << index;
            }
        }
        Self(bits)
    }

    fn has(self, right: i32, down: i32) -> bool {
        AROUND.iter().position(|&step| step == (right, down)).is_some_and(|index| self.0 & (1 << index) != 0)
    }

    /// Where in the sheet a quarter of the tile is. Both arguments are 0 or 1, and all counts in quarters.
    pub fn source(self, col: u32, row: u32) -> (u32, u32) {
        if self == Self::NONE {
            return (col, row);
        }
        let right = if col == 0 { -1 } else { 1 };
        let down = if row == 0 { -1 } else { 1 };
        let joins_across = self.has(right, 0);
        let joins_along = self.has(0, down);
        if joins_across && joins_along && !self.has(right, down) {
            return (4 + col, row);
        }
        let in_patch = |joins: bool, half: u32| if joins { 2 + half } else { 5 * half };
        (in_patch(joins_across, col), 2 + in_patch(joins_along, row))
    }
}
