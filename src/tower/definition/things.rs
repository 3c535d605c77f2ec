//! What can stand on a cell, and the hero's figures.

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Thing {
    Floor,
    Wall,
    StairsUp,
    StairsDown,
    Shop(Shop),
    Loot(Loot),
    Door(KeyColor),
    Monster(Monster),
}

/// Something that is picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Loot {
    Item(Gain),
    Key(KeyColor),
    Treasure,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Gain {
    pub hp: u64,
    pub atk: u64,
    pub def: u64,
}

impl Gain {
    pub const NONE: Self = Self { hp: 0, atk: 0, def: 0 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Shop {
    pub price: u64,
    pub gain: Gain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Monster {
    pub hp: u64,
    pub atk: u64,
    pub def: u64,
    pub gold: u64,
    /// Beating it wins the game.
    pub wins: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enum, Serialize, Deserialize)]
pub enum KeyColor {
    Yellow,
    Blue,
    Red,
}

impl KeyColor {
    pub const ALL: [Self; 3] = [Self::Yellow, Self::Blue, Self::Red];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hero {
    pub hp: u64,
    pub atk: u64,
    pub def: u64,
    pub gold: u64,
    pub keys: EnumMap<KeyColor, u64>,
}

impl Hero {
    /// Adds every figure of a heap of loot.
    #[must_use]
    #[inline]
    pub fn plus(self, loot: &Self) -> Self {
        let keys = self.keys.map(|color, keys| keys.saturating_add(loot.keys[color]));
        Self {
            keys,
            gold: self.gold.saturating_add(loot.gold),
            ..self.with(Gain { hp: loot.hp, atk: loot.atk, def: loot.def })
        }
    }

    #[must_use]
    pub fn with(self, gain: Gain) -> Self {
        Self {
            hp: self.hp.saturating_add(gain.hp),
            atk: self.atk.saturating_add(gain.atk),
            def: self.def.saturating_add(gain.def),
            ..self
        }
    }
}
