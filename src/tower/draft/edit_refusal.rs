//! Why an edit would break a tower's events.

use crate::text::{Describe, Language};
use crate::tower::definition::Symbol;
use crate::tr;

/// A part of `tower.ron`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// By number, from 1.
    Floor(usize),
    Kind(Symbol),
    Routine(Symbol),
    Field(&'static str),
}

/// Each has the section that is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditRefusal {
    /// A floor that is to be removed.
    NamesFloor(Section),
    /// A formula has the number of a floor that would get another.
    NumbersFloor(Section, usize),
    ComputesFloors(Section),
    /// A row and column that would be cut off.
    NamesCell(Section, usize, usize),
    NamesKind(Section),
}

impl Describe for Section {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Floor(number) => tr!(language, "section-floor", floor = number),
            Self::Kind(symbol) => tr!(language, "section-kind", name = symbol),
            Self::Routine(name) => tr!(language, "section-routine", name = name),
            Self::Field(name) => tr!(language, "section-field", name = name),
        }
    }
}

impl Describe for EditRefusal {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::NamesFloor(section) => tr!(language, "edit-names-floor", section = section.describe(language)),
            Self::NumbersFloor(section, floor) => {
                tr!(language, "edit-numbers-floor", section = section.describe(language), floor = floor)
            }
            Self::ComputesFloors(section) => {
                tr!(language, "edit-computes-floors", section = section.describe(language))
            }
            Self::NamesCell(section, row, col) => {
                tr!(language, "edit-names-cell", section = section.describe(language), row = row, col = col)
            }
            Self::NamesKind(section) => tr!(language, "edit-names-kind", section = section.describe(language)),
        }
    }
}
