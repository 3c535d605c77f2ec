//! The loot that Collect should leave lying.

use super::Prospects;
use crate::tower::definition::{Gain, Good, KindId, Pos, Resources, Tower};
use crate::tower::insight::{self, Pack};
use crate::tower::rules::{self, State, is_punished};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhyLeft {
    /// Such a monster would cost more.
    Punished(KindId),
    /// The hero could not hold all of its HP.
    Overflows,
}

pub struct LeftLoot<'a> {
    tower: &'a Tower,
    prospects: Option<&'a Prospects>,
    /// With no route to go by, any monster that lives may yet be fought. Empty if none punishes anything.
    living: Vec<Pack<'a>>,
}

impl<'a> LeftLoot<'a> {
    pub fn new(tower: &'a Tower, state: &'a State, prospects: Option<&'a Prospects>) -> Self {
        let everything = Resources::from(Gain { hp: 1, atk: 1, def: 1, mdef: 1 });
        let mut living = Vec::new();
        if is_punished(&everything, tower.ability_examples()) {
            living = insight::packs(tower, state, tower.cells());
            living.retain(|pack| pack.alive > 0);
        }
        Self { tower, prospects, living }
    }

    /// `state` is the game as it will be when the hero comes to that cell.
    pub fn why(&self, state: &State, at: Pos) -> Option<WhyLeft> {
        let tower = self.tower;
        let gain = tower.loot_on(state.kind_id_at(tower, at)?, at.floor)?.gives().gain();
        let limit = tower.options().max_hp.as_ref().map(|limit| rules::evaluate(tower, state, at, limit).whole());
        let hp_after = i128::from(state.hero.hp) + i128::from(gain.hp);
        if gain.hp > 0 && limit.is_some_and(|limit| hp_after > i128::from(limit)) {
            return Some(WhyLeft::Overflows);
        }
        if !is_punished(&gain.into(), self.living.iter().map(|pack| pack.monster)) {
            return None;
        }
        let foe = match self.prospects.filter(|prospects| prospects.knows(gain)) {
            Some(prospects) => prospects.reason_to_wait(at, gain),
            None => self.living_foe(gain),
        };
        foe.map(WhyLeft::Punished)
    }

    /// HP saves nothing in other fights, so one punisher is enough. A gem must cost more than it saves.
    fn living_foe(&self, gain: Gain) -> Option<KindId> {
        let is_a_loss = insight::saving(self.tower, gain, &self.living).hp < 0;
        let feared = if is_a_loss { gain.into() } else { Resources::only(Good::Hp, gain.hp) };
        self.living.iter().find(|pack| is_punished(&feared, [pack.monster])).map(|pack| pack.kind)
    }
}
