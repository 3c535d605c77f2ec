//! Finds and reads a tower's files on disk.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::validate::{Sources, TextFile};
use super::{
    Blueprint, Fault, MAX_FILE_BYTES, MAX_FLOORS, MAX_PICTURES, Manifest, Picture, PictureName, Place, Problem, course,
};
use crate::store::{self, Stored};
use crate::text::{Describe, Language};

/// While a tower is being saved, this file in its folder holds all of the new version.
pub const JOURNAL: &str = ".saving.ron";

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

pub fn is_tower_folder(path: &Path) -> bool {
    path.join("map").is_dir() || path.join(JOURNAL).is_file()
}

/// The tower's folder, whether the user named it or its `map` folder.
pub fn root(named: &Path) -> Result<PathBuf, Fault> {
    if is_tower_folder(named) {
        return Ok(named.to_owned());
    }
    let map = named.canonicalize().ok().filter(|path| path.is_dir() && path.ends_with("map"));
    map.and_then(|map| map.parent().map(Path::to_owned))
        .ok_or_else(|| Problem::NotATower.at(Place::file(named.display())))
}

/// Every file but the pictures that a tower may be read from, whether it is there or not.
pub fn text_files(root: &Path) -> impl Iterator<Item = PathBuf> {
    let named = ["tower.ron", "player.txt", "data.txt", "par.txt", JOURNAL].map(|name| root.join(name));
    named.into_iter().chain(store::entries(&root.join("map")).filter(|path| floor_number(path).is_some()))
}

/// A stranger's tower must not bring the player's other files into a message, a save or a copy.
pub fn leads_out(root: &Path, path: &Path) -> bool {
    path.canonicalize().is_ok_and(|target| !root.canonicalize().is_ok_and(|own| target.starts_with(own)))
}

pub(super) fn read(root: &Path) -> Result<Sources, Fault> {
    if let Some(link) = [root.join("map")].into_iter().chain(text_files(root)).find(|path| leads_out(root, path)) {
        return Err(Problem::LinkOut.at(Place::file(link.display())));
    }
    let journal = root.join(JOURNAL);
    let interrupted = store::read::<Bundle>(&journal);
    let damaged = |error: store::StoreError| {
        Problem::Unreadable(error.describe(Language::English)).at(Place::file(journal.display()))
    };
    if let Some(Bundle { blueprint, manifest_text }) = interrupted.map_err(damaged)? {
        let mut sources = Sources::from(blueprint);
        sources.legend_file.text = manifest_text.unwrap_or_default();
        return Ok(sources);
    }

    let map = root.join("map");
    let floors = floor_paths(&map)?.iter().map(|path| read_file(path)).collect::<Result<_, _>>()?;
    let optional = |name| Some(root.join(name)).filter(|path| path.exists()).map(|path| read_file(&path)).transpose();
    let mut sources = Sources {
        manifest: Manifest::default(),
        legend_file: TextFile { name: root.join("tower.ron").display().to_string(), text: String::new() },
        start_place: Place::file(root.display()),
        map_folder: map.display().to_string(),
        floors,
        pictures: BTreeMap::new(),
        bad_pictures: BTreeMap::new(),
        par: optional("par.txt").ok().flatten().map(|file| file.text),
    };
    if let Some(file) = optional("tower.ron")?.filter(|file| !file.text.trim().is_empty()) {
        if file.text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Problem::NotUnicode.at(Place::of("\u{fffd}", &file.name, &file.text)));
        }
        sources.manifest = Manifest::parse(&file.name, &file.text)?;
        sources.start_place = Place::of("hero", &file.name, &file.text);
        sources.legend_file = file;
    } else {
        if let Some(file) = optional("player.txt")? {
            sources.manifest.hero = course::player(&file)?;
            sources.start_place = Place::of("x", &file.name, &file.text);
        }
        if let Some(file) = optional("data.txt")? {
            sources.manifest.legend = course::monsters(&file)?;
        }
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

/// The floor files by number, whatever gaps there are.
pub fn numbered_floors(map: &Path) -> Result<BTreeMap<u64, PathBuf>, Fault> {
    let mut numbered = BTreeMap::new();
    for entry in fs::read_dir(map).map_err(|error| unreadable(map, &error))? {
        let path = entry.map_err(|error| unreadable(map, &error))?.path();
        if let Some(other) = floor_number(&path).and_then(|number| numbered.insert(number, path.clone())) {
            return Err(Problem::FloorTwice(other.display().to_string()).at(Place::file(path.display())));
        }
    }
    Ok(numbered)
}

fn floor_paths(map: &Path) -> Result<Vec<PathBuf>, Fault> {
    let numbered = numbered_floors(map)?;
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
    let is_floor = store::has_extension(path, "txt") && stem.bytes().all(|byte| byte.is_ascii_digit());
    stem.parse().ok().filter(|_| is_floor)
}

pub fn picture_path(root: &Path, name: &PictureName) -> PathBuf {
    root.join("sprites").join(name.as_str())
}

/// `None` if the file is missing. A link out of the folder counts as missing.
fn own_picture(root: &Path, name: &PictureName) -> Result<Option<Picture>, Fault> {
    let path = picture_path(root, name);
    let is_own = path.is_file() && !leads_out(root, &path);
    is_own.then(|| read_picture(&path)).transpose()
}

pub fn read_picture(path: &Path) -> Result<Picture, Fault> {
    Picture::new(&read_bytes(path)?).map_err(|problem| problem.at(Place::file(path.display())))
}

/// With any line endings made `\n`.
pub fn read_text(path: &Path) -> Result<String, Fault> {
    Ok(crate::text::decode(&read_bytes(path)?).replace("\r\n", "\n").replace('\r', "\n"))
}

fn read_file(path: &Path) -> Result<TextFile, Fault> {
    Ok(TextFile { name: path.display().to_string(), text: read_text(path)? })
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Fault> {
    let problem = |error: store::StoreError| match error.problem {
        store::StoreProblem::Unreadable(cause) => Problem::Unreadable(cause),
        _ => Problem::FileTooLarge,
    };
    store::read_bytes(path, MAX_FILE_BYTES).map_err(|error| problem(error).at(Place::file(path.display())))
}

fn unreadable(path: &Path, error: &std::io::Error) -> Fault {
    Problem::Unreadable(error.to_string()).at(Place::file(path.display()))
}

impl Bundle {
    /// Fails only on what cannot even be shown: see [`super::Sketch`] for the rest.
    pub fn read(root: &Path) -> Result<Self, Fault> {
        let sources = read(root)?;
        let manifest_text = Some(sources.legend_file.text.clone()).filter(|text| !text.trim().is_empty());
        Ok(Self { blueprint: super::validate::sketch(sources)?.tower.blueprint, manifest_text })
    }
}
