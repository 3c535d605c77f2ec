//! Writes a tower's folder, leaving alone each file that already says the right thing.
//!
//! The whole new tower goes first into one journal file, which readers prefer. So a crash leaves either the old
//! tower or the new one, and the next save finishes the work. A save that fails puts the old files back.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::platform::storage::{self, StoreError, StoreProblem};
use crate::text::{Describe, Language};
use crate::tower::definition::folder::{self, JOURNAL};
use crate::tower::definition::{Notation, TowerFiles, rows_of};

struct Change {
    path: PathBuf,
    /// `None` if the file is to go.
    contents: Option<Vec<u8>>,
}

impl Change {
    /// With the line endings that the file has now.
    fn text(path: PathBuf, text: &str) -> Self {
        let has_returns = read_file(&path).is_ok_and(|bytes| bytes.contains(&b'\r'));
        let line_ending = if has_returns { "\r\n" } else { "\n" };
        Self { path, contents: Some(text.replace('\n', line_ending).into()) }
    }

    fn apply(&self) -> Result<(), StoreError> {
        match &self.contents {
            Some(bytes) => storage::write_bytes(&self.path, bytes),
            None => storage::delete(&self.path),
        }
    }
}

fn read_file(path: &Path) -> Result<Vec<u8>, StoreError> {
    storage::read_bytes(path, folder::max_bytes(path))
}

pub fn write(root: &Path, files: &TowerFiles) -> Result<(), StoreError> {
    let changes = changes(root, files)?;
    let journal = root.join(JOURNAL);
    let was_interrupted = storage::exists(&journal);
    if changes.is_empty() && !was_interrupted {
        return Ok(());
    }
    storage::write(&journal, files)?;
    let mut can_roll_back = !was_interrupted;
    let mut rollback = Vec::new();
    for change in changes {
        let before = read_file(&change.path).ok();
        // What cannot be read cannot be put back, so from there on the journal must stay.
        if before.is_none() && storage::is_file(&change.path) {
            can_roll_back = false;
        }
        if let Err(error) = change.apply() {
            if can_roll_back && roll_back(&rollback).is_ok() {
                storage::delete(&journal)?;
            }
            return Err(error);
        }
        rollback.push(Change { path: change.path, contents: before });
    }
    storage::delete(&journal)
}

fn roll_back(changes: &[Change]) -> Result<(), StoreError> {
    for change in changes.iter().rev() {
        change.apply()?;
    }
    Ok(())
}

fn changes(root: &Path, TowerFiles { blueprint, manifest_text }: &TowerFiles) -> Result<Vec<Change>, StoreError> {
    for subfolder in [folder::map_folder(root), folder::sprites_folder(root)] {
        if storage::leads_out(root, &subfolder) {
            return Err(StoreProblem::Link.at(&subfolder));
        }
    }
    let mut changes = floor_changes(&folder::map_folder(root), &blueprint.floors, Notation::of(&blueprint.manifest))?;
    for (name, text) in [("tower.ron", manifest_text), ("par.txt", &blueprint.par)] {
        let path = storage::entry_named(root, name);
        if let Some(text) = text
            && folder::read_text(&path).as_ref() != Ok(text)
        {
            changes.push(Change::text(path, text));
        }
    }
    let sprites = folder::sprites_folder(root);
    for (name, picture) in &blueprint.pictures {
        let path = sprites.join(name.as_str());
        if storage::leads_out(root, &path) || !read_file(&path).is_ok_and(|bytes| bytes == picture.bytes()) {
            changes.push(Change { path, contents: Some(picture.bytes().to_vec()) });
        }
    }
    Ok(changes)
}

fn floor_changes(map: &Path, floors: &[Vec<String>], notation: Notation) -> Result<Vec<Change>, StoreError> {
    let mut existing = BTreeMap::new();
    if storage::exists(map) {
        existing = folder::numbered_floors(map)
            .map_err(|fault| StoreProblem::Unwritable(fault.describe(Language::English)).at(map))?;
    }
    let mut changes = Vec::new();
    for (rows, number) in floors.iter().zip(folder::first_floor_number(&existing)..) {
        let path = existing.remove(&number).unwrap_or_else(|| map.join(format!("{number}.txt")));
        let is_up_to_date = folder::read_text(&path).is_ok_and(|text| rows_of(&text, notation) == *rows);
        if !is_up_to_date {
            changes.push(Change::text(path, &(rows.join("\n") + "\n")));
        }
    }
    for path in existing.into_values().rev() {
        changes.push(Change { path, contents: None });
    }
    Ok(changes)
}
