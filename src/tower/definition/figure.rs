//! Numbers in a tower's files.

use std::ops::RangeInclusive;

use serde::de::{self, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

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
}

impl<'de, const MIN: u64, const MAX: u64> Deserialize<'de> for Figure<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = i64::deserialize(deserializer)?;
        Self::new(value.into())
            .ok_or_else(|| de::Error::invalid_value(Unexpected::Other(&value.to_string()), &Self::range().as_str()))
    }
}

/// A share in per cent, from 0 to `MAX`. It may have a fraction.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Percent<const MAX: u64 = MAX_FIGURE>(pub f64);

/// It is never NaN.
impl<const MAX: u64> Eq for Percent<MAX> {}

impl<const MAX: u64> std::hash::Hash for Percent<MAX> {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        (self.0 as u64).hash(hasher);
    }
}

impl<const MAX: u64> Percent<MAX> {
    /// This share of `whole`, rounded down. It is exact unless the share has a fraction.
    #[inline]
    pub fn of(self, whole: u64) -> u64 {
        match self.without_fraction() {
            Some(share) => (whole / 100).saturating_mul(share).saturating_add(whole % 100 * share / 100),
            None => self.of_in_floating_point(whole),
        }
    }

    pub fn of_in_floating_point(self, whole: u64) -> u64 {
        (self.0 / 100.0 * whole as f64) as u64
    }

    #[inline]
    fn without_fraction(self) -> Option<u64> {
        let share = self.0 as u32;
        (f64::from(share) == self.0).then_some(share.into())
    }
}

impl<const MAX: u64> Serialize for Percent<MAX> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.without_fraction() {
            Some(share) => serializer.serialize_u64(share),
            None => serializer.serialize_f64(self.0),
        }
    }
}

impl<'de, const MAX: u64> Deserialize<'de> for Percent<MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = f64::deserialize(deserializer)?;
        if (0.0..=MAX as f64).contains(&value) {
            return Ok(Self(value));
        }
        Err(de::Error::invalid_value(Unexpected::Other(&value.to_string()), &Figure::<0, MAX>::range().as_str()))
    }
}
