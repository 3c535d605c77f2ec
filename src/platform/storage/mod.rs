//! The player's data folder: RON files that carry a version and are replaced atomically.

mod atomic;
mod background;
mod error;
mod field_text;
mod lock;
mod paths;
mod reading;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use ron::extensions::Extensions;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

pub use atomic::{delete, keep_copy, rename, set_aside, write_bytes, write_new};
pub use background::BackgroundWriter;
pub use error::{StoreError, StoreProblem};
pub use field_text::FieldText;
pub use lock::Lock;
pub use paths::{
    FileInfo, absolute, entries, entry_named, exists, file_info, first_unused, has_extension, is_file, is_folder,
    is_vacant, leads_out, list, real_path,
};
pub use reading::{read_argument, read_bytes, read_text};

use super::environment;
use crate::syntax::SyntaxError;

/// More than the save of a tower at every limit.
const MAX_STORED_BYTES: u64 = 1 << 30;

/// In `ron`'s own measure. It is more than a `tower.ron` may have, since a save or a draft holds one further in.
const MAX_NESTING: usize = 160;

/// The contents of one kind of stored file.
pub trait Stored: Serialize + DeserializeOwned {
    /// Raise this when an older program would misread or drop part of the file.
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// The dialect of RON in every file of ours: `Some` is never spelt out.
pub fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(MAX_NESTING)
}

/// The folder that holds saves, settings and records.
pub fn home() -> PathBuf {
    if let Some(folder) = environment::variable("MAGIC_TOWER_HOME") {
        return folder.into();
    }
    let data_folder = match etcetera::base_strategy::choose_native_strategy() {
        Ok(folders) => folders.data_dir(),
        Err(_) => PathBuf::new(),
    };
    data_folder.join("magic-tower")
}

/// Reads a file, or gives `None` if there is none.
pub fn read<T: Stored>(path: &Path) -> Result<Option<T>, StoreError> {
    if path.try_exists().is_ok_and(|exists| !exists) {
        return Ok(None);
    }
    let text = read_text(path, MAX_STORED_BYTES)?;
    parse(&text).map(Some).map_err(|problem| problem.at(path))
}

fn parse<T: Stored>(text: &str) -> Result<T, StoreProblem> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    match ron_options().from_str::<Envelope<T>>(text) {
        Ok(Envelope { version, data }) if version <= T::VERSION => Ok(data),
        Ok(Envelope { version, .. }) => Err(StoreProblem::Newer(version)),
        Err(error) => match ron_options().from_str::<Header>(text) {
            Ok(Header { version }) if version > T::VERSION => Err(StoreProblem::Newer(version)),
            _ => Err(StoreProblem::Malformed(SyntaxError::in_ron(text, &error).into())),
        },
    }
}

/// Replaces a file in one step: a crash or a full disk leaves the old one whole.
pub fn write<T: Stored>(path: &Path, data: &T) -> Result<(), StoreError> {
    write_bytes(path, serialise(data).map_err(|problem| problem.at(path))?.as_bytes())
}

fn serialise<T: Stored>(data: &T) -> Result<String, StoreProblem> {
    pretty(&Envelope { version: T::VERSION, data })
}

fn pretty(value: &impl Serialize) -> Result<String, StoreProblem> {
    let layout = ron::ser::PrettyConfig::new().depth_limit(5).indentor("  ").new_line("\n");
    ron_options().to_string_pretty(value, layout).map_err(|error| StoreProblem::Unwritable(error.to_string()))
}

/// Changes a file that other running copies may change too. A damaged one is set aside, and a newer one left alone.
pub fn update<T: Stored + Default>(path: &Path, change: impl FnOnce(&mut T)) -> Result<T, StoreError> {
    let _lock = Lock::wait(path)?;
    let mut data = match read(path) {
        Ok(found) => found.unwrap_or_default(),
        Err(error) if error.is_damage() => {
            set_aside(path)?;
            T::default()
        }
        Err(error) => return Err(error),
    };
    change(&mut data);
    write(path, &data)?;
    Ok(data)
}

/// A name for a file or a folder that stands for some content.
pub fn short_hash(content: &[u8]) -> String {
    Sha256::digest(content)[..10].iter().map(|byte| format!("{byte:02x}")).collect()
}
