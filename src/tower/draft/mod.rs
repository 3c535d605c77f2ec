//! A tower that is being made, and every change that can be made to it.

mod document;
mod report;
mod ron_syntax;
mod ron_text;
pub mod shapes;
pub mod unsaved;
mod writer;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use document::{Document, Stamp};
pub use report::{Finding, Report};
pub use ron_text::manifest_text;
use shapes::Patch;
pub use writer::write;

use super::definition::{
    Blueprint, Entry, Figure, Look, MAX_FLOORS, MAX_SIDE, Manifest, Picture, PictureName, Pos, Sketch, rows_of,
};

pub const FLOOR: char = 'a';
pub const WALL: char = 'b';
const USUAL_SIDE: usize = 13;
const STAIRS: [char; 2] = ['i', 'j'];
/// The letters that new entries get, in order. The font has them all.
pub const SPARE_LETTERS: &str = "ABCDEGHIJKLMNOPQRSTUVWXYZ0123456789!$%&*+=?@^~#<>/|:;_\
    αβγδεζηθλμξπρστφχψωΓΔΘΛΞΠΣΦΨΩбвгджзийклмнптфцчшщъыьэюяБДЖЗИЙЛЦЧШЩЪЫЭЮЯ";

type Rows = Vec<Vec<char>>;

/// Copies share whatever has not changed, so that undo can keep them all.
#[derive(Clone, Debug)]
pub struct Draft {
    manifest: Arc<Manifest>,
    floors: Vec<Arc<Rows>>,
    pictures: BTreeMap<PictureName, Picture>,
    par: Option<Arc<str>>,
}

/// Par is the solver's work and not the author's, so a better one is no change.
impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        self.manifest == other.manifest && self.floors == other.floors && self.pictures == other.pictures
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Paint(Vec<Pos>, char),
    Paste(Pos, Patch),
    PlaceHero(Pos),
    /// Above this one.
    AddFloor(u8),
    RemoveFloor(u8),
    SwapFloors(u8, u8),
    SetFloor(u8, Rows),
    SetManifest(Box<Manifest>),
    /// A letter that is not a standard one is also taken off the floors.
    RemoveEntry(char),
    SetPicture(char, PictureName, Picture),
}

impl From<Blueprint> for Draft {
    fn from(Blueprint { manifest, floors, pictures, par }: Blueprint) -> Self {
        let editable = |rows: &Vec<String>| {
            if rows.is_empty() {
                return walled(USUAL_SIDE, USUAL_SIDE);
            }
            rows_of(&rows.join("\n")).iter().map(|row| row.chars().collect()).collect()
        };
        let floors = floors.iter().map(editable).map(Arc::new).collect();
        Self { manifest: manifest.into(), floors, pictures, par: par.map(Arc::from) }
    }
}

impl Draft {
    /// One walled floor, with the hero at the foot and the treasure at the head.
    pub fn blank() -> Self {
        let mut rows = walled(USUAL_SIDE, USUAL_SIDE);
        rows[2][6] = 'y';
        Self { manifest: Arc::default(), floors: vec![rows.into()], pictures: BTreeMap::new(), par: None }
    }

    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    pub fn floor_count(&self) -> usize {
        self.floors.len()
    }

    pub fn picture(&self, name: &PictureName) -> Option<&Picture> {
        self.pictures.get(name)
    }

    pub fn blueprint(&self) -> Blueprint {
        let is_used = |name: &PictureName| self.manifest.pictures.values().any(|used| used == name);
        Blueprint {
            manifest: (*self.manifest).clone(),
            floors: self.floors.iter().map(|rows| rows.iter().map(String::from_iter).collect()).collect(),
            pictures: self.pictures.clone().into_iter().filter(|(name, _)| is_used(name)).collect(),
            par: self.par.as_deref().map(str::to_owned),
        }
    }

    pub fn sketch(&self) -> Sketch {
        Sketch::of(self.blueprint()).expect("edits keep within the limits")
    }

    pub fn letter_at(&self, pos: Pos) -> Option<char> {
        self.floors.get(usize::from(pos.floor))?.get(usize::from(pos.row))?.get(usize::from(pos.col)).copied()
    }

    /// A letter that means nothing yet.
    pub fn spare_letter(&self) -> Option<char> {
        let is_drawn = |letter| self.floors.iter().any(|rows| rows.iter().any(|row| row.contains(&letter)));
        SPARE_LETTERS.chars().find(|&letter| !self.manifest.legend.contains_key(&letter) && !is_drawn(letter))
    }

    /// The edit that changes the manifest in some way.
    pub fn changing(&self, change: impl FnOnce(&mut Manifest)) -> Edit {
        let mut manifest = Box::new((*self.manifest).clone());
        change(&mut manifest);
        Edit::SetManifest(manifest)
    }

    pub fn defining(&self, letter: char, entry: Entry) -> Edit {
        self.changing(|manifest| _ = manifest.legend.insert(letter, entry))
    }

    pub fn resizing(&self, floor: u8, rows: usize, cols: usize) -> Edit {
        Edit::SetFloor(
            floor,
            resized(&self.floors[usize::from(floor)], rows.clamp(1, MAX_SIDE), cols.clamp(1, MAX_SIDE)),
        )
    }

    /// An edit that would go past a limit changes nothing.
    pub fn apply(&mut self, edit: Edit) {
        let count = self.floors.len();
        match edit {
            Edit::Paint(cells, letter) => cells.into_iter().for_each(|pos| self.put(pos, letter)),
            Edit::Paste(corner, patch) => patch.cells_at(corner).for_each(|(pos, letter)| self.put(pos, letter)),
            Edit::PlaceHero(pos) => Arc::make_mut(&mut self.manifest).hero.move_to(pos),
            Edit::AddFloor(below) if count < MAX_FLOORS => self.add_floor(below.into()),
            Edit::RemoveFloor(floor) if count > 1 => {
                let gone = usize::from(floor);
                self.floors.remove(gone);
                self.renumber(|index| (index != gone).then_some(index - usize::from(index > gone)));
            }
            Edit::SwapFloors(one, other) if usize::from(one.max(other)) < count => {
                let (one, other) = (usize::from(one), usize::from(other));
                self.floors.swap(one, other);
                self.renumber(|index| {
                    Some(if index == one {
                        other
                    } else if index == other {
                        one
                    } else {
                        index
                    })
                });
            }
            Edit::AddFloor(_) | Edit::RemoveFloor(_) | Edit::SwapFloors(..) => {}
            Edit::SetFloor(floor, rows) => self.floors[usize::from(floor)] = rows.into(),
            Edit::SetManifest(manifest) => self.manifest = manifest.into(),
            Edit::RemoveEntry(letter) => self.remove_entry(letter),
            Edit::SetPicture(letter, name, picture) => {
                Arc::make_mut(&mut self.manifest).pictures.insert(letter, name.clone());
                self.pictures.insert(name, picture);
            }
        }
    }

    /// A floor has one of each stairs, so drawing them moves them.
    fn put(&mut self, pos: Pos, letter: char) {
        let rows = &mut self.floors[usize::from(pos.floor)];
        let (row, col, cols) = (usize::from(pos.row), usize::from(pos.col), width(rows));
        if row >= rows.len() || col >= cols || letter.is_whitespace() {
            return;
        }
        let rows = Arc::make_mut(rows);
        rows.iter_mut().for_each(|row| row.resize(cols, WALL));
        if STAIRS.contains(&letter) {
            replace(rows, letter, FLOOR);
        }
        rows[row][col] = letter;
    }

    /// It gets whichever stairs its neighbours are waiting for.
    fn add_floor(&mut self, below: usize) {
        let (rows, cols) = (self.floors[below].len(), width(&self.floors[below]));
        let mut added = walled(rows, cols);
        let find = |floor: usize, letter| {
            let mut rows = self.floors.get(floor)?.iter().enumerate();
            rows.find_map(|(row, letters)| Some((row, letters.iter().position(|&found| found == letter)?)))
        };
        let down = find(below, 'i');
        let up = find(below + 1, 'j').map(|(row, col)| (row.min(rows - 1), col.min(cols - 1)));
        let up = up.map(|(row, col)| if down == up { (rows - 1 - row, cols - 1 - col) } else { (row, col) });
        for (place, letter) in [up, down].into_iter().zip(STAIRS) {
            place.into_iter().for_each(|(row, col)| added[row][col] = letter);
        }
        self.floors.insert(below + 1, added.into());
        self.renumber(|index| Some(index + usize::from(index > below)));
    }

    /// Names, themes and the hero follow their floors. `moved` gives each old index's new one.
    fn renumber(&mut self, moved: impl Fn(usize) -> Option<usize>) {
        let (manifest, count) = (Arc::make_mut(&mut self.manifest), self.floors.len());
        let number = |number: usize| moved(number.checked_sub(1)?)?.checked_add(1);
        let entries = std::mem::take(&mut manifest.floors);
        manifest.floors = entries.into_iter().filter_map(|(old, entry)| Some((number(old)?, entry))).collect();
        let hero = manifest.hero.floor.0 as usize;
        manifest.hero.floor = Figure(number(hero).unwrap_or(hero).min(count) as u64);
    }

    fn remove_entry(&mut self, letter: char) {
        let manifest = Arc::make_mut(&mut self.manifest);
        manifest.legend.remove(&letter);
        manifest.pictures.remove(&letter);
        if Look::of_letter(letter).is_none() {
            let drawn_on = self.floors.iter_mut().filter(|rows| rows.iter().any(|row| row.contains(&letter)));
            drawn_on.for_each(|rows| replace(Arc::make_mut(rows), letter, FLOOR));
        }
    }
}

fn width(rows: &Rows) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
}

fn replace(rows: &mut Rows, old: char, new: char) {
    rows.iter_mut().flatten().filter(|letter| **letter == old).for_each(|letter| *letter = new);
}

fn is_edge(row: usize, col: usize, rows: usize, cols: usize) -> bool {
    row == 0 || col == 0 || row + 1 == rows || col + 1 == cols
}

fn walled(rows: usize, cols: usize) -> Rows {
    let letter = |row, col| if rows.min(cols) > 2 && is_edge(row, col, rows, cols) { WALL } else { FLOOR };
    (0..rows).map(|row| (0..cols).map(|col| letter(row, col)).collect()).collect()
}

/// The top left stays where it is, and a wall that goes all round moves with the edge.
fn resized(old: &Rows, rows: usize, cols: usize) -> Rows {
    let (old_rows, old_cols) = (old.len(), width(old));
    let cells = || {
        old.iter()
            .enumerate()
            .flat_map(|(row, letters)| letters.iter().enumerate().map(move |(col, &letter)| (row, col, letter)))
    };
    let was_edge = |row, col| is_edge(row, col, old_rows, old_cols);
    let is_walled = cells().all(|(row, col, letter)| letter == WALL || !was_edge(row, col));
    let mut new = if is_walled { walled(rows, cols) } else { vec![vec![FLOOR; cols]; rows] };
    for (row, col, letter) in cells().filter(|&(row, col, _)| row < rows && col < cols) {
        if !is_walled || !(was_edge(row, col) || is_edge(row, col, rows, cols)) {
            new[row][col] = letter;
        }
    }
    new
}
