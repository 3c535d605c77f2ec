//! Numbers in a tower's files.

use std::ops::RangeInclusive;

use serde::de::{self, Unexpected};
use serde::{Deserialize, Deserializer, Serialize};

use super::{MAX_FIGURE, Problem};

/// A number from `MIN` to `MAX`. It is checked as it is read, so that the error has a line and a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(transparent)]
pub struct Figure<const MIN: u64 = 0, const MAX: u64 = MAX_FIGURE>(pub u64);

/// In per cent.
pub type Share = Figure<0, 100>;

impl<const MIN: u64, const MAX: u64> Default for Figure<MIN, MAX> {
    fn default() -> Self {
        Self(MIN)
    }
}

impl<const MIN: u64, const MAX: u64> Figure<MIN, MAX> {
    fn new(value: i128) -> Option<Self> {
        u64::try_from(value).ok().filter(|value| (MIN..=MAX).contains(value)).map(Self)
    }

    pub fn clamped(value: u64) -> Self {
        Self(value.clamp(MIN, MAX))
    }

    /// The number itself, and the range that it must be kept within.
    pub fn open(&mut self) -> (&mut u64, RangeInclusive<u64>) {
        (&mut self.0, MIN..=MAX)
    }

    fn range() -> String {
        format!("{MIN}–{MAX}")
    }

    pub fn parse(text: &str) -> Result<Self, Problem> {
        let figure = text.parse().ok().and_then(Self::new);
        figure.ok_or_else(|| Problem::BadFigure { found: text.to_owned(), expected: Self::range() })
    }

    /// This many hundredths of `whole`, rounded down.
    #[inline]
    pub fn per_cent_of(self, whole: u64) -> u64 {
        (whole / 100).saturating_mul(self.0).saturating_add(whole % 100 * self.0 / 100)
    }
}

impl<'de, const MIN: u64, const MAX: u64> Deserialize<'de> for Figure<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = i64::deserialize(deserializer)?;
        Self::new(value.into())
            .ok_or_else(|| de::Error::invalid_value(Unexpected::Other(&value.to_string()), &Self::range().as_str()))
    }
}
