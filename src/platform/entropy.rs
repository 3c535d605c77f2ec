//! Where a new game's luck comes from.

use std::hash::{BuildHasher, RandomState};

/// A hasher with random keys of its own.
pub type RandomHasher = RandomState;

/// Short enough to pass on to a friend.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
