//! What a player chooses about a random tower.

use std::ops::RangeInclusive;

use crate::text::{Describe, Language};
use crate::tr;

pub const FLOORS: RangeInclusive<u16> = 1..=50;
const DAILY_FLOORS: u16 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, strum::VariantArray)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    /// The share of all its HP that good play has left at the end, in per cent.
    pub fn slack(self) -> u64 {
        match self {
            Self::Easy => 60,
            Self::Normal => 42,
            Self::Hard => 20,
        }
    }
}

impl Describe for Difficulty {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Easy => tr!(language, "easy"),
            Self::Normal => tr!(language, "normal"),
            Self::Hard => tr!(language, "hard"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameters {
    pub seed: u64,
    /// Within [`FLOORS`].
    pub floors: u16,
    pub difficulty: Difficulty,
}

impl Parameters {
    /// The same for everyone on that day.
    pub fn daily(day: jiff::civil::Date) -> Self {
        let seed = day.strftime("%Y%m%d").to_string().parse().unwrap_or(0);
        Self { seed, floors: DAILY_FLOORS, difficulty: Difficulty::Normal }
    }
}
