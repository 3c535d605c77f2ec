//! Gems, potions, keys and the treasure.

use super::State;
use crate::tower::definition::{Hero, Loot, Pos, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pickup {
    pub at: Pos,
    pub loot: Loot,
}

impl Pickup {
    pub fn resolve(&self, tower: &Tower, state: &mut State) {
        self.give(&mut state.hero);
        state.won = self.loot == Loot::Treasure;
        state.take_cell(tower, self.at);
    }

    pub fn give(&self, hero: &mut Hero) {
        match self.loot {
            Loot::Item(gain) => *hero = hero.with(gain),
            Loot::Key(color) => hero.keys[color] = hero.keys[color].saturating_add(1),
            Loot::Treasure => {}
        }
    }
}
