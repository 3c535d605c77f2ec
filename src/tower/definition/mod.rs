//! From files to a validated, immutable [`Tower`].

mod ability;
mod builtin;
mod course;
mod entry;
mod fault;
mod figure;
mod fingerprint;
mod fixtures;
mod floor;
mod floor_entry;
mod floor_set;
pub mod folder;
mod gain;
mod geometry;
mod goods;
mod grid;
mod groups;
mod ink;
mod legend;
mod look;
mod manifest;
mod names;
mod notation;
mod options;
mod origin;
mod picture;
mod references;
mod resources;
mod script;
mod sources;
mod standard;
mod stock;
mod svg;
mod symbol;
mod tables;
mod things;
mod tool;
mod validate;
mod validate_events;

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

pub use ability::{Ability, Number, Shape};
pub use builtin::Builtin;
pub use entry::{Entry, Labels, Line, WareEntry, gain_fields};
pub use fault::{Fault, Place, Problem};
pub use figure::{Figure, Percent, Share};
pub use fixtures::{Bonus, BoxGoal, Carried, Lock, Power, Terrain};
pub use floor::Floor;
pub use floor_entry::{FloorEntry, GroundEntry, Portal, Theme};
pub use floor_set::FloorSet;
pub use folder::{TowerFiles, is_tower_folder};
pub use gain::Gain;
pub use geometry::{Direction, Pos};
pub use goods::{Goods, Start};
pub use grid::rows_of;
pub use groups::Groups;
pub use ink::Ink;
pub use legend::{Kind, KindId};
pub use look::Look;
pub use manifest::{Gauge, Level, Manifest, Rules, Skipped, each_key_once, parse_ron};
pub use notation::{Notation, row_text};
pub use options::{Formula, HarmFirst, Hazard, Options, Status, Weakness};
pub use origin::Origin;
pub use picture::{MAX_PICTURE_SIDE, MAX_PICTURES, Picture, PictureName};
pub use resources::{Good, KeyColor, Resources};
pub use script::{
    Assignable, Branch, Cell, Choice, Event, EventProblem, Expr, ExprError, Field, Function, MAX_CHOICES,
    MAX_EXPRESSION_LENGTH, Node, Operator, Part, Parts, PlacedTrigger, Script, StandardGroup, Statement, Template,
    Text, Trigger, TriggerId, Triggers, Value,
};
pub use stock::stock_kinds;
pub use symbol::{MAX_NAME_LENGTH, NotASymbol, Symbol};
pub use tables::AbilityReach;
use tables::Tables;
pub use things::{Loot, Monster, Rise, Shop, Thing, Ware};
pub use tool::{Target, Tool, ToolData, ToolEffect};
pub use validate::Validation;

use crate::text::{Language, printable};

pub const MAX_FLOORS: usize = 500;
pub const MAX_SIDE: usize = 128;
/// On all floors together.
pub const MAX_CELLS: usize = 1_000_000;
pub const MAX_FILE_BYTES: u64 = 1 << 20;
pub const MAX_FIGURE: u64 = 1_000_000_000;
pub const MAX_WARES: usize = 9;
/// Kinds of monster under the Fate rules, where each is priced by many trial fights.
pub const MAX_FATE_MONSTERS: usize = 200;

/// A tower as plain data, not yet checked. A save holds one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blueprint {
    pub manifest: Manifest,
    /// The rows of each floor, from the bottom up, as [`row_text`] writes them.
    pub floors: Vec<Vec<String>>,
    #[serde(default)]
    pub pictures: BTreeMap<PictureName, Picture>,
    /// The text of a good route. It may be for an earlier version of the tower, so it counts only if it wins.
    #[serde(default)]
    pub par: Option<String>,
}

impl Blueprint {
    pub fn new(manifest: Manifest, floors: Vec<Vec<String>>) -> Self {
        Self { manifest, floors, pictures: BTreeMap::new(), par: None }
    }
}

#[derive(Debug)]
pub struct Tower {
    blueprint: Arc<Blueprint>,
    kinds: Vec<Kind>,
    ability_examples: Vec<Monster>,
    floors: Vec<Floor>,
    start: Pos,
    fingerprint: String,
    is_basic: bool,
    tables: Tables,
}

impl Tower {
    /// Opens a tower's folder or, where there is none of that name, a built-in tower.
    pub fn open(name_or_folder: &Path) -> Result<Arc<Self>, Fault> {
        if let Some(builtin) = Builtin::named(name_or_folder) {
            return Ok(builtin.tower());
        }
        let root = folder::root(name_or_folder)?;
        let mut sources = folder::read(&root)?;
        if sources.manifest.name.is_none() && sources.manifest.name_zh.is_none() {
            let folder = crate::platform::storage::real_path(&root);
            sources.manifest.name = folder.file_name().and_then(|name| name.to_str()).map(str::to_owned);
        }
        validate::validate(sources)?.into_tower().map(Arc::new)
    }

    pub fn from_blueprint(blueprint: Blueprint) -> Result<Self, Fault> {
        Validation::of(blueprint)?.into_tower()
    }

    fn new(blueprint: Blueprint, kinds: Vec<Kind>, mut floors: Vec<Floor>, start: Pos) -> Self {
        if kinds.iter().any(Kind::is_greeter) {
            for floor in &mut floors {
                floor.greeters = floor.cells().filter(|&at| kinds[floor.kind_at(at).index()].is_greeter()).collect();
            }
        }
        let fingerprint = fingerprint::of(&blueprint, &kinds);
        let ability_examples = ability_examples(&kinds);
        let manifest = &blueprint.manifest;
        let is_basic = !manifest.has_events() && manifest.hero.mdef.0 == 0 && kinds.iter().all(Kind::is_basic);
        let tables = Tables::new(manifest, &kinds);
        Self { blueprint: blueprint.into(), kinds, ability_examples, floors, start, fingerprint, is_basic, tables }
    }

    pub fn blueprint(&self) -> &Blueprint {
        &self.blueprint
    }

    pub fn shared_blueprint(&self) -> Arc<Blueprint> {
        self.blueprint.clone()
    }

    /// Equal for towers that play the same, whatever their names, folders or line endings.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    pub fn name(&self, language: Language) -> String {
        let Manifest { name, name_zh, .. } = &self.blueprint.manifest;
        in_language(language, name, name_zh).unwrap_or_else(|| crate::tr!(language, "unnamed-tower"))
    }

    pub fn floor_name(&self, language: Language, floor: u16) -> Option<String> {
        let FloorEntry { name, name_zh, .. } = self.blueprint.manifest.floors.get(&(usize::from(floor) + 1))?;
        in_language(language, name, name_zh)
    }

    pub fn theme(&self, floor: u16) -> Theme {
        let so_far = self.blueprint.manifest.floors.range(..=usize::from(floor) + 1);
        so_far.rev().find_map(|(_, entry)| entry.theme).unwrap_or_default()
    }

    /// Whether it is played under the Fate rules.
    pub fn has_chance(&self) -> bool {
        self.blueprint.manifest.rules != Rules::Classic
    }

    pub fn levels(&self) -> &[Level] {
        match &self.blueprint.manifest.rules {
            Rules::Classic => &self.blueprint.manifest.levels,
            Rules::Fate { levels } => levels,
        }
    }

    /// Whether the hero has, or might come by, any of a tool.
    pub fn offers(&self, tool: Tool) -> bool {
        let sells = |thing: &Thing| thing.wares().iter().any(|ware| ware.gives.tools[tool] > 0);
        let gives = |thing: &Thing| thing.loot() == Some(Loot::Tool(tool)) || sells(thing);
        self.hero().tools[tool] > 0 || self.kinds.iter().any(|kind| gives(&kind.thing))
    }

    pub fn hero(&self) -> Resources {
        self.blueprint.manifest.hero.figures()
    }

    pub fn start(&self) -> Pos {
        self.start
    }

    pub fn floors(&self) -> &[Floor] {
        &self.floors
    }

    pub fn all_floors(&self) -> std::ops::RangeInclusive<u16> {
        0..=(self.floors.len() - 1) as u16
    }

    pub fn floor(&self, index: u16) -> &Floor {
        &self.floors[usize::from(index)]
    }

    /// The kinds of thing that stand somewhere in the tower, in the order of their symbols.
    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    /// A few monsters that between them have every kind of ability in the tower.
    pub fn ability_examples(&self) -> &[Monster] {
        &self.ability_examples
    }

    pub fn kind(&self, id: KindId) -> &Kind {
        &self.kinds[id.index()]
    }

    /// The kind of a symbol that stands somewhere in the tower.
    pub fn kind_id_of(&self, symbol: impl Into<Symbol>) -> Option<KindId> {
        let index = self.kinds.binary_search_by_key(&symbol.into(), |kind| kind.symbol).ok()?;
        Some(KindId(index as u32))
    }

    /// What stands on a cell before the first move. In a game, ask the state instead.
    pub fn initial_kind_id_at(&self, pos: Pos) -> KindId {
        self.floor(pos.floor).kind_at(pos)
    }

    pub fn initial_kind_at(&self, pos: Pos) -> &Kind {
        self.kind(self.initial_kind_id_at(pos))
    }

    pub fn cell_count(&self) -> usize {
        self.floors.last().map_or(0, Floor::end)
    }

    /// A number below [`Self::cell_count`], different for each cell.
    pub fn cell_index(&self, pos: Pos) -> usize {
        self.floor(pos.floor).index_in_tower(pos)
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.floors.iter().flat_map(Floor::cells)
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.floors.get(usize::from(pos.floor)).is_some_and(|floor| floor.contains(pos))
    }

    /// The next cell that way, unless the map ends.
    pub fn beside(&self, pos: Pos, direction: Direction) -> Option<Pos> {
        pos.toward(direction).filter(|&next| self.floor(pos.floor).contains(next))
    }

    /// The other cells within so many rows and columns, row by row.
    pub fn cells_around(&self, pos: Pos, range: u8) -> impl Iterator<Item = Pos> + use<> {
        let floor = self.floor(pos.floor);
        let rows = pos.row.saturating_sub(range)..=pos.row.saturating_add(range).min(floor.rows - 1);
        let cols = pos.col.saturating_sub(range)..=pos.col.saturating_add(range).min(floor.cols - 1);
        let square = rows.flat_map(move |row| cols.clone().map(move |col| Pos { row, col, ..pos }));
        square.filter(move |&other| other != pos)
    }

    /// The other cells of its row and its column.
    pub fn cells_in_line(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        let floor = self.floor(pos.floor);
        let row = (0..floor.cols).map(move |col| Pos { col, ..pos });
        let column = (0..floor.rows).map(move |row| Pos { row, ..pos });
        row.chain(column).filter(move |&other| other != pos)
    }

    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        Direction::ALL.map(|direction| self.beside(pos, direction)).into_iter().flatten()
    }
}

fn ability_examples(kinds: &[Kind]) -> Vec<Monster> {
    let mut seen = FxHashSet::default();
    let mut examples = Vec::new();
    for monster in kinds.iter().filter_map(|kind| kind.thing.monster()) {
        let seen_before = seen.len();
        seen.extend(monster.abilities.iter().map(discriminant));
        if seen.len() > seen_before {
            examples.push(monster.clone());
        }
    }
    examples
}

/// A field that has its default is not written, so that a new field changes no stored file and no fingerprint.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What an author wrote in this language, or else in the other, on one line.
fn in_language(language: Language, english: &Option<String>, chinese: &Option<String>) -> Option<String> {
    preferred(language, english, chinese).map(on_one_line)
}

fn preferred<'a>(language: Language, english: &'a Option<String>, chinese: &'a Option<String>) -> Option<&'a str> {
    let by_preference = if language == Language::Chinese { [chinese, english] } else { [english, chinese] };
    by_preference.into_iter().flatten().map(String::as_str).find(|text| !text.trim().is_empty())
}

fn on_one_line(text: &str) -> String {
    let words: Vec<_> = text.split_ascii_whitespace().collect();
    printable(&words.join(" "))
}
