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
        if hero.keys[color] == 0 { Err(Refusal::NoKey(color)) } else { Ok(Self { at, color }) }
    }

    pub fn resolve(&self, tower: &Tower, state: &mut State) {
        state.hero.keys[self.color] -= 1;
        state.take_cell(tower, self.at);
    }
}
