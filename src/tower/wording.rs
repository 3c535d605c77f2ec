//! Events and refusals in words, the same in the window and the terminal.

use super::definition::{Gain, Hero, KeyColor, Look, Loot, Pos, Thing, Tower};
use super::history::QuickSaved;
use super::records::Par;
use super::rules::{Encounter, Refusal};
use super::solver::{Rescue, Status};
use crate::text::{Describe, Language};
use crate::tr;

/// What happened, unless it was a plain step.
pub fn encounter(language: Language, tower: &Tower, met: &Encounter) -> Option<String> {
    let name = tower.kind_at(met.at()).describe(language);
    Some(match *met {
        Encounter::Stride(_) => return None,
        Encounter::Combat(combat) => {
            tr!(language, "met-monster", name = name, loss = combat.fight.loss, gold = combat.monster.gold)
        }
        Encounter::Pickup(pickup) => match pickup.loot {
            Loot::Item(item) => tr!(language, "met-item", name = name, gain = gain(language, item)),
            Loot::Key(_) => tr!(language, "met-key", name = name),
            Loot::Treasure => tr!(language, "met-treasure"),
        },
        Encounter::Door(_) => tr!(language, "met-door", name = name),
        Encounter::Stairs(climb) if climb.to.floor > climb.at.floor => {
            tr!(language, "met-stairs-up", floor = climb.to.floor_number())
        }
        Encounter::Stairs(climb) => tr!(language, "met-stairs-down", floor = climb.to.floor_number()),
        Encounter::Shop(purchase) => {
            tr!(language, "met-shop", gain = gain(language, purchase.shop.gain), price = purchase.shop.price)
        }
    })
}

pub fn refusal(language: Language, tower: &Tower, refusal: Refusal) -> String {
    let name = |at| tower.kind_at(at).describe(language);
    match refusal {
        Refusal::Wall => tr!(language, "refused-wall"),
        Refusal::NoKey(color) => tr!(language, "refused-no-key", color = color_id(color)),
        Refusal::TooWeak { at, atk, needed } => {
            tr!(language, "refused-too-weak", name = name(at), atk = atk, needed = needed)
        }
        Refusal::Fatal { at, hp, loss } => tr!(language, "refused-fatal", name = name(at), hp = hp, loss = loss),
        Refusal::TooPoor { gold, price } => {
            tr!(language, "refused-too-poor", gold = gold, price = price, short = price - gold)
        }
        Refusal::AlreadyWon => tr!(language, "refused-won"),
    }
}

/// Why the solver has no next decision to give.
pub fn no_hint(language: Language, status: Status) -> String {
    match status {
        Status::Optimal | Status::Winnable => tr!(language, "refused-won"),
        Status::Unwinnable => tr!(language, "hint-lost"),
        Status::Unknown => tr!(language, "hint-unknown"),
    }
}

/// The move that lost the game.
pub fn blame(language: Language, tower: &Tower, rescue: &Rescue) -> String {
    let at = rescue.fatal.at();
    let (name, place) = (tower.kind_at(at).describe(language), place(language, at));
    match rescue.is_certain {
        true => tr!(language, "blame-certain", name = name, place = place),
        false => tr!(language, "blame-at-latest", name = name, place = place),
    }
}

pub fn place(language: Language, at: Pos) -> String {
    tr!(language, "place", floor = at.floor_number(), row = usize::from(at.row), col = usize::from(at.col))
}

/// `None` is a par that is still being searched for.
pub fn par(language: Language, par: Option<&Par>) -> String {
    match par {
        Some(Par { hp: Some(hp), proved: true, .. }) => tr!(language, "par-proved", hp = hp),
        Some(Par { hp: Some(hp), .. }) => tr!(language, "par-best-known", hp = hp),
        Some(_) => tr!(language, "par-unknown"),
        None => tr!(language, "par-searching"),
    }
}

pub fn gain(language: Language, gain: Gain) -> String {
    changes(language, &Hero::default(), &Hero::default().with(gain))
}

/// Each figure that differs, as in "−160 HP, +2 gold".
pub fn changes(language: Language, before: &Hero, after: &Hero) -> String {
    let figures = [
        (before.hp, after.hp, tr!(language, "unit-hp")),
        (before.atk, after.atk, tr!(language, "unit-atk")),
        (before.def, after.def, tr!(language, "unit-def")),
        (before.gold, after.gold, tr!(language, "unit-gold")),
    ];
    let keys = KeyColor::ALL.map(|color| {
        let (before, after) = (before.keys[color], after.keys[color]);
        (before, after, tr!(language, "unit-keys", color = color_id(color), count = before.abs_diff(after)))
    });
    let changed = figures.into_iter().chain(keys).filter(|(before, after, _)| before != after);
    changed
        .map(|(before, after, unit)| format!("{} {unit}", signed(before, after)))
        .collect::<Vec<_>>()
        .join(&tr!(language, "list-separator"))
}

/// The step from one figure to another, with its sign.
pub fn signed(before: u64, after: u64) -> String {
    format!("{}{}", if after < before { '−' } else { '+' }, before.abs_diff(after))
}

pub fn loss(loss: u64) -> String {
    if loss == 0 { "0".into() } else { signed(loss, 0) }
}

/// What stepping onto a thing does, for legends and tooltips.
pub fn effect(language: Language, thing: Thing) -> Option<String> {
    Some(match thing {
        Thing::Floor | Thing::Wall => return None,
        Thing::StairsUp => tr!(language, "effect-stairs-up"),
        Thing::StairsDown => tr!(language, "effect-stairs-down"),
        Thing::Shop(shop) => tr!(language, "effect-shop", price = shop.price, gain = gain(language, shop.gain)),
        Thing::Loot(Loot::Item(item)) => gain(language, item),
        Thing::Loot(Loot::Key(_)) => tr!(language, "effect-key"),
        Thing::Loot(Loot::Treasure) => tr!(language, "effect-treasure"),
        Thing::Door(color) => tr!(language, "effect-door", key = Look::key(color).describe(language).to_lowercase()),
        Thing::Monster(monster) => {
            tr!(language, "effect-monster", hp = monster.hp, atk = monster.atk, def = monster.def, gold = monster.gold)
        }
    })
}

fn color_id(color: KeyColor) -> &'static str {
    ["yellow", "blue", "red"][color as usize]
}

impl Describe for QuickSaved {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::InPlace => tr!(language, "saved"),
            Self::BesideAnother => tr!(language, "saved-beside"),
        }
    }
}
