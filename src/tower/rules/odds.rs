//! What can be known of a fight under chance without seeing its rolls.

use std::sync::{LazyLock, Mutex};

use rustc_hash::FxHashMap;

use super::ability::{Fight, Modifiers};
use super::context::FightContext;
use super::duel::{BlowKind, Duel, seeded_dice};
use super::fight::{forecast, is_fatal};
use super::hazard::{Harm, hazard, threats};
use super::state::State;
use crate::tower::definition::{Gain, Pos, Tower};

pub const TRIALS: u64 = 1000;
/// Fights of thousands of rounds get fewer trials, so that the window never waits for them. They vary little anyway.
const MAX_ROUNDS: u64 = 200_000;
/// No cell's stream of rolls is this high, so a trial never shows the real fight.
const TRIAL_STREAMS: u64 = 1 << 32;
const MAX_CACHED: usize = 4096;

/// The window asks in every frame.
static CACHE: LazyLock<Mutex<FxHashMap<CacheKey, Option<Odds>>>> = LazyLock::new(Mutex::default);

/// All that the trials depend on.
#[derive(PartialEq, Eq, Hash)]
struct CacheKey {
    hero: Gain,
    monster: Gain,
    modifiers: Modifiers,
    harms: Vec<Harm>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub mean: Fight,
    /// In how many of [`TRIALS`] the hero fell.
    pub deaths: u64,
    /// How many were really played.
    pub trials: u64,
    /// The first of them.
    pub sample: Duel,
}

/// What a player should expect: the forecast or, under chance, the mean.
pub fn expected_fight(tower: &Tower, context: FightContext) -> Option<Fight> {
    if tower.has_chance() { odds(context).map(|odds| odds.mean) } else { forecast(context) }
}

/// For the fight alone. `None` if the hero cannot hurt the monster.
pub fn odds(context: FightContext) -> Option<Odds> {
    cached_odds(context, Vec::new())
}

/// For the monster on a cell, counting what the step onto that cell then costs.
pub fn odds_at(tower: &Tower, state: &State, at: Pos) -> Option<Odds> {
    cached_odds(FightContext::at(tower, state, at)?, harms(tower, state, at))
}

fn harms(tower: &Tower, state: &State, at: Pos) -> Vec<Harm> {
    threats(tower, state, at).iter().map(|threat| threat.harm).collect()
}

fn cached_odds(context: FightContext, harms: Vec<Harm>) -> Option<Odds> {
    let FightContext { hero, monster, .. } = context;
    let key = CacheKey {
        hero: Gain { hp: hero.hp, atk: hero.atk, def: hero.def, mdef: 0 },
        monster: Gain { hp: monster.hp, atk: monster.atk, def: monster.def, mdef: 0 },
        modifiers: Modifiers::new(context),
        harms,
    };
    let mut cache = CACHE.lock().expect("never poisoned");
    if cache.len() > MAX_CACHED {
        cache.clear();
    }
    *cache.entry(key).or_insert_with_key(|key| simulate(context, &key.harms))
}

/// What a fight and the step after it take, up to all that there is.
fn total_loss(hp: u64, duel: &Duel, harms: &[Harm]) -> u64 {
    let from_step = hazard(hp - duel.fight.loss, harms.iter().copied());
    duel.fight.loss.saturating_add(from_step).min(hp)
}

fn simulate(context: FightContext, harms: &[Harm]) -> Option<Odds> {
    let hp = context.hero.hp;
    let play_trial = |number| Duel::play(context, seeded_dice(0, TRIAL_STREAMS + number), |_| {});
    let sample = play_trial(0)?;
    let mut trials = 0;
    let mut rounds = 0;
    let mut losses = 0;
    let mut deaths = 0;
    while trials < TRIALS && rounds < MAX_ROUNDS {
        let duel = play_trial(trials)?;
        let loss = total_loss(hp, &duel, harms);
        trials += 1;
        rounds += duel.fight.rounds;
        losses += u128::from(loss);
        if is_fatal(loss, hp) {
            deaths += 1;
        }
    }
    let rounded_mean = |sum: u128| ((sum + u128::from(trials / 2)) / u128::from(trials)) as u64;
    let mean = Fight { rounds: rounded_mean(rounds.into()), loss: rounded_mean(losses), healing: 0 };
    Some(Odds { mean, deaths: deaths * TRIALS / trials, trials, sample })
}

/// Whether the player should be asked first.
pub(super) fn could_kill(tower: &Tower, state: &State, at: Pos) -> bool {
    let Some(context) = FightContext::at(tower, state, at) else { return false };
    let hp = state.hero.hp;
    let harms = harms(tower, state, at);
    let kills = |duel: Option<Duel>| duel.is_some_and(|duel| is_fatal(total_loss(hp, &duel, &harms), hp));
    // Dodges could go on for ever, so the worst luck worth a question is a miss with every other blow.
    let mut dodges = false;
    let worst_luck = |kind, _| {
        if kind != BlowKind::Dodged {
            return true;
        }
        dodges = !dodges;
        dodges
    };
    kills(Duel::play(context, worst_luck, |_| {}))
        || odds_at(tower, state, at).is_some_and(|odds| odds.deaths > 0)
        || kills(Duel::seeded(context, state.seed, at, |_| {}))
}
