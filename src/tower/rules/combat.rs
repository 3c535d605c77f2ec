//! Fights.

use super::{Duel, Refusal, State, Stride, Terms, odds};
use crate::tower::definition::{Gain, Monster, Pos, Resources, Tower};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fight {
    pub rounds: u64,
    pub loss: u64,
}

/// How a fight without chance would go, or `None` if the hero cannot hurt the monster.
/// The fight itself, the manual, the board and the solver all ask this one function.
#[inline(always)]
pub fn forecast(hero: &Resources, monster: &Monster) -> Option<Fight> {
    // The solver asks millions of times a second, and most of the formula falls away for a plain monster.
    if monster.abilities.is_empty() {
        on_terms(hero, monster, &Terms::plain(hero))
    } else {
        on_terms(hero, monster, &Terms::new(hero, monster))
    }
}

#[inline(always)]
fn on_terms(hero: &Resources, monster: &Monster, terms: &Terms) -> Option<Fight> {
    let rounds = monster.hp.div_ceil(Some(terms.strike(hero.atk, monster.def)).filter(|&strike| strike > 0)?);
    let blows = (rounds - 1 + u64::from(terms.strikes_first)).saturating_mul(terms.hit(monster.atk, terms.guard));
    Some(Fight {
        rounds,
        loss: terms.opening.saturating_add(blows).saturating_add(rounds.saturating_mul(terms.counter)),
    })
}

/// What a player should expect: the forecast or, under chance, the mean.
pub fn prospect(tower: &Tower, hero: &Resources, monster: &Monster) -> Option<Fight> {
    if tower.has_chance() { odds(hero, monster).map(|odds| odds.mean) } else { forecast(hero, monster) }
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
    /// `None` is a fight that cannot be won.
    pub fn of(loss: Option<u64>, hp: u64) -> Self {
        match loss.filter(|&loss| !is_fatal(loss, hp)).map(|loss| u128::from(loss) * 3 / u128::from(hp)) {
            Some(0) => Self::Slight,
            Some(1) => Self::Serious,
            Some(_) => Self::Grave,
            None => Self::Fatal,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combat {
    pub stride: Stride,
    pub fight: Fight,
    /// `None` if the hero falls, as he can only under chance.
    pub spoils: Option<Spoils>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spoils {
    pub gold: u64,
    pub xp: u64,
    /// What the levels reached with that experience give.
    pub levels: Option<Gain>,
    pub wins: bool,
}

impl Combat {
    pub(super) fn plan(tower: &Tower, state: &State, at: Pos, monster: &Monster) -> Result<Self, Refusal> {
        let hero = &state.hero;
        let too_weak = Refusal::TooWeak { at, atk: hero.atk, needed: monster.def + 1 };
        let fight = match tower.has_chance() {
            true => Duel::fated(state, at, monster, |_| {}).ok_or(too_weak)?.fight,
            false => forecast(hero, monster).ok_or(too_weak)?,
        };
        let stride = Stride::plan(tower, state, at, hero.hp.saturating_sub(fight.loss));
        let loss = fight.loss.saturating_add(stride.hazard);
        match is_fatal(loss, hero.hp) {
            false => Ok(Self { stride, fight, spoils: Some(Spoils::of(tower, state, monster)) }),
            true if tower.has_chance() => {
                Ok(Self { stride: Stride { at, hazard: hero.hp - fight.loss }, fight, spoils: None })
            }
            true => Err(Refusal::Fatal { at, hp: hero.hp, loss }),
        }
    }

    pub fn resolve(&self, tower: &Tower, state: &mut State) {
        state.hero.hp -= self.fight.loss;
        let Some(Spoils { gold, xp, levels, wins }) = self.spoils else { return state.hero.hp = 0 };
        state.remove_monster(tower, self.stride.at);
        self.stride.resolve(state);
        state.hero =
            Resources { gold: state.hero.gold.saturating_add(gold), ..state.hero.with(levels.unwrap_or_default()) };
        (state.xp, state.won) = (state.xp.saturating_add(xp), wins);
    }
}

impl Spoils {
    fn of(tower: &Tower, state: &State, monster: &Monster) -> Self {
        let earned = state.xp.saturating_add(1)..=state.xp.saturating_add(monster.xp);
        let reached = tower.levels().iter().filter(|level| earned.contains(&level.xp.0)).map(|level| level.gain());
        let levels =
            reached.reduce(|sum, gain| Gain { hp: sum.hp + gain.hp, atk: sum.atk + gain.atk, def: sum.def + gain.def });
        Self { gold: monster.gold, xp: monster.xp, levels, wins: monster.wins }
    }
}
