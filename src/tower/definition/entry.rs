//! The schema of a legend's entries in `tower.ron`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Ability, Figure, Gain, Goods, KeyColor, Look, Loot, Monster, Rise, Shop, Thing, Tool, in_language};
use super::{Bonus, BoxGoal, Direction, Expr, Power, Status, Symbol, Text, is_default};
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
        #[serde(default, skip_serializing_if = "is_default")]
        mdef: Option<Figure>,
        /// Its gains are multiplied by the floor's ratio.
        #[serde(default, skip_serializing_if = "is_default")]
        scaled: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        about: Text,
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
    Terrain {
        #[serde(default, skip_serializing_if = "is_default")]
        solid: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        harm: Figure,
        #[serde(default, skip_serializing_if = "is_default")]
        afflicts: Option<Status>,
        #[serde(default, skip_serializing_if = "is_default")]
        no_entry: Vec<Direction>,
        #[serde(default, skip_serializing_if = "is_default")]
        no_exit: Vec<Direction>,
        #[serde(default, skip_serializing_if = "is_default")]
        slides: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        about: Text,
        name: Option<String>,
        name_zh: Option<String>,
        sprite: Option<Look>,
    },
    Lock {
        #[serde(default, skip_serializing_if = "is_default")]
        takes: BTreeMap<Symbol, Figure>,
        #[serde(default, skip_serializing_if = "is_default")]
        needs: Option<Expr>,
        #[serde(default, skip_serializing_if = "is_default")]
        secret: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        about: Text,
        name: Option<String>,
        name_zh: Option<String>,
        sprite: Option<Look>,
    },
    Box {
        #[serde(default, skip_serializing_if = "is_default")]
        puzzle: Option<BoxGoal>,
        name: Option<String>,
        name_zh: Option<String>,
        sprite: Option<Look>,
    },
    Carried {
        #[serde(default, skip_serializing_if = "is_default")]
        kept: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        aimed: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        powers: Vec<Power>,
        #[serde(default, skip_serializing_if = "is_default")]
        slot: Option<Symbol>,
        #[serde(default, skip_serializing_if = "is_default")]
        bonus: Bonus,
        #[serde(default, skip_serializing_if = "is_default")]
        percent: Bonus,
        #[serde(default, skip_serializing_if = "is_default")]
        unlisted: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        about: Text,
        name: Option<String>,
        name_zh: Option<String>,
        sprite: Option<Look>,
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
        let [hp, atk, def] = gain_fields(gain);
        let mdef = (gain.mdef > 0).then_some(Figure(gain.mdef));
        Self::Item {
            hp,
            atk,
            def,
            mdef,
            scaled: false,
            about: Text::default(),
            name: None,
            name_zh: None,
            sprite: None,
        }
    }

    pub fn shop(Shop { price, gain, rise }: Shop) -> Self {
        let [hp, atk, def] = gain_fields(gain);
        Self::Shop { price: Some(Figure(price)), rise, hp, atk, def, name: None, name_zh: None, sprite: None }
    }

    pub fn monster(monster: &Monster) -> Self {
        Self::Monster {
            hp: Some(Figure(monster.hp)),
            atk: Some(Figure(monster.atk)),
            def: Some(Figure(monster.def)),
            gold: Some(Figure(monster.gold)),
            xp: Figure(monster.xp),
            abilities: monster.abilities.clone(),
            boss: monster.boss,
            wins: monster.wins,
            name: None,
            name_zh: None,
            sprite: None,
            says: Vec::new(),
            last_words: Vec::new(),
        }
    }

    /// The entry that says what a standard letter means, if it has figures to change.
    pub fn with_figures_of(thing: &Thing) -> Option<Self> {
        match thing {
            Thing::Loot(Loot::Item(gain)) => Some(Self::item(*gain)),
            Thing::Shop(shop) => Some(Self::shop(*shop)),
            Thing::Monster(monster) => Some(Self::monster(monster)),
            Thing::Loot(Loot::Key(_) | Loot::Tool(_) | Loot::Treasure) | Thing::Door(_) | Thing::Gate(_) => None,
            Thing::Floor | Thing::Wall | Thing::StairsUp | Thing::StairsDown => None,
            Thing::Sage(_) | Thing::Trader(_) | Thing::Merchant(_) => None,
            Thing::Loot(Loot::Carried) | Thing::Terrain(_) | Thing::Lock(_) | Thing::Box(_) => None,
        }
    }

    pub fn labels(&mut self) -> Option<Labels<'_>> {
        match self {
            Self::Item { name, name_zh, sprite, .. }
            | Self::Shop { name, name_zh, sprite, .. }
            | Self::Monster { name, name_zh, sprite, .. }
            | Self::Sage { name, name_zh, sprite, .. }
            | Self::Trader { name, name_zh, sprite, .. }
            | Self::Merchant { name, name_zh, sprite, .. }
            | Self::Terrain { name, name_zh, sprite, .. }
            | Self::Lock { name, name_zh, sprite, .. }
            | Self::Box { name, name_zh, sprite, .. }
            | Self::Carried { name, name_zh, sprite, .. } => Some(Labels { name, name_zh, sprite }),
            Self::Floor | Self::Wall | Self::Treasure | Self::Gate { .. } => None,
            Self::Key(_) | Self::Door(_) | Self::Tool(_) => None,
        }
    }
}

/// Only the figures that are not 0, or else the first, since an entry must give some.
pub fn gain_fields(gain: Gain) -> [Option<Figure>; 3] {
    if gain == Gain::NONE {
        return [Some(Figure(0)), None, None];
    }
    [gain.hp, gain.atk, gain.def].map(|figure| (figure > 0).then_some(Figure(figure)))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WareEntry {
    pub price: Figure<1>,
    #[serde(default)]
    pub rise: Rise,
    pub gives: Goods,
}

/// One page of a speech. Either language stands in for the other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub en: Option<String>,
    pub zh: Option<String>,
}

impl Line {
    /// Like `describe`, but its author's lines stay apart.
    pub fn with_line_breaks(&self, language: Language) -> String {
        let text = super::preferred(language, &self.en, &self.zh).unwrap_or_default();
        let lines: Vec<_> = text.trim().lines().map(super::on_one_line).collect();
        lines.join("\n")
    }
}

impl Describe for Line {
    fn describe(&self, language: Language) -> String {
        in_language(language, &self.en, &self.zh).unwrap_or_default()
    }
}
