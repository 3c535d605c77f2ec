//! A draft with its folder and its history of edits.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::edit::{Draft, Edit};
use super::file_stats::FileStats;
use super::manifest_text::{manifest_text, with_floors_renumbered};
use super::{recovery, writer};
use crate::platform::storage::{self, StoreError};
use crate::tower::definition::{Builtin, Fault, MAX_FILE_BYTES, Picture, PictureName, Symbol, TowerFiles, folder};
use crate::tower::history::route;
use crate::tower::rules::Action;

#[derive(Clone, Debug)]
pub struct Document {
    folder: PathBuf,
    draft: Draft,
    past: Vec<Draft>,
    future: Vec<Draft>,
    /// The draft as it was last read or written, or else as it began.
    base: Draft,
    /// The text from which the manifest came.
    manifest_text: Option<Arc<str>>,
    /// Whether the folder holds `base`.
    is_on_disk: bool,
    /// A floor's file is empty, and a bare room stands in for it until the next save.
    has_empty_floor: bool,
    stats: FileStats,
    /// A hash of the files that the draft grew from; `None` if there were none.
    pub(super) files_hash: Option<String>,
}

/// What a document's files are made from. It is quick to take, while making the files of a large tower is not.
pub(super) struct Contents {
    draft: Draft,
    earlier_text: Option<Arc<str>>,
    /// What each floor of that text is numbered now.
    floor_numbers: Vec<Option<usize>>,
    needs_text: bool,
}

impl Contents {
    pub fn files(&self) -> TowerFiles {
        let earlier = self.earlier_text.as_ref().map(|text| with_floors_renumbered(text, &self.floor_numbers));
        let text = self.needs_text.then(|| manifest_text(self.draft.manifest(), earlier.as_deref()));
        TowerFiles { blueprint: self.draft.blueprint(), manifest_text: text }
    }
}

fn files_hash(files: &TowerFiles) -> String {
    let options = ron::Options::default().without_recursion_limit();
    storage::short_hash(options.to_string(files).expect("plain data").as_bytes())
}

impl Document {
    /// A tower's folder; a new tower where there is nothing yet; or a copy of a built-in one, to be kept in `home`.
    pub fn open(name_or_folder: &Path, home: &Path) -> Result<Self, Fault> {
        if let Some(builtin) = Builtin::named(name_or_folder) {
            return Ok(Self::copy_of(builtin, home));
        }
        if storage::is_vacant(name_or_folder) {
            return Ok(Self::blank(name_or_folder.to_owned()));
        }
        let folder = storage::real_path(&folder::root(&storage::real_path(name_or_folder))?);
        let stats = FileStats::of(&folder);
        let files = TowerFiles::read(&folder)?;
        Ok(Self { is_on_disk: true, stats, files_hash: Some(files_hash(&files)), ..Self::unwritten(folder, files) })
    }

    pub fn copy_of(builtin: Builtin, home: &Path) -> Self {
        Self::unwritten(Self::unused_folder(home, &format!("{}-copy", <&str>::from(builtin))), builtin.files())
    }

    fn blank(folder: PathBuf) -> Self {
        Self::unwritten(folder, TowerFiles { blueprint: Draft::blank().blueprint(), manifest_text: None })
    }

    /// A tower that has yet to be written to its folder.
    pub fn unwritten(folder: PathBuf, TowerFiles { blueprint, manifest_text }: TowerFiles) -> Self {
        let has_empty_floor = blueprint.floors.iter().any(Vec::is_empty);
        let draft = Draft::from(blueprint);
        Self {
            folder: storage::real_path(&folder),
            has_empty_floor,
            base: draft.clone(),
            draft,
            past: Vec::new(),
            future: Vec::new(),
            manifest_text: manifest_text.map(Arc::from),
            is_on_disk: false,
            stats: FileStats::default(),
            files_hash: None,
        }
    }

    /// Where the player's own towers are kept, unless he says otherwise.
    pub fn towers_folder(home: &Path) -> PathBuf {
        storage::real_path(&home.join("towers"))
    }

    /// A folder among them that neither a tower nor a draft has taken.
    pub fn unused_folder(home: &Path, name: &str) -> PathBuf {
        let towers = Self::towers_folder(home);
        let mut folder = towers.join(name);
        let mut number = 1;
        while storage::exists(&folder) || recovery::is_taken(home, &folder) {
            number += 1;
            folder = towers.join(format!("{name}-{number}"));
        }
        folder
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Whether there is work that leaving would lose.
    pub fn is_changed(&self) -> bool {
        self.draft != self.base
    }

    pub fn is_saved(&self) -> bool {
        self.is_on_disk && !self.is_changed() && !self.has_empty_floor && !self.stats.has_journal()
    }

    /// `joins_last` makes it one step of undo with the edit before, as typing in a form should be.
    /// Gives whether anything changed.
    pub fn edit(&mut self, edit: Edit, joins_last: bool) -> bool {
        let mut next = self.draft.clone();
        next.apply(edit);
        self.replace(next, joins_last)
    }

    fn replace(&mut self, next: Draft, joins_last: bool) -> bool {
        if next == self.draft {
            return false;
        }
        let before = std::mem::replace(&mut self.draft, next);
        if !joins_last {
            self.past.push(before);
        }
        self.future.clear();
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.draft, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.draft, later));
        }
    }

    /// The edit that gives a kind a picture from anywhere, under a name that no other picture of the tower has.
    pub fn importing(&self, symbol: Symbol, file: &Path) -> Result<Edit, Fault> {
        let picture = folder::read_picture(file)?;
        let stem =
            file.file_stem().unwrap_or_default().to_string_lossy().replace(|letter| !PictureName::allows(letter), "-");
        let kind = if picture.bytes().starts_with(b"\x89PNG") { "png" } else { "svg" };
        let names = [format!("{stem}.{kind}")].into_iter().chain((2..).map(|number| format!("{stem}-{number}.{kind}")));
        let mut names = names.filter_map(|name| PictureName::try_from(name).ok());
        let name = names.find(|name| self.can_name(&picture, name)).expect("endless");
        Ok(Edit::SetPicture(symbol, name, picture))
    }

    /// Whether no other picture has this name, in the draft or in its folder.
    fn can_name(&self, picture: &Picture, name: &PictureName) -> bool {
        if self.draft.picture(name).is_some_and(|held| held != picture) {
            return false;
        }
        let path = folder::picture_path(&self.folder, name);
        !storage::exists(&path) || folder::read_picture(&path).as_ref() == Ok(picture)
    }

    /// Takes a winning route for the present draft as its par, unless `par.txt` could not hold it.
    pub fn set_par(&mut self, route: &[Action]) {
        let text = route::to_lines(route);
        // Line ends may take two bytes each.
        if (text.len() + text.lines().count()) as u64 <= MAX_FILE_BYTES {
            self.draft.par = Some(text.into());
        }
    }

    pub fn files(&self) -> TowerFiles {
        self.contents().files()
    }

    pub(super) fn contents(&self) -> Contents {
        let earlier_text = self.manifest_text.clone();
        // A course's folder gets a `tower.ron` only once it needs one.
        let needs_text = earlier_text.is_some() || !self.is_on_disk || !self.draft.has_manifest_of(&self.base);
        Contents {
            draft: self.draft.clone(),
            earlier_text,
            floor_numbers: self.draft.numbers_of(&self.base),
            needs_text,
        }
    }

    pub fn save(&mut self) -> Result<(), StoreError> {
        let files = self.files();
        let written = writer::write(&self.folder, &files);
        self.stats = FileStats::of(&self.folder);
        written?;
        self.files_hash = TowerFiles::read(&self.folder).ok().as_ref().map(files_hash);
        self.base = self.draft.clone();
        self.manifest_text = files.manifest_text.map(Arc::from);
        self.is_on_disk = true;
        self.has_empty_floor = false;
        Ok(())
    }

    /// Whether something else has changed the files since they were last read or written.
    pub fn is_stale(&self, now: &FileStats) -> bool {
        *now != self.stats
    }

    /// Takes up the files as they are now. Unless the draft is kept, they replace it, which can be undone.
    pub fn reload(&mut self, keeps_draft: bool) -> Result<(), Fault> {
        let stats = FileStats::of(&self.folder);
        let files = match TowerFiles::read(&self.folder) {
            Ok(files) => files,
            // Files that cannot be read stay in the way of saving until the author says to keep the draft.
            Err(fault) if !keeps_draft => return Err(fault),
            Err(_) => {
                self.stats = stats;
                self.is_on_disk = false;
                return Ok(());
            }
        };
        self.stats = stats;
        self.files_hash = Some(files_hash(&files));
        self.has_empty_floor = files.blueprint.floors.iter().any(Vec::is_empty);
        self.base = files.blueprint.into();
        self.manifest_text = files.manifest_text.map(Arc::from);
        self.is_on_disk = true;
        if !keeps_draft {
            self.replace(self.base.clone(), false);
            self.draft.par.clone_from(&self.base.par);
        }
        Ok(())
    }

    /// Takes up work that was never saved. It can be undone. Files that have changed since then count as stale.
    pub(super) fn recover(&mut self, TowerFiles { blueprint, manifest_text }: TowerFiles, files_hash: Option<String>) {
        if self.is_on_disk && self.files_hash != files_hash && Draft::from(blueprint.clone()) != self.base {
            self.stats = FileStats::default();
            self.files_hash = files_hash;
        }
        self.manifest_text = self.manifest_text.take().or(manifest_text.map(Arc::from));
        self.replace(blueprint.into(), false);
    }
}
