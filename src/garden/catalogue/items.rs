//! Items and their sets. Built-in and custom ones have the same fields.

use serde::{Deserialize, Serialize};

use crate::garden::{Stats, Unlock};
use crate::text::{Language, printable};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Rarity {
    #[default]
    White,
    Blue,
    Purple,
    Red,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Ability {
    FreeReroll,
    CoinMagnet,
    SunMagnet,
    Shovel,
    CardSlot,
    WaterPot,
    Knockback,
    Stink,
    Mower,
    MowerPart,
    Drain,
    Mallet,
    Portal,
    Fog,
    Concert,
}

/// One for every language, or one for each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a name must be a string, or an object with \"en\" and \"zh\"")]
pub enum Name {
    One(String),
    Each { en: String, zh: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: String,
    /// Built-in items are named by messages.
    #[serde(default)]
    pub name: Option<Name>,
    pub rarity: Rarity,
    pub price: u32,
    pub stats: Stats,
    #[serde(default)]
    pub ability: Option<Ability>,
    #[serde(default)]
    pub unlock: Option<Unlock>,
    #[serde(default)]
    pub set: Option<String>,
    #[serde(default)]
    pub once: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemSet {
    pub id: String,
    #[serde(default)]
    pub name: Option<Name>,
    pub stats: Stats,
    #[serde(default)]
    pub ability: Option<Ability>,
}

/// A custom name, or else the message of a built-in one.
fn localised(name: Option<&Name>, message: &str, language: Language) -> String {
    match (name, language) {
        (None, _) => printable(&language.format(message, None)),
        (Some(Name::Each { zh, .. }), Language::Chinese) => printable(zh),
        (Some(Name::One(name) | Name::Each { en: name, .. }), _) => printable(name),
    }
}

impl Item {
    pub fn name(&self, language: Language) -> String {
        localised(self.name.as_ref(), &format!("item-{}", self.id), language)
    }

    /// In the shop after this wave.
    pub fn price_after(&self, wave: u32) -> u64 {
        let steady_waves = match self.rarity {
            Rarity::White => 3,
            Rarity::Blue => 5,
            Rarity::Purple => 6,
            Rarity::Red => 8,
        };
        u64::from(self.price) * u64::from(wave).max(steady_waves) / steady_waves
    }
}

impl ItemSet {
    pub fn name(&self, language: Language) -> String {
        localised(self.name.as_ref(), &format!("set-{}", self.id), language)
    }
}
