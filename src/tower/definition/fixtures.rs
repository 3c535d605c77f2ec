//! Terrain, locks, boxes and carried kinds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Direction, Expr, Good, Status, Symbol, is_default};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Terrain {
    #[serde(default, skip_serializing_if = "is_default")]
    pub solid: bool,
    /// The HP that a step onto it costs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub harm: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub afflicts: Option<Status>,
    /// The sides by which it cannot be entered, and cannot be left.
    #[serde(default, skip_serializing_if = "is_default")]
    pub no_entry: Vec<Direction>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub no_exit: Vec<Direction>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub slides: bool,
}

/// A door that takes anything, or nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Lock {
    /// Figures of the hero, carried kinds or variables, by name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub takes: BTreeMap<Symbol, u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs: Option<Expr>,
    /// It passes for a wall until it opens.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
}

/// The kinds that make up a box puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoxGoal {
    /// The terrain that a box may be pushed onto.
    pub goal: Symbol,
    /// What a box is while it is off a goal, and on one.
    pub loose: Symbol,
    pub placed: Symbol,
}

/// Something that the hero keeps in his inventory.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Carried {
    /// Using it does not use it up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kept: bool,
    /// The player picks a direction when using it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub aimed: bool,
    /// What holding it does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub powers: Vec<Power>,
    /// Where it is worn, if it is equipment.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slot: Option<Symbol>,
    /// What wearing it adds, in points and in per cent.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bonus: Bonus,
    #[serde(default, skip_serializing_if = "is_default")]
    pub percent: Bonus,
    /// The inventory leaves it out.
    #[serde(skip)]
    pub unlisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, enum_map::Enum)]
pub enum Power {
    Flight,
    DoubleGold,
    /// Invincible monsters can be hurt.
    Pierce,
    /// Terrain neither harms nor afflicts.
    Ward,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    #[serde(default, skip_serializing_if = "is_default")]
    pub atk: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub def: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mdef: i32,
}

impl Bonus {
    /// Each figure that it changes.
    pub fn changes(self) -> impl Iterator<Item = (Good, i32)> {
        let all = [(Good::Atk, self.atk), (Good::Def, self.def), (Good::Mdef, self.mdef)];
        all.into_iter().filter(|&(_, amount)| amount != 0)
    }
}
