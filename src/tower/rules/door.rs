//! Locked doors.

use super::{Refusal, State};
use crate::tower::definition::{Hero, KeyColor, Pos, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unlock {
    pub at: Pos,
    pub color: KeyColor,
}

impl Unlock {
    pub(super) fn plan(hero: &Hero, at: Pos, color: KeyColor) -> Result<Self, Refusal> {
        Self::paid(*hero, color).map(|_| Self { at, color }).ok_or(Refusal::NoKey(color))
    }

    pub fn resolve(&self, tower: &Tower, state: &mut State) {
        state.hero = Self::paid(state.hero, self.color).expect("planned with a key");
        state.take_cell(tower, self.at);
    }

    /// `None` if the hero has no such key.
    #[inline]
    pub fn paid(mut hero: Hero, color: KeyColor) -> Option<Hero> {
        hero.keys[color] = hero.keys[color].checked_sub(1)?;
        Some(hero)
    }
}
