//! Gems, potions, keys, tools and the treasure.

use super::action::Refusal;
use super::effect::{Effect, Effects, give_all};
use super::hazard::Movement;
use super::state::State;
use crate::tower::definition::{HarmFirst, KindId, Loot, Pos, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pickup {
    pub kind: KindId,
    pub movement: Movement,
    pub loot: Loot,
}

impl Pickup {
    pub(super) fn plan(tower: &Tower, state: &State, at: Pos, kind: KindId) -> Result<Self, Refusal> {
        let loot = tower.loot_on(kind, at.floor).expect("a kind of loot");
        let is_harm_first = tower.options().harm_first == HarmFirst::Always;
        let hp = if is_harm_first { state.hero.hp } else { state.hero.hp.saturating_add(loot.gives().hp) };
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
