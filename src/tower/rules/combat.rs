//! Fights.

use super::{Refusal, State};
use crate::tower::definition::{Hero, Monster, Pos, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    pub rounds: u64,
    pub loss: u64,
}

/// How a fight would go, or `None` if the hero cannot hurt the monster.
/// The fight itself, the manual, the board and the solver all ask this one function.
#[inline]
pub fn forecast(hero: &Hero, monster: &Monster) -> Option<Fight> {
    let blow = hero.atk.checked_sub(monster.def).filter(|&blow| blow > 0)?;
    let rounds = monster.hp.div_ceil(blow);
    Some(Fight { rounds, loss: (rounds - 1).saturating_mul(monster.atk.saturating_sub(hero.def)) })
}

/// 0 HP is death, so an equal loss is fatal too.
#[inline]
pub fn is_fatal(loss: u64, hp: u64) -> bool {
    loss >= hp
}

/// A loss as a share of the hero's health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    Slight,
    Serious,
    Grave,
    Fatal,
}

impl Danger {
    pub fn of(fight: Option<Fight>, hp: u64) -> Self {
        match fight.filter(|fight| !is_fatal(fight.loss, hp)).map(|fight| u128::from(fight.loss) * 3 / u128::from(hp)) {
            Some(0) => Self::Slight,
            Some(1) => Self::Serious,
            Some(_) => Self::Grave,
            None => Self::Fatal,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combat {
    pub at: Pos,
    pub monster: Monster,
    pub fight: Fight,
}

impl Combat {
    pub(super) fn plan(hero: &Hero, at: Pos, monster: Monster) -> Result<Self, Refusal> {
        match forecast(hero, &monster) {
            None => Err(Refusal::TooWeak { at, atk: hero.atk, needed: monster.def + 1 }),
            Some(fight) if is_fatal(fight.loss, hero.hp) => Err(Refusal::Fatal { at, hp: hero.hp, loss: fight.loss }),
            Some(fight) => Ok(Self { at, monster, fight }),
        }
    }

    pub fn resolve(&self, tower: &Tower, state: &mut State) {
        state.hero.hp -= self.fight.loss;
        state.hero.gold = state.hero.gold.saturating_add(self.monster.gold);
        state.won = self.monster.wins;
        state.take_cell(tower, self.at);
    }
}
