//! What an imported tower remembers of its mota-js project, so that the project's replays can be played in it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Symbol;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Origin {
    pub name: String,
    pub version: String,
    /// As replays name them, in the order of the choices of the game's first question.
    pub difficulties: Vec<String>,
    /// By their tile numbers, and by their ids where those are not their names here.
    pub items: BTreeMap<String, Symbol>,
    /// The carried kind that opens each shop, by the shop's id.
    pub shops: BTreeMap<String, Symbol>,
}
