//! A tower that is being made, and every change that can be made to it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::edit_refusal::EditRefusal;
use super::guard::{self, Reordering};
use super::references;
use super::rows::{self, FLOOR, Rows, STAIRS_DOWN, STAIRS_UP, WALL};
use super::symbol_refusal::SymbolRefusal;
use crate::tower::definition::{
    Blueprint, Entry, Figure, Look, MAX_FLOORS, MAX_SIDE, Manifest, Notation, Picture, PictureName, Pos, Symbol,
    Validation, row_text, rows_of,
};

const USUAL_SIDE: usize = 13;
const TREASURE: char = 'y';
/// The letters that new entries get, in order. The font has them all.
pub const SPARE_LETTERS: &str = "ABCDEGHIJKLMNOPQRSTUVWXYZ0123456789!$%&*+=?@^~#<>/|:;_\
    αβγδεζηθλμξπρστφχψωΓΔΘΛΞΠΣΦΨΩбвгджзийклмнптфцчшщъыьэюяБДЖЗИЙЛЦЧШЩЪЫЭЮЯ";

/// Copies share whatever has not changed, so that undo can keep them all.
#[derive(Clone, Debug)]
pub struct Draft {
    manifest: Arc<Manifest>,
    floors: Vec<Arc<Rows>>,
    /// A number for each floor that stays with it when it moves, so that its comments in `tower.ron` can too.
    identities: Vec<usize>,
    pictures: Arc<BTreeMap<PictureName, Picture>>,
    pub(super) par: Option<Arc<str>>,
}

/// Par is the solver's work and not the author's, so a better one is no change.
impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        self.has_manifest_of(other) && self.floors == other.floors && self.pictures == other.pictures
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Paint(Vec<Pos>, Symbol),
    Paste(Pos, Patch),
    PlaceHero(Pos),
    /// Above this one.
    AddFloor(u16),
    RemoveFloor(u16),
    SwapFloors(u16, u16),
    SetFloor(u16, Rows),
    SetManifest(Box<Manifest>),
    /// A symbol that is not a standard one is also taken off the floors.
    RemoveEntry(Symbol),
    SetPicture(Symbol, PictureName, Picture),
    RemovePicture(Symbol),
}

/// Symbols that have been copied, row by row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Patch(Rows);

impl Patch {
    /// Between any two opposite corners.
    pub fn copy(draft: &Draft, one: Pos, other: Pos) -> Self {
        let mut rows = Vec::new();
        for row in one.row.min(other.row)..=one.row.max(other.row) {
            let cols = one.col.min(other.col)..=one.col.max(other.col);
            let symbols: Vec<_> = cols.filter_map(|col| draft.symbol_at(Pos { row, col, ..one })).collect();
            rows.push(symbols);
        }
        while rows.last().is_some_and(Vec::is_empty) {
            rows.pop();
        }
        Self(rows)
    }

    /// Each symbol, with where it goes if the top left one goes to `corner`.
    pub fn cells_at(&self, corner: Pos) -> impl Iterator<Item = (Pos, Symbol)> {
        self.0.iter().zip(corner.row..).flat_map(move |(symbols, row)| {
            symbols.iter().zip(corner.col..).map(move |(&symbol, col)| (Pos { row, col, ..corner }, symbol))
        })
    }
}

impl From<Blueprint> for Draft {
    fn from(Blueprint { manifest, floors, pictures, par }: Blueprint) -> Self {
        let notation = Notation::of(&manifest);
        let editable = |rows: &Vec<String>| {
            if rows.is_empty() {
                return rows::walled(USUAL_SIDE, USUAL_SIDE);
            }
            rows_of(&rows.join("\n"), notation).iter().map(|row| notation.symbols(row).collect()).collect()
        };
        let identities = (0..floors.len()).collect();
        let floors = floors.iter().map(editable).map(Arc::new).collect();
        Self { manifest: manifest.into(), floors, identities, pictures: pictures.into(), par: par.map(Arc::from) }
    }
}

impl Draft {
    /// One walled floor, with the hero at the foot and the treasure at the head.
    pub fn blank() -> Self {
        let mut rows = rows::walled(USUAL_SIDE, USUAL_SIDE);
        rows[2][USUAL_SIDE / 2] = TREASURE.into();
        Self {
            manifest: Arc::default(),
            floors: vec![rows.into()],
            identities: vec![0],
            pictures: Arc::default(),
            par: None,
        }
    }

    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// It is asked in every frame, and a manifest may have thousands of entries.
    pub(super) fn has_manifest_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.manifest, &other.manifest) || self.manifest == other.manifest
    }

    pub fn floor_count(&self) -> usize {
        self.floors.len()
    }

    pub fn picture(&self, name: &PictureName) -> Option<&Picture> {
        self.pictures.get(name)
    }

    pub fn blueprint(&self) -> Blueprint {
        let used: BTreeSet<_> = self.manifest.pictures.values().collect();
        let mut pictures = (*self.pictures).clone();
        pictures.retain(|name, _| used.contains(name));
        Blueprint {
            manifest: (*self.manifest).clone(),
            floors: self
                .floors
                .iter()
                .map(|rows| rows.iter().map(|row| row_text(row.iter().copied())).collect())
                .collect(),
            pictures,
            par: self.par.as_deref().map(str::to_owned),
        }
    }

    pub fn validate(&self) -> Validation {
        Validation::of(self.blueprint()).expect("edits keep within the limits")
    }

    pub fn symbol_at(&self, pos: Pos) -> Option<Symbol> {
        self.floors.get(usize::from(pos.floor))?.get(usize::from(pos.row))?.get(usize::from(pos.col)).copied()
    }

    /// A letter that means nothing yet.
    fn spare_letter(&self) -> Option<Symbol> {
        let is_drawn = |symbol| self.floors.iter().any(|floor| rows::find(floor, symbol).is_some());
        SPARE_LETTERS
            .chars()
            .map(Symbol::Letter)
            .find(|&symbol| !self.manifest.legend.contains_key(&symbol) && !is_drawn(symbol))
    }

    /// The symbol for a new entry: the letter or name that the author has typed, or else a spare letter.
    pub fn new_symbol(&self, typed: Option<&str>) -> Result<Symbol, SymbolRefusal> {
        let Some(typed) = typed else { return self.spare_letter().ok_or(SymbolRefusal::NoSpareLetter) };
        let symbol = typed.parse().ok().filter(|_| typed.chars().all(Symbol::allows)).ok_or(SymbolRefusal::NotAName)?;
        if self.manifest.legend.contains_key(&symbol) || Look::of_symbol(symbol).is_some() {
            return Err(SymbolRefusal::Taken);
        }
        if !Notation::of(&self.manifest).can_write(symbol) {
            return Err(SymbolRefusal::BracketIsLetter);
        }
        Ok(symbol)
    }

    /// The edit that changes the manifest in some way.
    pub fn changing(&self, change: impl FnOnce(&mut Manifest)) -> Edit {
        let mut manifest = Box::new((*self.manifest).clone());
        change(&mut manifest);
        Edit::SetManifest(manifest)
    }

    pub fn defining(&self, symbol: Symbol, entry: Entry) -> Edit {
        self.changing(|manifest| {
            manifest.legend.insert(symbol, entry);
        })
    }

    pub fn resizing(&self, floor: u16, rows: usize, cols: usize) -> Edit {
        let old = &self.floors[usize::from(floor)];
        Edit::SetFloor(floor, rows::resized(old, rows.clamp(1, MAX_SIDE), cols.clamp(1, MAX_SIDE)))
    }

    /// The number that each floor of an earlier draft has here, unless it has gone.
    pub(super) fn numbers_of(&self, earlier: &Self) -> Vec<Option<usize>> {
        let number_of = |identity| self.identities.iter().position(|own| own == identity).map(|index| index + 1);
        earlier.identities.iter().map(number_of).collect()
    }

    /// Whether an edit leaves the tower's events pointing at what they did.
    pub fn check(&self, edit: &Edit) -> Result<(), EditRefusal> {
        let number = |floor: u16| usize::from(floor) + 1;
        let reordering = |change| guard::check_reordering(&self.manifest, self.floors.len(), change);
        match *edit {
            Edit::AddFloor(below) => reordering(Reordering::AddAbove(number(below))),
            Edit::RemoveFloor(floor) => reordering(Reordering::Remove(number(floor))),
            Edit::SwapFloors(one, other) => reordering(Reordering::Swap(number(one), number(other))),
            Edit::SetFloor(floor, ref new) => {
                let old = &self.floors[usize::from(floor)];
                let has = |rows: &Rows, row, col| row < rows.len() && col < rows::width(rows);
                guard::check_resizing(&self.manifest, number(floor), |row, col| {
                    has(old, row, col) && !has(new, row, col)
                })
            }
            Edit::RemoveEntry(symbol) if Look::of_symbol(symbol).is_none() => {
                guard::check_removal(&self.manifest, symbol)
            }
            Edit::RemoveEntry(_) | Edit::Paint(..) | Edit::Paste(..) | Edit::PlaceHero(_) => Ok(()),
            Edit::SetManifest(_) | Edit::SetPicture(..) | Edit::RemovePicture(_) => Ok(()),
        }
    }

    /// An edit that would go past a limit, or that [`Self::check`] refuses, changes nothing.
    pub fn apply(&mut self, edit: Edit) {
        if self.check(&edit).is_err() {
            return;
        }
        match edit {
            Edit::Paint(cells, symbol) => {
                for pos in cells {
                    self.put(pos, symbol);
                }
            }
            Edit::Paste(corner, patch) => {
                for (pos, symbol) in patch.cells_at(corner) {
                    self.put(pos, symbol);
                }
            }
            Edit::PlaceHero(pos) => Arc::make_mut(&mut self.manifest).hero.move_to(pos),
            Edit::AddFloor(below) => self.add_floor(below.into()),
            Edit::RemoveFloor(floor) => self.remove_floor(floor.into()),
            Edit::SwapFloors(one, other) => self.swap_floors(one.into(), other.into()),
            Edit::SetFloor(floor, rows) => self.floors[usize::from(floor)] = rows.into(),
            Edit::SetManifest(manifest) => self.manifest = manifest.into(),
            Edit::RemoveEntry(symbol) => self.remove_entry(symbol),
            Edit::SetPicture(symbol, name, picture) => {
                Arc::make_mut(&mut self.manifest).pictures.insert(symbol, name.clone());
                Arc::make_mut(&mut self.pictures).insert(name, picture);
            }
            Edit::RemovePicture(symbol) => {
                Arc::make_mut(&mut self.manifest).pictures.remove(&symbol);
            }
        }
    }

    /// A floor has one of each stairs, so drawing them moves them.
    fn put(&mut self, pos: Pos, symbol: Symbol) {
        let floor = &mut self.floors[usize::from(pos.floor)];
        let row = usize::from(pos.row);
        let col = usize::from(pos.col);
        let width = rows::width(floor);
        if row >= floor.len() || col >= width || !Notation::of(&self.manifest).can_write(symbol) {
            return;
        }
        let floor = Arc::make_mut(floor);
        for symbols in floor.iter_mut() {
            symbols.resize(width, WALL.into());
        }
        if symbol == STAIRS_UP || symbol == STAIRS_DOWN {
            rows::replace(floor, symbol, FLOOR.into());
        }
        floor[row][col] = symbol;
    }

    /// It gets whichever stairs its neighbours are waiting for.
    fn add_floor(&mut self, below: usize) {
        if self.floors.len() >= MAX_FLOORS {
            return;
        }
        let height = self.floors[below].len();
        let width = rows::width(&self.floors[below]);
        let mut added = rows::walled(height, width);
        let down = rows::find(&self.floors[below], STAIRS_UP.into());
        if let Some(above) = self.floors.get(below + 1)
            && let Some((row, col)) = rows::find(above, STAIRS_DOWN.into())
        {
            let mut row = row.min(height - 1);
            let mut col = col.min(width - 1);
            if down == Some((row, col)) {
                row = height - 1 - row;
                col = width - 1 - col;
            }
            added[row][col] = STAIRS_UP.into();
        }
        if let Some((row, col)) = down {
            added[row][col] = STAIRS_DOWN.into();
        }
        self.floors.insert(below + 1, added.into());
        let identity = self.identities.iter().max().map_or(0, |highest| highest + 1);
        self.identities.insert(below + 1, identity);
        self.renumber(Reordering::AddAbove(below + 1));
    }

    fn remove_floor(&mut self, removed: usize) {
        if self.floors.len() <= 1 {
            return;
        }
        self.floors.remove(removed);
        self.identities.remove(removed);
        self.renumber(Reordering::Remove(removed + 1));
    }

    fn swap_floors(&mut self, one: usize, other: usize) {
        if one.max(other) >= self.floors.len() {
            return;
        }
        self.floors.swap(one, other);
        self.identities.swap(one, other);
        self.renumber(Reordering::Swap(one + 1, other + 1));
    }

    /// Each floor's entry, the cells that name it and the hero follow their floors.
    fn renumber(&mut self, change: Reordering) {
        let new_number = |number: usize| change.new_number(number).filter(|&number| number > 0);
        let manifest = Arc::make_mut(&mut self.manifest);
        references::renumber_cells(manifest, |number| new_number(number).filter(|_| number <= MAX_FLOORS));
        for (number, entry) in std::mem::take(&mut manifest.floors) {
            if let Some(number) = new_number(number) {
                manifest.floors.insert(number, entry);
            }
        }
        let hero_floor = manifest.hero.floor.0 as usize;
        let hero_floor = new_number(hero_floor).unwrap_or(hero_floor).min(self.floors.len());
        manifest.hero.floor = Figure(hero_floor as u64);
    }

    fn remove_entry(&mut self, symbol: Symbol) {
        let manifest = Arc::make_mut(&mut self.manifest);
        manifest.legend.remove(&symbol);
        manifest.pictures.remove(&symbol);
        if Look::of_symbol(symbol).is_some() {
            return;
        }
        for floor in &mut self.floors {
            // The other floors stay shared with earlier drafts.
            if rows::find(floor, symbol).is_some() {
                rows::replace(Arc::make_mut(floor), symbol, FLOOR.into());
            }
        }
    }
}
