//! A floor's rows of letters, each with where it stands in its file.

use super::validate::TextFile;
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
        match grid.rows.iter().enumerate().find(|(index, row)| *index >= MAX_SIDE || row.width > MAX_SIDE) {
            Some((index, row)) => {
                Err(Problem::FloorTooLarge.at(grid.place(index, if row.width > MAX_SIDE { MAX_SIDE } else { 0 })))
            }
            None => Ok(grid),
        }
    }

    pub fn row_count(&self) -> u8 {
        self.rows.len() as u8
    }

    pub fn uneven_rows(&self) -> impl Iterator<Item = Fault> {
        // The commonest width is the intended one, so that a short first row gets the blame.
        let widths = || self.rows.iter().map(|row| row.width);
        let expected =
            widths().max_by_key(|&width| (widths().filter(|&other| other == width).count(), width)).unwrap_or(0);
        widths().zip(0..).filter(move |&(found, _)| found != expected).map(move |(found, row)| {
            self.fault(
                Problem::UnevenRow { found, expected },
                Pos { floor: self.floor, row, col: found.min(expected) as u8 },
            )
        })
    }

    fn place(&self, row: usize, col: usize) -> Place {
        let Row { line, text, .. } = self.rows[row];
        let mut columns = text.chars().zip(1..).filter(|(letter, _)| !letter.is_whitespace());
        let past_the_end = || text.trim_end().chars().count() + 1;
        Place::at(self.file, line, columns.nth(col).map_or_else(past_the_end, |(_, column)| column))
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
