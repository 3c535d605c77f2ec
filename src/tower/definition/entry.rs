//! The schema of a legend's entries in `tower.ron`.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{Ability, Figure, Gain, KeyColor, Look, Loot, Monster, Resources, Rise, Shop, Thing, Tool, in_language};
use crate::text::{Describe, Language};

/// What a letter means. Whatever is `None` comes from the standard legend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Entry {
    Floor,
    Wall,
    Treasure,
    Key(KeyColor),
    Door(KeyColor),
    Tool(Tool),
    Gate {
        guards: String,
    },
    Item {
        hp: Option<Figure>,
        atk: Option<Figure>,
        def: Option<Figure>,
        name: Option<String>,
        name_zh: Option<String>,
        sprite: Option<Look>,
    },
    Shop {
        price: Option<Figure<1>>,
        #[serde(default)]
        rise: Rise,
        hp: Option<Figure>,
        atk: Option<Figure>,
        def: Option<Figure>,
        name: Option<String>,
        name_zh: Option<String>,
        sprite: Option<Look>,
    },
    Monster {
        hp: Option<Figure<1>>,
        atk: Option<Figure>,
        def: Option<Figure>,
        gold: Option<Figure>,
        #[serde(default)]
        xp: Figure,
        #[serde(default)]
        abilities: Vec<Ability>,
        #[serde(default)]
        boss: bool,
        #[serde(default)]
        wins: bool,
        name: Option<String>,
        name_zh: Option<String>,
        sprite: Option<Look>,
        #[serde(default)]
        says: Vec<Line>,
        #[serde(default)]
        last_words: Vec<Line>,
    },
    Sage {
        #[serde(default)]
        gift: Goods,
        name: Option<String>,
        name_zh: Option<String>,
        sprite: Option<Look>,
        #[serde(default)]
        says: Vec<Line>,
    },
    Trader {
        takes: Goods,
        gives: Goods,
        name: Option<String>,
        name_zh: Option<String>,
        sprite: Option<Look>,
        #[serde(default)]
        says: Vec<Line>,
    },
    Merchant {
        wares: Vec<WareEntry>,
        name: Option<String>,
        name_zh: Option<String>,
        sprite: Option<Look>,
        #[serde(default)]
        says: Vec<Line>,
    },
}

/// The parts of an entry that change nothing in play.
pub struct Labels<'a> {
    pub name: &'a mut Option<String>,
    pub name_zh: &'a mut Option<String>,
    pub sprite: &'a mut Option<Look>,
}

impl Entry {
    pub fn item(gain: Gain) -> Self {
        let [hp, atk, def] = spelt(gain);
        Self::Item { hp, atk, def, name: None, name_zh: None, sprite: None }
    }

    pub fn shop(Shop { price, gain, rise }: Shop) -> Self {
        let [hp, atk, def] = spelt(gain);
        Self::Shop { price: Some(Figure(price)), rise, hp, atk, def, name: None, name_zh: None, sprite: None }
    }

    pub fn monster(&Monster { hp, atk, def, gold, wins, boss, xp, ref abilities }: &Monster) -> Self {
        let ([atk, def, gold], hp) = ([atk, def, gold].map(|figure| Some(Figure(figure))), Some(Figure(hp)));
        let (xp, abilities, says, last_words) = (Figure(xp), abilities.clone(), Vec::new(), Vec::new());
        Self::Monster {
            hp,
            atk,
            def,
            gold,
            xp,
            abilities,
            boss,
            wins,
            name: None,
            name_zh: None,
            sprite: None,
            says,
            last_words,
        }
    }

    /// The entry that says what a standard letter means, if it has figures to change.
    pub fn spelling(thing: &Thing) -> Option<Self> {
        match thing {
            Thing::Loot(Loot::Item(gain)) => Some(Self::item(*gain)),
            Thing::Shop(shop) => Some(Self::shop(*shop)),
            Thing::Monster(monster) => Some(Self::monster(monster)),
            _ => None,
        }
    }

    pub fn labels(&mut self) -> Option<Labels<'_>> {
        match self {
            Self::Item { name, name_zh, sprite, .. }
            | Self::Shop { name, name_zh, sprite, .. }
            | Self::Monster { name, name_zh, sprite, .. }
            | Self::Sage { name, name_zh, sprite, .. }
            | Self::Trader { name, name_zh, sprite, .. }
            | Self::Merchant { name, name_zh, sprite, .. } => Some(Labels { name, name_zh, sprite }),
            _ => None,
        }
    }
}

/// Only the figures that are not 0, or else the first, since an entry must give some.
pub fn spelt(gain: Gain) -> [Option<Figure>; 3] {
    let given = |figure: u64| (figure > 0).then_some(Figure(figure));
    [given(gain.hp).or((gain == Gain::NONE).then_some(Figure(0))), given(gain.atk), given(gain.def)]
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WareEntry {
    pub price: Figure<1>,
    #[serde(default)]
    pub rise: Rise,
    pub gives: Goods,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Goods {
    pub hp: Figure,
    pub atk: Figure,
    pub def: Figure,
    pub gold: Figure,
    pub yellow_keys: Figure,
    pub blue_keys: Figure,
    pub red_keys: Figure,
    pub pickaxes: Figure,
    pub bombs: Figure,
    pub holy_water: Figure,
}

impl From<Goods> for Resources {
    fn from(goods: Goods) -> Self {
        Self {
            hp: goods.hp.0,
            atk: goods.atk.0,
            def: goods.def.0,
            gold: goods.gold.0,
            keys: EnumMap::from_array([goods.yellow_keys.0, goods.blue_keys.0, goods.red_keys.0]),
            tools: EnumMap::from_array([goods.pickaxes.0, goods.bombs.0, goods.holy_water.0]),
        }
    }
}

impl From<Resources> for Goods {
    fn from(hero: Resources) -> Self {
        let figure = Figure::clamped;
        let [hp, atk, def, gold] = [hero.hp, hero.atk, hero.def, hero.gold].map(figure);
        let [yellow_keys, blue_keys, red_keys] = hero.keys.into_array().map(figure);
        let [pickaxes, bombs, holy_water] = hero.tools.into_array().map(figure);
        Self { hp, atk, def, gold, yellow_keys, blue_keys, red_keys, pickaxes, bombs, holy_water }
    }
}

/// One page of a speech. Either language stands in for the other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub en: Option<String>,
    pub zh: Option<String>,
}

impl Describe for Line {
    fn describe(&self, language: Language) -> String {
        in_language(language, &self.en, &self.zh).unwrap_or_default()
    }
}
