//! What can be known of a fight under chance without seeing its rolls.

use std::sync::{LazyLock, Mutex};

use rustc_hash::FxHashMap;

use super::duel::seeded_dice;
use super::{BlowKind, Duel, Fight, Harm, State, hazard, is_fatal, threats};
use crate::tower::definition::{Gain, Monster, Pos, Resources, Tower};

pub const TRIALS: u64 = 1000;
/// Fights of thousands of rounds get fewer trials, so that the window never waits for them. They vary little anyway.
const MOST_ROUNDS: u64 = 200_000;
/// No cell's stream of rolls is this high, so a trial never shows the real fight.
const TRIAL_STREAMS: u64 = 1 << 32;
const MOST_KEPT: usize = 4096;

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

/// `None` if the hero cannot hurt the monster.
pub fn odds(hero: &Resources, monster: &Monster) -> Option<Odds> {
    odds_among(hero, monster, Vec::new())
}

/// For the monster on a cell, counting what the step onto that cell then costs.
pub fn odds_at(tower: &Tower, state: &State, at: Pos) -> Option<Odds> {
    odds_among(&state.hero, state.thing_at(tower, at).monster()?, harms(tower, state, at))
}

fn harms(tower: &Tower, state: &State, at: Pos) -> Vec<Harm> {
    threats(tower, state, at).iter().map(|threat| threat.harm).collect()
}

/// Answers are kept, since the window asks in every frame.
fn odds_among(hero: &Resources, monster: &Monster, harms: Vec<Harm>) -> Option<Odds> {
    type Kept = FxHashMap<(Gain, Monster, Vec<Harm>), Option<Odds>>;
    static KEPT: LazyLock<Mutex<Kept>> = LazyLock::new(Mutex::default);
    let mut kept = KEPT.lock().expect("never poisoned");
    if kept.len() > MOST_KEPT {
        kept.clear();
    }
    let figures = Gain { hp: hero.hp, atk: hero.atk, def: hero.def };
    *kept.entry((figures, monster.clone(), harms)).or_insert_with_key(|(.., harms)| simulate(hero, monster, harms))
}

/// What a fight and the step after it take, up to all that there is.
fn whole_loss(hp: u64, duel: &Duel, harms: &[Harm]) -> u64 {
    hp.min(duel.fight.loss.saturating_add(hazard(hp - duel.fight.loss, harms.iter().copied())))
}

fn simulate(hero: &Resources, monster: &Monster, harms: &[Harm]) -> Option<Odds> {
    let trial = |trial| Duel::play(hero, monster, seeded_dice(0, TRIAL_STREAMS + trial), |_| {});
    let sample = trial(0)?;
    let (mut trials, mut rounds, mut loss, mut deaths) = (0, 0, 0, 0);
    while trials < TRIALS && rounds < MOST_ROUNDS {
        let duel = trial(trials)?;
        let lost = whole_loss(hero.hp, &duel, harms);
        (trials, rounds, loss) = (trials + 1, rounds + duel.fight.rounds, loss + u128::from(lost));
        deaths += u64::from(is_fatal(lost, hero.hp));
    }
    let mean = |sum: u128| ((sum + u128::from(trials / 2)) / u128::from(trials)) as u64;
    Some(Odds {
        mean: Fight { rounds: mean(rounds.into()), loss: mean(loss) },
        deaths: deaths * TRIALS / trials,
        trials,
        sample,
    })
}

/// Whether the player should be asked first.
pub(super) fn could_kill(tower: &Tower, state: &State, at: Pos, monster: &Monster) -> bool {
    let (hp, harms) = (state.hero.hp, harms(tower, state, at));
    let kills = |duel: Option<Duel>| duel.is_some_and(|duel| is_fatal(whole_loss(hp, &duel, &harms), hp));
    // Dodges could go on for ever, so the worst luck worth a question is a miss with every other blow.
    let mut dodged = false;
    let worst_luck = |kind, _| {
        dodged ^= kind == BlowKind::Dodged;
        kind != BlowKind::Dodged || dodged
    };
    kills(Duel::play(&state.hero, monster, worst_luck, |_| {}))
        || odds_at(tower, state, at).is_some_and(|odds| odds.deaths > 0)
        || kills(Duel::fated(state, at, monster, |_| {}))
}
