//! The scripts that come with mota-js, which are known by their hashes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::js::Program;
use crate::tower::definition::{Expr, Script};

const RECIPES: &str = include_str!("../../../../../assets/import/tools.ron");
pub(super) static STOCK: LazyLock<Stock> =
    LazyLock::new(|| read(include_str!("../../../../../assets/import/hashes.ron")));

pub(super) fn read<T: DeserializeOwned>(text: &str) -> T {
    crate::platform::storage::ron_options().from_str(text).expect("a valid asset")
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stock {
    tools: Vec<StockTool>,
    /// Conditions for the use of `fly`.
    pub flight: BTreeSet<u64>,
    /// Scripts of the tiles that harm or afflict.
    pub nets: BTreeSet<u64>,
    /// Of `functions.js` and `plugins.js`.
    pub functions: BTreeSet<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StockTool {
    pub recipe: String,
    /// The group that it acts on.
    #[serde(default)]
    pub target: Option<String>,
    /// The project's switch that makes it act on all four sides.
    #[serde(default)]
    pub around: Option<String>,
    /// Its condition picks the cells that its effect acts on, so neither means anything alone.
    #[serde(default)]
    is_coupled: bool,
    /// Its effect gives the tool back when there is nothing to act on.
    #[serde(default)]
    pub refunds: bool,
    effects: BTreeSet<u64>,
    conditions: BTreeSet<u64>,
}

/// What a stock tool does.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Recipe {
    #[serde(default)]
    pub aimed: bool,
    #[serde(rename = "if")]
    pub condition: Expr,
    #[serde(rename = "do")]
    pub body: Script,
}

impl Stock {
    /// The tool with this effect, and whether it has this condition too.
    pub(super) fn tool(&self, effect: &str, condition: &str) -> Option<(&StockTool, bool)> {
        let effect = hash(effect)?;
        let condition = hash(condition)?;
        let mut candidates = self.tools.iter().filter(|tool| tool.effects.contains(&effect));
        match candidates.clone().find(|tool| tool.conditions.contains(&condition)) {
            Some(tool) => Some((tool, true)),
            None => candidates.find(|tool| !tool.is_coupled).map(|tool| (tool, false)),
        }
    }
}

pub(super) fn recipe(name: &str, target: Option<&str>) -> Recipe {
    let mut recipes: BTreeMap<String, Recipe> = read(&RECIPES.replace("TARGET", target.unwrap_or("empty")));
    recipes.remove(name).expect("a recipe for each stock tool")
}

pub(super) fn hash(source: &str) -> Option<u64> {
    Program::parse(source).ok().map(|program| program.hash())
}

pub(super) fn is_among(hashes: &BTreeSet<u64>, source: &str) -> bool {
    hash(source).is_some_and(|hash| hashes.contains(&hash))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hash_ignores_comments_layout_and_semicolons_and_nothing_else() {
        assert_eq!(hash("a = 'b c'; // note\nf( a )"), hash("a='b c'\n/* x */ f(a);"));
        assert_ne!(hash("a = 'b c'"), hash("a = 'bc'"));
    }

    #[test]
    fn every_stock_tool_has_its_recipe() {
        for tool in &STOCK.tools {
            assert!(!recipe(&tool.recipe, tool.target.as_deref()).body.is_empty(), "{}", tool.recipe);
        }
    }
}
