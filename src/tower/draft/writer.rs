//! Writes a tower's folder, leaving alone each file that already says the right thing.
//!
//! The whole new tower goes first into one journal file, which readers prefer. So a crash leaves either the old
//! tower or the new one, and the next save finishes the work. A save that fails puts the old files back.

use std::path::{Path, PathBuf};

use crate::platform::storage::{self, StoreError, StoreProblem};
use crate::text::{Describe, Language};
use crate::tower::definition::folder::{self, JOURNAL};
use crate::tower::definition::{Bundle, MAX_FILE_BYTES, rows_of};

pub fn write(root: &Path, bundle: &Bundle) -> Result<(), StoreError> {
    let (changes, journal) = (changes(root, bundle)?, root.join(JOURNAL));
    if changes.is_empty() && !journal.exists() {
        return Ok(());
    }
    let mut can_undo = !journal.exists();
    storage::write(&journal, bundle)?;
    let mut undoing = Vec::new();
    for (path, contents) in changes {
        // What cannot be read cannot be put back, so from there on the journal must stay.
        let before = storage::read_bytes(&path, MAX_FILE_BYTES).ok();
        can_undo &= before.is_some() || !path.is_file();
        if let Err(error) = put(&path, contents) {
            if can_undo && undoing.into_iter().rev().all(|(path, before): Change| put(&path, before).is_ok()) {
                storage::delete(&journal)?;
            }
            return Err(error);
        }
        undoing.push((path, before));
    }
    storage::delete(&journal)
}

fn put(path: &Path, contents: Option<Vec<u8>>) -> Result<(), StoreError> {
    contents.map_or_else(|| storage::delete(path), |bytes| storage::write_bytes(path, &bytes))
}

/// Each file with its new contents, or with `None` if it is to go.
type Change = (PathBuf, Option<Vec<u8>>);

fn changes(root: &Path, Bundle { blueprint, manifest_text }: &Bundle) -> Result<Vec<Change>, StoreError> {
    let (map, mut changes) = (folder::map_folder(root), Vec::new());
    if let Some(link) =
        [map.clone(), folder::sprites_folder(root)].into_iter().find(|path| folder::leads_out(root, path))
    {
        return Err(StoreProblem::Link.at(&link));
    }
    let existing = if map.exists() { folder::numbered_floors(&map) } else { Ok(Default::default()) };
    let mut existing =
        existing.map_err(|fault| StoreProblem::Unwritable(fault.describe(Language::English)).at(&map))?;
    for (rows, number) in blueprint.floors.iter().zip(u64::from(!existing.contains_key(&0))..) {
        let path = existing.remove(&number).unwrap_or_else(|| map.join(format!("{number}.txt")));
        if !folder::read_text(&path).is_ok_and(|text| rows_of(&text) == *rows) {
            changes.push((path.clone(), Some(spelt_like(&path, &format!("{}\n", rows.join("\n"))))));
        }
    }
    changes.extend(existing.into_values().rev().map(|path| (path, None)));
    for (name, text) in [("tower.ron", manifest_text), ("par.txt", &blueprint.par)] {
        let path = storage::entry_named(root, name);
        if let Some(text) = text
            && folder::read_text(&path).as_ref() != Ok(text)
        {
            changes.push((path.clone(), Some(spelt_like(&path, text))));
        }
    }
    for (name, picture) in &blueprint.pictures {
        let path = folder::picture_path(root, name);
        if folder::leads_out(root, &path) || folder::read_picture(&path).as_ref() != Ok(picture) {
            changes.push((path, Some(picture.bytes().to_vec())));
        }
    }
    Ok(changes)
}

/// With the line endings that the file has now.
fn spelt_like(path: &Path, text: &str) -> Vec<u8> {
    let has_returns = storage::read_bytes(path, MAX_FILE_BYTES).is_ok_and(|bytes| bytes.contains(&b'\r'));
    text.replace('\n', if has_returns { "\r\n" } else { "\n" }).into()
}
