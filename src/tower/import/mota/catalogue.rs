//! Which of a project's tiles the tower uses. Each becomes a kind when a map or an event first names it.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::events::{Role, Tile, Tiles, symbol};
use super::project::{AIR_WALL, Project, TILESET_SPACING, Version};
use super::{json, monsters, terrain};
use crate::tower::definition::{Ability, Direction, Symbol};

/// A kind that is not one of the project's things.
#[derive(Clone)]
pub enum Extra {
    /// It holds an event on bare floor.
    Marker,
    /// A tile as it is behind or in front of the things.
    Ground { tile: Tile, slides: bool },
    /// One cell's `cannotMove` and `cannotMoveIn`.
    Edges { no_entry: Vec<Direction>, no_exit: Vec<Direction> },
}

pub struct Catalogue<'a> {
    pub project: &'a Project,
    numbers: FxHashMap<&'a str, u64>,
    /// The tiles in use, in the order in which they were first named.
    pub used: Vec<Tile>,
    used_kinds: BTreeSet<Symbol>,
    handed_out: usize,
    /// The kinds that an event calls by name.
    named: BTreeSet<Symbol>,
    pub extras: BTreeMap<Symbol, Extra>,
}

impl<'a> Catalogue<'a> {
    pub fn new(project: &'a Project) -> Self {
        let mut numbers = FxHashMap::default();
        for (number, tile) in json::entries(&project.tiles) {
            if let (Ok(number), Some(id)) = (number.parse::<u64>(), tile["id"].as_str()) {
                let lowest = numbers.entry(id).or_insert(number);
                *lowest = number.min(*lowest);
            }
        }
        numbers.insert("airwall", AIR_WALL);
        Self {
            project,
            numbers,
            used: Vec::new(),
            used_kinds: BTreeSet::new(),
            handed_out: 0,
            named: BTreeSet::new(),
            extras: BTreeMap::new(),
        }
    }

    /// Without putting it to use.
    pub fn look_up(&self, number: u64) -> Option<Tile> {
        let listed = self.project.tile(number);
        let tileset_count = json::list(&self.project.data["main"]["tilesets"]).len() as u64;
        if number == 0 {
            None
        } else if number == AIR_WALL {
            Some(self.tile("airwall", number, "terrains"))
        } else if let Some(id) = listed["id"].as_str() {
            Some(self.tile(id, number, json::text(&listed["cls"])))
        } else if (1..=tileset_count).contains(&(number / TILESET_SPACING)) {
            Some(self.tile(&format!("X{number}"), number, "tileset"))
        } else {
            None
        }
    }

    /// An item, a monster or a picture need not have a number.
    pub fn look_up_id(&self, id: &str) -> Option<Tile> {
        if let Some(&number) = self.numbers.get(id) {
            return self.look_up(number);
        }
        if let Some(number) = id.strip_prefix('X').and_then(|digits| digits.parse().ok()) {
            return self.look_up(number).filter(|tile| tile.id == id);
        }
        let class = if self.project.items[id].is_object() {
            "items"
        } else if self.project.enemies[id].is_object() {
            "enemys"
        } else {
            ["terrains", "npcs", "npc48", "animates"]
                .into_iter()
                .find(|&class| self.project.icons[class][id].is_u64())?
        };
        Some(self.tile(id, 0, class))
    }

    fn tile(&self, id: &str, number: u64, class: &str) -> Tile {
        let listed = self.project.tile(number);
        let role = if class == "items" && self.project.items[id].is_object() {
            Role::Item
        } else if class.to_lowercase().contains("enemy") && self.project.enemies[id].is_object() {
            Role::Monster
        } else if terrain::is_door(self.project, id, listed) {
            Role::Door
        } else if listed["trigger"] == "pushBox" && matches!(id, "box" | "boxed") {
            Role::Box
        } else {
            Role::Scenery
        };
        let solid = if !listed["noPass"].is_null() {
            json::is_true(&listed["noPass"]) && listed["noPass"] != "false"
        } else if !listed["canPass"].is_null() && self.project.version >= Version::From27 {
            !json::is_true(&listed["canPass"])
        } else {
            class != "items"
        };
        Tile { kind: symbol(id), id: id.to_owned(), number, cls: class.to_owned(), role, solid }
    }

    fn put_to_use(&mut self, tile: Tile) -> Tile {
        if self.used_kinds.insert(tile.kind) {
            self.used.push(tile.clone());
        }
        tile
    }

    /// Whether it is an autotile that nothing refers to, so that each of its shapes can be a kind of its own.
    pub fn is_plain_autotile(&self, tile: &Tile) -> bool {
        let listed = self.project.tile(tile.number);
        let does_something = ["canBreak", "script", "event"].iter().any(|field| json::is_true(&listed[field]));
        tile.cls == "autotile" && !does_something && !self.named.contains(&tile.kind)
    }

    pub fn ground_of(&mut self, tile: Tile, is_front: bool) -> Symbol {
        let is_ice = self.project.tile(tile.number)["trigger"] == "ski" && self.project.version >= Version::V26;
        let layer = if is_ice && is_front { "cover" } else { "ground" };
        let kind = symbol(&format!("{layer}_{}", tile.id));
        self.extras.entry(kind).or_insert(Extra::Ground { tile, slides: is_ice && !is_front });
        kind
    }

    pub fn edges(&mut self, no_entry: Vec<Direction>, no_exit: Vec<Direction>) -> Symbol {
        let mut name = String::from("edges");
        for (word, sides) in [("no_entry", &no_entry), ("no_exit", &no_exit)] {
            if !sides.is_empty() {
                let names: Vec<_> = sides.iter().map(|side| side.word()).collect();
                name += &format!("_{word}_{}", names.join("_"));
            }
        }
        let kind = symbol(&name);
        self.extras.entry(kind).or_insert(Extra::Edges { no_entry, no_exit });
        kind
    }
}

impl Tiles for Catalogue<'_> {
    fn by_number(&mut self, number: u64) -> Option<Tile> {
        let tile = self.look_up(number)?;
        Some(self.put_to_use(tile))
    }

    fn by_id(&mut self, id: &str) -> Option<Tile> {
        let tile = self.look_up_id(id)?;
        self.named.insert(tile.kind);
        Some(self.put_to_use(tile))
    }

    fn next_new(&mut self) -> Option<Tile> {
        let tile = self.used.get(self.handed_out)?.clone();
        self.handed_out += 1;
        Some(tile)
    }

    fn ground(&mut self, number: u64, is_front: bool) -> Option<Symbol> {
        let tile = self.look_up(number)?;
        Some(self.ground_of(tile, is_front))
    }

    fn marker(&mut self) -> Symbol {
        let kind = symbol("event_spot");
        self.extras.insert(kind, Extra::Marker);
        kind
    }

    fn abilities(&mut self, enemy_id: &str, special: &Value) -> Option<Vec<Ability>> {
        monsters::abilities_with(self.project, enemy_id, special)
    }
}
