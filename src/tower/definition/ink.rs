//! Colours on a terminal.

/// A glyph's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
}
