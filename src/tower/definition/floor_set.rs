//! Sets of floors.

use std::fmt;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct FloorSet {
    /// A bit for each floor.
    words: [u64; 4],
}

impl FloorSet {
    pub fn only(floor: u8) -> Self {
        Self::between(floor, floor)
    }

    /// Both floors, in either order, and all that lie between them.
    pub fn between(one: u8, other: u8) -> Self {
        (one.min(other)..=one.max(other)).collect()
    }

    #[inline]
    pub fn contains(&self, floor: u8) -> bool {
        self.words[usize::from(floor / 64)] & (1 << (floor % 64)) != 0
    }

    /// Gives whether the floor is new to the set.
    #[inline]
    pub fn insert(&mut self, floor: u8) -> bool {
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
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = u8> + use<> {
        let set = *self;
        (0..=u8::MAX).filter(move |&floor| set.contains(floor))
    }

    pub fn lowest(&self) -> Option<u8> {
        let index = self.words.iter().position(|&word| word != 0)?;
        Some(64 * index as u8 + self.words[index].trailing_zeros() as u8)
    }

    pub fn highest(&self) -> Option<u8> {
        let index = self.words.iter().rposition(|&word| word != 0)?;
        Some(64 * index as u8 + self.words[index].ilog2() as u8)
    }

    /// The nearest floor of the set above this one.
    pub fn above(&self, floor: u8) -> Option<u8> {
        self.iter().find(|&other| other > floor)
    }

    pub fn below(&self, floor: u8) -> Option<u8> {
        self.iter().rfind(|&other| other < floor)
    }
}

impl FromIterator<u8> for FloorSet {
    fn from_iter<I: IntoIterator<Item = u8>>(floors: I) -> Self {
        let mut set = Self::default();
        for floor in floors {
            set.insert(floor);
        }
        set
    }
}

impl From<RangeInclusive<u8>> for FloorSet {
    fn from(floors: RangeInclusive<u8>) -> Self {
        floors.collect()
    }
}

impl fmt::Debug for FloorSet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}
