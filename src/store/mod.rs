//! The player's data folder: RON files that carry a version and are replaced atomically.

mod error;

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;
use ron::extensions::Extensions;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

pub use error::{StoreError, StoreProblem};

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

/// The whole of a plain file that someone has handed over.
pub fn read_bytes(path: &Path, most_bytes: u64) -> Result<Vec<u8>, StoreError> {
    let mut bytes = Vec::new();
    // Opening a pipe or a device could wait for ever.
    let file = match path.metadata() {
        Ok(found) if !found.is_file() => Err(io::Error::other("not a plain file")),
        _ => File::open(path),
    };
    let read = file.and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes));
    match read.map_err(|error| StoreProblem::Unreadable(error.to_string()).at(path))? as u64 > most_bytes {
        true => Err(StoreProblem::TooLarge(most_bytes).at(path)),
        false => Ok(bytes),
    }
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// Reads a file, or gives `None` if there is none.
pub fn read<T: Stored>(path: &Path) -> Result<Option<T>, StoreError> {
    if path.try_exists().is_ok_and(|exists| !exists) {
        return Ok(None);
    }
    parse(&crate::text::decode(&read_bytes(path, MOST_STORED_BYTES)?)).map(Some).map_err(|problem| problem.at(path))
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
            _ => Err(StoreProblem::Damaged(error.to_string())),
        },
    }
}

/// Replaces a file in one step: a crash or a full disk leaves the old one whole.
pub fn write<T: Stored>(path: &Path, data: &T) -> Result<(), StoreError> {
    let layout = ron::ser::PrettyConfig::new().depth_limit(5).indentor("  ").new_line("\n");
    let text = ron_options().to_string_pretty(&Envelope { version: T::VERSION, data }, layout);
    write_bytes(path, text.map_err(|error| StoreProblem::Unwritable(error.to_string()).at(path))?.as_bytes())
}

/// Like [`write`], for any file.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    writing(path, || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    })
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

/// Makes way for a new file, and keeps the one that could not be read beside it, as `<name>.unreadable-<number>`.
pub fn set_aside(path: &Path) -> Result<(), StoreError> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("unreadable-{number}")));
    writing(path, || fs::rename(path, names.find(|name| !name.exists()).expect("endless")))
}

pub fn delete(path: &Path) -> Result<(), StoreError> {
    writing(path, || fs::remove_file(path))
}

/// Whether a folder could be filled there without touching anything.
pub fn is_vacant(folder: &Path) -> bool {
    // A `..` after a missing folder would lead somewhere else once that had been made.
    let is_missing = |path: &&Path| path.symlink_metadata().is_err();
    let is_new = is_missing(&folder) && folder.ancestors().take_while(is_missing).all(|path| !path.ends_with(".."));
    fs::read_dir(folder).map_or(is_new, |mut entries| entries.next().is_none())
}

/// A name for a file or a folder that stands for some content.
pub fn short_hash(content: &[u8]) -> String {
    Sha256::digest(content)[..10].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Everything in a folder; nothing if the folder cannot be listed.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn writing<T>(path: &Path, work: impl FnOnce() -> io::Result<T>) -> Result<T, StoreError> {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| work());
    written.map_err(|error| StoreProblem::Unwritable(error.to_string()).at(path))
}

/// A claim on a path against other running copies. The system drops it when the process dies.
#[derive(Debug)]
pub struct Lock {
    _file: File,
}

impl Lock {
    pub fn wait(path: &Path) -> Result<Self, StoreError> {
        let file = Self::open(path)?;
        writing(path, || file.lock()).map(|()| Self { _file: file })
    }

    /// `None` if someone else holds it.
    pub fn attempt(path: &Path) -> Result<Option<Self>, StoreError> {
        let file = Self::open(path)?;
        writing(path, || match file.try_lock() {
            Ok(()) => Ok(Some(Self { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        })
    }

    /// The lock is a file of its own, because an atomic write swaps the file that it guards.
    fn open(path: &Path) -> Result<File, StoreError> {
        writing(path, || File::options().create(true).truncate(false).write(true).open(path.with_extension("lock")))
    }
}
