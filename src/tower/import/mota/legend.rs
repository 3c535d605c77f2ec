//! The entry, the names and the picture of each kind that the tower uses.

use std::collections::BTreeMap;

use super::autotile::Joins;
use super::catalogue::Extra;
use super::events::{Events, Role, Tile, plain_text, skipped, symbol};
use super::pictures::Source;
use super::project::Project;
use super::{items, json, monsters, stock, terrain};
use crate::text::Language;
use crate::tower::definition::{Entry, Look, Skipped, Symbol, Terrain, Trigger};
use crate::tr;

pub struct Legend<'a> {
    project: &'a Project,
    pub entries: BTreeMap<Symbol, Entry>,
    pub pictures: BTreeMap<Symbol, Source>,
    pub triggers: Vec<Trigger>,
    pub skipped: Vec<Skipped>,
}

impl<'a> Legend<'a> {
    /// Goes on until the kinds' own scripts name no further kinds.
    pub fn of_tiles_in_use(project: &'a Project, events: &mut Events) -> Self {
        let mut legend = Self {
            project,
            entries: BTreeMap::new(),
            pictures: BTreeMap::new(),
            triggers: Vec::new(),
            skipped: Vec::new(),
        };
        while let Some(tile) = events.tiles().next_new() {
            let entry = legend.entry_of(&tile, events);
            events.tile(&tile);
            if let Some(trigger) = terrain::light_trigger(project, &tile, events.tiles()) {
                legend.triggers.push(trigger);
            }
            legend.add(tile.kind, &tile, entry);
        }
        legend
    }

    fn entry_of(&mut self, tile: &Tile, events: &mut Events) -> Entry {
        self.report_odd_tile(tile);
        match tile.role {
            Role::Monster => {
                events.enemy(&tile.id);
                monsters::entry(self.project, &tile.id, &mut self.skipped)
            }
            Role::Item => items::entry(self.project, &tile.id, events, &mut self.skipped),
            Role::Door => terrain::door(self.project, tile, events.tiles()),
            Role::Box => terrain::pushable(events.tiles()),
            Role::Scenery => terrain::scenery(self.project, tile, &mut self.skipped),
        }
    }

    /// Only terrain of ours can be solid or not, and bar its sides.
    fn report_odd_tile(&mut self, tile: &Tile) {
        let (is_solid, trigger) = match tile.role {
            Role::Scenery => return,
            Role::Item => (false, "getItem"),
            Role::Monster => (true, "battle"),
            Role::Door => (true, "openDoor"),
            Role::Box => (true, "pushBox"),
        };
        let has_own_trigger = !["", trigger].contains(&json::text(&self.project.tile(tile.number)["trigger"]));
        let bars_sides = terrain::sides(self.project, tile) != Terrain::default();
        if tile.solid != is_solid || has_own_trigger || bars_sides {
            let place = format!("maps.js: {}", tile.number);
            self.skipped.push(skipped(&place, |language| tr!(language, "import-odd-tile")));
        }
    }

    fn add(&mut self, kind: Symbol, tile: &Tile, mut entry: Entry) {
        let is_secret = matches!(entry, Entry::Lock { secret: true, .. });
        if let Some(labels) = entry.labels() {
            if is_secret {
                // Its own name could give it away.
                *labels.sprite = Some(Look::Wall);
            } else {
                *labels.name = stock::name(tile, self.own_name(tile), Language::English);
                *labels.name_zh = stock::name(tile, self.own_name(tile), Language::Chinese);
                *labels.sprite = Some(stock::look(tile));
            }
        }
        self.entries.insert(kind, entry);
        if let Some(source) = Source::of(self.project, tile) {
            self.pictures.insert(kind, source);
        }
    }

    fn own_name(&self, tile: &Tile) -> Option<String> {
        let data = match tile.role {
            Role::Monster => monsters::data_of(self.project, &tile.id),
            Role::Item => &self.project.items[&tile.id],
            Role::Door | Role::Box | Role::Scenery => self.project.tile(tile.number),
        };
        Some(plain_text(json::text(&data["name"]))).filter(|name| !name.trim().is_empty())
    }

    pub fn add_extra(&mut self, kind: Symbol, extra: &Extra) {
        if self.entries.contains_key(&kind) {
            return;
        }
        match extra.clone() {
            Extra::Marker => self.add_invisible(kind, Terrain::default()),
            Extra::Edges { no_entry, no_exit } => {
                self.add_invisible(kind, Terrain { no_entry, no_exit, ..Terrain::default() });
            }
            Extra::Ground { tile, slides } => {
                let mut entry = terrain::entry(Terrain { slides, ..terrain::sides(self.project, &tile) });
                let is_picture_only = entry == terrain::entry(Terrain::default());
                self.add(kind, &Tile { solid: false, ..tile }, entry.clone());
                if is_picture_only && let Some(labels) = entry.labels() {
                    *labels.sprite = Some(Look::Floor);
                    self.entries.insert(kind, entry);
                }
            }
        }
    }

    fn add_invisible(&mut self, kind: Symbol, terrain: Terrain) {
        let mut entry = terrain::entry(terrain);
        if let Some(labels) = entry.labels() {
            *labels.sprite = Some(Look::Floor);
        }
        self.entries.insert(kind, entry);
        self.pictures.insert(kind, Source::Invisible);
    }

    /// A copy of an autotile's kind, with the picture for these neighbours.
    pub fn joined(&mut self, kind: Symbol, tile: &Tile, joins: Joins) -> Symbol {
        let Some(entry) = self.entries.get(&kind).filter(|_| joins != Joins::NONE).cloned() else { return kind };
        let copy = symbol(&format!("{kind}_{:02x}", joins.0));
        self.entries.entry(copy).or_insert(entry);
        self.pictures.entry(copy).or_insert_with(|| Source::autotile(tile, joins));
        copy
    }
}
