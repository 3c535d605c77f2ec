//! Everything that changes during a game.

use std::ops::RangeInclusive;

use crate::tower::definition::{Hero, Kind, Pos, Thing, Tower};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub hero: Hero,
    pub pos: Pos,
    pub won: bool,
    /// Stairs join neighbouring floors only, so the visited ones are a range.
    pub visited: RangeInclusive<u8>,
    /// A bit for each cell whose thing is gone.
    cleared: Vec<u64>,
}

impl State {
    pub fn new(tower: &Tower) -> Self {
        let pos = tower.start();
        let cleared = vec![0; tower.cell_count().div_ceil(64)];
        Self { hero: tower.hero(), pos, won: false, visited: pos.floor..=pos.floor, cleared }
    }

    /// What stands on a cell now; `None` where it has been cleared.
    pub fn kind_at<'a>(&self, tower: &'a Tower, pos: Pos) -> Option<&'a Kind> {
        let index = tower.cell_index(pos);
        (self.cleared[index / 64] >> (index % 64) & 1 == 0).then(|| tower.kind_at(pos))
    }

    pub fn thing_at(&self, tower: &Tower, pos: Pos) -> Thing {
        self.kind_at(tower, pos).map_or(Thing::Floor, |kind| kind.thing)
    }

    /// Removes a cell's thing and puts the hero there.
    pub(super) fn take_cell(&mut self, tower: &Tower, pos: Pos) {
        let index = tower.cell_index(pos);
        self.cleared[index / 64] |= 1 << (index % 64);
        self.pos = pos;
    }
}
