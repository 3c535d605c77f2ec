//! What pressing, dragging and letting go on the board do.

use bevy::prelude::Commands;

use super::brush::Brush;
use super::edits::ApplyEdit;
use super::forms;
use super::selection::{SelectBrush, SelectSymbol};
use super::state::Editor;
use crate::tower::definition::{Pos, Symbol};
use crate::tower::draft::Edit;
use crate::tower::draft::shapes::{self, Patch};

pub fn begin(editor: &mut Editor, cell: Pos) {
    editor.cursor = Some(cell);
    editor.stroke = vec![cell];
}

pub fn move_to(editor: &mut Editor, cell: Pos) {
    editor.cursor = Some(cell);
    if let Some(&last) = editor.stroke.last() {
        editor.stroke.extend(shapes::line(last, cell).into_iter().skip(1));
    }
}

/// The cells that letting go now would touch, each with the symbol that it would get.
pub fn footprint(editor: &Editor) -> Vec<(Pos, Option<Symbol>)> {
    let trail = if editor.is_drawing() { &editor.stroke } else { editor.cursor.as_slice() };
    let &[first, ..] = trail else { return Vec::new() };
    let last = trail[trail.len() - 1];
    let cells = match editor.brush {
        Brush::Paste => return editor.clipboard.cells_at(last).map(|(cell, symbol)| (cell, Some(symbol))).collect(),
        Brush::Pencil => trail.to_vec(),
        Brush::Line => shapes::line(first, last),
        Brush::Frame => shapes::frame(first, last),
        Brush::Block | Brush::Copy => shapes::block(first, last),
        Brush::Fill if editor.is_drawing() => shapes::flood(editor.draft(), last),
        Brush::Fill | Brush::Pick | Brush::Hero | Brush::Playtest => vec![last],
    };
    let symbol = if editor.brush.paints() { Some(editor.symbol) } else { None };
    cells.into_iter().map(|cell| (cell, symbol)).collect()
}

pub fn finish(editor: &mut Editor, commands: &mut Commands) {
    let Some(&first) = editor.stroke.first() else { return };
    let last = editor.stroke[editor.stroke.len() - 1];
    match editor.brush {
        Brush::Pencil | Brush::Line | Brush::Frame | Brush::Block | Brush::Fill => {
            let cells = footprint(editor).into_iter().map(|(cell, _)| cell).collect();
            commands.trigger(ApplyEdit(Edit::Paint(cells, editor.symbol)));
        }
        Brush::Pick => {
            if let Some(symbol) = editor.draft().symbol_at(last) {
                commands.trigger(SelectSymbol(symbol));
            }
        }
        Brush::Copy => {
            editor.clipboard = Patch::copy(editor.draft(), first, last);
            commands.trigger(SelectBrush(Brush::Paste));
        }
        Brush::Paste => commands.trigger(ApplyEdit(Edit::Paste(last, editor.clipboard.clone()))),
        Brush::Hero => commands.trigger(ApplyEdit(Edit::PlaceHero(last))),
        Brush::Playtest => commands.queue(forms::playtest::open(editor, last)),
    }
    editor.stroke.clear();
}
