//! What can be wrong with a tower's events.

use super::{ExprError, MAX_EXPRESSION_LENGTH};
use crate::text::{Describe, Language};
use crate::tower::definition::Symbol;
use crate::tr;

pub const MAX_CHOICES: usize = 200;
/// Of an expression, in an error.
const MAX_QUOTED_CHARACTERS: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EventProblem {
    Expression(ExprError),
    UnknownVariable(Symbol),
    UnknownKind(Symbol),
    UnknownGroup(String),
    UnknownRoutine(Symbol),
    UnknownSlot(Symbol),
    /// Of a variable or a carried kind.
    UnusableName(Symbol),
    /// With what it should have been, as `tower.ron` writes that.
    WrongKind(Symbol, &'static str),
    OffFloor(u8, u8),
    CellsWithoutFloor,
    NoCondition,
    /// `of`, on an event that has no kind.
    NothingToMatch,
    TooManyChoices,
    /// A function that would need the option that it is in.
    Circular(&'static str),
    NotUnderFate(&'static str),
}

impl Describe for ExprError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Unexpected(rest) => {
                let rest: String = rest.chars().take(MAX_QUOTED_CHARACTERS).collect();
                tr!(language, "fault-expression-unexpected", rest = rest)
            }
            Self::EndsEarly => tr!(language, "fault-expression-ends-early"),
            Self::UnknownFunction(name) => tr!(language, "fault-unknown-function", name = name),
            Self::ArgumentCount(function) => {
                let counts = function.argument_counts();
                let name = <&str>::from(function);
                tr!(language, "fault-argument-count", name = name, least = counts.start(), most = counts.end())
            }
            Self::TooLong => tr!(language, "fault-expression-too-long", limit = MAX_EXPRESSION_LENGTH),
            Self::NoSuchForm => tr!(language, "fault-not-an-expression"),
            Self::CannotBeSet => tr!(language, "fault-cannot-be-set"),
        }
    }
}

impl Describe for EventProblem {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Expression(error) => error.describe(language),
            Self::UnknownVariable(name) => tr!(language, "fault-unknown-variable", name = name),
            Self::UnknownKind(name) => tr!(language, "fault-unknown-kind", name = name),
            Self::UnknownGroup(name) => tr!(language, "fault-unknown-group", name = name),
            Self::UnknownRoutine(name) => tr!(language, "fault-unknown-routine", name = name),
            Self::UnknownSlot(name) => tr!(language, "fault-unknown-slot", name = name),
            Self::UnusableName(name) => tr!(language, "fault-unusable-name", name = name),
            Self::WrongKind(name, expected) => tr!(language, "fault-wrong-kind", name = name, expected = expected),
            Self::OffFloor(row, col) => tr!(language, "fault-off-floor", row = u64::from(*row), col = u64::from(*col)),
            Self::CellsWithoutFloor => tr!(language, "fault-cells-without-floor"),
            Self::NothingToMatch => tr!(language, "fault-nothing-to-match"),
            Self::NoCondition => tr!(language, "fault-no-condition"),
            Self::TooManyChoices => tr!(language, "fault-too-many-choices", limit = MAX_CHOICES),
            Self::Circular(name) => tr!(language, "fault-circular-option", name = name),
            Self::NotUnderFate(what) => tr!(language, "fault-not-under-fate", what = what),
        }
    }
}
