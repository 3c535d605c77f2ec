//! What happens when the move budget runs out. The falling piece is never altered, nor overlapped.

use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use strum::VariantArray;

use super::{Block, Cell, Change, Difficulty, Falling, Field, SIDE};

const LOWEST_SPAWN_ROW: i8 = 20;
/// The limit on erased cells is drawn from these.
const ERASE_CAPS: RangeInclusive<u32> = 16..=81;
/// The slower and the faster, which are equally likely.
const SPEEDS: [SpeedRange; 2] =
    [SpeedRange { percents: 64..=80, seconds: 9 }, SpeedRange { percents: 200..=400, seconds: 9 }];
const BEYOND_SPEEDS: [SpeedRange; 2] =
    [SpeedRange { percents: 72..=96, seconds: 9 }, SpeedRange { percents: 250..=640, seconds: 18 }];

struct SpeedRange {
    percents: RangeInclusive<u32>,
    seconds: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumDiscriminants)]
#[strum_discriminants(name(Kind), derive(VariantArray))]
pub enum Penalty {
    Swap,
    Erase,
    Speed(Speed),
    Mirror,
    Barrier,
    Flip,
    /// To this spawn row.
    Sink(i8),
    Shuffle,
    /// Of this many points.
    Fine(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    pub percent: u32,
    pub lasts: Duration,
}

impl Kind {
    /// Its chance in thousandths, if every kind is available.
    pub fn weight(self, difficulty: Difficulty) -> u32 {
        difficulty.pick(match self {
            Self::Swap => [0, 0, 250],
            Self::Erase => [1000, 960, 225],
            Self::Speed => [0, 0, 200],
            Self::Mirror | Self::Barrier | Self::Flip => [0, 0, 90],
            Self::Sink => [0, 0, 25],
            Self::Shuffle => [0, 0, 20],
            Self::Fine => [0, 40, 10],
        })
    }
}

pub fn erase_count(score: u32, cap: u32) -> u32 {
    cap.min(6 + score / 3)
}

/// All that a penalty depends on.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub field: &'a Field,
    pub falling: Falling,
    pub difficulty: Difficulty,
    pub score: u32,
    pub is_flipped: bool,
}

impl Context<'_> {
    pub fn draw(self, random: &mut impl Rng) -> (Penalty, Change) {
        loop {
            let kind = Kind::VARIANTS.choose_weighted(random, |kind| kind.weight(self.difficulty)).expect("a weight");
            if let Some(drawn) = self.try_kind(*kind, random) {
                return drawn;
            }
        }
    }

    /// `None` if it is unavailable.
    pub fn try_kind(self, kind: Kind, random: &mut impl Rng) -> Option<(Penalty, Change)> {
        if !self.is_available(kind) {
            return None;
        }
        Some(match kind {
            Kind::Swap => (Penalty::Swap, self.swap(random)?),
            Kind::Erase => (Penalty::Erase, self.erase(random)),
            Kind::Speed => (Penalty::Speed(self.speed(random)), Change::default()),
            Kind::Mirror => (Penalty::Mirror, self.mirror()),
            Kind::Barrier => (Penalty::Barrier, self.barrier()),
            Kind::Flip => (Penalty::Flip, Change::default()),
            Kind::Sink => (Penalty::Sink(self.spawn_row(random)), Change::default()),
            Kind::Shuffle => (Penalty::Shuffle, self.shuffle(random)),
            Kind::Fine => (Penalty::Fine(self.fine(random)), Change::default()),
        })
    }

    /// A swap may still find no pair of rows.
    fn is_available(self, kind: Kind) -> bool {
        match kind {
            Kind::Mirror | Kind::Shuffle => self.field.blocks_in(self.rows_below_piece()).next().is_some(),
            Kind::Flip => !self.is_flipped,
            Kind::Swap | Kind::Erase | Kind::Speed | Kind::Barrier | Kind::Sink | Kind::Fine => true,
        }
    }

    fn rows_below_piece(self) -> Range<i8> {
        self.falling.row + 4..SIDE
    }

    fn mirror(self) -> Change {
        self.field.plan_moves(self.rows_below_piece(), |cell| Cell { col: SIDE - 1 - cell.col, ..cell })
    }

    fn shuffle(self, random: &mut impl Rng) -> Change {
        let in_order: [i8; SIDE as usize] = std::array::from_fn(|col| col as i8);
        let mut new_columns = [in_order; SIDE as usize];
        for row in &mut new_columns {
            row.shuffle(random);
        }
        let destination = |cell: Cell| Cell { col: new_columns[cell.row as usize][cell.col as usize], ..cell };
        self.field.plan_moves(self.rows_below_piece(), destination)
    }

    fn spawn_row(self, random: &mut impl Rng) -> i8 {
        let top = self.field.occupied_rows().first().copied().unwrap_or(SIDE);
        random.random_range(0..top.max(1)).clamp(1, LOWEST_SPAWN_ROW)
    }

    fn fine(self, random: &mut impl Rng) -> u32 {
        let max_points = if self.difficulty == Difficulty::Hard { 12 } else { 128 };
        random.random_range(1..=max_points)
    }

    fn swap(self, random: &mut impl Rng) -> Option<Change> {
        let rows = self.field.occupied_rows();
        let piece = self.falling.cells();
        let mut pairs = Vec::new();
        for (index, &upper) in rows.iter().enumerate() {
            for &lower in &rows[index + 1..] {
                let overlaps_piece = piece.iter().any(|&cell| self.field.at(swap_rows(cell, upper, lower)).is_some());
                if !overlaps_piece {
                    pairs.push((upper, lower));
                }
            }
        }
        let &(upper, lower) = pairs.choose(random)?;
        Some(self.field.plan_moves(0..SIDE, |cell| swap_rows(cell, upper, lower)))
    }

    fn erase(self, random: &mut impl Rng) -> Change {
        let highest = self.field.occupied_rows().into_iter().rev().take(self.difficulty.erased_rows()).min();
        let mut removed: Vec<_> = self.field.blocks_in(highest.unwrap_or(SIDE)..SIDE).collect();
        removed.shuffle(random);
        let cap = random.random_range(ERASE_CAPS);
        removed.truncate(erase_count(self.score, cap) as usize);
        Change { removed, ..Change::default() }
    }

    fn speed(self, random: &mut impl Rng) -> Speed {
        let [slower, faster] = if self.difficulty == Difficulty::Beyond { BEYOND_SPEEDS } else { SPEEDS };
        let is_faster = random.random();
        let range = if is_faster { faster } else { slower };
        Speed { percent: random.random_range(range.percents), lasts: Duration::from_secs(range.seconds) }
    }

    /// Two walls from the top, which stop one row short of whatever is below them.
    fn barrier(self) -> Change {
        let left = self.falling.col;
        let is_piece_in_middle = (8..=12).contains(&left);
        let columns = if is_piece_in_middle { [left - 1, left + 4] } else { [11, 12] };
        let is_free = |row, col| self.field.at(Cell { row, col }).is_none();
        let mut change = Change::default();
        for row in 1..SIDE - 1 {
            if !columns.iter().all(|&col| is_free(row + 1, col)) {
                break;
            }
            for col in columns {
                if is_free(row, col) {
                    change.added.push((Cell { row, col }, Block::Barrier));
                }
            }
        }
        change
    }
}

fn swap_rows(cell: Cell, one: i8, other: i8) -> Cell {
    if cell.row == one {
        Cell { row: other, ..cell }
    } else if cell.row == other {
        Cell { row: one, ..cell }
    } else {
        cell
    }
}
