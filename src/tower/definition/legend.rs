//! What each symbol means in one tower: its own entry laid over the standard legend.

use std::mem::discriminant;

use super::{
    Ability, Entry, Figure, Gain, Line, Look, Loot, MAX_WARES, Manifest, Monster, Notation, Picture, Problem, Shop,
    Symbol, Thing, Ware,
};
use super::{Carried, Good, Lock, Resources, Status, Terrain, Text, WareEntry, in_language};
use crate::text::{Describe, Language, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct KindId(pub(super) u32);

impl KindId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kind {
    pub symbol: Symbol,
    pub thing: Thing,
    pub look: Look,
    /// The tower's own sprite, in place of the look's.
    pub picture: Option<Picture>,
    /// A person's words. A monster's are for when the hero first comes to its floor.
    pub says: Vec<Line>,
    pub last_words: Vec<Line>,
    /// What it does, in its author's words.
    pub about: Text,
    /// For an item whose gains the floor's ratio multiplies.
    pub is_scaled: bool,
    pub carried: Option<Carried>,
    name: Option<String>,
    name_zh: Option<String>,
    /// Another kind of monster has its look, and the manual must tell them apart.
    pub(super) has_double: bool,
}

impl Describe for Kind {
    fn describe(&self, language: Language) -> String {
        if let Some(name) = in_language(language, &self.name, &self.name_zh) {
            return name;
        }
        let name = self.look.describe(language);
        if self.has_double { format!("{name} {}", printable(&self.symbol.to_string())) } else { name }
    }
}

impl Kind {
    /// With no names or words of its own.
    fn new(symbol: Symbol, thing: Thing, look: Look) -> Self {
        Self {
            symbol,
            thing,
            look,
            picture: None,
            says: Vec::new(),
            last_words: Vec::new(),
            about: Text::default(),
            is_scaled: false,
            carried: None,
            name: None,
            name_zh: None,
            has_double: false,
        }
    }

    /// What stands in for a symbol that is at fault.
    pub fn unknown(symbol: Symbol) -> Self {
        Self::new(symbol, Thing::Sage(Resources::default()), Look::Unknown)
    }

    /// Whether it is a monster that speaks when the hero first comes to its floor.
    pub fn is_greeter(&self) -> bool {
        self.thing.monster().is_some() && !self.says.is_empty()
    }

    pub fn is_unknown(&self) -> bool {
        self.look == Look::Unknown
    }

    pub fn resolve(symbol: Symbol, manifest: &Manifest) -> Result<Self, Problem> {
        let entry = manifest.legend.get(&symbol);
        let standard_look = Look::of_symbol(symbol);
        let standard_thing = standard_look.and_then(Look::standard_thing);
        let thing = match entry {
            Some(entry) => thing_of(symbol, entry, standard_thing.as_ref(), manifest)?,
            None => standard_thing.clone().ok_or(Problem::UnknownSymbol(symbol))?,
        };
        let keeps_look = standard_thing.is_some_and(|standard| same_family(&standard, &thing));
        let look = standard_look.filter(|_| keeps_look).unwrap_or_else(|| fitting_look(&thing));
        let mut kind = Self::new(symbol, thing, look);
        if let Some(entry) = entry {
            kind.take_details(entry.clone());
        }
        Ok(kind)
    }

    fn take_details(&mut self, mut entry: Entry) {
        if let Some(labels) = entry.labels() {
            self.name = labels.name.take();
            self.name_zh = labels.name_zh.take();
            self.look = labels.sprite.unwrap_or(self.look);
        }
        match entry {
            Entry::Monster { says, last_words, .. } => {
                self.says = says;
                self.last_words = last_words;
            }
            Entry::Sage { says, .. } | Entry::Trader { says, .. } | Entry::Merchant { says, .. } => self.says = says,
            Entry::Floor | Entry::Wall | Entry::Treasure | Entry::Key(_) | Entry::Door(_) | Entry::Tool(_) => {}
            Entry::Item { scaled, about, .. } => {
                self.is_scaled = scaled;
                self.about = about;
            }
            Entry::Terrain { about, .. } | Entry::Lock { about, .. } => self.about = about,
            Entry::Carried { kept, aimed, powers, slot, bonus, percent, unlisted, about, .. } => {
                self.carried = Some(Carried { kept, aimed, powers, slot, bonus, percent, unlisted });
                self.about = about;
            }
            Entry::Gate { .. } | Entry::Shop { .. } | Entry::Box { .. } => {}
        }
    }
}

fn thing_of(symbol: Symbol, entry: &Entry, standard: Option<&Thing>, manifest: &Manifest) -> Result<Thing, Problem> {
    let missing = |field| Problem::MissingFigure { symbol, field };
    Ok(match *entry {
        Entry::Floor => Thing::Floor,
        Entry::Wall => Thing::Wall,
        Entry::Treasure => Thing::Loot(Loot::Treasure),
        Entry::Key(color) => Thing::Loot(Loot::Key(color)),
        Entry::Door(color) => Thing::Door(color),
        Entry::Tool(tool) => Thing::Loot(Loot::Tool(tool)),
        Entry::Gate { ref guards } => Thing::Gate(guards_of(guards, manifest)),
        Entry::Item { hp, atk, def, mdef, .. } => {
            let usual = if let Some(&Thing::Loot(Loot::Item(gain))) = standard { Some(gain) } else { None };
            let gain = given_gain([hp, atk, def, mdef]).or(usual).ok_or(missing("hp / atk / def"))?;
            Thing::Loot(Loot::Item(gain))
        }
        Entry::Shop { price, rise, hp, atk, def, .. } => {
            let usual = if let Some(Thing::Shop(shop)) = standard { Some(shop) } else { None };
            Thing::Shop(Shop {
                price: given_or(price, usual.map(|shop| shop.price)).ok_or(missing("price"))?,
                gain: given_gain([hp, atk, def, None])
                    .or(usual.map(|shop| shop.gain))
                    .ok_or(missing("hp / atk / def"))?,
                rise,
            })
        }
        Entry::Monster { hp, atk, def, gold, xp, ref abilities, boss, wins, .. } => {
            let usual = standard.and_then(Thing::monster);
            Thing::Monster(Monster {
                hp: given_or(hp, usual.map(|monster| monster.hp)).ok_or(missing("hp"))?,
                atk: given_or(atk, usual.map(|monster| monster.atk)).ok_or(missing("atk"))?,
                def: given_or(def, usual.map(|monster| monster.def)).ok_or(missing("def"))?,
                gold: given_or(gold, usual.map(|monster| monster.gold)).unwrap_or(0),
                wins,
                boss,
                xp: xp.0,
                abilities: each_once(abilities)?,
            })
        }
        Entry::Terrain { solid, harm, afflicts, ref no_entry, ref no_exit, slides, .. } => {
            let no_entry = no_entry.clone();
            let no_exit = no_exit.clone();
            Thing::Terrain(Terrain { solid, harm: harm.0, afflicts, no_entry, no_exit, slides })
        }
        Entry::Lock { ref takes, ref needs, secret, .. } => {
            let takes = takes.iter().map(|(&name, amount)| (name, amount.0)).collect();
            Thing::Lock(Lock { takes, needs: needs.clone(), secret })
        }
        Entry::Box { puzzle, .. } => Thing::Box(puzzle),
        Entry::Carried { .. } => Thing::Loot(Loot::Carried),
        Entry::Sage { gift, .. } => Thing::Sage(gift.into()),
        Entry::Trader { takes, gives, .. } => {
            Thing::Trader(Ware { takes: takes.into(), gives: gives.into(), restock: None })
        }
        Entry::Merchant { ref wares, .. } => {
            if !(1..=MAX_WARES).contains(&wares.len()) {
                return Err(Problem::WareCount);
            }
            Thing::Merchant(wares.iter().map(ware_of).collect::<Result<_, _>>()?)
        }
    })
}

/// Brackets round anything but a name of the legend are letters: `"[cd]"` means `c` and `d`.
fn guards_of(text: &str, manifest: &Manifest) -> Vec<Symbol> {
    let guards: Vec<_> = Notation::of(manifest).symbols(text).collect();
    let is_known = |guard: &Symbol| matches!(guard, Symbol::Letter(_)) || manifest.legend.contains_key(guard);
    if guards.iter().all(is_known) { guards } else { Notation::LettersOnly.symbols(text).collect() }
}

fn given_or<const MIN: u64>(given: Option<Figure<MIN>>, usual: Option<u64>) -> Option<u64> {
    given.map(|figure| figure.0).or(usual)
}

/// Once an entry gives one of HP, ATK, DEF and magic defence, the others are 0.
fn given_gain(figures: [Option<Figure>; 4]) -> Option<Gain> {
    if figures.iter().all(Option::is_none) {
        return None;
    }
    let [hp, atk, def, mdef] = figures.map(|figure| figure.unwrap_or_default().0);
    Some(Gain { hp, atk, def, mdef })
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
    Ok(Ware { takes: Resources::only(Good::Gold, price.0), gives: gives.into(), restock: Some(rise) })
}

/// Whether a symbol's usual sprite still tells the truth about what it now means.
fn same_family(usual: &Thing, now: &Thing) -> bool {
    let is_item = |thing: &Thing| matches!(thing, Thing::Loot(Loot::Item(_)));
    if is_item(usual) {
        is_item(now)
    } else if matches!(usual, Thing::Loot(_) | Thing::Door(_)) {
        usual == now
    } else {
        discriminant(usual) == discriminant(now)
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
        Thing::Loot(Loot::Item(gain)) if gain.mdef > 0 => Look::ShieldGem,
        Thing::Loot(Loot::Item(_)) => Look::MediumPotion,
        Thing::Loot(Loot::Key(color)) => Look::key(color),
        Thing::Loot(Loot::Tool(tool)) => Look::Tool(tool),
        Thing::Loot(Loot::Treasure) => Look::Treasure,
        Thing::Door(color) => Look::door(color),
        Thing::Monster(Monster { wins: true, .. }) => Look::DemonKing,
        Thing::Monster(_) => Look::Skeleton,
        Thing::Gate(_) => Look::Gate,
        Thing::Sage(_) => Look::Sage,
        Thing::Trader(_) => Look::Trader,
        Thing::Merchant(_) => Look::Merchant,
        Thing::Loot(Loot::Carried) => Look::Bag,
        Thing::Terrain(ref terrain) => terrain_look(terrain),
        Thing::Lock(Lock { secret: true, .. }) => Look::Wall,
        Thing::Lock(_) => Look::SteelDoor,
        Thing::Box(_) => Look::Box,
    }
}

fn terrain_look(terrain: &Terrain) -> Look {
    match terrain.afflicts {
        _ if terrain.solid => Look::Pillar,
        Some(Status::Poisoned) => Look::PoisonPool,
        Some(Status::Weakened) => Look::WeakeningRune,
        Some(Status::Cursed) => Look::CurseRune,
        None if terrain.harm > 0 => Look::Embers,
        None if terrain.slides => Look::Ice,
        None => Look::Floor,
    }
}
