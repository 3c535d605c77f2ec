//! A floor's layers of tile numbers, as rows of kinds and their ground.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::autotile::Joins;
use super::catalogue::Catalogue;
use super::events::{FloorEvents, Tile, Tiles, plain_text};
use super::json::{self, Limits};
use super::legend::Legend;
use super::project::{FloorFile, Project, Version};
use crate::tower::definition::{
    Fault, Figure, FloorEntry, GroundEntry, MAX_CELLS, MAX_SIDE, Problem, Skipped, Symbol, row_text,
};
use crate::tower::draft::FLOOR;

const USUAL_SIDE: usize = 13;
const MAX_LABEL_LENGTH: usize = 5;
/// From the bottom up, each with whether it is in front of the things.
const GROUND_LAYERS: [(&str, bool); 4] = [("bgmap", false), ("bg2map", false), ("fgmap", true), ("fg2map", true)];

/// A row and a column.
type Cell = (u8, u8);

pub struct Floor<'a> {
    pub file: &'a FloorFile,
    pub rows: u8,
    pub cols: u8,
}

pub fn measured(project: &Project) -> Result<Vec<Floor<'_>>, Fault> {
    // A floor that gives no size has that of the engine's screen, which an author may have enlarged.
    let mut usual_side = USUAL_SIDE;
    for file in project.floors.iter().filter(|file| file.json["height"].is_null()) {
        usual_side = usual_side.max(json::list(&file.json["map"]).len());
    }
    let mut floors = Vec::new();
    let mut cells = 0;
    for file in &project.floors {
        if !file.json["map"].is_array() {
            return Err(Problem::MissingField("map").at(file.place.clone()));
        }
        let [rows, cols] =
            ["height", "width"].map(|field| json::number_or(&file.json[field], usual_side as f64) as usize);
        if rows.max(cols) > MAX_SIDE {
            return Err(Problem::FloorTooLarge.at(file.place.clone()));
        }
        if rows.min(cols) == 0 {
            return Err(Problem::EmptyFloor.at(file.place.clone()));
        }
        cells += rows * cols;
        if cells > MAX_CELLS {
            return Err(Problem::TooManyCells.at(file.place.clone()));
        }
        floors.push(Floor { file, rows: rows as u8, cols: cols as u8 });
    }
    Ok(floors)
}

impl Floor<'_> {
    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
    }

    /// The cells of each tile number but 0.
    fn layer(&self, name: &str) -> BTreeMap<u64, Vec<Cell>> {
        let grid = &self.file.json[name];
        let mut cells: BTreeMap<u64, Vec<Cell>> = BTreeMap::new();
        for (row, col) in self.cells() {
            let number = number_at(grid, row.into(), col.into());
            if number != 0 {
                cells.entry(number).or_default().push((row, col));
            }
        }
        cells
    }

    pub fn put_tiles_to_use(&self, catalogue: &mut Catalogue) {
        for number in self.layer("map").into_keys() {
            catalogue.by_number(number);
        }
    }

    /// Beyond the edge of the map, a tile goes on.
    fn joins(&self, layer: &str, number: u64, (row, col): Cell) -> Joins {
        Joins::of(|right, down| {
            let row = i32::from(row) + down;
            let col = i32::from(col) + right;
            let is_on_map = (0..self.rows.into()).contains(&row) && (0..self.cols.into()).contains(&col);
            !is_on_map || number_at(&self.file.json[layer], row as usize, col as usize) == number
        })
    }

    pub fn rows_of_kinds(&self, markers: &[Cell], catalogue: &mut Catalogue, legend: &mut Legend) -> Vec<String> {
        let mut grid = vec![vec![Symbol::from(FLOOR); self.cols.into()]; self.rows.into()];
        let mut put = |(row, col): Cell, kind| {
            if row < self.rows && col < self.cols {
                grid[usize::from(row)][usize::from(col)] = kind;
            }
        };
        for (number, cells) in self.layer("map") {
            let Some(tile) = catalogue.look_up(number) else { continue };
            let has_shapes = catalogue.is_plain_autotile(&tile);
            for cell in cells {
                if has_shapes {
                    put(cell, legend.joined(tile.kind, &tile, self.joins("map", number, cell)));
                } else {
                    put(cell, tile.kind);
                }
            }
        }
        for &cell in markers {
            put(cell, catalogue.marker());
        }
        grid.into_iter().map(row_text).collect()
    }

    fn ground(&self, catalogue: &mut Catalogue, legend: &mut Legend) -> Vec<GroundEntry> {
        let mut ground = Vec::new();
        for (layer, is_front) in GROUND_LAYERS {
            let mut kinds: BTreeMap<Symbol, Vec<Cell>> = BTreeMap::new();
            for (number, cells) in self.layer(layer) {
                let Some(tile) = catalogue.look_up(number) else { continue };
                let kind = ground_kind(&tile, is_front, catalogue, legend);
                for cell in cells {
                    let is_autotile = tile.cls == "autotile";
                    let kind =
                        if is_autotile { legend.joined(kind, &tile, self.joins(layer, number, cell)) } else { kind };
                    kinds.entry(kind).or_default().push(cell);
                }
            }
            ground.extend(ground_entries(kinds));
        }
        ground.extend(ground_entries(self.edges(catalogue)));
        ground
    }

    fn edges(&self, catalogue: &mut Catalogue) -> BTreeMap<Symbol, Vec<Cell>> {
        let no_entry = &self.file.json["cannotMoveIn"];
        let no_exit = &self.file.json["cannotMove"];
        let keys: BTreeSet<_> = json::entries(no_entry).chain(json::entries(no_exit)).map(|(key, _)| key).collect();
        let mut kinds: BTreeMap<Symbol, Vec<Cell>> = BTreeMap::new();
        for key in keys {
            let Some(cell) = self.cell_of(key) else { continue };
            let [no_entry, no_exit] = [no_entry, no_exit].map(|table| json::directions(&table[key]));
            if !no_entry.is_empty() || !no_exit.is_empty() {
                kinds.entry(catalogue.edges(no_entry, no_exit)).or_default().push(cell);
            }
        }
        kinds
    }

    /// The key is "x,y".
    fn cell_of(&self, key: &str) -> Option<Cell> {
        let (x, y) = key.split_once(',')?;
        Some((y.parse().ok()?, x.parse().ok()?)).filter(|&(row, col)| row < self.rows && col < self.cols)
    }

    pub fn entry(&self, events: FloorEvents, catalogue: &mut Catalogue, legend: &mut Legend) -> FloorEntry {
        let json = &self.file.json;
        let words = |field: &str| Some(plain_text(json::text(&json[field]))).filter(|text| !text.trim().is_empty());
        let default_ground = catalogue.look_up_id(json["defaultGround"].as_str().unwrap_or("ground"));
        FloorEntry {
            name: words("title"),
            label: words("name")
                .map(|name| bare_label(&name))
                .filter(|label| label.chars().count() <= MAX_LABEL_LENGTH),
            secret: json::is_true(&json["cannotViewMap"]),
            id: Some(self.file.id.clone()),
            tile: default_ground.map(|tile| ground_kind(&tile, true, catalogue, legend)),
            ratio: self.ratio(catalogue.project, &mut legend.skipped),
            hidden: events.hidden,
            ground: self.ground(catalogue, legend),
            portals: events.portals,
            triggers: events.triggers,
            ..FloorEntry::default()
        }
    }

    /// `None` for 1.
    fn ratio(&self, project: &Project, skipped: &mut Vec<Skipped>) -> Option<Figure> {
        let json = &self.file.json;
        let old_ratio = json::number_or(&json["item_ratio"], 1.0).trunc();
        let ratio = json::number(&json["ratio"]).filter(|_| project.version >= Version::From27).unwrap_or(old_ratio);
        let mut limits = Limits::default();
        let figure = limits.figure(ratio);
        limits.report(&format!("floors/{}.js: ratio", self.file.id), skipped);
        Some(figure).filter(|figure| figure.0 != 1)
    }
}

fn number_at(grid: &Value, row: usize, col: usize) -> u64 {
    json::number(&grid[row][col]).unwrap_or_default() as u64
}

/// Its entry is made at once, so that an autotile's can be copied.
fn ground_kind(tile: &Tile, is_front: bool, catalogue: &mut Catalogue, legend: &mut Legend) -> Symbol {
    let kind = catalogue.ground_of(tile.clone(), is_front);
    legend.add_extra(kind, &catalogue.extras[&kind]);
    kind
}

fn ground_entries(kinds: BTreeMap<Symbol, Vec<Cell>>) -> impl Iterator<Item = GroundEntry> {
    kinds.into_iter().map(|(kind, at)| GroundEntry { kind, at })
}

/// A label is put into phrases that have their own word for "floor", so that of its author is taken off.
fn bare_label(name: &str) -> String {
    let inner = name.trim().strip_suffix(['层', '楼']).map(|rest| rest.trim_start_matches('第').trim());
    inner.filter(|inner| inner.ends_with(|last: char| last.is_ascii_digit())).unwrap_or(name).to_owned()
}
