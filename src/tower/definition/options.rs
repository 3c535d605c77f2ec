//! The rules that a tower may change. Each default is the classic rule.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Expr, Figure, Percent, is_default};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// After a fight or a door the hero stays where he was.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stay_put: bool,
    /// Magic defence beyond a fight's damage heals.
    #[serde(default, skip_serializing_if = "is_default")]
    pub negative_damage: bool,
    /// Shares are worked out in floating point, so 29% of 100 is 28.
    #[serde(default, skip_serializing_if = "is_default")]
    pub float_shares: bool,
    /// A pincer takes no more than a fight with one of its monsters would.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pincer_cap: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub harm_first: HarmFirst,
    /// Conditions are tested at each step and change, in place of at the end of each move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub interrupting_conditions: bool,
    /// The hero may take an item from beside him.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reach: bool,
    /// The hero may go to a cell in one move, where nothing is in the way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dash: bool,
    /// The HP that each step costs while poisoned. `None` is [`Self::USUAL_POISON`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub poison: Option<Figure>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub weakness: Weakness,
    /// What each fight adds to the hatred.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hatred: Figure,
    #[serde(default, skip_serializing_if = "is_default")]
    pub max_hp: Option<Expr>,
    /// What else flight needs, beside an item with that power.
    #[serde(default, skip_serializing_if = "is_default")]
    pub flight_if: Option<Expr>,
    /// While each holds, the hero is spared that hazard.
    #[serde(default, skip_serializing_if = "is_default")]
    pub immune: BTreeMap<Hazard, Expr>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub formulas: BTreeMap<Formula, Expr>,
}

impl Options {
    pub const USUAL_POISON: u64 = 10;

    pub fn poison_per_step(&self) -> u64 {
        self.poison.map_or(Self::USUAL_POISON, |figure| figure.0)
    }

    pub fn exprs(&self) -> impl Iterator<Item = &Expr> {
        self.max_hp.iter().chain(&self.flight_if).chain(self.immune.values()).chain(self.formulas.values())
    }
}

/// When a cell's hazards come before its pickup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum HarmFirst {
    #[default]
    Never,
    /// On a cell that a `Pickup` trigger names.
    OnTriggers,
    Always,
}

/// What being weakened takes from ATK and DEF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weakness {
    Points(Figure),
    Percent(Percent<100>),
}

impl Default for Weakness {
    fn default() -> Self {
        Self::Points(Figure(20))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Hazard {
    Zone,
    Repulse,
    Laser,
    Pincer,
    Capture,
    /// Harmful floor, and floor that afflicts.
    Terrain,
}

/// A figure of a fight that an expression can replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Formula {
    /// The hero's.
    Atk,
    Def,
    Damage,
    Gold,
    Xp,
}

/// Something that stays with the hero until it is cured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, enum_map::Enum)]
pub enum Status {
    Poisoned,
    Weakened,
    Cursed,
}

impl Status {
    pub const ALL: [Self; 3] = [Self::Poisoned, Self::Weakened, Self::Cursed];
}
