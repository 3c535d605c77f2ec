//! The one reader through which every file and stream comes in. It never waits on a device or fills the memory.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::atomic::retry_while_held;
use super::error::{StoreError, StoreProblem, unreadable};
use crate::text;

/// The whole of a plain file.
pub fn read_bytes(path: &Path, max_bytes: u64) -> Result<Vec<u8>, StoreError> {
    // Opening a pipe or a device could wait for ever.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(StoreProblem::NotAFile.at(path));
    }
    let file = retry_while_held(|| File::open(path)).map_err(|error| unreadable(path, &error))?;
    read_stream(file, path, max_bytes)
}

/// Like [`read_bytes`], for a path on the command line, which may be a pipe. `-` is standard input.
pub fn read_argument(path: &Path, max_bytes: u64) -> Result<Vec<u8>, StoreError> {
    if path == Path::new("-") {
        return read_stream(io::stdin(), path, max_bytes);
    }
    read_stream(File::open(path).map_err(|error| unreadable(path, &error))?, path, max_bytes)
}

/// A plain file that must be Unicode text throughout.
pub fn read_text(path: &Path, max_bytes: u64) -> Result<String, StoreError> {
    text::decode(&read_bytes(path, max_bytes)?).map_err(|_| StoreProblem::NotUnicode.at(path))
}

fn read_stream(stream: impl Read, name: &Path, max_bytes: u64) -> Result<Vec<u8>, StoreError> {
    let mut bytes = Vec::new();
    stream.take(max_bytes + 1).read_to_end(&mut bytes).map_err(|error| unreadable(name, &error))?;
    if bytes.len() as u64 > max_bytes {
        return Err(StoreProblem::TooLarge(max_bytes).at(name));
    }
    Ok(bytes)
}
