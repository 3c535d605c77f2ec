//! A draft with its folder and its history of edits.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{Draft, Edit, manifest_text, writer};
use crate::platform::storage::{self, StoreError};
use crate::tower::definition::folder::{self, JOURNAL};
use crate::tower::definition::{Builtin, Bundle, Fault, MAX_FILE_BYTES, PictureName};
use crate::tower::history::route;
use crate::tower::rules::Action;

/// The size and time of each of a tower's files.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stamp(Vec<(PathBuf, u64, Option<SystemTime>)>);

impl Stamp {
    pub fn of(root: &Path) -> Self {
        let is_picture = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            PictureName::try_from(name.into_owned()).is_ok()
        };
        let pictures = storage::entries(&folder::sprites_folder(root)).filter(is_picture);
        let mut paths: Vec<_> = folder::text_files(root).chain(pictures).collect();
        paths.sort();
        Self(
            paths
                .into_iter()
                .filter_map(|path| path.metadata().ok().map(|file| (path, file.len(), file.modified().ok())))
                .collect(),
        )
    }
}

#[derive(Clone, Debug)]
pub struct Document {
    folder: PathBuf,
    draft: Draft,
    past: Vec<Draft>,
    future: Vec<Draft>,
    /// The draft as it was last read or written, or else as it began.
    base: Draft,
    /// The text from which the manifest came.
    manifest_text: Option<String>,
    /// Whether the folder holds `base`.
    is_filed: bool,
    /// A floor's file is empty, and a bare room stands in for it until the next save.
    has_empty_floor: bool,
    stamp: Stamp,
    /// A hash of the files that the draft grew from; `None` if there were none.
    pub(super) basis: Option<String>,
}

fn basis(bundle: &Bundle) -> Option<String> {
    Some(storage::short_hash(ron::to_string(bundle).expect("plain data").as_bytes()))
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
        let stamp = Stamp::of(&folder);
        let bundle = Bundle::read(&folder)?;
        Ok(Self { is_filed: true, stamp, basis: basis(&bundle), ..Self::unfiled(folder, bundle) })
    }

    pub fn copy_of(builtin: Builtin, home: &Path) -> Self {
        Self::unfiled(Self::unused_folder(home, &format!("{}-copy", <&str>::from(builtin))), builtin.bundle())
    }

    fn blank(folder: PathBuf) -> Self {
        Self::unfiled(folder, Bundle { blueprint: Draft::blank().blueprint(), manifest_text: None })
    }

    /// A tower that has yet to be written to its folder.
    pub fn unfiled(folder: PathBuf, Bundle { blueprint, manifest_text }: Bundle) -> Self {
        let has_empty_floor = blueprint.floors.iter().any(Vec::is_empty);
        let (draft, stamp) = (Draft::from(blueprint), Stamp::default());
        Self {
            folder: storage::real_path(&folder),
            has_empty_floor,
            base: draft.clone(),
            draft,
            past: Vec::new(),
            future: Vec::new(),
            manifest_text,
            is_filed: false,
            stamp,
            basis: None,
        }
    }

    /// Where the player's own towers are kept, unless he says otherwise.
    pub fn shelf(home: &Path) -> PathBuf {
        storage::real_path(&home.join("towers"))
    }

    /// A folder on the shelf that neither a tower nor a draft has taken.
    pub fn unused_folder(home: &Path, name: &str) -> PathBuf {
        let numbered = (2..).map(|number| format!("{name}-{number}"));
        let mut folders = [name.to_owned()].into_iter().chain(numbered).map(|name| Self::shelf(home).join(name));
        folders.find(|folder| !folder.exists() && !super::unsaved::is_taken(home, folder)).expect("endless")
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
        let was_interrupted = self.stamp.0.iter().any(|(path, ..)| path.ends_with(JOURNAL));
        self.is_filed && !self.is_changed() && !self.has_empty_floor && !was_interrupted
    }

    /// `joins_last` makes it one step of undo with the edit before, as typing in a form should be.
    /// Gives whether anything changed.
    pub fn edit(&mut self, edit: Edit, joins_last: bool) -> bool {
        let mut next = self.draft.clone();
        next.apply(edit);
        self.replace(next, joins_last)
    }

    fn replace(&mut self, next: Draft, joins_last: bool) -> bool {
        let is_new = next != self.draft;
        if is_new {
            let before = std::mem::replace(&mut self.draft, next);
            self.past.extend((!joins_last).then_some(before));
            self.future.clear();
        }
        is_new
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.future.extend(self.past.pop().map(|earlier| std::mem::replace(&mut self.draft, earlier)));
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|later| std::mem::replace(&mut self.draft, later)));
    }

    /// The edit that gives a letter a picture from anywhere, under a name that no other picture of the tower has.
    pub fn importing(&self, letter: char, file: &Path) -> Result<Edit, Fault> {
        let picture = folder::read_picture(file)?;
        let stem =
            file.file_stem().unwrap_or_default().to_string_lossy().replace(|letter| !PictureName::allows(letter), "-");
        let kind = if picture.bytes().starts_with(b"\x89PNG") { "png" } else { "svg" };
        let names = [format!("{stem}.{kind}")].into_iter().chain((2..).map(|number| format!("{stem}-{number}.{kind}")));
        let is_free = |name: &PictureName| {
            let path = folder::picture_path(&self.folder, name);
            self.draft.picture(name).is_none_or(|held| *held == picture)
                && (!path.exists() || folder::read_picture(&path).as_ref() == Ok(&picture))
        };
        let name = names.filter_map(|name| PictureName::try_from(name).ok()).find(is_free).expect("endless");
        Ok(Edit::SetPicture(letter, name, picture))
    }

    /// Takes a winning route for the present draft as its par, unless `par.txt` could not hold it.
    pub fn set_par(&mut self, route: &[Action]) {
        let text = route::to_lines(route);
        // Line ends may take two bytes each.
        if (text.len() + text.lines().count()) as u64 <= MAX_FILE_BYTES {
            self.draft.par = Some(text.into());
        }
    }

    /// A course's folder gets a `tower.ron` only once it needs one.
    pub fn bundle(&self) -> Bundle {
        let (manifest, earlier) = (self.draft.manifest(), self.manifest_text.as_deref());
        let needs_text = earlier.is_some() || !self.is_filed || manifest != self.base.manifest();
        Bundle {
            blueprint: self.draft.blueprint(),
            manifest_text: needs_text.then(|| manifest_text(manifest, earlier)),
        }
    }

    pub fn save(&mut self) -> Result<(), StoreError> {
        let bundle = self.bundle();
        let written = writer::write(&self.folder, &bundle);
        self.stamp = Stamp::of(&self.folder);
        written?;
        self.basis = Bundle::read(&self.folder).ok().as_ref().and_then(basis);
        (self.base, self.manifest_text, self.is_filed) = (self.draft.clone(), bundle.manifest_text, true);
        self.has_empty_floor = false;
        Ok(())
    }

    /// Whether something else has changed the files since they were last read or written.
    pub fn is_stale(&self, now: &Stamp) -> bool {
        *now != self.stamp
    }

    /// Takes up the files as they are now. Unless the draft is kept, they replace it, which can be undone.
    pub fn reload(&mut self, keeps_draft: bool) -> Result<(), Fault> {
        let stamp = Stamp::of(&self.folder);
        let bundle = match Bundle::read(&self.folder) {
            Ok(bundle) => bundle,
            // Files that cannot be read stay in the way of saving until the author says to keep the draft.
            Err(fault) if !keeps_draft => return Err(fault),
            Err(_) => {
                (self.stamp, self.is_filed) = (stamp, false);
                return Ok(());
            }
        };
        (self.stamp, self.basis) = (stamp, basis(&bundle));
        self.has_empty_floor = bundle.blueprint.floors.iter().any(Vec::is_empty);
        (self.base, self.manifest_text, self.is_filed) = (bundle.blueprint.into(), bundle.manifest_text, true);
        if !keeps_draft {
            self.replace(self.base.clone(), false);
            self.draft.par.clone_from(&self.base.par);
        }
        Ok(())
    }

    /// Takes up work that was never saved. It can be undone. Files that have changed since then count as stale.
    pub(super) fn recover(&mut self, Bundle { blueprint, manifest_text }: Bundle, basis: Option<String>) {
        if self.is_filed && self.basis != basis && Draft::from(blueprint.clone()) != self.base {
            (self.stamp, self.basis) = (Stamp::default(), basis);
        }
        self.manifest_text = self.manifest_text.take().or(manifest_text);
        self.replace(blueprint.into(), false);
    }
}
