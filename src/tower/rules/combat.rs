//! Moving against a monster.

use super::ability::Fight;
use super::action::Refusal;
use super::context::FightContext;
use super::duel::Duel;
use super::effect::{Effect, Effects, give_all};
use super::fight::{forecast, is_fatal};
use super::hazard::Movement;
use super::speech::Speech;
use super::state::State;
use crate::tower::definition::{Gain, Good, KindId, Monster, Pos, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combat {
    pub kind: KindId,
    pub movement: Movement,
    pub fight: Fight,
    /// `None` if the hero falls, as he can only under chance.
    pub reward: Option<Reward>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reward {
    pub gold: u64,
    pub xp: u64,
    /// What the levels reached with that experience give.
    pub levels: Option<Gain>,
    pub wins: bool,
}

impl Combat {
    pub(super) fn plan(tower: &Tower, state: &State, at: Pos, kind: KindId) -> Result<Self, Refusal> {
        let context = FightContext::at(tower, state, at).expect("a monster's cell");
        let FightContext { hero, monster, .. } = context;
        let fight = if tower.has_chance() {
            Duel::seeded(context, state.seed, at, |_| {}).map(|duel| duel.fight)
        } else {
            forecast(context)
        };
        let Some(fight) = fight else {
            return Err(Refusal::TooWeak { at, kind, atk: hero.atk, needed: monster.def + 1 });
        };
        let hp_left = hero.hp.saturating_sub(fight.loss);
        let movement = Movement::plan(tower, state, at, hp_left);
        let loss = fight.loss.saturating_add(movement.hazard);
        if !is_fatal(loss, hero.hp) {
            Ok(Self { kind, movement, fight, reward: Some(Reward::of(tower, state, monster)) })
        } else if tower.has_chance() {
            Ok(Self { kind, movement: Movement { at, hazard: hp_left }, fight, reward: None })
        } else {
            Err(Refusal::Fatal { at, kind, hp: hero.hp, loss })
        }
    }

    pub(super) fn add_effects(&self, tower: &Tower, effects: &mut Effects) {
        effects.push(Effect::Take(Good::Hp, self.fight.loss));
        let Some(reward) = self.reward else {
            effects.push(Effect::Take(Good::Hp, self.movement.hazard));
            return;
        };
        effects.push(Effect::Remove(self.movement.at));
        self.movement.add_effects(effects);
        effects.push(Effect::Give(Good::Gold, reward.gold));
        effects.push(Effect::GiveXp(reward.xp));
        if let Some(levels) = reward.levels {
            give_all(effects, levels.into());
        }
        if let Some(speech) = Speech::last_words(tower, self.kind) {
            effects.push(Effect::Speak(speech));
        }
        if reward.wins {
            effects.push(Effect::Win);
        }
    }
}

impl Reward {
    fn of(tower: &Tower, state: &State, monster: &Monster) -> Self {
        let earned = state.xp.saturating_add(1)..=state.xp.saturating_add(monster.xp);
        let reached = tower.levels().iter().filter(|level| earned.contains(&level.xp.0));
        let levels = reached.map(|level| level.gain()).reduce(Gain::plus);
        Self { gold: monster.gold, xp: monster.xp, levels, wins: monster.wins }
    }
}
