//! Amounts of goods: what the hero has, what loot gives, and what a ware costs.

use std::ops::{Index, IndexMut};

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

use super::{Gain, Tool};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Enum, Serialize, Deserialize)]
pub enum KeyColor {
    Yellow,
    Blue,
    Red,
}

impl KeyColor {
    pub const ALL: [Self; 3] = [Self::Yellow, Self::Blue, Self::Red];
}

/// Something that the hero has an amount of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Enum)]
pub enum Good {
    Hp,
    Atk,
    Def,
    Mdef,
    Gold,
    Key(KeyColor),
    Tool(Tool),
}

impl Good {
    pub fn all() -> impl Iterator<Item = Self> {
        EnumMap::<Self, ()>::default().into_iter().map(|(good, ())| good)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Resources {
    pub hp: u64,
    pub atk: u64,
    pub def: u64,
    /// Magic defence: it comes off each fight's total.
    pub mdef: u64,
    pub gold: u64,
    pub keys: EnumMap<KeyColor, u64>,
    pub tools: EnumMap<Tool, u64>,
}

impl Resources {
    /// Nothing but some of one good.
    pub fn only(good: Good, amount: u64) -> Self {
        let mut resources = Self::default();
        resources[good] = amount;
        resources
    }

    pub fn is_nothing(&self) -> bool {
        *self == Self::default()
    }

    /// Each good of which there is any.
    pub fn goods(self) -> impl Iterator<Item = (Good, u64)> {
        Good::all().map(move |good| (good, self[good])).filter(|&(_, amount)| amount > 0)
    }

    /// Adds every figure of a piece of loot.
    #[must_use]
    #[inline]
    pub fn plus(self, loot: &Self) -> Self {
        self.merge(loot, u64::saturating_add)
    }

    /// Takes away as much of a price as there is.
    #[must_use]
    #[inline]
    pub fn minus(self, price: &Self) -> Self {
        self.merge(price, u64::saturating_sub)
    }

    /// Nobody may pay with his last HP.
    #[inline]
    pub fn can_pay(&self, price: &Self) -> bool {
        self.hp > price.hp && price.minus(self).is_nothing()
    }

    #[must_use]
    pub fn with(self, gain: Gain) -> Self {
        self.plus(&gain.into())
    }

    /// The figures that a gain can hold.
    pub fn gain(&self) -> Gain {
        Gain { hp: self.hp, atk: self.atk, def: self.def, mdef: self.mdef }
    }

    #[inline]
    fn merge(self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self {
            hp: combine(self.hp, other.hp),
            atk: combine(self.atk, other.atk),
            def: combine(self.def, other.def),
            mdef: combine(self.mdef, other.mdef),
            gold: combine(self.gold, other.gold),
            keys: self.keys.map(|color, keys| combine(keys, other.keys[color])),
            tools: self.tools.map(|tool, tools| combine(tools, other.tools[tool])),
        }
    }
}

impl From<Gain> for Resources {
    fn from(Gain { hp, atk, def, mdef }: Gain) -> Self {
        Self { hp, atk, def, mdef, ..Self::default() }
    }
}

impl Index<Good> for Resources {
    type Output = u64;

    fn index(&self, good: Good) -> &u64 {
        match good {
            Good::Hp => &self.hp,
            Good::Atk => &self.atk,
            Good::Def => &self.def,
            Good::Mdef => &self.mdef,
            Good::Gold => &self.gold,
            Good::Key(color) => &self.keys[color],
            Good::Tool(tool) => &self.tools[tool],
        }
    }
}

impl IndexMut<Good> for Resources {
    fn index_mut(&mut self, good: Good) -> &mut u64 {
        match good {
            Good::Hp => &mut self.hp,
            Good::Atk => &mut self.atk,
            Good::Def => &mut self.def,
            Good::Mdef => &mut self.mdef,
            Good::Gold => &mut self.gold,
            Good::Key(color) => &mut self.keys[color],
            Good::Tool(tool) => &mut self.tools[tool],
        }
    }
}
