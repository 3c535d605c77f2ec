//! A route as an order of preference, which stays playable however it is shuffled.

use super::puzzle::Step;

#[derive(Debug, Default)]
pub struct Order {
    /// Every gate once. The first that is possible is always cleared next.
    pub gates: Vec<Turn>,
    /// The shop of each purchase. Each is made as soon as it can be, since waiting never helps.
    pub purchases: Vec<u32>,
}

impl Order {
    pub fn copy_from(&mut self, other: &Self) {
        self.gates.clone_from(&other.gates);
        self.purchases.clone_from(&other.purchases);
    }
}

/// A gate, and whether it is to be forced if that makes a difference. Orders are copied often, so it is small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn(u32);

impl Turn {
    pub fn new(gate: usize, is_forced: bool) -> Self {
        Self((gate as u32) << 1 | u32::from(is_forced))
    }

    #[inline]
    pub fn gate(self) -> usize {
        (self.0 >> 1) as usize
    }

    #[inline]
    pub fn is_forced(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn step(self) -> Step {
        if self.is_forced() { Step::Force(self.gate()) } else { Step::Clear(self.gate()) }
    }
}
