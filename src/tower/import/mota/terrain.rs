//! `maps.js`: walls, people, doors, nets, ice and boxes.

use std::collections::BTreeMap;

use serde_json::Value;

use super::events::{Tile, Tiles, item_counter};
use super::json::{self, Limits};
use super::project::{AIR_WALL, Project, Version};
use crate::tower::definition::{
    BoxGoal, Direction, Entry, Event, Expr, Figure, KeyColor, Lock, Skipped, Statement, Status, Terrain, Text, Trigger,
};

pub fn key_color(id: &str) -> Option<KeyColor> {
    match id {
        "yellowKey" => Some(KeyColor::Yellow),
        "blueKey" => Some(KeyColor::Blue),
        "redKey" => Some(KeyColor::Red),
        _ => None,
    }
}

/// Whether moving against it can open it. `listed` is its entry in `maps.js`.
pub fn is_door(project: &Project, id: &str, listed: &Value) -> bool {
    let can_open = if project.version >= Version::From27 {
        listed["doorInfo"].is_object()
    } else {
        id.ends_with("Door") || id.ends_with("Wall")
    };
    can_open && listed["trigger"] == "openDoor"
}

pub fn entry(Terrain { solid, harm, afflicts, no_entry, no_exit, slides }: Terrain) -> Entry {
    Entry::Terrain {
        solid,
        harm: Figure(harm),
        afflicts,
        no_entry,
        no_exit,
        slides,
        about: Text::default(),
        name: None,
        name_zh: None,
        sprite: None,
    }
}

/// All that a tile does on any layer: it bars some of its sides.
pub fn sides(project: &Project, tile: &Tile) -> Terrain {
    let listed = project.tile(tile.number);
    let mut no_entry = json::directions(&listed["cannotIn"]);
    if project.version < Version::From27 {
        // They are the ways that the hero moves.
        no_entry = no_entry.into_iter().map(Direction::opposite).collect();
    } else if tile.number == AIR_WALL {
        no_entry = Direction::ALL.into();
    }
    Terrain { no_entry, no_exit: json::directions(&listed["cannotOut"]), ..Terrain::default() }
}

pub fn scenery(project: &Project, tile: &Tile, skipped: &mut Vec<Skipped>) -> Entry {
    let listed = project.tile(tile.number);
    let mut terrain = Terrain { solid: tile.solid, ..sides(project, tile) };
    terrain.slides = listed["trigger"] == "ski" && project.version == Version::UpTo25;
    if tile.id == "lavaNet" {
        let mut limits = Limits::default();
        terrain.harm = limits.figure_of(&project.data["values"]["lavaDamage"]).0;
        limits.report("data.js: values.lavaDamage", skipped);
    }
    if listed["trigger"] == "passNet" || json::is_true(&listed["script"]) {
        terrain.afflicts = match tile.id.as_str() {
            "poisonNet" => Some(Status::Poisoned),
            "weakNet" => Some(Status::Weakened),
            "curseNet" => Some(Status::Cursed),
            _ => None,
        };
    }
    entry(terrain)
}

/// Before 2.7, the engine itself turns a light that has been stepped on into a wall.
pub fn light_trigger(project: &Project, tile: &Tile, tiles: &mut dyn Tiles) -> Option<Trigger> {
    let is_light = tile.id == "light" && project.tile(tile.number)["trigger"] == "changeLight";
    if !is_light || project.version >= Version::From27 {
        return None;
    }
    let put = Statement::Put(tiles.by_id("darkLight")?.kind, vec!["here".parse().expect("a field")]);
    Some(Trigger { on: Event::Step, of: Some(tile.kind), known: true, body: vec![put].into(), ..Trigger::default() })
}

pub fn pushable(tiles: &mut dyn Tiles) -> Entry {
    let kinds = ["flower", "box", "boxed"].map(|id| tiles.by_id(id).map(|tile| tile.kind));
    let puzzle = match kinds {
        [Some(goal), Some(loose), Some(placed)] => Some(BoxGoal { goal, loose, placed }),
        _ => None,
    };
    Entry::Box { puzzle, name: None, name_zh: None, sprite: None }
}

pub fn door(project: &Project, tile: &Tile, tiles: &mut dyn Tiles) -> Entry {
    let keys = keys_of(project, tile);
    if let [Key { id, count: 1, is_kept: false }] = &keys[..]
        && let Some(color) = key_color(id)
    {
        return Entry::Door(color);
    }
    let looks_like_wall =
        tile.id.to_lowercase().contains("wall") || json::is_true(&project.tile(tile.number)["canBreak"]);
    let Lock { takes, needs, .. } = lock(project, &keys, tiles);
    Entry::Lock {
        takes: takes.into_iter().map(|(counter, count)| (counter, Figure::clamped(count))).collect(),
        needs,
        secret: keys.is_empty() && looks_like_wall,
        about: Text::default(),
        name: None,
        name_zh: None,
        sprite: None,
    }
}

struct Key {
    id: String,
    count: u64,
    /// It need only be held.
    is_kept: bool,
}

fn keys_of(project: &Project, tile: &Tile) -> Vec<Key> {
    if tile.id == "steelDoor" && project.has_flag("steelDoorWithoutKey") {
        return Vec::new();
    }
    if project.version < Version::From27 {
        let key = tile.id.strip_suffix("Door").map(|color| Key { id: format!("{color}Key"), count: 1, is_kept: false });
        return key.into_iter().collect();
    }
    let mut keys = Vec::new();
    for (name, count) in json::entries(&project.tile(tile.number)["doorInfo"]["keys"]) {
        let id = name.strip_suffix(":o").unwrap_or(name);
        keys.push(Key { id: id.to_owned(), count: json::number_or(count, 0.0) as u64, is_kept: id != name });
    }
    keys
}

fn lock(project: &Project, keys: &[Key], tiles: &mut dyn Tiles) -> Lock {
    let can_be_held = |key: &Key| project.items[&key.id].is_object() && project.items[&key.id]["cls"] != "items";
    if !keys.iter().all(can_be_held) {
        // Only an event opens it.
        return Lock { needs: Some(Expr::bool(false)), ..Lock::default() };
    }
    let mut takes = BTreeMap::new();
    let mut conditions = Vec::new();
    for key in keys.iter().filter(|key| key.count > 0) {
        tiles.by_id(&key.id);
        if key.is_kept {
            conditions.push(format!("{} >= {}", item_counter(&key.id), key.count));
        } else {
            takes.insert(item_counter(&key.id), key.count);
        }
    }
    Lock { takes, needs: conditions.join(" and ").parse().ok(), secret: false }
}
