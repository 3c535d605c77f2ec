//! Sets of floors.

use std::fmt;
use std::ops::RangeInclusive;

use super::MAX_FLOORS;

const WORDS: usize = MAX_FLOORS.div_ceil(64);

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct FloorSet {
    /// A bit for each floor.
    words: [u64; WORDS],
}

impl FloorSet {
    pub fn only(floor: u16) -> Self {
        Self::between(floor, floor)
    }

    /// Both floors, in either order, and all that lie between them.
    pub fn between(one: u16, other: u16) -> Self {
        (one.min(other)..=one.max(other)).collect()
    }

    #[inline]
    pub fn contains(&self, floor: u16) -> bool {
        self.words.get(usize::from(floor / 64)).is_some_and(|word| word & (1 << (floor % 64)) != 0)
    }

    /// Gives whether the floor is new to the set.
    #[inline]
    pub fn insert(&mut self, floor: u16) -> bool {
        let is_new = !self.contains(floor);
        self.words[usize::from(floor / 64)] |= 1 << (floor % 64);
        is_new
    }

    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// From the bottom up.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = u16> + use<> {
        let set = *self;
        let end = self.highest().map_or(0, |highest| highest + 1);
        (0..end).filter(move |&floor| set.contains(floor))
    }

    pub fn lowest(&self) -> Option<u16> {
        let index = self.words.iter().position(|&word| word != 0)?;
        Some(64 * index as u16 + self.words[index].trailing_zeros() as u16)
    }

    pub fn highest(&self) -> Option<u16> {
        let index = self.words.iter().rposition(|&word| word != 0)?;
        Some(64 * index as u16 + self.words[index].ilog2() as u16)
    }

    /// The nearest floor of the set above this one.
    pub fn above(&self, floor: u16) -> Option<u16> {
        self.iter().find(|&other| other > floor)
    }

    pub fn below(&self, floor: u16) -> Option<u16> {
        self.iter().rfind(|&other| other < floor)
    }
}

impl FromIterator<u16> for FloorSet {
    fn from_iter<I: IntoIterator<Item = u16>>(floors: I) -> Self {
        let mut set = Self::default();
        for floor in floors {
            set.insert(floor);
        }
        set
    }
}

impl From<RangeInclusive<u16>> for FloorSet {
    fn from(floors: RangeInclusive<u16>) -> Self {
        floors.collect()
    }
}

impl fmt::Debug for FloorSet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}
