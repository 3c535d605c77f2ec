//! What a tower calls a kind of thing, a variable or a routine: one letter, or a name.

use std::fmt;
use std::str::FromStr;

use fluent_bundle::FluentValue;
use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ustr::Ustr;

use crate::syntax::ron_tree::Key;
use crate::text::Argument;

pub const MAX_NAME_LENGTH: usize = 64;

/// Letters sort first, by code point, as fingerprints need.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Symbol {
    Letter(char),
    /// Two or more letters, digits and underscores.
    Name(Ustr),
}

impl Symbol {
    pub(super) const EXPECTED: &str = "one character, or a name of up to 64 letters, digits and underscores";

    /// Whether a name may have this character.
    pub fn allows(letter: char) -> bool {
        letter.is_alphanumeric() || letter == '_'
    }

    /// As expressions see it.
    pub fn text(self) -> Ustr {
        match self {
            Self::Letter(letter) => Ustr::from(letter.encode_utf8(&mut [0; 4])),
            Self::Name(name) => name,
        }
    }
}

impl From<char> for Symbol {
    fn from(letter: char) -> Self {
        Self::Letter(letter)
    }
}

impl PartialEq<char> for Symbol {
    fn eq(&self, letter: &char) -> bool {
        *self == Self::Letter(*letter)
    }
}

impl From<Symbol> for Key<'_> {
    fn from(symbol: Symbol) -> Self {
        match symbol {
            Symbol::Letter(letter) => Self::Letter(letter),
            Symbol::Name(name) => Self::Text(name),
        }
    }
}

impl Argument for Symbol {
    fn to_fluent(&self) -> FluentValue<'static> {
        self.to_string().to_fluent()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct NotASymbol;

impl FromStr for Symbol {
    type Err = NotASymbol;

    fn from_str(text: &str) -> Result<Self, NotASymbol> {
        if let Ok(letter) = text.parse() {
            return Ok(Self::Letter(letter));
        }
        let is_name = (2..=MAX_NAME_LENGTH).contains(&text.chars().count()) && text.chars().all(Self::allows);
        if is_name { Ok(Self::Name(text.into())) } else { Err(NotASymbol) }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(formatter),
            Self::Name(name) => formatter.pad(name),
        }
    }
}

/// In quotes, as `tower.ron` writes it.
impl fmt::Debug for Symbol {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Letter(letter) => write!(formatter, "{letter:?}"),
            Self::Name(name) => write!(formatter, "{:?}", name.as_str()),
        }
    }
}

impl Serialize for Symbol {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Letter(letter) => serializer.serialize_char(*letter),
            Self::Name(name) => serializer.serialize_str(name),
        }
    }
}

impl<'de> Deserialize<'de> for Symbol {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SymbolVisitor)
    }
}

struct SymbolVisitor;

impl Visitor<'_> for SymbolVisitor {
    type Value = Symbol;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(Symbol::EXPECTED)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Symbol, E> {
        text.parse().map_err(|NotASymbol| E::invalid_value(Unexpected::Other(text), &self))
    }
}
