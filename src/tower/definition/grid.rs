//! A floor's rows of symbols, each with where it stands in its file.

use super::sources::TextFile;
use super::{Fault, MAX_SIDE, Notation, Place, Pos, Problem, Symbol, row_text};

/// What stands where a row is too short.
pub(super) const GAP: Symbol = Symbol::Letter(' ');

pub(super) struct Grid<'a> {
    file: &'a str,
    floor: u16,
    notation: Notation,
    rows: Vec<Row<'a>>,
    pub cols: u8,
}

struct Row<'a> {
    line: usize,
    text: &'a str,
    symbols: Vec<Symbol>,
}

impl Row<'_> {
    fn width(&self) -> usize {
        self.symbols.len()
    }
}

/// The rows of a floor's file.
pub fn rows_of(text: &str, notation: Notation) -> Vec<String> {
    text.lines().map(|row| row_text(notation.symbols(row))).filter(|row| !row.is_empty()).collect()
}

impl<'a> Grid<'a> {
    pub fn read(file: &'a TextFile, floor: u16, notation: Notation) -> Result<Self, Fault> {
        let read_row = |(text, line)| Row { line, text, symbols: notation.symbols(text).take(MAX_SIDE + 1).collect() };
        let rows = file.text.lines().zip(1..).map(read_row);
        let rows: Vec<_> = rows.filter(|row| row.width() > 0).take(MAX_SIDE + 1).collect();
        let cols = rows.iter().map(Row::width).max().ok_or_else(|| Problem::EmptyFloor.at(Place::file(&file.name)))?;
        let grid = Self { file: &file.name, floor, notation, rows, cols: cols.min(MAX_SIDE) as u8 };
        if let Some(too_wide) = grid.rows.iter().position(|row| row.width() > MAX_SIDE) {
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
        let count = |width| self.rows.iter().filter(|row| row.width() == width).count();
        let expected = self.rows.iter().map(Row::width).max_by_key(|&width| (count(width), width)).unwrap_or(0);
        let mut faults = Vec::new();
        for (found, row) in self.rows.iter().map(Row::width).zip(0..) {
            if found != expected {
                let pos = Pos { floor: self.floor, row, col: found.min(expected) as u8 };
                faults.push(self.fault(Problem::UnevenRow { found, expected }, pos));
            }
        }
        faults
    }

    fn place(&self, row: usize, col: usize) -> Place {
        let Row { line, text, .. } = self.rows[row];
        let before = match self.notation.symbol_indices(text).nth(col) {
            Some((start, _)) => &text[..start],
            None => text.trim_end(),
        };
        Place::at(self.file, line, before.chars().count() + 1)
    }

    pub fn place_of(&self, pos: Pos) -> Place {
        self.place(pos.row.into(), pos.col.into())
    }

    pub fn fault(&self, problem: Problem, pos: Pos) -> Fault {
        Fault { cell: Some(pos), ..problem.at(self.place_of(pos)) }
    }

    /// Row by row; `None` past the end of a short one.
    pub fn symbols(&self) -> impl Iterator<Item = Option<Symbol>> {
        self.rows.iter().flat_map(|row| (0..self.cols.into()).map(|col: usize| row.symbols.get(col).copied()))
    }

    pub fn rows(&self) -> Vec<String> {
        self.rows.iter().map(|row| row_text(row.symbols.iter().copied())).collect()
    }
}
