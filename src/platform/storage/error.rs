//! What can go wrong with a stored file.

use std::path::{Path, PathBuf};

use crate::syntax::SyntaxError;
use crate::text::{Describe, Language};
use crate::tr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoreError {
    pub path: PathBuf,
    pub problem: StoreProblem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreProblem {
    Unreadable(String),
    Unwritable(String),
    NotAFile,
    NotUnicode,
    Malformed(Box<SyntaxError>),
    Damaged(String),
    /// Than this many bytes.
    TooLarge(u64),
    Newer(u32),
    /// Another running copy is writing to it.
    InUse,
    Link,
    Occupied,
}

impl StoreProblem {
    pub fn at(self, path: &Path) -> StoreError {
        StoreError { path: path.to_owned(), problem: self }
    }
}

pub(super) fn unreadable(path: &Path, error: &std::io::Error) -> StoreError {
    StoreProblem::Unreadable(error.to_string()).at(path)
}

impl StoreError {
    /// Whether no version of the program could read the file.
    pub fn is_damage(&self) -> bool {
        matches!(self.problem, StoreProblem::NotUnicode | StoreProblem::Malformed(_) | StoreProblem::Damaged(_))
    }
}

impl Describe for StoreError {
    fn describe(&self, language: Language) -> String {
        let path = &self.path;
        match &self.problem {
            StoreProblem::Unreadable(cause) => tr!(language, "store-unreadable", path = path, cause = cause),
            StoreProblem::Unwritable(cause) => tr!(language, "store-unwritable", path = path, cause = cause),
            StoreProblem::NotAFile => {
                tr!(language, "store-unreadable", path = path, cause = tr!(language, "not-a-file"))
            }
            StoreProblem::NotUnicode => {
                tr!(language, "store-unreadable", path = path, cause = tr!(language, "fault-not-unicode"))
            }
            StoreProblem::Malformed(error) => {
                let cause = error.describe_with_place(language);
                error.excerpt.below(tr!(language, "store-damaged", path = path, cause = cause))
            }
            StoreProblem::Damaged(cause) => tr!(language, "store-damaged", path = path, cause = cause),
            StoreProblem::Newer(version) => tr!(language, "store-newer", path = path, version = u64::from(*version)),
            StoreProblem::TooLarge(bytes) => tr!(language, "store-too-large", path = path, kilobytes = (bytes / 1024)),
            StoreProblem::Link => tr!(language, "store-link", path = path),
            StoreProblem::Occupied => tr!(language, "store-occupied", path = path),
            StoreProblem::InUse => tr!(language, "store-in-use", path = path),
        }
    }
}
