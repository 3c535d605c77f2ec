//! The tools that the author draws with.

use crate::text::{Describe, Language};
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
    pub fn spans(self) -> bool {
        matches!(self, Self::Line | Self::Frame | Self::Block | Self::Copy)
    }

    /// Whether it lays down the chosen letter.
    pub fn paints(self) -> bool {
        matches!(self, Self::Pencil | Self::Line | Self::Frame | Self::Block | Self::Fill)
    }

    /// The digit on its key.
    pub fn digit(self) -> usize {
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
