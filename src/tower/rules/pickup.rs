//! Gems, potions, keys, tools and the treasure.

use super::action::Refusal;
use super::effect::{Effect, Effects, give_all};
use super::hazard::Movement;
use super::state::State;
use crate::tower::definition::{KindId, Loot, Pos, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pickup {
    pub kind: KindId,
    pub movement: Movement,
    pub loot: Loot,
}

impl Pickup {
    pub(super) fn plan(tower: &Tower, state: &State, at: Pos, kind: KindId, loot: Loot) -> Result<Self, Refusal> {
        let hp = state.hero.hp.saturating_add(loot.gives().hp);
        let movement = Movement::plan_unless_fatal(tower, state, at, hp)?;
        Ok(Self { kind, movement, loot })
    }

    pub(super) fn add_effects(&self, effects: &mut Effects) {
        effects.push(Effect::Remove(self.movement.at));
        give_all(effects, self.loot.gives());
        self.movement.add_effects(effects);
        if self.loot == Loot::Treasure {
            effects.push(Effect::Win);
        }
    }
}
