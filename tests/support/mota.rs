//! Small mota-js projects and replays, written by the tests themselves.

use std::path::Path;
use std::sync::Arc;

use magic_tower::tower::definition::{Fault, Tower};
use magic_tower::tower::history::route::{self, Played};
use magic_tower::tower::import::{self, Imported};
use serde_json::{Value, json};
use tempfile::tempdir;

use super::write_files;

pub const WALL: u64 = 1;
pub const KEY: u64 = 2;
pub const DOOR: u64 = 3;
pub const UP: u64 = 4;
pub const DOWN: u64 = 5;
pub const BREAD: u64 = 6;
pub const IMP: u64 = 7;
pub const HORN: u64 = 8;
pub const WINGS: u64 = 9;
pub const SELLER: u64 = 10;

/// Each field is the value that one file assigns.
#[derive(Clone)]
pub struct Project {
    pub data: Value,
    pub items: Value,
    pub enemies: Value,
    pub tiles: Value,
    pub icons: Value,
    pub floors: Vec<Value>,
}

impl Project {
    /// In the newest version's form, with one floor, F1. The hero is at its top left, facing right.
    pub fn new(map: Value) -> Self {
        let hero = json!({
            "hp": 1000, "atk": 20, "def": 10, "mdef": 0, "money": 0, "exp": 0,
            "items": { "tools": {}, "constants": {}, "equips": {} },
            "loc": { "x": 0, "y": 0, "direction": "right" },
        });
        let mut project = Self {
            data: json!({
                "main": { "floorIds": [], "equipName": ["Hand", "Arm"], "levelChoose": [] },
                "firstData": { "title": "Cellar", "name": "cellar", "version": "1", "floorId": "F1", "hero": hero },
                "values": { "lavaDamage": 7, "poisonDamage": 3, "weakValue": 4, "hatred": 2, "breakArmor": 0.5,
                            "counterAttack": 0.29, "purify": 2 },
                "flags": { "enableGentleClick": true, "enableMoveDirectly": true, "ignoreChangeFloor": true },
            }),
            items: json!({
                "yellowKey": { "cls": "tools", "name": "铜匙" },
                "bread": { "cls": "items", "name": "面包", "itemEffect": "core.status.hero.hp += 30 * core.status.thisMap.ratio" },
                "pickaxe": { "cls": "tools", "name": "号角", "canUseItemEffect": "true", "useItemEffect": "core.status.hero.atk += 5" },
                "fly": { "cls": "constants", "name": "翅膀" },
            }),
            enemies: json!({ "imp": { "name": "小鬼", "hp": 40, "atk": 25, "def": 0, "money": 3, "exp": 2, "laser": 0 } }),
            tiles: json!({
                "1": { "cls": "animates", "id": "mudWall", "canBreak": true },
                "2": { "cls": "items", "id": "yellowKey" },
                "3": { "cls": "animates", "id": "yellowDoor", "trigger": "openDoor", "doorInfo": { "keys": { "yellowKey": 1 } } },
                "4": { "cls": "terrains", "id": "upFloor", "canPass": true },
                "5": { "cls": "terrains", "id": "downFloor", "canPass": true },
                "6": { "cls": "items", "id": "bread" },
                "7": { "cls": "enemys", "id": "imp" },
                "8": { "cls": "items", "id": "pickaxe" },
                "9": { "cls": "items", "id": "fly" },
                "10": { "cls": "npcs", "id": "oldPedlar" },
            }),
            icons: json!({ "enemys": { "imp": 1 } }),
            floors: Vec::new(),
        };
        project.add_floor(map);
        project
    }

    pub fn add_floor(&mut self, map: Value) -> &mut Value {
        let id = format!("F{}", self.floors.len() + 1);
        self.data["main"]["floorIds"].as_array_mut().unwrap().push(id.clone().into());
        let height = map.as_array().unwrap().len();
        let width = map[0].as_array().unwrap().len();
        self.floors.push(json!({
            "floorId": id, "title": format!("Vault {id}"), "name": id, "width": width, "height": height, "map": map,
            "canFlyTo": true, "canFlyFrom": true, "ratio": 1,
        }));
        self.floors.last_mut().unwrap()
    }

    pub fn hero(&mut self) -> &mut Value {
        &mut self.data["firstData"]["hero"]
    }

    /// By their paths within the `project` folder.
    pub fn files(&self) -> Vec<(String, String)> {
        let tables = [
            ("data", &self.data),
            ("items", &self.items),
            ("enemys", &self.enemies),
            ("maps", &self.tiles),
            ("icons", &self.icons),
        ];
        let mut files = Vec::new();
        for (name, value) in tables {
            files.push((format!("{name}.js"), format!("var {name}_1 =\n{value:#}")));
        }
        for floor in &self.floors {
            let id = floor["floorId"].as_str().unwrap();
            files.push((format!("floors/{id}.js"), format!("main.floors.{id}=\n{floor}")));
        }
        files
    }

    pub fn write(&self, folder: &Path) {
        write_files(folder, self.files());
    }

    pub fn import_with(&self, fixes: &str) -> Result<Imported, Fault> {
        let folder = tempdir().unwrap();
        self.write(folder.path());
        write_files(folder.path(), [("fixes.ron", fixes)]);
        import::import(folder.path(), Some(&folder.path().join("fixes.ron")))
    }

    pub fn import(&self) -> Imported {
        self.import_with("()").unwrap()
    }

    pub fn tower(&self) -> Arc<Tower> {
        tower_of(self.import())
    }

    pub fn play(&self, route: &str) -> Played {
        play(self.tower(), route)
    }
}

/// As it is read back from its folder.
pub fn tower_of(imported: Imported) -> Arc<Tower> {
    let folder = tempdir().unwrap();
    import::write(folder.path(), &imported).unwrap();
    Tower::open(folder.path()).unwrap()
}

/// The text of an `.h5route`, as the newest version writes it.
pub fn recording(route: &str, difficulty: &str) -> String {
    let fields = json!({ "name": "cellar", "hard": difficulty, "seed": 1, "route": lz_str::compress_to_base64(route) });
    lz_str::compress_to_base64(&fields.to_string())
}

pub fn play_text(tower: Arc<Tower>, text: &str) -> Result<Played, Fault> {
    route::play_bytes(tower, Path::new("game.h5route"), text.as_bytes(), None)
}

pub fn play(tower: Arc<Tower>, route: &str) -> Played {
    play_text(tower, &recording(route, "")).unwrap()
}
