//! How a row of symbols is written, in a floor or as a gate's guards.

use super::{Manifest, Symbol};

const OPENING: char = '[';
const CLOSING: char = ']';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// A name stands in square brackets, as in `ab[slime_king]c`.
    LettersAndNames,
    /// The tower has `[` as a letter, so no name can be written.
    LettersOnly,
}

impl Notation {
    pub fn of(manifest: &Manifest) -> Self {
        if manifest.legend.contains_key(&OPENING.into()) { Self::LettersOnly } else { Self::LettersAndNames }
    }

    pub fn can_write(self, symbol: Symbol) -> bool {
        match symbol {
            Symbol::Letter(letter) => !letter.is_whitespace(),
            Symbol::Name(_) => self == Self::LettersAndNames,
        }
    }

    /// White space is never a letter, so a row may be spaced out or pasted from a spreadsheet.
    pub fn symbols(self, row: &str) -> impl Iterator<Item = Symbol> {
        self.symbol_indices(row).map(|(_, symbol)| symbol)
    }

    /// The symbols of a text that are not letters.
    pub(super) fn names(self, text: &str) -> impl Iterator<Item = Symbol> {
        let from_first_name = text.find(OPENING).map_or("", |start| &text[start..]);
        self.symbols(from_first_name).filter(|symbol| matches!(symbol, Symbol::Name(_)))
    }

    /// Each symbol with the byte at which it begins.
    pub(super) fn symbol_indices(self, row: &str) -> impl Iterator<Item = (usize, Symbol)> {
        let mut rest = row;
        std::iter::from_fn(move || {
            rest = rest.trim_start();
            let start = row.len() - rest.len();
            let (symbol, after) = self.split_first(rest)?;
            rest = after;
            Some((start, symbol))
        })
    }

    /// A bracket that encloses no name is a letter like any other.
    fn split_first(self, text: &str) -> Option<(Symbol, &str)> {
        let mut letters = text.chars();
        let first = letters.next()?;
        let rest = letters.as_str();
        if first == OPENING && self == Self::LettersAndNames {
            let (name, after_name) = rest.split_at(rest.find(|letter| !Symbol::allows(letter)).unwrap_or(rest.len()));
            if let Some(after) = after_name.strip_prefix(CLOSING)
                && let Ok(symbol) = name.parse()
            {
                return Some((symbol, after));
            }
        }
        Some((first.into(), rest))
    }
}

/// The text that [`Notation::symbols`] reads back.
pub fn row_text(symbols: impl IntoIterator<Item = Symbol>) -> String {
    let mut text = String::new();
    for symbol in symbols {
        match symbol {
            Symbol::Letter(letter) => text.push(letter),
            Symbol::Name(name) => {
                text.push(OPENING);
                text.push_str(&name);
                text.push(CLOSING);
            }
        }
    }
    text
}
