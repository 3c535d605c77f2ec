//! What things and abilities do, for the manual, legends and tooltips.

use fluent_bundle::FluentArgs;

use super::figures::{amounts, gain, gains, list, tool_message};
use crate::text::{Describe, Language};
use crate::tower::definition::{Ability, Figure, Look, Loot, Monster, Resources, Rise, Shape, Thing};
use crate::tower::rules::{BlowKind, Duel, Highlight, Odds, Purchase, TRIALS};
use crate::tower::walk::Order;
use crate::tr;

/// What stepping onto a thing does.
pub fn effect(language: Language, thing: &Thing) -> Option<String> {
    Some(match *thing {
        Thing::Floor | Thing::Wall | Thing::Terrain(_) | Thing::Lock(_) | Thing::Loot(Loot::Carried) => return None,
        Thing::Box(_) => tr!(language, "effect-box"),
        Thing::StairsUp => tr!(language, "effect-stairs-up"),
        Thing::StairsDown => tr!(language, "effect-stairs-down"),
        Thing::Shop(shop) => {
            let ware = shop.ware();
            let parts = [Some(exchange(language, ware.takes, ware.gives)), rise(language, shop.rise)];
            list(language, parts.into_iter().flatten())
        }
        Thing::Loot(Loot::Item(item)) => gain(language, item),
        Thing::Loot(Loot::Key(_)) => tr!(language, "effect-key"),
        Thing::Loot(Loot::Tool(tool)) => tool_message(language, "effect", tool, None),
        Thing::Loot(Loot::Treasure) => tr!(language, "effect-treasure"),
        Thing::Door(color) => tr!(language, "effect-door", key = Look::key(color).describe(language).to_lowercase()),
        Thing::Gate(_) => tr!(language, "effect-gate"),
        Thing::Sage(_) => tr!(language, "effect-sage"),
        Thing::Trader(_) => tr!(language, "effect-trader"),
        Thing::Merchant(_) => tr!(language, "effect-merchant"),
        Thing::Monster(Monster { hp, atk, def, gold, .. }) => {
            tr!(language, "effect-monster", hp = hp, atk = atk, def = def, gold = gold)
        }
    })
}

pub fn offer(language: Language, offer: &Purchase) -> String {
    exchange(language, offer.takes, offer.gives)
}

pub fn order(language: Language, order: &Order) -> String {
    match order {
        Order::Ware(ware) => offer(language, ware),
        Order::Choice(_, words) => words.describe(language),
    }
}

fn exchange(language: Language, takes: Resources, gives: Resources) -> String {
    let gain = gains(language, &gives);
    if takes.is_nothing() { gain } else { tr!(language, "effect-shop", gain = gain, price = amounts(language, takes)) }
}

/// What buying does to the price.
pub fn rise(language: Language, rise: Rise) -> Option<String> {
    match rise {
        Rise::Never => None,
        Rise::By(Figure(gold)) => Some(tr!(language, "price-rises", gold = gold)),
        Rise::Double => Some(tr!(language, "price-doubles")),
    }
}

/// An ability's name with its number, and what it does. `ArmourBreak`'s messages are `ability-armour-break`
/// and `ability-armour-break-rule`.
pub fn ability(language: Language, mut ability: Ability) -> (String, String) {
    let mut id = String::from("ability");
    for letter in <&str>::from(ability).chars() {
        if letter.is_uppercase() {
            id.push('-');
        }
        id.push(letter.to_ascii_lowercase());
    }
    let mut numbers = FluentArgs::new();
    for (name, number) in ["n", "extra", "third"].into_iter().zip(ability.numbers()) {
        numbers.set(name, number.get());
    }
    if let Ability::WideZone(.., shape) | Ability::Repulse(_, shape) | Ability::Capture(shape) = ability {
        numbers.set("shape", shape_id(shape));
    }
    if let Ability::Aura { range, shape, stacks, .. } = ability {
        numbers.set("shape", if range.is_some() { shape_id(shape) } else { "floor" });
        numbers.set("range", range.unwrap_or_default().0);
        numbers.set("stacks", if stacks { "yes" } else { "no" });
    }
    (language.format(&id, Some(&numbers)), language.format(&format!("{id}-rule"), Some(&numbers)))
}

fn shape_id(shape: Shape) -> &'static str {
    match shape {
        Shape::Cross => "cross",
        Shape::Square => "square",
    }
}

/// A monster's abilities, and its being a boss, each with its name and what it does.
pub fn traits(language: Language, monster: &Monster) -> Vec<(String, String)> {
    let mut traits: Vec<_> = monster.abilities.iter().map(|&own| ability(language, own)).collect();
    if monster.boss {
        traits.push((tr!(language, "boss"), tr!(language, "boss-rule")));
    }
    traits
}

/// The chance of dying, as a percentage.
pub fn death_chance(odds: &Odds) -> String {
    // No death in the trials does not rule one out.
    if odds.deaths == 0 {
        format!("<{}%", crate::text::number(100.0 / odds.trials as f64))
    } else {
        format!("{}%", odds.deaths as f64 * 100.0 / TRIALS as f64)
    }
}

/// One simulated fight, and what the monster's abilities did in it.
pub fn sample(language: Language, monster: &Monster, duel: &Duel) -> String {
    let Duel { fight, counts, damage, atk, def } = *duel;
    let mut parts = vec![tr!(language, "duel-sample", loss = fight.loss, rounds = fight.rounds)];
    for highlight in monster.abilities.iter().filter_map(|ability| ability.highlight()) {
        parts.push(match highlight {
            Highlight::Dodges => tr!(language, "duel-dodges", count = counts[BlowKind::Dodged]),
            Highlight::Criticals => tr!(language, "duel-criticals", count = counts[BlowKind::Critical]),
            Highlight::SpecialBlows => tr!(language, "duel-specials", count = counts[BlowKind::Special]),
            Highlight::Poison => {
                tr!(language, "duel-poison", poison = damage[BlowKind::Poison], extra = damage[BlowKind::Venom])
            }
            Highlight::Growth => tr!(language, "duel-growth", atk = atk, def = def),
        });
    }
    list(language, parts)
}

impl Describe for BlowKind {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Strike => tr!(language, "blow-strike"),
            Self::Dodged => tr!(language, "blow-dodged"),
            Self::Opening => tr!(language, "blow-opening"),
            Self::Counter => tr!(language, "blow-counter"),
            Self::Hit => tr!(language, "blow-hit"),
            Self::Critical => tr!(language, "blow-critical"),
            Self::Special => tr!(language, "blow-special"),
            Self::Poison => tr!(language, "blow-poison"),
            Self::Venom => tr!(language, "blow-venom"),
        }
    }
}
