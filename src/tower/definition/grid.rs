//! A floor's rows of letters, each with where it stands in its file.

use super::sources::TextFile;
use super::{Fault, MAX_SIDE, Place, Pos, Problem};

/// What stands where a row is too short.
pub(super) const GAP: char = ' ';

pub(super) struct Grid<'a> {
    file: &'a str,
    floor: u8,
    rows: Vec<Row<'a>>,
    pub cols: u8,
}

struct Row<'a> {
    line: usize,
    text: &'a str,
    width: usize,
}

/// White space is never a letter, so a row may be spaced out or pasted from a spreadsheet.
fn letters_of(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|letter| !letter.is_whitespace())
}

/// The rows of a floor's file.
pub fn rows_of(text: &str) -> Vec<String> {
    text.lines().map(|row| letters_of(row).collect::<String>()).filter(|row| !row.is_empty()).collect()
}

impl<'a> Grid<'a> {
    pub fn read(file: &'a TextFile, floor: u8) -> Result<Self, Fault> {
        let rows = file.text.lines().zip(1..).map(|(text, line)| Row { line, text, width: letters_of(text).count() });
        let rows: Vec<_> = rows.filter(|row| row.width > 0).take(MAX_SIDE + 1).collect();
        let cols =
            rows.iter().map(|row| row.width).max().ok_or_else(|| Problem::EmptyFloor.at(Place::file(&file.name)))?;
        let grid = Self { file: &file.name, floor, rows, cols: cols.min(MAX_SIDE) as u8 };
        if let Some(too_wide) = grid.rows.iter().position(|row| row.width > MAX_SIDE) {
            return Err(Problem::FloorTooLarge.at(grid.place(too_wide, MAX_SIDE)));
        }
        if grid.rows.len() > MAX_SIDE {
            return Err(Problem::FloorTooLarge.at(grid.place(MAX_SIDE, 0)));
        }
        Ok(grid)
    }

    pub fn row_count(&self) -> u8 {
        self.rows.len() as u8
    }

    pub fn uneven_rows(&self) -> Vec<Fault> {
        // The commonest width is the intended one, so that a short first row gets the blame.
        let count = |width| self.rows.iter().filter(|row| row.width == width).count();
        let expected = self.rows.iter().map(|row| row.width).max_by_key(|&width| (count(width), width)).unwrap_or(0);
        let mut faults = Vec::new();
        for (&Row { width: found, .. }, row) in self.rows.iter().zip(0..) {
            if found != expected {
                let pos = Pos { floor: self.floor, row, col: found.min(expected) as u8 };
                faults.push(self.fault(Problem::UnevenRow { found, expected }, pos));
            }
        }
        faults
    }

    fn place(&self, row: usize, col: usize) -> Place {
        let Row { line, text, .. } = self.rows[row];
        let mut letters = text.chars().zip(1..).filter(|(letter, _)| !letter.is_whitespace());
        let column = match letters.nth(col) {
            Some((_, column)) => column,
            None => text.trim_end().chars().count() + 1,
        };
        Place::at(self.file, line, column)
    }

    pub fn place_of(&self, pos: Pos) -> Place {
        self.place(pos.row.into(), pos.col.into())
    }

    pub fn fault(&self, problem: Problem, pos: Pos) -> Fault {
        Fault { cell: Some(pos), ..problem.at(self.place_of(pos)) }
    }

    /// Row by row; `None` past the end of a short one.
    pub fn letters(&self) -> impl Iterator<Item = Option<char>> {
        let padded =
            |row: &Row<'a>| letters_of(row.text).map(Some).chain(std::iter::repeat(None)).take(self.cols.into());
        self.rows.iter().flat_map(padded)
    }

    pub fn rows(&self) -> Vec<String> {
        self.rows.iter().map(|row| letters_of(row.text).collect()).collect()
    }
}
