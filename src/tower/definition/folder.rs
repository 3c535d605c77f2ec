//! Finds and reads a tower's files on disk.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::validate::{Sources, TextFile};
use super::{Fault, MAX_FILE_BYTES, MAX_FLOORS, Manifest, Place, Problem, course};

pub fn is_tower_folder(path: &Path) -> bool {
    path.join("map").is_dir()
}

pub(super) fn read(named: &Path) -> Result<Sources, Fault> {
    let root = root(named).ok_or_else(|| Problem::NotATower.at(Place::file(named.display())))?;
    let map = root.join("map");
    let floors = floor_paths(&map)?.iter().map(|path| read_file(path)).collect::<Result<_, _>>()?;
    let optional = |name| Some(root.join(name)).filter(|path| path.exists()).map(|path| read_file(&path)).transpose();

    let mut sources = Sources {
        manifest: Manifest::default(),
        legend_file: TextFile { name: root.join("tower.ron").display().to_string(), text: String::new() },
        start_place: Place::file(root.display()),
        map_folder: map.display().to_string(),
        floors,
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
    if sources.manifest.name.is_none() && sources.manifest.name_zh.is_none() {
        let folder = root.canonicalize().unwrap_or(root);
        sources.manifest.name = folder.file_name().map(|name| name.to_string_lossy().into_owned());
    }
    Ok(sources)
}

/// The tower's folder, whether the user named it or its `map` folder.
fn root(named: &Path) -> Option<PathBuf> {
    if is_tower_folder(named) {
        return Some(named.to_owned());
    }
    let map = named.canonicalize().ok().filter(|path| path.is_dir() && path.ends_with("map"))?;
    map.parent().map(Path::to_owned)
}

fn floor_paths(map: &Path) -> Result<Vec<PathBuf>, Fault> {
    let mut numbered = BTreeMap::new();
    for entry in fs::read_dir(map).map_err(|error| unreadable(map, &error))? {
        let path = entry.map_err(|error| unreadable(map, &error))?.path();
        if let Some(other) = floor_number(&path).and_then(|number| numbered.insert(number, path.clone())) {
            return Err(Problem::FloorTwice(other.display().to_string()).at(Place::file(path.display())));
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
    let is_floor = path.extension()?.eq_ignore_ascii_case("txt") && stem.bytes().all(|byte| byte.is_ascii_digit());
    stem.parse().ok().filter(|_| is_floor)
}

fn read_file(path: &Path) -> Result<TextFile, Fault> {
    // Opening a pipe or a device could wait for ever.
    if !path.is_file() {
        return Err(unreadable(path, &std::io::ErrorKind::NotFound.into()));
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| unreadable(path, &error))? as u64 > MAX_FILE_BYTES {
        return Err(Problem::FileTooLarge.at(Place::file(path.display())));
    }
    Ok(TextFile {
        name: path.display().to_string(),
        text: crate::text::decode(&bytes).replace("\r\n", "\n").replace('\r', "\n"),
    })
}

fn unreadable(path: &Path, error: &std::io::Error) -> Fault {
    Problem::Unreadable(error.to_string()).at(Place::file(path.display()))
}
