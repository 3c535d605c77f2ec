//! Locked doors.

use super::action::Refusal;
use super::effect::{Effect, Effects};
use super::hazard::Movement;
use super::state::State;
use crate::tower::definition::{Good, KeyColor, KindId, Pos, Resources, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unlock {
    pub kind: KindId,
    pub movement: Movement,
    pub color: KeyColor,
}

impl Unlock {
    pub(super) fn plan(tower: &Tower, state: &State, at: Pos, kind: KindId, color: KeyColor) -> Result<Self, Refusal> {
        if Self::keys_left(&state.hero, color).is_none() {
            return Err(Refusal::NoKey(color));
        }
        let movement = Movement::plan_unless_fatal(tower, state, at, state.hero.hp)?;
        Ok(Self { kind, movement, color })
    }

    pub(super) fn add_effects(&self, effects: &mut Effects) {
        effects.push(Effect::Take(Good::Key(self.color), 1));
        effects.push(Effect::Remove(self.movement.at));
        self.movement.add_effects(effects);
    }

    /// How many keys of its colour a door would leave, or `None` if the hero has none.
    #[inline]
    pub fn keys_left(hero: &Resources, color: KeyColor) -> Option<u64> {
        hero.keys[color].checked_sub(1)
    }
}
