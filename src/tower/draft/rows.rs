//! One floor of a draft, as rows of symbols. The rows of a faulty floor may differ in length.

use crate::tower::definition::Symbol;

pub const FLOOR: char = 'a';
pub const WALL: char = 'b';
pub const STAIRS_UP: char = 'i';
pub const STAIRS_DOWN: char = 'j';

pub type Rows = Vec<Vec<Symbol>>;

pub fn width(rows: &Rows) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
}

/// The row and the column where a symbol first stands.
pub fn find(rows: &Rows, symbol: Symbol) -> Option<(usize, usize)> {
    for (row, symbols) in rows.iter().enumerate() {
        if let Some(col) = symbols.iter().position(|&found| found == symbol) {
            return Some((row, col));
        }
    }
    None
}

pub fn replace(rows: &mut Rows, old: Symbol, new: Symbol) {
    for symbol in rows.iter_mut().flatten() {
        if *symbol == old {
            *symbol = new;
        }
    }
}

fn is_edge(row: usize, col: usize, rows: usize, cols: usize) -> bool {
    row == 0 || col == 0 || row + 1 == rows || col + 1 == cols
}

/// An empty room, with a wall all round if that leaves any space.
pub fn walled(rows: usize, cols: usize) -> Rows {
    let symbol = |row, col| if rows.min(cols) > 2 && is_edge(row, col, rows, cols) { WALL } else { FLOOR };
    (0..rows).map(|row| (0..cols).map(|col| symbol(row, col).into()).collect()).collect()
}

fn has_outer_wall(rows: &Rows) -> bool {
    let cols = width(rows);
    for (row, symbols) in rows.iter().enumerate() {
        for (col, &symbol) in symbols.iter().enumerate() {
            if symbol != WALL && is_edge(row, col, rows.len(), cols) {
                return false;
            }
        }
    }
    true
}

/// The top left stays where it is, and a wall that goes all round moves with the edge.
pub fn resized(old: &Rows, rows: usize, cols: usize) -> Rows {
    let old_cols = width(old);
    let is_walled = has_outer_wall(old);
    let mut new = if is_walled { walled(rows, cols) } else { vec![vec![FLOOR.into(); cols]; rows] };
    for (row, symbols) in old.iter().enumerate().take(rows) {
        for (col, &symbol) in symbols.iter().enumerate().take(cols) {
            let is_on_either_edge = is_edge(row, col, old.len(), old_cols) || is_edge(row, col, rows, cols);
            if !is_walled || !is_on_either_edge {
                new[row][col] = symbol;
            }
        }
    }
    new
}
