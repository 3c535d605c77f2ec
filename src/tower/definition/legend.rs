//! What each letter means in one tower: its own entry laid over the standard legend.

use std::mem::discriminant;

use super::manifest::{Entry, Figure};
use super::{Gain, Look, Loot, Monster, Problem, Shop, Thing, name_in};
use crate::text::{Describe, Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct KindId(pub(super) u32);

impl KindId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kind {
    pub letter: char,
    pub thing: Thing,
    pub look: Look,
    name: Option<String>,
    name_zh: Option<String>,
}

impl Describe for Kind {
    fn describe(&self, language: Language) -> String {
        name_in(language, &self.name, &self.name_zh).unwrap_or_else(|| match self.thing {
            // Two kinds of monster must not share a name in the manual.
            Thing::Monster(_) if self.look.letter() != self.letter => {
                format!("{} {}", self.look.describe(language), crate::text::printable(&self.letter.to_string()))
            }
            _ => self.look.describe(language),
        })
    }
}

impl Kind {
    pub(super) fn resolve(letter: char, entry: Option<&Entry>) -> Result<Self, Problem> {
        let standard = Look::of_letter(letter);
        let Some(entry) = entry else {
            let look = standard.ok_or(Problem::UnknownLetter(letter))?;
            return Ok(Self { letter, thing: look.standard_thing(), look, name: None, name_zh: None });
        };
        let thing = thing_of(letter, entry, standard.map(Look::standard_thing))?;
        let (name, name_zh, sprite) = match entry.clone() {
            Entry::Item { name, name_zh, sprite, .. }
            | Entry::Shop { name, name_zh, sprite, .. }
            | Entry::Monster { name, name_zh, sprite, .. } => (name, name_zh, sprite),
            _ => (None, None, None),
        };
        let kept = standard.filter(|look| same_family(look.standard_thing(), thing));
        Ok(Self { letter, thing, look: sprite.or(kept).unwrap_or_else(|| fitting_look(thing)), name, name_zh })
    }
}

fn thing_of(letter: char, entry: &Entry, standard: Option<Thing>) -> Result<Thing, Problem> {
    let gain = |hp: Option<Figure>, atk: Option<Figure>, def: Option<Figure>| {
        let [hp, atk, def] = [hp, atk, def].map(|figure| figure.map_or(0, |figure| figure.0));
        Gain { hp, atk, def }
    };
    let given_gain = |hp, atk, def| ([hp, atk, def] != [None; 3]).then(|| gain(hp, atk, def));
    let missing = |field| Problem::MissingFigure { letter, field };
    Ok(match *entry {
        Entry::Floor => Thing::Floor,
        Entry::Wall => Thing::Wall,
        Entry::Treasure => Thing::Loot(Loot::Treasure),
        Entry::Key(color) => Thing::Loot(Loot::Key(color)),
        Entry::Door(color) => Thing::Door(color),
        Entry::Item { hp, atk, def, .. } => {
            let usual = if let Some(Thing::Loot(Loot::Item(gain))) = standard { Some(gain) } else { None };
            Thing::Loot(Loot::Item(given_gain(hp, atk, def).or(usual).ok_or(missing("hp / atk / def"))?))
        }
        Entry::Shop { price, hp, atk, def, .. } => {
            let usual = if let Some(Thing::Shop(shop)) = standard { Some(shop) } else { None };
            Thing::Shop(Shop {
                price: price.map(|price| price.0).or(usual.map(|shop| shop.price)).ok_or(missing("price"))?,
                gain: given_gain(hp, atk, def).or(usual.map(|shop| shop.gain)).ok_or(missing("hp / atk / def"))?,
            })
        }
        Entry::Monster { hp, atk, def, gold, wins, .. } => {
            let usual = if let Some(Thing::Monster(monster)) = standard { Some(monster) } else { None };
            Thing::Monster(Monster {
                hp: hp.map(|hp| hp.0).or(usual.map(|monster| monster.hp)).ok_or(missing("hp"))?,
                atk: atk.map(|atk| atk.0).or(usual.map(|monster| monster.atk)).ok_or(missing("atk"))?,
                def: def.map(|def| def.0).or(usual.map(|monster| monster.def)).ok_or(missing("def"))?,
                gold: gold.map(|gold| gold.0).or(usual.map(|monster| monster.gold)).unwrap_or(0),
                wins,
            })
        }
    })
}

/// Whether a letter's usual sprite still tells the truth about what it now means.
fn same_family(usual: Thing, now: Thing) -> bool {
    match (usual, now) {
        (Thing::Loot(Loot::Item(_)), Thing::Loot(Loot::Item(_))) => true,
        (Thing::Loot(_) | Thing::Door(_), _) => usual == now,
        _ => discriminant(&usual) == discriminant(&now),
    }
}

fn fitting_look(thing: Thing) -> Look {
    match thing {
        Thing::Floor => Look::Floor,
        Thing::Wall => Look::Wall,
        Thing::StairsUp => Look::StairsUp,
        Thing::StairsDown => Look::StairsDown,
        Thing::Shop(shop) if shop.gain.atk > 0 => Look::AttackShop,
        Thing::Shop(_) => Look::DefenceShop,
        Thing::Loot(Loot::Item(gain)) if gain.atk > 0 => Look::AttackGem,
        Thing::Loot(Loot::Item(gain)) if gain.def > 0 => Look::DefenceGem,
        Thing::Loot(Loot::Item(_)) => Look::MediumPotion,
        Thing::Loot(Loot::Key(color)) => Look::key(color),
        Thing::Loot(Loot::Treasure) => Look::Treasure,
        Thing::Door(color) => Look::door(color),
        Thing::Monster(monster) if monster.wins => Look::DemonKing,
        Thing::Monster(_) => Look::Skeleton,
    }
}
