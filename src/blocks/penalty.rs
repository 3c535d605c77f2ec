//! What happens when the move budget runs out. The falling piece is never altered, nor overlapped.

use std::time::Duration;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use strum::VariantArray;

use super::{Block, Cell, Change, Difficulty, Falling, Field, SIDE};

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
        difficulty.weight(match self {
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
pub struct Setting<'a> {
    pub field: &'a Field,
    pub falling: Falling,
    pub difficulty: Difficulty,
    pub score: u32,
    pub is_flipped: bool,
}

impl Setting<'_> {
    pub fn draw(self, random: &mut impl Rng) -> (Penalty, Change) {
        loop {
            let kind = Kind::VARIANTS.choose_weighted(random, |kind| kind.weight(self.difficulty)).expect("a weight");
            if let Some(drawn) = self.attempt(*kind, random) {
                return drawn;
            }
        }
    }

    /// `None` if it is unavailable.
    pub fn attempt(self, kind: Kind, random: &mut impl Rng) -> Option<(Penalty, Change)> {
        let (field, below) = (self.field, self.falling.row + 4..SIDE);
        let alone = |penalty| (penalty, Change::default());
        Some(match kind {
            Kind::Mirror | Kind::Shuffle if field.blocks_in(below.clone()).next().is_none() => return None,
            Kind::Flip if self.is_flipped => return None,
            Kind::Swap => (Penalty::Swap, self.swap(random)?),
            Kind::Erase => (Penalty::Erase, self.erase(random)),
            Kind::Speed => alone(Penalty::Speed(self.speed(random))),
            Kind::Mirror => (Penalty::Mirror, field.moving(below, |cell| Cell { col: SIDE - 1 - cell.col, ..cell })),
            Kind::Barrier => (Penalty::Barrier, self.barrier()),
            Kind::Flip => alone(Penalty::Flip),
            Kind::Sink => {
                let top = field.occupied_rows().first().copied().unwrap_or(SIDE);
                alone(Penalty::Sink(random.random_range(0..top.max(1)).clamp(1, 20)))
            }
            Kind::Shuffle => {
                let mut orders = [std::array::from_fn::<_, { SIDE as usize }, _>(|col| col as i8); SIDE as usize];
                orders.iter_mut().for_each(|order| order.shuffle(random));
                let to = |cell: Cell| Cell { col: orders[cell.row as usize][cell.col as usize], ..cell };
                (Penalty::Shuffle, field.moving(below, to))
            }
            Kind::Fine => alone(Penalty::Fine(
                random.random_range(1..=if self.difficulty == Difficulty::Hard { 12 } else { 128 }),
            )),
        })
    }

    fn swap(self, random: &mut impl Rng) -> Option<Change> {
        let exchanged = |[one, other]: [i8; 2], cell: Cell| match cell.row {
            row if row == one => Cell { row: other, ..cell },
            row if row == other => Cell { row: one, ..cell },
            _ => cell,
        };
        let is_clear =
            |&pair: &_| self.falling.cells().into_iter().all(|cell| self.field.at(exchanged(pair, cell)).is_none());
        let rows = self.field.occupied_rows();
        let pairs =
            rows.iter().flat_map(|&one| rows.iter().filter(move |&&other| other > one).map(move |&other| [one, other]));
        let pair = *pairs.filter(is_clear).collect::<Vec<_>>().choose(random)?;
        Some(self.field.moving(0..SIDE, |cell| exchanged(pair, cell)))
    }

    fn erase(self, random: &mut impl Rng) -> Change {
        let highest = self.field.occupied_rows().into_iter().rev().take(self.difficulty.erased_rows()).min();
        let mut removed: Vec<_> = self.field.blocks_in(highest.unwrap_or(SIDE)..SIDE).collect();
        removed.shuffle(random);
        removed.truncate(erase_count(self.score, random.random_range(16..=81)) as usize);
        Change { removed, ..Change::default() }
    }

    fn speed(self, random: &mut impl Rng) -> Speed {
        let (percents, seconds) = match (self.difficulty == Difficulty::Beyond, random.random()) {
            (false, false) => (64..=80, 9),
            (false, true) => (200..=400, 9),
            (true, false) => (72..=96, 9),
            (true, true) => (250..=640, 18),
        };
        Speed { percent: random.random_range(percents), lasts: Duration::from_secs(seconds) }
    }

    fn barrier(self) -> Change {
        let left = self.falling.col;
        let cells =
            |row| (if (8..=12).contains(&left) { [left - 1, left + 4] } else { [11, 12] }).map(|col| Cell { row, col });
        let is_free = |cell: &Cell| self.field.at(*cell).is_none();
        let rows = (1..SIDE - 1).take_while(|row| cells(row + 1).iter().all(is_free));
        Change {
            added: rows.flat_map(cells).filter(is_free).map(|cell| (cell, Block::Barrier)).collect(),
            ..Change::default()
        }
    }
}
