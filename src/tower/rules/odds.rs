//! What can be known of a fight under chance without seeing its rolls.

use std::sync::{LazyLock, Mutex};

use rustc_hash::FxHashMap;

use super::duel::seeded_dice;
use super::{BlowKind, Duel, Fight, State, is_fatal};
use crate::tower::definition::{Gain, Hero, Monster, Pos};

pub const TRIALS: u64 = 1000;
/// No cell's stream of rolls is this high, so a trial never shows the real fight.
const TRIAL_STREAMS: u64 = 1 << 32;
const MOST_KEPT: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub mean: Fight,
    /// In how many of the [`TRIALS`] the hero fell.
    pub deaths: u64,
    /// The first of them.
    pub sample: Duel,
}

/// `None` if the hero cannot hurt the monster. Answers are kept, since the window asks in every frame.
pub fn odds(hero: &Hero, monster: &Monster) -> Option<Odds> {
    type Kept = FxHashMap<(Gain, Monster), Option<Odds>>;
    static KEPT: LazyLock<Mutex<Kept>> = LazyLock::new(Mutex::default);
    let mut kept = KEPT.lock().expect("never poisoned");
    if kept.len() > MOST_KEPT {
        kept.clear();
    }
    let figures = Gain { hp: hero.hp, atk: hero.atk, def: hero.def };
    *kept.entry((figures, monster.clone())).or_insert_with(|| simulate(hero, monster))
}

fn simulate(hero: &Hero, monster: &Monster) -> Option<Odds> {
    let mut has_rolled = false;
    let notice = |_, _| {
        has_rolled = true;
        false
    };
    Duel::play(hero, monster, notice, |_| {})?;
    let trials = if has_rolled { TRIALS } else { 1 };
    let duels = (0..trials).map(|trial| Duel::play(hero, monster, seeded_dice(0, TRIAL_STREAMS + trial), |_| {}));
    let duels: Vec<_> = duels.collect::<Option<_>>()?;
    let mean = |figure: fn(Fight) -> u64| {
        let sum: u128 = duels.iter().map(|duel| u128::from(figure(duel.fight))).sum();
        ((sum + u128::from(trials / 2)) / u128::from(trials)) as u64
    };
    let deaths = duels.iter().filter(|duel| is_fatal(duel.fight.loss, hero.hp)).count() as u64;
    let mean = Fight { rounds: mean(|fight| fight.rounds), loss: mean(|fight| fight.loss) };
    Some(Odds { mean, deaths: deaths * TRIALS / trials, sample: duels[0] })
}

/// Whether the player should be asked first. `hazard` is what the cell then costs, by the HP left.
pub(super) fn could_kill(state: &State, at: Pos, monster: &Monster, hazard: impl Fn(u64) -> u64) -> bool {
    let kills = |duel: Option<Duel>| {
        duel.map(|duel| state.hero.hp - duel.fight.loss).is_some_and(|left| is_fatal(hazard(left), left))
    };
    // Dodges could go on for ever, so the worst luck worth a question is a miss with every other blow.
    let mut dodged = false;
    let worst_luck = |kind, _| {
        dodged ^= kind == BlowKind::Dodged;
        kind != BlowKind::Dodged || dodged
    };
    kills(Duel::play(&state.hero, monster, worst_luck, |_| {}))
        || odds(&state.hero, monster).is_some_and(|odds| odds.deaths > 0)
        || kills(Duel::fated(state, at, monster, |_| {}))
}
