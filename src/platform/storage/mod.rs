//! The player's data folder: RON files that carry a version and are replaced atomically.

mod atomic;
mod background;
mod error;
mod lock;
mod paths;
mod reading;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use ron::extensions::Extensions;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

pub use atomic::{delete, rename, set_aside, write_bytes};
pub use background::BackgroundWriter;
pub use error::{StoreError, StoreProblem};
pub use lock::Lock;
pub use paths::{entries, entry_named, has_extension, is_vacant, real_path};
pub use reading::{read_argument, read_bytes, read_text};

use crate::syntax::SyntaxError;

/// More than the save of a tower at every limit.
const MOST_STORED_BYTES: u64 = 1 << 29;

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
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// The folder that holds saves, settings and records.
pub fn home() -> PathBuf {
    match std::env::var_os("MAGIC_TOWER_HOME") {
        Some(folder) if !folder.is_empty() => folder.into(),
        _ => etcetera::base_strategy::choose_native_strategy()
            .map_or_else(|_| PathBuf::new(), |folders| folders.data_dir())
            .join("magic-tower"),
    }
}

/// Reads a file, or gives `None` if there is none.
pub fn read<T: Stored>(path: &Path) -> Result<Option<T>, StoreError> {
    if path.try_exists().is_ok_and(|exists| !exists) {
        return Ok(None);
    }
    parse(&read_text(path, MOST_STORED_BYTES)?).map(Some).map_err(|problem| problem.at(path))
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
    let layout = ron::ser::PrettyConfig::new().depth_limit(5).indentor("  ").new_line("\n");
    let text = ron_options().to_string_pretty(&Envelope { version: T::VERSION, data }, layout);
    write_bytes(path, text.map_err(|error| StoreProblem::Unwritable(error.to_string()).at(path))?.as_bytes())
}

/// Changes a file that other running copies may change too. A damaged one is set aside, and a newer one left alone.
pub fn update<T: Stored + Default>(path: &Path, change: impl FnOnce(&mut T)) -> Result<T, StoreError> {
    let _lock = Lock::wait(path)?;
    let mut data = match read(path) {
        Err(error) if error.is_damage() => set_aside(path).map(|()| T::default())?,
        found => found?.unwrap_or_default(),
    };
    change(&mut data);
    write(path, &data).map(|()| data)
}

/// A name for a file or a folder that stands for some content.
pub fn short_hash(content: &[u8]) -> String {
    Sha256::digest(content)[..10].iter().map(|byte| format!("{byte:02x}")).collect()
}
