//! What any kind is called and does in a game, as far as the player may know.

use super::figures::{amounts, gain, list, status_id, unit};
use super::things::effect;
use crate::text::{Describe, Language, number};
use crate::tower::definition::{
    Carried, Direction, Field, Kind, KindId, Lock, Look, Loot, Pos, Power, Resources, Status,
};
use crate::tower::definition::{Symbol, Terrain, Thing, Tower, Weakness};
use crate::tower::rules::{self, Saying, State};
use crate::tr;

/// A false wall goes by a wall's name.
pub fn name_of(language: Language, tower: &Tower, kind: KindId) -> String {
    let kind = tower.kind(kind);
    if is_false_wall(&kind.thing) { Look::Wall.describe(language) } else { kind.describe(language) }
}

/// Whether it cannot be told from bare floor.
pub fn is_invisible(kind: &Kind) -> bool {
    kind.look == Look::Floor && kind.picture.is_none()
}

pub(super) fn is_false_wall(thing: &Thing) -> bool {
    matches!(thing, Thing::Lock(Lock { secret: true, .. }))
}

/// What a kind does on a floor, in its author's words if it has any. It gives no secret away.
pub fn effect_of(language: Language, tower: &Tower, state: &State, id: KindId, floor: u16) -> Option<String> {
    let kind = tower.kind(id);
    if kind.thing.looks_like_wall() || is_invisible(kind) {
        return None;
    }
    let here = if floor == state.pos.floor { state.pos } else { Pos { floor, row: 0, col: 0 } };
    let about = rules::fill_in(tower, state, here, &kind.about).describe(language);
    if !about.is_empty() {
        return Some(about);
    }
    let parts = if let Some(carried) = &kind.carried {
        carried_effects(language, carried, rules::has_use(tower, state, id))
    } else if let Some(terrain) = kind.thing.terrain() {
        terrain_effects(language, terrain, state.has_power(tower, Power::Ward))
    } else if let Thing::Lock(lock) = &kind.thing {
        lock_effects(language, tower, lock)
    } else if let Some(Loot::Item(item)) = tower.loot_on(id, floor) {
        vec![gain(language, item)]
    } else if let Some(monster) = state.monster_of(tower, id, None) {
        return effect(language, &Thing::Monster(monster.clone()));
    } else {
        return effect(language, &kind.thing);
    };
    Some(parts.join(&tr!(language, "sentence-separator"))).filter(|words| !words.is_empty())
}

fn terrain_effects(language: Language, terrain: &Terrain, is_warded: bool) -> Vec<String> {
    let mut parts = Vec::new();
    if terrain.solid {
        return parts;
    }
    if terrain.harm > 0 {
        parts.push(tr!(language, "terrain-harms", hp = terrain.harm));
    }
    if let Some(status) = terrain.afflicts {
        parts.push(tr!(language, "terrain-afflicts", status = status_id(status)));
    }
    if is_warded && !parts.is_empty() {
        parts.push(tr!(language, "terrain-warded"));
    }
    if terrain.slides {
        parts.push(tr!(language, "terrain-slides"));
    }
    if !terrain.no_entry.is_empty() {
        parts.push(tr!(language, "terrain-no-entry", sides = sides(language, &terrain.no_entry)));
    }
    if !terrain.no_exit.is_empty() {
        parts.push(tr!(language, "terrain-no-exit", sides = sides(language, &terrain.no_exit)));
    }
    parts
}

fn sides(language: Language, sides: &[Direction]) -> String {
    list(language, sides.iter().map(|side| tr!(language, "terrain-side", side = side.word())))
}

pub(super) fn lock_effects(language: Language, tower: &Tower, lock: &Lock) -> Vec<String> {
    let mut parts = Vec::new();
    let prices: Vec<_> = lock.takes.iter().filter_map(|(&name, &count)| price(language, tower, name, count)).collect();
    // The names of a tower's variables are not for players.
    let has_condition = lock.needs.is_some() || prices.len() < lock.takes.len();
    if !prices.is_empty() {
        parts.push(tr!(language, "lock-takes", price = list(language, prices)));
    }
    if has_condition {
        parts.push(tr!(language, "lock-needs"));
    }
    if parts.is_empty() {
        parts.push(tr!(language, "lock-free"));
    }
    parts
}

fn price(language: Language, tower: &Tower, name: Symbol, count: u64) -> Option<String> {
    let field = Field::named(&name.text());
    if let Some(Field::Good(good)) = field {
        return Some(amounts(language, Resources::only(good, count)));
    }
    if field == Some(Field::Xp) {
        return Some(tr!(language, "change-of-xp", change = count));
    }
    let kind = tower.kind(tower.kind_id_of(name)?);
    kind.carried.is_some().then(|| tr!(language, "amount-of", name = kind.describe(language), count = count))
}

fn carried_effects(language: Language, carried: &Carried, has_use: bool) -> Vec<String> {
    let mut parts = Vec::new();
    if carried.slot.is_some() {
        parts.push(match bonus(language, carried) {
            Some(bonus) => tr!(language, "equipment-bonus", bonus = bonus),
            None => tr!(language, "equipment-plain"),
        });
    }
    parts.extend(carried.powers.iter().map(|power| power.describe(language)));
    if has_use {
        parts.push(if carried.kept { tr!(language, "item-kept") } else { tr!(language, "item-spent") });
    }
    parts
}

/// What wearing something adds, as in "+10 ATK, −5% DEF".
pub fn bonus(language: Language, carried: &Carried) -> Option<String> {
    let mut parts = Vec::new();
    for (bonus, suffix) in [(carried.bonus, ""), (carried.percent, "%")] {
        for (good, amount) in bonus.changes() {
            let sign = if amount < 0 { '−' } else { '+' };
            let amount = amount.unsigned_abs();
            parts.push(format!("{sign}{amount}{suffix} {}", unit(language, good, amount.into())));
        }
    }
    (!parts.is_empty()).then(|| list(language, parts))
}

impl Describe for Power {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Flight => tr!(language, "power-flight"),
            Self::DoubleGold => tr!(language, "power-double-gold"),
            Self::Pierce => tr!(language, "power-pierce"),
            Self::Ward => tr!(language, "power-ward"),
        }
    }
}

/// A status's name, and what it does in this tower.
pub fn status(language: Language, tower: &Tower, status: Status) -> (String, String) {
    match status {
        Status::Poisoned => {
            let hp = tower.options().poison_per_step();
            (tr!(language, "status-poisoned"), tr!(language, "status-poisoned-rule", hp = hp))
        }
        Status::Weakened => {
            let amount = match tower.options().weakness {
                Weakness::Points(points) => points.0.to_string(),
                Weakness::Percent(share) => format!("{}%", number(share.0)),
            };
            (tr!(language, "status-weakened"), tr!(language, "status-weakened-rule", amount = amount))
        }
        Status::Cursed => (tr!(language, "status-cursed"), tr!(language, "status-cursed-rule")),
    }
}

/// Who says a page, unless it is narration.
pub fn speaker(language: Language, tower: &Tower, saying: &Saying) -> Option<String> {
    let name = saying.name.describe(language);
    if name.is_empty() { saying.speaker.map(|kind| name_of(language, tower, kind)) } else { Some(name) }
}
