//! The schema of a legend's entries in `tower.ron`.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{Ability, Figure, Hero, KeyColor, Look, Rise, Tool, in_language};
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

impl From<Goods> for Hero {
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
