//! What the manual tells: losses, critical values, and what a gain would save. All of it comes from the rules.

use std::collections::BTreeMap;

use super::definition::{Gain, KindId, Monster, Pos, Resources, Thing, Tower};
use super::rules::{Fight, State, forecast, prospect};

/// The monsters of one kind on some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pack<'a> {
    pub kind: KindId,
    pub monster: &'a Monster,
    pub alive: u64,
}

/// Every kind of monster that ever stood on these cells, weakest first.
pub fn packs<'a>(tower: &'a Tower, state: &State, cells: impl Iterator<Item = Pos>) -> Vec<Pack<'a>> {
    let mut packs = BTreeMap::new();
    for pos in cells {
        let kind = tower.kind_id_at(pos);
        if let Thing::Monster(monster) = &tower.kind(kind).thing {
            packs.entry(kind).or_insert(Pack { kind, monster, alive: 0 }).alive +=
                u64::from(state.kind_at(tower, pos).is_some());
        }
    }
    let mut packs: Vec<_> = packs.into_values().collect();
    packs.sort_by_cached_key(|Pack { monster, .. }| {
        (prospect(tower, &state.hero, monster).map_or(u64::MAX, |fight| fight.loss), monster.def, monster.atk)
    });
    packs
}

/// An attack at which a fight gets shorter, or first becomes possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Critical {
    pub extra_atk: u64,
    pub fight: Fight,
}

/// The critical values above the hero's attack, for as long as a shorter fight would cost something else.
pub fn criticals(hero: Resources, monster: &Monster) -> impl Iterator<Item = Critical> {
    let fight_with = move |extra_atk| forecast(&hero.with(Gain { atk: extra_atk, ..Gain::NONE }), monster);
    let next = move |extra_atk: u64| {
        let now = fight_with(extra_atk);
        let is_shorter =
            |extra_atk| fight_with(extra_atk).is_some_and(|then| now.is_none_or(|now| then.rounds < now.rounds));
        let (mut too_little, mut enough) = (extra_atk, monster.hp + monster.def);
        if !is_shorter(enough) || now.map(|now| now.loss) == fight_with(enough).map(|then| then.loss) {
            return None;
        }
        while enough - too_little > 1 {
            let middle = too_little.midpoint(enough);
            *(if is_shorter(middle) { &mut enough } else { &mut too_little }) = middle;
        }
        Some(Critical { extra_atk: enough, fight: fight_with(enough)? })
    };
    std::iter::successors(next(0), move |last| next(last.extra_atk))
}

/// What a gain does to a set of fights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Saving {
    /// Over the monsters that the hero can already hurt. Counters and armour break can make it negative.
    pub hp: i128,
    /// How many more monsters he could then hurt.
    pub newly_beatable: u64,
}

pub fn saving(tower: &Tower, hero: &Resources, gain: Gain, packs: &[Pack]) -> Saving {
    let (mut saving, stronger) = (Saving::default(), hero.with(Gain { hp: 0, ..gain }));
    for Pack { monster, alive, .. } in packs.iter().filter(|pack| pack.alive > 0) {
        match (prospect(tower, hero, monster), prospect(tower, &stronger, monster)) {
            (Some(now), Some(then)) => saving.hp += now.saved_by(then) * i128::from(*alive),
            (None, Some(_)) => saving.newly_beatable += alive,
            _ => {}
        }
    }
    saving
}

/// What a gain does on the floors that the hero knows. By the time of any other fight, or of one that he could not yet
/// survive, his figures will be different.
pub fn saving_so_far(tower: &Tower, state: &State, gain: Gain) -> Saving {
    let cells = state.visited.clone().flat_map(|floor| tower.floor(floor).cells());
    let mut packs = packs(tower, state, cells);
    packs.retain(|pack| prospect(tower, &state.hero, pack.monster).is_none_or(|fight| fight.loss < state.hero.hp));
    saving(tower, &state.hero, gain, &packs)
}

/// What one more point of defence saves in one fight.
pub fn defence_saving(tower: &Tower, hero: &Resources, pack: Pack) -> i128 {
    saving(tower, hero, Gain { def: 1, ..Gain::NONE }, &[Pack { alive: 1, ..pack }]).hp
}

impl Fight {
    pub fn saved_by(self, other: Self) -> i128 {
        i128::from(self.loss) - i128::from(other.loss)
    }
}

/// How many of each kind of monster, loot, door and seller are left on a floor.
pub fn remains(tower: &Tower, state: &State, floor: u8) -> Vec<(KindId, usize)> {
    let mut counts = BTreeMap::new();
    for pos in tower.floor(floor).cells() {
        let order = match state.thing_at(tower, pos) {
            Thing::Loot(_) => 0,
            Thing::Sage(_) | Thing::Trader(_) if state.bought(pos, 0) > 0 => continue,
            Thing::Shop(_) | Thing::Merchant(_) | Thing::Sage(_) | Thing::Trader(_) => 1,
            Thing::Door(_) | Thing::Gate(_) => 2,
            Thing::Monster(_) => 3,
            Thing::Floor | Thing::Wall | Thing::StairsUp | Thing::StairsDown => continue,
        };
        *counts.entry((order, tower.kind_id_at(pos))).or_insert(0) += 1;
    }
    counts.into_iter().map(|((_, kind), count)| (kind, count)).collect()
}
