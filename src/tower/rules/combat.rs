//! Moving against a monster.

use super::ability::Fight;
use super::action::Refusal;
use super::context::{FightContext, Site};
use super::duel::Duel;
use super::effect::{Effect, Effects, give_all};
use super::fight::{forecast, is_fatal};
use super::hazard::Movement;
use super::levels;
use super::speech::Speech;
use super::squad::supporters;
use super::state::State;
use crate::tower::definition::{Formula, Gain, Good, KindId, Pos, Power, Status, Tower};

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

/// How a fight really goes, or `None` if the hero cannot hurt the monster.
pub(super) fn outcome(context: FightContext) -> Option<Fight> {
    match context.site {
        Some(Site { tower, state, at, .. }) if tower.has_chance() => {
            Duel::seeded(context, state.seed, at.unwrap_or(state.pos), |_| {}).map(|duel| duel.fight)
        }
        Some(_) | None => forecast(context),
    }
}

impl Combat {
    pub(super) fn plan(tower: &Tower, state: &State, at: Pos, kind: KindId) -> Result<Self, Refusal> {
        let context = FightContext::at(tower, state, at).expect("a monster's cell");
        let FightContext { hero, monster, .. } = context;
        let Some(fight) = outcome(context) else {
            if hero.atk > monster.def {
                return Err(Refusal::CannotHurt { at, kind });
            }
            return Err(Refusal::TooWeak { at, kind, atk: hero.atk, needed: monster.def + 1 });
        };
        let hp_left = hero.hp.saturating_sub(fight.loss);
        let movement = Movement::after_obstacle(tower, state, at, hp_left);
        let loss = fight.loss.saturating_add(movement.hazard);
        if !is_fatal(loss, hero.hp) {
            Ok(Self { kind, movement, fight, reward: Some(Reward::of(context)) })
        } else if tower.has_chance() {
            Ok(Self { kind, movement: Movement { hazard: hp_left, ..movement }, fight, reward: None })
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
        reward.add_effects(tower, self.kind, effects);
    }
}

impl Reward {
    /// What winning a fight brings.
    pub fn of(context: FightContext) -> Self {
        let monster = context.monster;
        let mut reward = Self { gold: monster.gold, xp: monster.xp, levels: None, wins: monster.wins };
        if let Some(site) = context.site {
            if !site.tower.is_basic() {
                reward.adjust(context, site);
            }
            reward.levels = levels::gains(site.tower, site.state, site.state.xp.saturating_add(reward.xp));
        }
        reward
    }

    fn adjust(&mut self, context: FightContext, site: Site) {
        let Site { tower, state, .. } = site;
        for supporter in supporters(context).into_iter().filter_map(|(_, kind)| state.monster_of(tower, kind, None)) {
            self.gold += supporter.gold;
            self.xp += supporter.xp;
            self.wins |= supporter.wins;
        }
        if state.has_power(tower, Power::DoubleGold) {
            self.gold *= 2;
        }
        for (amount, formula) in [(&mut self.gold, Formula::Gold), (&mut self.xp, Formula::Xp)] {
            if state.has_status(Status::Cursed) {
                *amount = 0;
            }
            if let Some(replaced) = site.formula(formula, *amount as f64) {
                *amount = replaced.max(0).unsigned_abs();
            }
        }
    }

    pub(super) fn add_effects(&self, tower: &Tower, beaten: KindId, effects: &mut Effects) {
        effects.push(Effect::Give(Good::Gold, self.gold));
        effects.push(Effect::GiveXp(self.xp));
        if let Some(levels) = self.levels {
            give_all(effects, levels.into());
        }
        if let Some(speech) = Speech::last_words(tower, beaten) {
            effects.push(Effect::Speak(speech));
        }
        if self.wins {
            effects.push(Effect::Win);
        }
    }
}
