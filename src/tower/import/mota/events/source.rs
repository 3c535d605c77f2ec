//! What the translator is given, and what it gives back.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::tower::definition::{Ability, Entry, Expr, Formula, Gauge, Portal, Power, Script, Skipped, Symbol, Trigger};

/// A project's files as they are, except that `items` has the shape of version 2.10.
pub struct Source<'a> {
    pub data: &'a Value,
    pub items: &'a Value,
    pub enemies: &'a Value,
    pub maps: &'a Value,
    pub common_events: &'a Value,
    /// The text of `functions.js`.
    pub functions: &'a str,
    pub floors: Vec<SourceFloor<'a>>,
    pub fixes: &'a ScriptFixes,
}

#[derive(Clone, Copy)]
pub struct SourceFloor<'a> {
    pub id: &'a str,
    pub json: &'a Value,
}

impl SourceFloor<'_> {
    pub(super) fn width(&self) -> u64 {
        self.size("width", &self.json["map"][0])
    }

    pub(super) fn height(&self) -> u64 {
        self.size("height", &self.json["map"])
    }

    fn size(&self, field: &str, list: &Value) -> u64 {
        self.json[field].as_u64().unwrap_or(list.as_array().map_or(0, Vec::len) as u64)
    }
}

/// By place, the effects that stand in for a script, a list of commands or one command.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct ScriptFixes(pub BTreeMap<String, Script>);

/// The project's tiles as kinds. Asking for one puts it in the legend.
pub trait Tiles {
    fn by_number(&mut self, number: u64) -> Option<Tile>;
    fn by_id(&mut self, id: &str) -> Option<Tile>;
    /// The invisible terrain that carries an event on bare floor.
    fn marker(&mut self) -> Symbol;
    /// A tile of the background or the foreground.
    fn ground(&mut self, number: u64, is_front: bool) -> Option<Symbol>;
    /// An enemy's abilities, if it had this `special`.
    fn abilities(&mut self, enemy_id: &str, special: &Value) -> Option<Vec<Ability>>;
    /// Each kind in use, once.
    fn next_new(&mut self) -> Option<Tile>;
}

#[derive(Clone, Debug)]
pub struct Tile {
    pub kind: Symbol,
    pub id: String,
    pub number: u64,
    pub cls: String,
    pub role: Role,
    pub solid: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Scenery,
    Monster,
    Item,
    Door,
    Box,
}

#[derive(Debug, Default)]
pub struct ItemScripts {
    /// For an item that does nothing else when it is picked up.
    pub gain: Option<PlainGain>,
    pub aimed: bool,
    /// Using it does just what the newest stock script for its id does.
    pub is_stock: bool,
    pub powers: Vec<Power>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct PlainGain {
    pub hp: u64,
    pub atk: u64,
    pub def: u64,
    pub mdef: u64,
    pub scaled: bool,
}

/// Cells are rows and columns.
#[derive(Debug, Default)]
pub struct FloorEvents {
    pub triggers: Vec<Trigger>,
    pub portals: Vec<Portal>,
    pub hidden: Vec<(u8, u8)>,
    /// Where [`Tiles::marker`] must stand.
    pub markers: Vec<(u8, u8)>,
}

#[derive(Debug, Default)]
pub struct TowerEvents {
    pub triggers: Vec<Trigger>,
    pub routines: BTreeMap<Symbol, Script>,
    pub variables: BTreeMap<Symbol, Expr>,
    pub groups: BTreeMap<Symbol, Vec<Symbol>>,
    pub gauges: Vec<Gauge>,
    pub max_hp: Option<Expr>,
    pub formulas: BTreeMap<Formula, Expr>,
    /// The kinds that open shops.
    pub legend: BTreeMap<Symbol, Entry>,
    /// The choices of the game's first question, as a replay names them. There are none if it makes no difference.
    pub difficulties: Vec<String>,
    pub skipped: Vec<Skipped>,
    /// The places in [`ScriptFixes`] that the project does not have.
    pub unused_fixes: Vec<String>,
}
