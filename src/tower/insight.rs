//! What the manual tells: losses, critical values, and what a gain would save. All of it comes from the rules.

use std::collections::BTreeMap;

use super::definition::{Gain, KindId, Lock, Monster, Pos, Resources, Thing, Tower};
use super::rules::{Fight, FightContext, State, expected_fight, forecast, is_fatal};

/// The monsters of one kind on some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pack<'a> {
    pub kind: KindId,
    pub monster: &'a Monster,
    pub alive: u64,
}

impl Pack<'_> {
    /// What a hero should expect of a fight with one of them.
    pub fn expected_fight(&self, tower: &Tower, hero: &Resources) -> Option<Fight> {
        expected_fight(tower, FightContext::new(hero, self.monster))
    }
}

/// Every kind of monster that stands on these cells, or stood there at first, weakest first.
pub fn packs<'a>(tower: &'a Tower, state: &State, cells: impl Iterator<Item = Pos>) -> Vec<Pack<'a>> {
    let mut packs = BTreeMap::new();
    let mut count = |kind: Option<KindId>, alive: u64| {
        if let Some(kind) = kind
            && let Some(monster) = tower.kind(kind).thing.monster()
        {
            packs.entry(kind).or_insert(Pack { kind, monster, alive: 0 }).alive += alive;
        }
    };
    for at in cells {
        count(state.kind_id_at(tower, at), 1);
        count(state.former_kind_id_at(tower, at), 0);
    }
    let mut packs: Vec<_> = packs.into_values().collect();
    packs.sort_by_cached_key(|pack| {
        let loss = pack.expected_fight(tower, &state.hero).map_or(u64::MAX, |fight| fight.loss);
        (loss, pack.monster.def, pack.monster.atk)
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
    let first = next_critical(hero, monster, 0);
    std::iter::successors(first, move |last| next_critical(hero, monster, last.extra_atk))
}

/// A binary search above `extra_atk`.
fn next_critical(hero: Resources, monster: &Monster, extra_atk: u64) -> Option<Critical> {
    let fight_with = |atk| forecast(FightContext::new(&hero.with(Gain { atk, ..Gain::NONE }), monster));
    let now = fight_with(extra_atk);
    let is_shorter = |atk| fight_with(atk).is_some_and(|then| now.is_none_or(|now| then.rounds < now.rounds));
    let mut too_little = extra_atk;
    let mut enough = monster.hp + monster.def;
    let is_same_loss = now.map(|now| now.loss) == fight_with(enough).map(|then| then.loss);
    if !is_shorter(enough) || is_same_loss {
        return None;
    }
    while enough - too_little > 1 {
        let middle = too_little.midpoint(enough);
        if is_shorter(middle) {
            enough = middle;
        } else {
            too_little = middle;
        }
    }
    Some(Critical { extra_atk: enough, fight: fight_with(enough)? })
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
    let stronger = hero.with(Gain { hp: 0, ..gain });
    let mut saving = Saving::default();
    for pack in packs.iter().filter(|pack| pack.alive > 0) {
        let Some(then) = pack.expected_fight(tower, &stronger) else { continue };
        match pack.expected_fight(tower, hero) {
            Some(now) => saving.hp += now.saved_by(then) * i128::from(pack.alive),
            None => saving.newly_beatable += pack.alive,
        }
    }
    saving
}

/// What a gain does on the floors that the hero knows. By the time of any other fight, or of one that he could not yet
/// survive, his figures will be different.
pub fn saving_so_far(tower: &Tower, state: &State, gain: Gain) -> Saving {
    let hero = &state.hero;
    let cells = state.visited.iter().flat_map(|floor| tower.floor(floor).cells());
    let mut packs = packs(tower, state, cells);
    packs.retain(|pack| pack.expected_fight(tower, hero).is_none_or(|fight| !is_fatal(fight.loss, hero.hp)));
    saving(tower, hero, gain, &packs)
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

/// In the order in which [`remains`] lists them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Category {
    Loot,
    Sellers,
    Doors,
    Monsters,
}

/// How many of each kind of monster, loot, door and seller are left on a floor.
pub fn remains(tower: &Tower, state: &State, floor: u16) -> Vec<(KindId, usize)> {
    let mut counts = BTreeMap::new();
    for at in tower.floor(floor).cells() {
        let Some(kind) = state.kind_id_at(tower, at) else { continue };
        let category = match tower.kind(kind).thing {
            Thing::Loot(_) => Category::Loot,
            Thing::Sage(_) | Thing::Trader(_) if state.bought(tower, at, 0) > 0 => continue,
            Thing::Shop(_) | Thing::Merchant(_) | Thing::Sage(_) | Thing::Trader(_) => Category::Sellers,
            Thing::Lock(Lock { secret: true, .. }) | Thing::Terrain(_) | Thing::Box(_) => continue,
            Thing::Door(_) | Thing::Lock(_) | Thing::Gate(_) => Category::Doors,
            Thing::Monster(_) => Category::Monsters,
            Thing::Floor | Thing::Wall | Thing::StairsUp | Thing::StairsDown => continue,
        };
        *counts.entry((category, kind)).or_insert(0) += 1;
    }
    counts.into_iter().map(|((_, kind), count)| (kind, count)).collect()
}
