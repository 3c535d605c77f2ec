//! Coloured glyphs, and tables whose rows begin with one.

use std::io::{self, Write};

use anstyle::AnsiColor;
use unicode_width::UnicodeWidthStr;

use crate::tower::definition::{Ink, Look};

#[derive(PartialEq)]
pub(super) struct Row {
    look: Look,
    cells: Vec<String>,
}

impl Row {
    pub fn new(look: Look, cells: Vec<String>) -> Self {
        Self { look, cells }
    }

    /// With a blank in place of the glyph.
    pub fn plain(cells: Vec<String>) -> Self {
        Self::new(Look::Floor, cells)
    }
}

/// The first `text_columns` are set left and the rest right.
pub(super) fn write(rows: &[Row], text_columns: usize, out: &mut impl Write) -> io::Result<()> {
    let columns = rows.first().map_or(0, |row| row.cells.len());
    let width = |column: usize| rows.iter().map(|row| row.cells[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..columns).map(width).collect();
    for row in rows {
        let mut line = glyph(row.look);
        for (column, cell) in row.cells.iter().enumerate() {
            let padding = " ".repeat(widths[column] - cell.width());
            if column < text_columns {
                line += &format!("  {cell}{padding}");
            } else {
                line += &format!("  {padding}{cell}");
            }
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

pub(super) fn glyph(look: Look) -> String {
    let (glyph, ink) = look.glyph();
    coloured(glyph, ink)
}

pub(super) fn coloured(glyph: char, ink: Ink) -> String {
    let color = match ink {
        Ink::Plain => return glyph.into(),
        Ink::Red => AnsiColor::Red,
        Ink::Green => AnsiColor::Green,
        Ink::Yellow => AnsiColor::Yellow,
        Ink::Blue => AnsiColor::Blue,
        Ink::Magenta => AnsiColor::Magenta,
    };
    let style = color.on_default();
    format!("{style}{glyph}{style:#}")
}
