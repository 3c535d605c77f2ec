//! What gems and wares are worth in the fights of the best route known, with the figures that the hero then has.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rustc_hash::FxHashMap;

use super::reasons::{Stretch, punisher};
use crate::tower::definition::{Ability, Gain, KindId, Pos, Tower};
use crate::tower::insight::{self, Saving};
use crate::tower::rules::{self, Encounter, FightContext, State};
use crate::tower::solver::Route;

/// Each costs two forecasts in every fight. A tower with more has no figures for the rest.
const MOST_GAINS: usize = 96;

#[derive(Clone, Debug, Default)]
pub struct Prospects {
    /// For each gain that loot or a ware gives, over the whole route.
    totals: FxHashMap<Gain, Tally>,
    /// For the loot that the route takes, up to that moment.
    at_pickup: FxHashMap<Pos, Tally>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    /// What the hero would save with the gain once more, and what he saves by having it once.
    if_added: Saving,
    as_owned: Saving,
    /// The first monster that the gain would make dearer.
    foe: Option<KindId>,
}

/// What a gem or a ware saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    pub saving: Saving,
    /// If no route is known, it counts the monsters seen so far, and the hero as he is.
    pub is_on_route: bool,
}

impl Value {
    /// Of the loot on a cell, or else of a ware. `None` for what does not help in a fight.
    pub fn of(
        tower: &Tower,
        state: &State,
        prospects: Option<&Prospects>,
        gain: Gain,
        at: Option<Pos>,
    ) -> Option<Self> {
        if gain.without_hp() == Gain::NONE {
            return None;
        }
        Some(match prospects.and_then(|prospects| prospects.saving(gain, at)) {
            Some(saving) => Self { saving, is_on_route: true },
            None => Self { saving: insight::saving_so_far(tower, state, gain), is_on_route: false },
        })
    }
}

impl Prospects {
    /// `None` if it was cancelled.
    pub(super) fn along(tower: &Tower, from: &State, route: &Route, cancel: &AtomicBool) -> Option<Self> {
        let mut prospects = Self::default();
        for gain in gains_on_offer(tower, from) {
            if prospects.totals.len() < MOST_GAINS {
                prospects.totals.insert(gain, Tally::default());
            }
        }
        Stretch { tower, from, moves: &route.moves }.visit_while(|state, met| {
            prospects.count(tower, state, met);
            !cancel.load(Relaxed)
        });
        if cancel.load(Relaxed) { None } else { Some(prospects) }
    }

    fn count(&mut self, tower: &Tower, state: &State, met: &Encounter) {
        if let Encounter::Pickup(pickup) = met
            && let Some(&tally) = self.totals.get(&pickup.loot.gives().gain())
        {
            self.at_pickup.entry(met.at()).or_insert(tally);
        }
        if matches!(met, Encounter::Combat(_)) || met.hazard() > 0 {
            for (&gain, tally) in &mut self.totals {
                tally.count(tower, state, met, gain);
            }
        }
    }

    /// What having a gain from now on saves, against never having it.
    fn saving(&self, gain: Gain, at: Option<Pos>) -> Option<Saving> {
        let total = self.totals.get(&gain)?;
        let Some(until_taken) = at.and_then(|at| self.at_pickup.get(&at)) else { return Some(total.if_added) };
        let once_taken = Saving {
            hp: total.as_owned.hp - until_taken.as_owned.hp,
            newly_beatable: total.as_owned.newly_beatable.saturating_sub(until_taken.as_owned.newly_beatable),
        };
        Some(until_taken.if_added.plus(once_taken))
    }

    pub(super) fn knows(&self, gain: Gain) -> bool {
        self.totals.contains_key(&gain)
    }

    /// The first monster for which it would be a loss to take some loot now, and not when the route does.
    pub(super) fn reason_to_wait(&self, at: Pos, gain: Gain) -> Option<KindId> {
        let tally = self.at_pickup.get(&at).or_else(|| self.totals.get(&gain))?;
        tally.foe.filter(|_| tally.if_added.hp < 0)
    }
}

impl Tally {
    fn count(&mut self, tower: &Tower, state: &State, met: &Encounter, gain: Gain) {
        let hp = state.hero.hp;
        let mut added = Saving::default();
        if let Encounter::Combat(combat) = met
            && let Some(context) = FightContext::at(tower, state, met.at())
        {
            added = Saving::in_fight(Some(combat.fight), insight::after_gain(context, gain, rules::forecast), hp);
            if context.monster.abilities.contains(&Ability::Explode) {
                added.hp -= i128::from(gain.hp);
            }
            let without = insight::without_gain(context, gain.without_hp(), rules::forecast);
            self.as_owned = self.as_owned.plus(Saving::in_fight(without, Some(combat.fight), hp));
        }
        if met.hazard() > 0 {
            let threats = rules::threats(tower, state, met.at());
            let hazard = |hp| i128::from(rules::hazard(hp, threats.iter().map(|threat| threat.harm)));
            added.hp += hazard(hp) - hazard(hp.saturating_add(gain.hp));
        }
        self.if_added = self.if_added.plus(added);
        if added.hp < 0 && self.foe.is_none() {
            self.foe = punisher(tower, state, met, &gain.into());
        }
    }
}

fn gains_on_offer(tower: &Tower, state: &State) -> Vec<Gain> {
    let mut gains = Vec::new();
    for at in tower.cells() {
        let Some(kind) = state.kind_id_at(tower, at) else { continue };
        let thing = &tower.kind(kind).thing;
        if thing.is_seller() {
            gains.extend(thing.wares().iter().map(|ware| ware.gives.gain()));
        } else if let Some(loot) = tower.loot_on(kind, at.floor) {
            gains.push(loot.gives().gain());
        }
    }
    gains.retain(|&gain| gain != Gain::NONE);
    gains
}
