//! Gems, potions, keys, tools and the treasure.

use super::{Refusal, State, Stride};
use crate::tower::definition::{Loot, Pos, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pickup {
    pub stride: Stride,
    pub loot: Loot,
}

impl Pickup {
    pub(super) fn plan(tower: &Tower, state: &State, at: Pos, loot: Loot) -> Result<Self, Refusal> {
        Ok(Self { stride: Stride::survive(tower, state, at, state.hero.hp.saturating_add(loot.gives().hp))?, loot })
    }

    pub fn resolve(&self, tower: &Tower, state: &mut State) {
        state.hero = state.hero.plus(&self.loot.gives());
        state.won = self.loot == Loot::Treasure;
        state.remove(tower, self.stride.at);
        self.stride.resolve(state);
    }
}
