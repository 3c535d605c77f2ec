//! A large field of a stored file, serialised once for many writes.

use std::path::Path;

use serde::Serialize;

use super::{Envelope, StoreError, StoreProblem, Stored, pretty, serialise, write_bytes};

/// What begins the line of a field of a file's data. Strings have their line breaks escaped, so nothing else has it.
const LINE_START: &str = "\n    ";

#[derive(Debug)]
pub struct FieldText {
    name: &'static str,
    value: String,
}

impl FieldText {
    pub fn new(name: &'static str, value: &impl Serialize) -> Result<Self, StoreProblem> {
        #[derive(Serialize)]
        struct Data<T> {
            field: T,
        }
        // As deep as it will stand, so that it has that indent and meets the same limit on nesting.
        let text = pretty(&Envelope { version: 0, data: Data { field: value } })?;
        let (_, rest) = text.split_once("field: ").expect("the only field");
        let (value, _) = rest.rsplit_once(",\n  ),").expect("the end of the data");
        Ok(Self { name, value: value.to_owned() })
    }

    /// Like [`super::write`], for data that has `()` in place of this field.
    pub fn write_within<T: Stored>(&self, path: &Path, data: &T) -> Result<(), StoreError> {
        let text = serialise(data).map_err(|problem| problem.at(path))?;
        let key = format!("{LINE_START}{}: ", self.name);
        let (before, after) = text.split_once(&format!("{key}()")).expect("a field of that name");
        write_bytes(path, [before, &key, &self.value, after].concat().as_bytes())
    }
}
