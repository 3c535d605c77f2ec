//! Locked doors.

use super::{Refusal, State, Stride};
use crate::tower::definition::{KeyColor, Pos, Resources, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unlock {
    pub stride: Stride,
    pub color: KeyColor,
}

impl Unlock {
    pub(super) fn plan(tower: &Tower, state: &State, at: Pos, color: KeyColor) -> Result<Self, Refusal> {
        Self::keys_left(&state.hero, color).ok_or(Refusal::NoKey(color))?;
        Ok(Self { stride: Stride::survive(tower, state, at, state.hero.hp)?, color })
    }

    pub fn resolve(&self, tower: &Tower, state: &mut State) {
        state.hero.keys[self.color] = Self::keys_left(&state.hero, self.color).expect("planned with a key");
        state.remove(tower, self.stride.at);
        self.stride.resolve(state);
    }

    /// How many keys of its colour a door would leave, or `None` if the hero has none.
    #[inline]
    pub fn keys_left(hero: &Resources, color: KeyColor) -> Option<u64> {
        hero.keys[color].checked_sub(1)
    }
}
