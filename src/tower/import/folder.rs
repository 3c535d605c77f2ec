//! Writes an imported tower, over nothing but an earlier import that nobody has edited.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::Imported;
use crate::platform::storage::{self, StoreError, StoreProblem};
use crate::tower::definition::folder::MAX_MANIFEST_BYTES;
use crate::tower::draft;

/// It has a line for each file that the import wrote.
const RECORD: &str = ".imported";
const MANIFEST: &str = "tower.ron";
const SUBFOLDERS: [&str; 2] = ["map", "sprites"];

/// By their paths within the tower's folder.
type Files = BTreeMap<String, Vec<u8>>;

fn record_line(name: &str, contents: &[u8]) -> String {
    format!("{} {name}\n", storage::short_hash(contents))
}

/// Fails unless [`write`] could fill the folder and lose nothing.
pub fn check_replaceable(folder: &Path) -> Result<(), StoreError> {
    earlier_files(folder).map(drop)
}

/// By their lines in the record.
fn earlier_files(folder: &Path) -> Result<BTreeMap<String, PathBuf>, StoreError> {
    if storage::is_vacant(folder) {
        return Ok(BTreeMap::new());
    }
    let occupied = || StoreProblem::Occupied.at(folder);
    let record = storage::read_text(&folder.join(RECORD), MAX_MANIFEST_BYTES).map_err(|_| occupied())?;
    let recorded: BTreeSet<_> = record.split_inclusive('\n').collect();

    let mut found = Vec::new();
    for path in storage::entries(folder) {
        let name = file_name(&path);
        if storage::leads_out(folder, &path) {
            return Err(StoreProblem::Link.at(&path));
        }
        if SUBFOLDERS.contains(&name.as_str()) && storage::is_folder(&path) {
            found.extend(storage::entries(&path).map(|inner| (format!("{name}/{}", file_name(&inner)), inner)));
        } else if name != RECORD {
            found.push((name, path));
        }
    }
    let mut files = BTreeMap::new();
    for (name, path) in found {
        let line = record_line(&name, &storage::read_bytes(&path, MAX_MANIFEST_BYTES).map_err(|_| occupied())?);
        if !recorded.contains(line.as_str()) {
            return Err(occupied());
        }
        files.insert(line, path);
    }
    Ok(files)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn files_of(Imported { blueprint }: &Imported) -> Files {
    let mut files = Files::new();
    files.insert(MANIFEST.to_owned(), draft::manifest_text(&blueprint.manifest, None).into());
    for (rows, number) in blueprint.floors.iter().zip(1..) {
        files.insert(format!("map/{number}.txt"), (rows.join("\n") + "\n").into());
    }
    for (name, picture) in &blueprint.pictures {
        files.insert(format!("sprites/{}", name.as_str()), picture.bytes().to_vec());
    }
    files
}

/// The folder must be new or empty, or hold an earlier import as it was written.
pub fn write(folder: &Path, imported: &Imported) -> Result<(), StoreError> {
    let folder = &storage::real_path(folder);
    let files = files_of(imported);
    if files[MANIFEST].len() as u64 > MAX_MANIFEST_BYTES {
        return Err(StoreProblem::TooLarge(MAX_MANIFEST_BYTES).at(&folder.join(MANIFEST)));
    }
    let earlier = earlier_files(folder)?;
    let lines: BTreeSet<_> = files.iter().map(|(name, contents)| record_line(name, contents)).collect();
    // The record comes first and has the old files too, so that an import that is cut short can be done again.
    let outdated: Vec<_> = earlier.iter().filter(|(line, _)| !lines.contains(*line)).collect();
    let record: String = lines.iter().chain(outdated.iter().map(|(line, _)| *line)).map(String::as_str).collect();
    storage::write_bytes(&folder.join(RECORD), record.as_bytes())?;
    for (_, path) in outdated {
        storage::delete(path)?;
    }
    for (name, contents) in &files {
        if !earlier.contains_key(&record_line(name, contents)) {
            storage::write_new(&folder.join(name), contents)?;
        }
    }
    Ok(())
}
