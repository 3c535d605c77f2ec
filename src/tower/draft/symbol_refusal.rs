//! Why a new entry cannot have the letter or name that was asked for.

use crate::text::{Describe, Language};
use crate::tower::definition::MAX_NAME_LENGTH;
use crate::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolRefusal {
    NoSpareLetter,
    NotAName,
    Taken,
    BracketIsLetter,
}

impl Describe for SymbolRefusal {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::NoSpareLetter => tr!(language, "no-spare-letter"),
            Self::NotAName => tr!(language, "symbol-not-a-name", limit = MAX_NAME_LENGTH),
            Self::Taken => tr!(language, "symbol-taken"),
            Self::BracketIsLetter => tr!(language, "symbol-bracket-is-letter"),
        }
    }
}
