//! What a project's files say, with the differences between versions evened out where they can be.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::Value;

use super::files::{DATA_BUNDLE, FLOOR_BUNDLE, Folder, ScriptFile, is_plain_name};
use super::{events, json, old_items};
use crate::tower::definition::{Fault, MAX_FLOORS, Place, Problem};

/// An invisible wall, which `maps.js` does not list.
pub const AIR_WALL: u64 = 17;
/// Tileset `k`, from 1, has the numbers from `k` times this.
pub const TILESET_SPACING: u64 = 10_000;

/// The versions between which the meaning of the data changed. A project does not say which it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    /// Ice slides where it stands on the map.
    UpTo25,
    /// Ice slides only as a background.
    V26,
    /// Items hold their own scripts, doors say which keys they take, and `cannotIn` lists sides.
    From27,
    /// Each of a monster's specials has fields of its own.
    From29,
}

pub struct FloorFile {
    pub id: String,
    pub json: Value,
    pub place: Place,
}

pub struct Project {
    pub folder: Folder,
    pub version: Version,
    pub data: Value,
    pub items: Value,
    pub enemies: Value,
    /// `maps.js`.
    pub tiles: Value,
    pub icons: Value,
    pub common_events: Value,
    pub floors: Vec<FloorFile>,
    pub functions: String,
    pub plugins: String,
    /// The data files that have code beside their data.
    pub files_with_code: Vec<String>,
}

impl Project {
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let folder = Folder::find(path)?;
        let mut tables = Reader::new(&folder, DATA_BUNDLE);
        let data = tables.required("data")?;
        let mut items = tables.required("items")?;
        let enemies = tables.required("enemys")?;
        let tiles = tables.required("maps")?;
        let icons = tables.optional("icons")?.unwrap_or_default();
        let common_events = tables.optional("events")?.unwrap_or_default()["commonEvent"].clone();
        let functions = tables.code("functions")?;
        let plugins = tables.code("plugins")?;
        let mut floor_files = Reader::new(&folder, FLOOR_BUNDLE);
        let floors = read_floors(&mut floor_files, &data)?;
        let files_with_code = [tables.files_with_code, floor_files.files_with_code].concat();

        let version = version_of(&data, &items, &enemies, &functions);
        if version < Version::From27 {
            items = old_items::folded(&items, &data["flags"]);
        }
        Ok(Self {
            folder,
            version,
            data,
            items,
            enemies,
            tiles,
            icons,
            common_events,
            floors,
            functions,
            plugins,
            files_with_code,
        })
    }

    /// One of the switches in `data.js`.
    pub fn has_flag(&self, name: &str) -> bool {
        json::is_true(&self.data["flags"][name])
    }

    /// One of the figures in `data.js`, or 0.
    pub fn value(&self, name: &str) -> f64 {
        json::number_or(&self.data["values"][name], 0.0)
    }

    /// Its entry in `maps.js`, or null.
    pub fn tile(&self, number: u64) -> &Value {
        &self.tiles[number.to_string()]
    }

    pub fn hero(&self) -> &Value {
        &self.data["firstData"]["hero"]
    }

    /// The field of the hero and of monsters. A project that was upgraded can have monsters with the unused one.
    pub fn experience_field(&self) -> &'static str {
        if self.version < Version::From27 { "experience" } else { "exp" }
    }
}

fn version_of(data: &Value, items: &Value, enemies: &Value, functions: &str) -> Version {
    const NEW_FIELDS: [&str; 5] = ["haloRange", "hpBuff", "vampire", "laser", "repulse"];
    if items["items"].is_object() && items["items"]["cls"].is_null() {
        return if data["flags"]["portalWithoutTrigger"].is_null() { Version::V26 } else { Version::UpTo25 };
    }
    let has_new_fields = if functions.is_empty() {
        json::entries(enemies).any(|(_, enemy)| NEW_FIELDS.iter().any(|field| !enemy[field].is_null()))
    } else {
        functions.contains(".haloRange") || functions.contains(".hpBuff")
    };
    if has_new_fields { Version::From29 } else { Version::From27 }
}

fn read_floors(reader: &mut Reader, data: &Value) -> Result<Vec<FloorFile>, Fault> {
    let folder = reader.folder;
    let ids = json::list(&data["main"]["floorIds"]);
    if ids.is_empty() {
        return Err(Problem::MissingField("floorIds").at(folder.place(&["data.js"])));
    }
    if ids.len() > MAX_FLOORS {
        return Err(Problem::TooManyFloors.at(folder.place(&["data.js"])));
    }
    let mut floors: Vec<FloorFile> = Vec::new();
    for id in ids.iter().map(json::text) {
        if !is_plain_name(id) {
            return Err(Problem::BadFileName(id.to_owned()).at(folder.place(&["data.js"])));
        }
        if floors.iter().any(|floor| floor.id == id) {
            return Err(Problem::GivenTwice(id.to_owned()).at(folder.place(&["data.js"])));
        }
        let names = ["floors", &format!("{id}.js")];
        let place = folder.place(&names);
        let Some(json) = reader.value(&names, |name| name == id)? else {
            return Err(Problem::MissingProjectFile.at(place));
        };
        floors.push(FloorFile { id: id.to_owned(), json, place });
    }
    Ok(floors)
}

/// Reads separate files, or else their parts of a minified bundle.
struct Reader<'a> {
    folder: &'a Folder,
    bundle_name: &'static str,
    /// The text of each assignment in the bundle, by the name assigned to. It is read when first needed.
    bundle: Option<BTreeMap<String, String>>,
    files_with_code: Vec<String>,
}

impl<'a> Reader<'a> {
    fn new(folder: &'a Folder, bundle_name: &'static str) -> Self {
        Self { folder, bundle_name, bundle: None, files_with_code: Vec::new() }
    }

    fn script(&mut self, names: &[&str], is_wanted: impl Fn(&str) -> bool) -> Result<Option<ScriptFile>, Fault> {
        if let Some(file) = self.folder.script(names)? {
            return Ok(Some(file));
        }
        if self.bundle.is_none() {
            let parts = match self.folder.script(&[self.bundle_name])? {
                Some(file) => events::assignments(&file.text).map_err(|error| file.fault(error))?,
                None => BTreeMap::new(),
            };
            self.bundle = Some(parts);
        }
        let part = self.bundle.iter().flatten().find(|(name, _)| is_wanted(name));
        Ok(part.map(|(_, text)| ScriptFile { path: self.folder.path(&[self.bundle_name]), text: text.clone() }))
    }

    fn value(&mut self, names: &[&str], is_wanted: impl Fn(&str) -> bool) -> Result<Option<Value>, Fault> {
        self.script(names, is_wanted)?.map(|file| self.value_of(&file, names.join("/"))).transpose()
    }

    fn value_of(&mut self, file: &ScriptFile, name: String) -> Result<Value, Fault> {
        let data = file.data()?;
        if data.has_added_code {
            self.files_with_code.push(name);
        }
        Ok(data.value)
    }

    /// Its variable is named as its file is, with a suffix.
    fn table(&mut self, stem: &str) -> Result<Option<ScriptFile>, Fault> {
        self.script(&[&format!("{stem}.js")], |name| name.split('_').next() == Some(stem))
    }

    fn optional(&mut self, stem: &str) -> Result<Option<Value>, Fault> {
        self.table(stem)?.map(|file| self.value_of(&file, format!("{stem}.js"))).transpose()
    }

    fn required(&mut self, stem: &str) -> Result<Value, Fault> {
        self.optional(stem)?.ok_or_else(|| Problem::MissingProjectFile.at(self.folder.place(&[&format!("{stem}.js")])))
    }

    fn code(&mut self, stem: &str) -> Result<String, Fault> {
        Ok(self.table(stem)?.map(|file| file.text).unwrap_or_default())
    }
}
