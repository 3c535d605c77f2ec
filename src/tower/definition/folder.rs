//! Finds and reads a tower's files on disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::validate::{Sources, TextFile};
use super::{
    Blueprint, Fault, MAX_FILE_BYTES, MAX_FLOORS, MAX_PICTURES, Manifest, Picture, PictureName, Place, Problem, course,
};
use crate::platform::storage::{self, Stored};
use crate::text;

/// While a tower is being saved, this file in its folder holds all of the new version.
pub const JOURNAL: &str = ".saving.ron";
const TEXT_FILES: [&str; 4] = ["tower.ron", "player.txt", "data.txt", "par.txt"];
/// How many of a folder's towers an error names.
const MOST_NAMED: usize = 5;

/// A tower as its author keeps it, right or wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bundle {
    pub blueprint: Blueprint,
    /// `tower.ron`, with its comments. `None` if there is none.
    pub manifest_text: Option<String>,
}

impl Stored for Bundle {
    const VERSION: u32 = 1;
}

pub fn map_folder(root: &Path) -> PathBuf {
    storage::entry_named(root, "map")
}

pub fn is_tower_folder(path: &Path) -> bool {
    map_folder(path).is_dir() || path.join(JOURNAL).is_file()
}

/// The tower's folder, whether the user named it, its `map` folder, or the folder that unzipping put it in.
pub fn root(named: &Path) -> Result<PathBuf, Fault> {
    if is_tower_folder(named) {
        return Ok(named.to_owned());
    }
    let real = storage::real_path(named);
    if let Some(parent) = real.parent().filter(|parent| real.is_dir() && map_folder(parent) == real) {
        return Ok(parent.to_owned());
    }
    let mut towers: Vec<_> = storage::entries(named).filter(|path| is_tower_folder(path)).collect();
    towers.sort();
    let problem = match towers.as_slice() {
        [only] => return Ok(only.clone()),
        [] => Problem::NotATower,
        several => {
            let names: Vec<_> = several.iter().take(MOST_NAMED).map(|path| file_name(path)).collect();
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

/// A stranger's tower must not bring the player's other files into a message, a save or a copy.
pub fn leads_out(root: &Path, path: &Path) -> bool {
    path.canonicalize().is_ok_and(|target| !root.canonicalize().is_ok_and(|own| target.starts_with(own)))
}

pub(super) fn read(root: &Path) -> Result<Sources, Fault> {
    let map = map_folder(root);
    if let Some(link) = [map.clone()].into_iter().chain(text_files(root)).find(|path| leads_out(root, path)) {
        return Err(Problem::LinkOut.at(Place::file(link.display())));
    }
    if let Some(Bundle { blueprint, manifest_text }) = storage::read(&root.join(JOURNAL))? {
        let mut sources = Sources::from(blueprint);
        sources.legend_file.text = manifest_text.unwrap_or_default();
        return Ok(sources);
    }

    let mut sources = Sources {
        manifest: Manifest::default(),
        legend_file: TextFile { name: root.join("tower.ron").display().to_string(), text: String::new() },
        start_place: Place::file(root.display()),
        map_folder: map.display().to_string(),
        floors: floor_paths(&map)?.iter().map(|path| read_file(path)).collect::<Result<_, _>>()?,
        pictures: BTreeMap::new(),
        bad_pictures: BTreeMap::new(),
        // A route that cannot be read is like one that does not win.
        par: read_text(&storage::entry_named(root, "par.txt")).ok(),
    };
    let manifest_file = optional_file(root, "tower.ron")?.map(|path| read_file(&path)).transpose()?;
    if let Some(file) = manifest_file.filter(|file| !file.text.trim().is_empty()) {
        sources.manifest = Manifest::parse(&file.name, &file.text)?;
        sources.start_place = Place::of("hero", &file.name, &file.text);
        sources.legend_file = file;
    } else {
        read_course_files(root, &mut sources)?;
    }
    for name in sources.manifest.pictures.values() {
        let is_new = !sources.pictures.contains_key(name) && !sources.bad_pictures.contains_key(name);
        if is_new && sources.pictures.len() + sources.bad_pictures.len() <= MAX_PICTURES {
            match own_picture(root, name) {
                Ok(picture) => sources.pictures.extend(picture.map(|picture| (name.clone(), picture))),
                Err(fault) => _ = sources.bad_pictures.insert(name.clone(), fault),
            }
        }
    }
    Ok(sources)
}

fn read_course_files(root: &Path, sources: &mut Sources) -> Result<(), Fault> {
    if let Some(path) = optional_file(root, "player.txt")? {
        let file = read_course_file(&path)?;
        let is_another_file = !path.ends_with("player.txt") && course::is_bare_numbers(&file.text);
        if !is_another_file {
            sources.manifest.hero = course::player(&file).map_err(|fault| fault.quoting(&file.text))?;
            sources.start_place = Place::of("x", &file.name, &file.text);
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
    if path.exists() {
        return Ok(Some(path));
    }
    let misnamed = storage::entry_named(root, &format!("{name}.txt"));
    if misnamed.exists() {
        return Err(Problem::ExtraExtension(name.to_owned()).at(Place::file(misnamed.display())));
    }
    Ok(None)
}

/// The floor files by number, whatever gaps there are.
pub fn numbered_floors(map: &Path) -> Result<BTreeMap<u64, PathBuf>, Fault> {
    let mut numbered = BTreeMap::new();
    for entry in map.read_dir().map_err(|error| unreadable(map, &error))? {
        let path = entry.map_err(|error| unreadable(map, &error))?.path();
        if let Some(other) = floor_number(&path).and_then(|number| numbered.insert(number, path.clone())) {
            return Err(Problem::FloorTwice(other.display().to_string()).at(Place::file(path.display())));
        }
    }
    Ok(numbered)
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
    let first = u64::from(!numbered.contains_key(&0));
    match numbered.keys().zip(first..).find(|(found, expected)| *found != expected) {
        Some((_, missing)) => Err(Problem::MissingFloor.at(Place::file(map.join(format!("{missing}.txt")).display()))),
        None => Ok(numbered.into_values().collect()),
    }
}

fn floor_number(path: &Path) -> Option<u64> {
    let stem = path.file_stem()?.to_str()?;
    let is_floor = storage::has_extension(path, "txt") && stem.bytes().all(|byte| byte.is_ascii_digit());
    stem.parse().ok().filter(|_| is_floor)
}

pub fn sprites_folder(root: &Path) -> PathBuf {
    storage::entry_named(root, "sprites")
}

pub fn picture_path(root: &Path, name: &PictureName) -> PathBuf {
    sprites_folder(root).join(name.as_str())
}

/// `None` if the file is missing. A link out of the folder counts as missing.
fn own_picture(root: &Path, name: &PictureName) -> Result<Option<Picture>, Fault> {
    let path = picture_path(root, name);
    let is_own = path.is_file() && !leads_out(root, &path);
    is_own.then(|| read_picture(&path)).transpose()
}

pub fn read_picture(path: &Path) -> Result<Picture, Fault> {
    Picture::new(&storage::read_bytes(path, MAX_FILE_BYTES)?).map_err(|problem| problem.at(Place::file(path.display())))
}

/// With any line endings made `\n`.
pub fn read_text(path: &Path) -> Result<String, Fault> {
    match text::decode(&storage::read_bytes(path, MAX_FILE_BYTES)?) {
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

fn unreadable(path: &Path, error: &std::io::Error) -> Fault {
    Problem::Unreadable(error.to_string()).at(Place::file(path.display()))
}

impl Bundle {
    /// Fails only on what cannot even be shown: see [`super::Sketch`] for the rest. An empty file is a floor of no rows.
    pub fn read(root: &Path) -> Result<Self, Fault> {
        let Sources { manifest, legend_file, map_folder, floors, pictures, par, .. } = read(root)?;
        if floors.is_empty() {
            return Err(Problem::NoFloors.at(Place::file(map_folder)));
        }
        if floors.len() > MAX_FLOORS {
            return Err(Problem::TooManyFloors.at(Place::file(map_folder)));
        }
        let rows = |file: &TextFile| match Grid::read(file, 0) {
            Err(fault) if fault.problem == Problem::EmptyFloor => Ok(Vec::new()),
            grid => Ok(grid?.rows()),
        };
        let floors = floors.iter().map(rows).collect::<Result<_, Fault>>()?;
        let manifest_text = Some(legend_file.text).filter(|text| !text.trim().is_empty());
        Ok(Self { blueprint: Blueprint { manifest, floors, pictures, par }, manifest_text })
    }
}
