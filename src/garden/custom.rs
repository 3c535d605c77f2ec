//! Players' own items and sets, from JSON files. A bad entry is named and skipped.

use std::path::{Path, PathBuf};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::catalogue::{Class, Item, ItemSet, Name, PlantId, ZombieId};
use super::{Deed, ItemCatalogue};
use crate::platform::storage::{self, StoreError};
use crate::syntax::SyntaxError;
use crate::text::{Describe, Language};
use crate::tr;

const MAX_BYTES: u64 = 1 << 20;
const LONGEST_LABEL: usize = 40;
/// Of items, and of sets, with the built-in ones.
const MAX_ENTRIES: usize = 1000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    items: Vec<Value>,
    #[serde(default)]
    sets: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CustomFault {
    Unreadable(StoreError),
    Syntax(PathBuf, Box<SyntaxError>),
    /// The file, the entry's id or number, and what is wrong with it.
    Entry(PathBuf, String, EntryError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryError {
    Malformed(String),
    Nameless,
    LongLabel,
    TakenId,
    TooMany,
    /// A set, a zombie or a card.
    Unknown(String),
}

impl Describe for CustomFault {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Unreadable(error) => error.describe(language),
            Self::Syntax(path, error) => {
                let cause = error.describe_with_place(language);
                error.excerpt.below(tr!(language, "store-unreadable", path = path, cause = cause))
            }
            Self::Entry(path, entry, error) => {
                let flaw = error.describe(language);
                tr!(language, "custom-skipped", path = path, entry = entry, flaw = flaw)
            }
        }
    }
}

impl Describe for EntryError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Malformed(cause) => cause.clone(),
            Self::Nameless => tr!(language, "custom-nameless"),
            Self::LongLabel => tr!(language, "custom-long-label", limit = LONGEST_LABEL),
            Self::TooMany => tr!(language, "custom-too-many", limit = MAX_ENTRIES),
            Self::TakenId => tr!(language, "custom-taken-id"),
            Self::Unknown(id) => tr!(language, "custom-unknown", id = id),
        }
    }
}

impl ItemCatalogue {
    /// Adds what is in every `.json` file of a folder, and returns what had to be left out.
    pub fn add_custom(&mut self, folder: &Path) -> Vec<CustomFault> {
        let mut paths: Vec<_> = storage::entries(folder).filter(|path| storage::has_extension(path, "json")).collect();
        paths.retain(|path| !is_hidden(path));
        paths.sort();
        let mut files = Vec::new();
        let mut faults = Vec::new();
        for path in paths {
            match read(&path) {
                Ok(file) => files.push((path, file)),
                Err(fault) => faults.push(fault),
            }
        }
        // Sets come first, since an item may belong to a set in any file.
        for (path, file) in &files {
            faults.extend(add_each(path, &file.sets, |set| self.add_set(set)));
        }
        for (path, file) in &files {
            faults.extend(add_each(path, &file.items, |item| self.add_item(item)));
        }
        faults
    }

    fn add_set(&mut self, set: ItemSet) -> Result<(), EntryError> {
        check_labels(&set.id, set.name.as_ref())?;
        check_can_add(&set.id, self.sets.iter().map(|known| &known.id))?;
        self.sets.push(set);
        Ok(())
    }

    fn add_item(&mut self, item: Item) -> Result<(), EntryError> {
        check_labels(&item.id, item.name.as_ref())?;
        check_can_add(&item.id, self.items.iter().map(|known| &known.id))?;
        if let Some(unlock) = &item.unlock {
            check_deed(&unlock.deed)?;
        }
        if let Some(set) = &item.set
            && self.set_of(&item).is_none()
        {
            return Err(EntryError::Unknown(set.clone()));
        }
        self.items.push(item);
        Ok(())
    }
}

fn read(path: &Path) -> Result<File, CustomFault> {
    let text = storage::read_text(path, MAX_BYTES).map_err(CustomFault::Unreadable)?;
    serde_json::from_str(&text)
        .map_err(|error| CustomFault::Syntax(path.to_owned(), SyntaxError::in_json(&text, &error).into()))
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn check_labels(id: &str, name: Option<&Name>) -> Result<(), EntryError> {
    let (en, zh) = match name.ok_or(EntryError::Nameless)? {
        Name::One(name) => (name, name),
        Name::Each { en, zh } => (en, zh),
    };
    if en.trim().is_empty() || zh.trim().is_empty() {
        return Err(EntryError::Nameless);
    }
    if [id, en, zh].iter().any(|label| label.chars().count() > LONGEST_LABEL) {
        return Err(EntryError::LongLabel);
    }
    Ok(())
}

fn check_can_add<'a>(id: &str, mut known_ids: impl ExactSizeIterator<Item = &'a String>) -> Result<(), EntryError> {
    if known_ids.len() >= MAX_ENTRIES {
        return Err(EntryError::TooMany);
    }
    if known_ids.any(|known| known == id) {
        return Err(EntryError::TakenId);
    }
    Ok(())
}

fn check_deed(deed: &Deed) -> Result<(), EntryError> {
    let (id, is_known) = match deed {
        Deed::Kill(id) => (id, ZombieId::named(id).is_some()),
        Deed::Use(id) => (id, PlantId::named(id).is_some_and(|kind| kind.class == Class::Card)),
        Deed::DebrisKill | Deed::EmptyPass | Deed::Infight => return Ok(()),
    };
    if is_known { Ok(()) } else { Err(EntryError::Unknown(id.clone())) }
}

fn add_each<T: DeserializeOwned>(
    path: &Path,
    entries: &[Value],
    mut add: impl FnMut(T) -> Result<(), EntryError>,
) -> Vec<CustomFault> {
    let mut faults = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let result = match serde_path_to_error::deserialize(entry) {
            Ok(parsed) => add(parsed),
            Err(error) => Err(EntryError::Malformed(error.to_string())),
        };
        if let Err(error) = result {
            let label = match entry["id"].as_str() {
                Some(id) => id.chars().take(LONGEST_LABEL).collect(),
                None => format!("#{}", index + 1),
            };
            faults.push(CustomFault::Entry(path.to_owned(), label, error));
        }
    }
    faults
}
