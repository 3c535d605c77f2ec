//! What each letter means in one tower: its own entry laid over the standard legend.

use std::mem::discriminant;

use super::{Ability, Entry, Figure, Gain, Line, Look, Loot, MAX_WARES, Monster, Picture, Problem, Shop, Thing, Ware};
use super::{WareEntry, in_language};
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
    /// The tower's own sprite, in place of the look's.
    pub picture: Option<Picture>,
    /// A person's words. A monster's are for when the hero first comes to its floor.
    pub says: Vec<Line>,
    pub last_words: Vec<Line>,
    name: Option<String>,
    name_zh: Option<String>,
    /// Another kind of monster has its look, and the manual must tell them apart.
    pub(super) has_double: bool,
}

impl Describe for Kind {
    fn describe(&self, language: Language) -> String {
        in_language(language, &self.name, &self.name_zh).unwrap_or_else(|| match self.has_double {
            true => format!("{} {}", self.look.describe(language), crate::text::printable(&self.letter.to_string())),
            false => self.look.describe(language),
        })
    }
}

impl Kind {
    /// What stands in for a letter that is at fault.
    pub fn unknown(letter: char) -> Self {
        Self {
            letter,
            look: Look::Unknown,
            thing: Thing::Sage(Default::default()),
            ..Self::resolve('a', None).expect("standard")
        }
    }

    pub fn is_unknown(&self) -> bool {
        self.look == Look::Unknown
    }

    pub fn resolve(letter: char, entry: Option<&Entry>) -> Result<Self, Problem> {
        let standard = Look::of_letter(letter);
        let usual = standard.and_then(Look::standard_thing);
        let thing = match entry {
            Some(entry) => thing_of(letter, entry, usual.as_ref())?,
            None => usual.clone().ok_or(Problem::UnknownLetter(letter))?,
        };
        let labels =
            |mut entry: Entry| entry.labels().map(|labels| (labels.name.take(), labels.name_zh.take(), *labels.sprite));
        let (name, name_zh, sprite) = entry.cloned().and_then(labels).unwrap_or_default();
        let (says, last_words) = match entry.cloned() {
            Some(Entry::Monster { says, last_words, .. }) => (says, last_words),
            Some(Entry::Sage { says, .. } | Entry::Trader { says, .. } | Entry::Merchant { says, .. }) => {
                (says, Vec::new())
            }
            _ => (Vec::new(), Vec::new()),
        };
        let kept = standard.filter(|_| usual.is_some_and(|usual| same_family(&usual, &thing)));
        let look = sprite.or(kept).unwrap_or_else(|| fitting_look(&thing));
        Ok(Self { letter, thing, look, picture: None, says, last_words, name, name_zh, has_double: false })
    }
}

fn thing_of(letter: char, entry: &Entry, standard: Option<&Thing>) -> Result<Thing, Problem> {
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
        Entry::Tool(tool) => Thing::Loot(Loot::Tool(tool)),
        Entry::Gate { ref guards } => Thing::Gate(guards.chars().filter(|letter| !letter.is_whitespace()).collect()),
        Entry::Item { hp, atk, def, .. } => {
            let usual = if let Some(&Thing::Loot(Loot::Item(gain))) = standard { Some(gain) } else { None };
            Thing::Loot(Loot::Item(given_gain(hp, atk, def).or(usual).ok_or(missing("hp / atk / def"))?))
        }
        Entry::Shop { price, rise, hp, atk, def, .. } => {
            let usual = if let Some(Thing::Shop(shop)) = standard { Some(shop) } else { None };
            Thing::Shop(Shop {
                price: price.map(|price| price.0).or(usual.map(|shop| shop.price)).ok_or(missing("price"))?,
                gain: given_gain(hp, atk, def).or(usual.map(|shop| shop.gain)).ok_or(missing("hp / atk / def"))?,
                rise,
            })
        }
        Entry::Monster { hp, atk, def, gold, xp, ref abilities, boss, wins, .. } => {
            let usual = standard.and_then(Thing::monster);
            Thing::Monster(Monster {
                hp: hp.map(|hp| hp.0).or(usual.map(|monster| monster.hp)).ok_or(missing("hp"))?,
                atk: atk.map(|atk| atk.0).or(usual.map(|monster| monster.atk)).ok_or(missing("atk"))?,
                def: def.map(|def| def.0).or(usual.map(|monster| monster.def)).ok_or(missing("def"))?,
                gold: gold.map(|gold| gold.0).or(usual.map(|monster| monster.gold)).unwrap_or(0),
                wins,
                boss,
                xp: xp.0,
                abilities: each_once(abilities)?,
            })
        }
        Entry::Sage { gift, .. } => Thing::Sage(gift.into()),
        Entry::Trader { takes, gives, .. } => {
            Thing::Trader(Ware { takes: takes.into(), gives: gives.into(), restock: None })
        }
        Entry::Merchant { ref wares, .. } if !(1..=MAX_WARES).contains(&wares.len()) => {
            return Err(Problem::WareCount);
        }
        Entry::Merchant { ref wares, .. } => Thing::Merchant(wares.iter().map(ware_of).collect::<Result<_, _>>()?),
    })
}

fn each_once(abilities: &[Ability]) -> Result<Vec<Ability>, Problem> {
    let mut seen = Vec::new();
    for ability in abilities {
        if seen.iter().any(|earlier| discriminant(earlier) == discriminant(ability)) {
            return Err(Problem::GivenTwice(<&str>::from(ability).to_owned()));
        }
        seen.push(*ability);
    }
    Ok(seen)
}

fn ware_of(&WareEntry { price, rise, gives }: &WareEntry) -> Result<Ware, Problem> {
    // Gold for gold could be bought for ever.
    if gives.gold.0 > 0 {
        return Err(Problem::SellsGold);
    }
    Ok(Ware { gives: gives.into(), ..Shop { price: price.0, gain: Gain::NONE, rise }.ware() })
}

/// Whether a letter's usual sprite still tells the truth about what it now means.
fn same_family(usual: &Thing, now: &Thing) -> bool {
    match (usual, now) {
        (Thing::Loot(Loot::Item(_)), Thing::Loot(Loot::Item(_))) => true,
        (Thing::Loot(_) | Thing::Door(_), _) => usual == now,
        _ => discriminant(usual) == discriminant(now),
    }
}

fn fitting_look(thing: &Thing) -> Look {
    match *thing {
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
        Thing::Loot(Loot::Tool(tool)) => Look::tool(tool),
        Thing::Loot(Loot::Treasure) => Look::Treasure,
        Thing::Door(color) => Look::door(color),
        Thing::Monster(Monster { wins: true, .. }) => Look::DemonKing,
        Thing::Monster(_) => Look::Skeleton,
        Thing::Gate(_) => Look::Gate,
        Thing::Sage(_) => Look::Sage,
        Thing::Trader(_) => Look::Trader,
        Thing::Merchant(_) => Look::Merchant,
    }
}
