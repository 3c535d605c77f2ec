//! A project's folder, or the game's folder above it. No name or link leads out of either.

use std::io::Read;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::events;
use crate::platform::storage;
use crate::text;
use crate::tower::definition::{Fault, Place, Problem};

const MAX_BYTES: u64 = 64 << 20;
const GZIP_SIGNATURE: [u8; 2] = [0x1f, 0x8b];
/// A published game may have these in place of the separate files.
pub const DATA_BUNDLE: &str = "project.min.js";
pub const FLOOR_BUNDLE: &str = "floors.min.js";

/// Whether it is a `project` folder, or the one above it.
pub fn is_project(path: &Path) -> bool {
    Folder::find(path).is_ok()
}

pub struct Folder {
    root: PathBuf,
}

/// The text of a `.js` file.
pub struct ScriptFile {
    pub path: PathBuf,
    pub text: String,
}

/// What a data file holds.
pub struct Data {
    pub value: Value,
    pub has_added_code: bool,
}

/// The fixes file that a project has beside its `data.js`, if any.
pub fn own_fixes(project: &Path) -> Result<Option<PathBuf>, Fault> {
    let folder = Folder::find(project)?;
    let path = folder.path(&["fixes.ron"]);
    if storage::leads_out(&folder.root, &path) {
        return Err(Problem::LinkOut.at(Place::file(path.display())));
    }
    Ok(Some(path).filter(|path| storage::exists(path)))
}

impl Folder {
    pub fn find(named: &Path) -> Result<Self, Fault> {
        let has_data = |root: &Path| ["data.js", DATA_BUNDLE].iter().any(|name| storage::is_file(&root.join(name)));
        if has_data(named) {
            return Ok(Self { root: named.to_owned() });
        }
        let root = storage::entry_named(named, "project");
        if !has_data(&root) {
            return Err(Problem::NotAProject.at(Place::file(named.display())));
        }
        if storage::leads_out(named, &root) {
            return Err(Problem::LinkOut.at(Place::file(root.display())));
        }
        Ok(Self { root })
    }

    /// The folder above, if the project is part of a whole game.
    pub fn game(&self) -> Option<Self> {
        let root = storage::real_path(&self.root);
        let game = root.parent()?;
        let is_whole = root.file_name()?.eq_ignore_ascii_case("project") && storage::is_file(&game.join("main.js"));
        if is_whole { Some(Self { root: game.to_owned() }) } else { None }
    }

    /// The names must be [plain](is_plain_name). Their letter case does not matter, as on the author's Windows.
    pub fn path(&self, names: &[&str]) -> PathBuf {
        let mut path = self.root.clone();
        for name in names {
            let exact = path.join(name);
            path = if storage::exists(&exact) { exact } else { storage::entry_named(&path, name) };
        }
        path
    }

    pub fn has(&self, names: &[&str]) -> bool {
        storage::exists(&self.path(names))
    }

    pub fn place(&self, names: &[&str]) -> Place {
        Place::file(self.path(names).display())
    }

    /// `None` if there is no such file.
    pub fn bytes(&self, path: &Path) -> Result<Option<Vec<u8>>, Fault> {
        if !storage::exists(path) {
            return Ok(None);
        }
        if storage::leads_out(&self.root, path) {
            return Err(Problem::LinkOut.at(Place::file(path.display())));
        }
        let bytes = storage::read_bytes(path, MAX_BYTES)?;
        // A copy of a web site can have its files as the server sent them.
        if bytes.starts_with(&GZIP_SIGNATURE) {
            return unzipped(&bytes).map(Some).map_err(|problem| problem.at(Place::file(path.display())));
        }
        Ok(Some(bytes))
    }

    pub fn script(&self, names: &[&str]) -> Result<Option<ScriptFile>, Fault> {
        let path = self.path(names);
        let Some(bytes) = self.bytes(&path)? else { return Ok(None) };
        // A browser, too, reads on past a comment in another encoding.
        Ok(Some(ScriptFile { path, text: text::decode_lossy(&bytes) }))
    }
}

fn unzipped(bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    let mut plain = Vec::new();
    let mut reader = flate2::read::GzDecoder::new(bytes).take(MAX_BYTES + 1);
    reader.read_to_end(&mut plain).map_err(|error| Problem::Unreadable(error.to_string()))?;
    if plain.len() as u64 > MAX_BYTES { Err(Problem::FileTooLarge(MAX_BYTES)) } else { Ok(plain) }
}

/// Whether it can only name something directly inside a folder.
pub fn is_plain_name(name: &str) -> bool {
    let is_separator = |letter: char| matches!(letter, '/' | '\\' | ':') || letter.is_control();
    !name.is_empty() && !name.starts_with('.') && !name.contains(is_separator)
}

impl ScriptFile {
    /// The one object that the file assigns.
    pub fn data(&self) -> Result<Data, Fault> {
        if let Some(value) = self.as_json() {
            return Ok(Data { value, has_added_code: false });
        }
        let value = events::read_data(&self.text).map_err(|error| self.fault(error))?;
        if !value.is_object() {
            return Err(Problem::NoProjectData.at(Place::file(self.path.display())));
        }
        Ok(Data { value, has_added_code: events::has_added_code(&self.text) })
    }

    /// The editor writes plain JSON, which is read many times as fast.
    fn as_json(&self) -> Option<Value> {
        let (head, rest) = self.text.split_once('=')?;
        let has_comment = head.contains('/');
        let value = serde_json::from_str(rest.trim_end().trim_end_matches(';')).ok();
        value.filter(|value: &Value| value.is_object() && !has_comment)
    }

    pub fn fault(&self, error: events::JsError) -> Fault {
        let offset = self.text.floor_char_boundary(error.offset);
        let place = Place::at_offset(&self.path.display().to_string(), &self.text, offset);
        Problem::BadProjectFile(error.message).at(place).quoting(&self.text)
    }
}
