//! When effects run.

use serde::{Deserialize, Serialize};

use super::{Expr, Script};
use crate::tower::definition::{Symbol, is_default};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, enum_map::Enum)]
pub enum Event {
    Start,
    Arrive,
    #[default]
    Step,
    Leave,
    Bump,
    BeforeFight,
    Fight,
    Pickup,
    Door,
    Use,
    Equip,
    Unequip,
    Condition,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub on: Event,
    /// Rows and columns on its floor. With none, it fires on any cell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Vec<(u8, u8)>,
    /// A kind or a group. With none, it fires for anything.
    #[serde(default, skip_serializing_if = "is_default")]
    pub of: Option<Symbol>,
    #[serde(rename = "if", default, skip_serializing_if = "is_default")]
    pub condition: Option<Expr>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub once: bool,
    /// Whether it is no secret, so that forecasts count it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub known: bool,
    /// Of the triggers that fire together, those with more run first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub priority: i32,
    /// For a floor's `Condition`: it is tested wherever the hero is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub anywhere: bool,
    /// For a `Condition`: it runs only after all that is under way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub last: bool,
    #[serde(rename = "do", default, skip_serializing_if = "is_default")]
    pub body: Script,
}
