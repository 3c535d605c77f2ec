//! Where the hero of a model is, so that each crossing of a threatened cell is paid for.
//!
//! *Places* form a tree: a threatened barrier hangs under the place from which it was first entered, and the rooms
//! that it opens hang under it. He goes about only along the tree, so a real hero never pays more.

use super::puzzle::Puzzle;

/// Later places have higher numbers.
pub type Place = u32;
pub const FIRST_PLACE: Place = 0;

#[derive(Clone)]
pub struct Terrain {
    /// For each place, its parent, and the barrier that it is.
    places: Vec<(Place, Option<u32>)>,
    /// For each barrier in reach, where it is approached from. Empty if nothing threatens.
    approaches: Vec<Place>,
}

impl Terrain {
    pub fn new(puzzle: &Puzzle) -> Self {
        let has_threats = puzzle.barriers.iter().any(|barrier| !barrier.threats.is_empty());
        let approaches = vec![FIRST_PLACE; if has_threats { puzzle.barriers.len() } else { 0 }];
        Self { places: vec![(FIRST_PLACE, None)], approaches }
    }

    #[inline]
    pub fn is_safe(&self) -> bool {
        self.approaches.is_empty()
    }

    pub fn newest(&self) -> Place {
        self.places.len() as Place - 1
    }

    /// Becomes another terrain as it was when a place was its newest.
    pub fn rewind_to(&mut self, other: &Self, newest: Place) {
        other.places[..=newest as usize].clone_into(&mut self.places);
        self.approaches.copy_from_slice(&other.approaches);
    }

    pub fn clear(&mut self) {
        self.places.truncate(1);
    }

    pub fn add(&mut self, parent: Place, barrier: Option<u32>) -> Place {
        self.places.push((parent, barrier));
        self.newest()
    }

    #[inline]
    pub fn approach(&self, barrier: usize) -> Place {
        self.approaches[barrier]
    }

    #[inline]
    pub fn set_approach(&mut self, barrier: usize, place: Place) {
        if let Some(approach) = self.approaches.get_mut(barrier) {
            *approach = place;
        }
    }

    /// Calls `enter` for each barrier that is stepped onto between two places.
    #[inline]
    pub fn travel(&self, mut from: Place, mut to: Place, mut enter: impl FnMut(u32)) {
        while from != to {
            let entered = if from > to {
                from = self.places[from as usize].0;
                from
            } else {
                let parent = self.places[to as usize].0;
                std::mem::replace(&mut to, parent)
            };
            self.places[entered as usize].1.into_iter().for_each(&mut enter);
        }
    }
}
