//! Finds and reads a tower's files on disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::picture::PictureTotals;
use super::sources::{Sources, TextFile};
use super::validate::check_floor_count;
use super::{
    Blueprint, Fault, MAX_FILE_BYTES, MAX_FLOORS, Manifest, Notation, Picture, PictureName, Place, Problem, course,
};
use crate::platform::storage::{self, Stored};
use crate::text;

/// While a tower is being saved, this file in its folder holds all of the new version.
pub const JOURNAL: &str = ".saving.ron";
const TEXT_FILES: [&str; 4] = ["tower.ron", "player.txt", "data.txt", "par.txt"];
pub const MAX_MANIFEST_BYTES: u64 = 32 << 20;
/// Enough for the longest name in every cell.
const MAX_FLOOR_BYTES: u64 = 4 << 20;
/// The floors' files together.
const MAX_MAP_BYTES: u64 = 256 << 20;
/// A tower with this many pictures that cannot be drawn is not worth reading further.
const MAX_BAD_PICTURES: usize = 500;
/// How many of a folder's towers an error names.
const MAX_NAMED: usize = 5;

/// A tower as its author keeps it, right or wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TowerFiles {
    pub blueprint: Blueprint,
    /// `tower.ron`, with its comments. `None` if there is none.
    pub manifest_text: Option<String>,
}

impl Stored for TowerFiles {
    const VERSION: u32 = 2;
}

pub fn map_folder(root: &Path) -> PathBuf {
    storage::entry_named(root, "map")
}

pub fn is_tower_folder(path: &Path) -> bool {
    storage::is_folder(&map_folder(path)) || storage::is_file(&path.join(JOURNAL))
}

/// The tower's folder, whether the user named it, its `map` folder, or the folder that unzipping put it in.
pub fn root(named: &Path) -> Result<PathBuf, Fault> {
    if is_tower_folder(named) {
        return Ok(named.to_owned());
    }
    let real = storage::real_path(named);
    if let Some(parent) = real.parent()
        && storage::is_folder(&real)
        && map_folder(parent) == real
    {
        return Ok(parent.to_owned());
    }
    let mut towers: Vec<_> = storage::entries(named).filter(|path| is_tower_folder(path)).collect();
    towers.sort();
    let problem = match towers.as_slice() {
        [only] => return Ok(only.clone()),
        [] => Problem::NotATower,
        several => {
            let names: Vec<_> = several.iter().take(MAX_NAMED).map(|path| file_name(path)).collect();
            Problem::SeveralTowers(names.join(", "))
        }
    };
    Err(problem.at(Place::file(named.display())))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Every file but the pictures that a tower may be read from, whether it is there or not.
pub fn text_files(root: &Path) -> impl Iterator<Item = PathBuf> {
    let named = TEXT_FILES.map(|name| storage::entry_named(root, name));
    let floors = storage::entries(&map_folder(root)).filter(|path| floor_number(path).is_some());
    named.into_iter().chain([root.join(JOURNAL)]).chain(floors)
}

pub(super) fn read(root: &Path) -> Result<Sources, Fault> {
    let map = map_folder(root);
    // A stranger's tower must not bring the player's other files into a message, a save or a copy.
    for path in [map.clone()].into_iter().chain(text_files(root)) {
        if storage::leads_out(root, &path) {
            return Err(Problem::LinkOut.at(Place::file(path.display())));
        }
    }
    if let Some(TowerFiles { blueprint, manifest_text }) = storage::read(&root.join(JOURNAL))? {
        let mut sources = Sources::from(blueprint);
        sources.manifest_file.text = manifest_text.unwrap_or_default();
        return Ok(sources);
    }

    let mut sources = Sources {
        manifest: Manifest::default(),
        manifest_file: TextFile { name: root.join("tower.ron").display().to_string(), text: String::new() },
        start_place: Some(Place::file(root.display())),
        map_folder: map.display().to_string(),
        floors: read_floors(&map)?,
        pictures: BTreeMap::new(),
        bad_pictures: BTreeMap::new(),
        // A route that cannot be read is like one that does not win.
        par: read_text(&storage::entry_named(root, "par.txt")).ok(),
    };
    let manifest_file = optional_file(root, "tower.ron")?.map(|path| read_file(&path)).transpose()?;
    if let Some(file) = manifest_file.filter(|file| !file.text.trim().is_empty()) {
        sources.manifest = Manifest::parse(&file.name, &file.text)?;
        sources.start_place = None;
        sources.manifest_file = file;
    } else {
        read_course_files(root, &mut sources)?;
    }
    read_pictures(root, &mut sources);
    Ok(sources)
}

fn read_floors(map: &Path) -> Result<Vec<TextFile>, Fault> {
    let mut floors = Vec::new();
    let mut bytes = 0;
    for path in floor_paths(map)? {
        let file = read_file(&path)?;
        bytes += file.text.len() as u64;
        if bytes > MAX_MAP_BYTES {
            return Err(Problem::MapTooLarge(MAX_MAP_BYTES).at(Place::file(map.display())));
        }
        floors.push(file);
    }
    Ok(floors)
}

/// Stops just past a limit, which validation then reports.
fn read_pictures(root: &Path, sources: &mut Sources) {
    let Sources { manifest, pictures, bad_pictures, .. } = sources;
    let sprites = sprites_folder(root);
    let mut totals = PictureTotals::default();
    for name in manifest.pictures.values() {
        if totals.are_over_limit() || bad_pictures.len() >= MAX_BAD_PICTURES {
            return;
        }
        if pictures.contains_key(name) || bad_pictures.contains_key(name) {
            continue;
        }
        let path = sprites.join(name.as_str());
        // A link out of the folder counts as missing.
        if !storage::is_file(&path) || storage::leads_out(root, &path) {
            continue;
        }
        match read_picture(&path) {
            Ok(picture) => {
                totals.add(&picture);
                pictures.insert(name.clone(), picture);
            }
            Err(fault) => {
                bad_pictures.insert(name.clone(), fault);
            }
        }
    }
}

fn read_course_files(root: &Path, sources: &mut Sources) -> Result<(), Fault> {
    if let Some(path) = optional_file(root, "player.txt")? {
        let file = read_course_file(&path)?;
        let is_another_file = !path.ends_with("player.txt") && course::is_bare_numbers(&file.text);
        if !is_another_file {
            let (hero, place) = course::player(&file).map_err(|fault| fault.quoting(&file.text))?;
            sources.manifest.hero = hero;
            sources.start_place = Some(place);
        }
    }
    if let Some(path) = optional_file(root, "data.txt")? {
        let file = read_course_file(&path)?;
        sources.manifest.legend = course::monsters(&file).map_err(|fault| fault.quoting(&file.text))?;
    }
    Ok(())
}

/// Playing on without a file that Notepad has misnamed would be playing another tower.
fn optional_file(root: &Path, name: &str) -> Result<Option<PathBuf>, Fault> {
    let path = storage::entry_named(root, name);
    if storage::exists(&path) {
        return Ok(Some(path));
    }
    let misnamed = storage::entry_named(root, &format!("{name}.txt"));
    if storage::exists(&misnamed) {
        return Err(Problem::ExtraExtension(name.to_owned()).at(Place::file(misnamed.display())));
    }
    Ok(None)
}

/// The floor files by number, whatever gaps there are.
pub fn numbered_floors(map: &Path) -> Result<BTreeMap<u64, PathBuf>, Fault> {
    let mut numbered = BTreeMap::new();
    for path in storage::list(map)? {
        let Some(number) = floor_number(&path) else { continue };
        if let Some(other) = numbered.insert(number, path.clone()) {
            return Err(Problem::FloorTwice(other.display().to_string()).at(Place::file(path.display())));
        }
    }
    Ok(numbered)
}

/// Floors are numbered from 0 or from 1.
pub fn first_floor_number(floors: &BTreeMap<u64, PathBuf>) -> u64 {
    if floors.contains_key(&0) { 0 } else { 1 }
}

fn floor_paths(map: &Path) -> Result<Vec<PathBuf>, Fault> {
    let numbered = numbered_floors(map)?;
    for path in storage::entries(map).filter(|path| storage::has_extension(path, "txt")) {
        let meant = path.with_extension("");
        if floor_number(&meant).is_some_and(|number| !numbered.contains_key(&number)) {
            return Err(Problem::ExtraExtension(file_name(&meant)).at(Place::file(path.display())));
        }
    }
    if numbered.len() > MAX_FLOORS {
        return Err(Problem::TooManyFloors.at(Place::file(map.display())));
    }
    for (&found, expected) in numbered.keys().zip(first_floor_number(&numbered)..) {
        if found != expected {
            let missing = map.join(format!("{expected}.txt"));
            return Err(Problem::MissingFloor.at(Place::file(missing.display())));
        }
    }
    Ok(numbered.into_values().collect())
}

fn floor_number(path: &Path) -> Option<u64> {
    let stem = path.file_stem()?.to_str()?;
    let is_floor = storage::has_extension(path, "txt") && stem.bytes().all(|byte| byte.is_ascii_digit());
    if is_floor { stem.parse().ok() } else { None }
}

pub fn sprites_folder(root: &Path) -> PathBuf {
    storage::entry_named(root, "sprites")
}

pub fn picture_path(root: &Path, name: &PictureName) -> PathBuf {
    sprites_folder(root).join(name.as_str())
}

pub fn read_picture(path: &Path) -> Result<Picture, Fault> {
    Picture::new(&storage::read_bytes(path, MAX_FILE_BYTES)?).map_err(|problem| problem.at(Place::file(path.display())))
}

/// How large one of a tower's files may be.
pub fn max_bytes(path: &Path) -> u64 {
    if file_name(path).eq_ignore_ascii_case("tower.ron") {
        MAX_MANIFEST_BYTES
    } else if floor_number(path).is_some() {
        MAX_FLOOR_BYTES
    } else {
        MAX_FILE_BYTES
    }
}

/// With any line endings made `\n`.
pub fn read_text(path: &Path) -> Result<String, Fault> {
    match text::decode(&storage::read_bytes(path, max_bytes(path))?) {
        Ok(text) => Ok(with_plain_line_ends(&text)),
        Err(error) => Err(Fault::not_unicode(&path.display().to_string(), &with_plain_line_ends(&error.garbled))),
    }
}

fn read_file(path: &Path) -> Result<TextFile, Fault> {
    Ok(TextFile { name: path.display().to_string(), text: read_text(path)? })
}

/// Most of the text in these is never used, so it may be in any encoding.
fn read_course_file(path: &Path) -> Result<TextFile, Fault> {
    let text = text::decode_lossy(&storage::read_bytes(path, MAX_FILE_BYTES)?);
    Ok(TextFile { name: path.display().to_string(), text: with_plain_line_ends(&text) })
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

impl TowerFiles {
    /// Fails only on what cannot even be shown: see [`super::Validation`] for the rest. An empty file is a floor of no rows.
    pub fn read(root: &Path) -> Result<Self, Fault> {
        let sources = read(root)?;
        check_floor_count(&sources)?;
        let Sources { manifest, manifest_file, floors: floor_files, pictures, par, .. } = sources;
        let mut floors = Vec::new();
        for file in &floor_files {
            match Grid::read(file, 0, Notation::of(&manifest)) {
                Ok(grid) => floors.push(grid.rows()),
                Err(fault) if fault.problem == Problem::EmptyFloor => floors.push(Vec::new()),
                Err(fault) => return Err(fault),
            }
        }
        let manifest_text = Some(manifest_file.text).filter(|text| !text.trim().is_empty());
        Ok(Self { blueprint: Blueprint { manifest, floors, pictures, par }, manifest_text })
    }
}
