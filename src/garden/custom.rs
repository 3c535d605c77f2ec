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

const MOST_BYTES: u64 = 1 << 20;
const LONGEST_LABEL: usize = 40;
/// Of items, and of sets, with the built-in ones.
const MOST_ENTRIES: usize = 1000;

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
    Entry(PathBuf, String, Flaw),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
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
        let (path, entry, flaw) = match self {
            Self::Unreadable(error) => return error.describe(language),
            Self::Syntax(path, error) => {
                let cause = error.describe_with_place(language);
                return error.excerpt.below(tr!(language, "store-unreadable", path = path, cause = cause));
            }
            Self::Entry(path, entry, flaw) => (path, entry, flaw),
        };
        let flaw = match flaw {
            Flaw::Malformed(cause) => cause.clone(),
            Flaw::Nameless => tr!(language, "custom-nameless"),
            Flaw::LongLabel => tr!(language, "custom-long-label", limit = LONGEST_LABEL),
            Flaw::TooMany => tr!(language, "custom-too-many", limit = MOST_ENTRIES),
            Flaw::TakenId => tr!(language, "custom-taken-id"),
            Flaw::Unknown(id) => tr!(language, "custom-unknown", id = id),
        };
        tr!(language, "custom-skipped", path = path, entry = entry, flaw = flaw)
    }
}

impl ItemCatalogue {
    /// Adds what is in every `.json` file of a folder, and gives what had to be left out.
    pub fn add_custom(&mut self, folder: &Path) -> Vec<CustomFault> {
        let mut paths: Vec<_> = storage::entries(folder).filter(|path| storage::has_extension(path, "json")).collect();
        paths.retain(|path| !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")));
        paths.sort();
        let (mut files, mut faults) = (Vec::new(), Vec::new());
        for path in paths {
            match read(&path) {
                Ok(file) => files.push((path, file)),
                Err(fault) => faults.push(fault),
            }
        }
        // An item may belong to a set in any file.
        files.iter().for_each(|(path, file)| faults.extend(add_each(path, &file.sets, |set| self.add_set(set))));
        files.iter().for_each(|(path, file)| faults.extend(add_each(path, &file.items, |item| self.add_item(item))));
        faults
    }

    fn add_set(&mut self, set: ItemSet) -> Result<(), Flaw> {
        check_labels(&set.id, &set.name, self.sets.iter().map(|known| &known.id))?;
        self.sets.push(set);
        Ok(())
    }

    fn add_item(&mut self, item: Item) -> Result<(), Flaw> {
        check_labels(&item.id, &item.name, self.items.iter().map(|known| &known.id))?;
        let unknown = match item.unlock.as_ref().map(|unlock| &unlock.deed) {
            Some(Deed::Kill(id)) if ZombieId::named(id).is_none() => Some(id),
            Some(Deed::Use(id)) if PlantId::named(id).is_none_or(|kind| kind.class != Class::Card) => Some(id),
            _ => item.set.as_ref().filter(|_| self.set_of(&item).is_none()),
        };
        unknown.map_or(Ok(()), |id| Err(Flaw::Unknown(id.clone())))?;
        self.items.push(item);
        Ok(())
    }
}

fn read(path: &Path) -> Result<File, CustomFault> {
    let text = storage::read_text(path, MOST_BYTES).map_err(CustomFault::Unreadable)?;
    serde_json::from_str(&text)
        .map_err(|error| CustomFault::Syntax(path.to_owned(), SyntaxError::in_json(&text, &error).into()))
}

fn check_labels<'a>(
    id: &String,
    name: &Option<Name>,
    mut known: impl ExactSizeIterator<Item = &'a String>,
) -> Result<(), Flaw> {
    let labels = match name.as_ref().ok_or(Flaw::Nameless)? {
        Name::One(name) => [id, name, name],
        Name::Each { en, zh } => [id, en, zh],
    };
    match labels {
        [_, en, zh] if en.trim().is_empty() || zh.trim().is_empty() => Err(Flaw::Nameless),
        _ if labels.iter().any(|label| label.chars().count() > LONGEST_LABEL) => Err(Flaw::LongLabel),
        _ if known.len() >= MOST_ENTRIES => Err(Flaw::TooMany),
        _ if known.any(|known| known == id) => Err(Flaw::TakenId),
        _ => Ok(()),
    }
}

fn add_each<T: DeserializeOwned>(
    path: &Path,
    entries: &[Value],
    mut add: impl FnMut(T) -> Result<(), Flaw>,
) -> Vec<CustomFault> {
    let fault = |(entry, number): (&Value, usize)| {
        let parsed = serde_path_to_error::deserialize(entry).map_err(|error| Flaw::Malformed(error.to_string()));
        let name =
            entry["id"].as_str().map_or_else(|| format!("#{number}"), |id| id.chars().take(LONGEST_LABEL).collect());
        parsed.and_then(&mut add).err().map(|flaw| CustomFault::Entry(path.to_owned(), name, flaw))
    };
    entries.iter().zip(1..).filter_map(fault).collect()
}
