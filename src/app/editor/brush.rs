//! What pressing, dragging and letting go on the board do.

use super::forms::Form;
use super::{EditCommand, Editor};
use crate::app::tower::{Command, Page};
use crate::text::{Describe, Language};
use crate::tower::definition::Pos;
use crate::tower::draft::Edit;
use crate::tower::draft::shapes::{self, Patch};
use crate::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Brush {
    Pencil,
    Line,
    Frame,
    Block,
    Fill,
    Pick,
    Copy,
    Paste,
    Hero,
    Playtest,
}

impl Brush {
    /// Whether it reaches from one cell to another.
    pub(super) fn spans(self) -> bool {
        matches!(self, Self::Line | Self::Frame | Self::Block | Self::Copy)
    }

    /// Whether it lays down the chosen letter.
    pub(super) fn paints(self) -> bool {
        matches!(self, Self::Pencil | Self::Line | Self::Frame | Self::Block | Self::Fill)
    }

    /// The digit on its key.
    pub(super) fn digit(self) -> usize {
        (self as usize + 1) % 10
    }
}

impl Describe for Brush {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Pencil => tr!(language, "brush-pencil"),
            Self::Line => tr!(language, "brush-line"),
            Self::Frame => tr!(language, "brush-frame"),
            Self::Block => tr!(language, "brush-block"),
            Self::Fill => tr!(language, "brush-fill"),
            Self::Pick => tr!(language, "brush-pick"),
            Self::Copy => tr!(language, "brush-copy"),
            Self::Paste => tr!(language, "brush-paste"),
            Self::Hero => tr!(language, "brush-hero"),
            Self::Playtest => tr!(language, "brush-playtest"),
        }
    }
}

/// Each cell that the pointer has passed since it was pressed. Nothing changes until it is let go.
pub(super) struct Stroke(Vec<Pos>);

impl Editor {
    pub(super) fn press(&mut self, cell: Pos) {
        (self.cursor, self.stroke) = (Some(cell), Some(Stroke(vec![cell])));
    }

    pub(super) fn move_to(&mut self, cell: Pos) {
        self.cursor = Some(cell);
        if let Some(Stroke(cells)) = &mut self.stroke {
            cells.extend(shapes::line(cells[cells.len() - 1], cell).into_iter().skip(1));
        }
    }

    /// The cells that letting go now would touch, each with the letter that it would get.
    pub(super) fn footprint(&self) -> Vec<(Pos, Option<char>)> {
        let trail = self.stroke.as_ref().map_or(self.cursor.as_slice(), |stroke| &stroke.0);
        let (Some(&first), Some(&last)) = (trail.first(), trail.last()) else { return Vec::new() };
        let cells = match self.brush {
            Brush::Paste => return self.clipboard.cells_at(last).map(|(cell, letter)| (cell, Some(letter))).collect(),
            Brush::Pencil => trail.to_vec(),
            Brush::Line => shapes::line(first, last),
            Brush::Frame => shapes::frame(first, last),
            Brush::Block | Brush::Copy => shapes::block(first, last),
            Brush::Fill if self.stroke.is_some() => shapes::flood(self.draft(), last),
            Brush::Fill | Brush::Pick | Brush::Hero | Brush::Playtest => vec![last],
        };
        cells.into_iter().map(|cell| (cell, self.brush.paints().then_some(self.letter))).collect()
    }

    pub(super) fn release(&mut self) -> Option<Command> {
        let cells = self.footprint().into_iter().map(|(cell, _)| cell).collect();
        let Stroke(trail) = self.stroke.take()?;
        let (first, last) = (trail[0], trail[trail.len() - 1]);
        let command = match self.brush {
            Brush::Pick => EditCommand::Letter(self.draft().letter_at(last)?),
            Brush::Copy => {
                self.clipboard = Patch::copy(self.draft(), first, last);
                EditCommand::Brush(Brush::Paste)
            }
            Brush::Paste => EditCommand::Edit(Edit::Paste(last, self.clipboard.clone())),
            Brush::Hero => EditCommand::Edit(Edit::PlaceHero(last)),
            Brush::Playtest => {
                let arrival =
                    self.report.as_ref().and_then(|report| report.best.as_ref()?.arrivals[usize::from(last.floor)]);
                return Some(Page::Form(Form::Playtest(last, arrival.unwrap_or(self.tower.hero()))).into());
            }
            Brush::Pencil | Brush::Line | Brush::Frame | Brush::Block | Brush::Fill => {
                EditCommand::Edit(Edit::Paint(cells, self.letter))
            }
        };
        Some(command.into())
    }
}
