//! A route as an order of preference, which stays playable however it is shuffled.

use super::puzzle::Step;

#[derive(Debug, Default)]
pub struct Order {
    /// Every barrier once. The first that is possible is always cleared next.
    pub barriers: Vec<Turn>,
    /// The shop of each purchase. Each is made as soon as it can be, since waiting never helps.
    pub purchases: Vec<u32>,
}

impl Order {
    pub fn copy_from(&mut self, other: &Self) {
        self.barriers.clone_from(&other.barriers);
        self.purchases.clone_from(&other.purchases);
    }
}

/// A barrier, and whether it is to be forced if that makes a difference. Orders are copied often, so it is small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn(u32);

impl Turn {
    pub fn new(barrier: usize, is_forced: bool) -> Self {
        Self((barrier as u32) << 1 | u32::from(is_forced))
    }

    #[inline]
    pub fn barrier(self) -> usize {
        (self.0 >> 1) as usize
    }

    #[inline]
    pub fn is_forced(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn step(self) -> Step {
        if self.is_forced() { Step::Force(self.barrier()) } else { Step::Clear(self.barrier()) }
    }
}
