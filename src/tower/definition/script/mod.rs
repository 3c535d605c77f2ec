//! Triggers, effects and expressions, as `tower.ron` writes them. `rules::script` carries them out.

mod expr;
mod index;
mod parser;
mod problem;
mod statement;
mod text;
mod trigger;
mod value;
mod vocabulary;
mod wordless;

pub use expr::{Assignable, Expr, Node, Operator};
pub use index::{PlacedTrigger, TriggerId, Triggers};
pub use parser::{ExprError, MAX_EXPRESSION_LENGTH};
pub use problem::{EventProblem, MAX_CHOICES};
pub use statement::{Branch, Choice, Parts, Script, Statement};
pub use text::{Part, Template, Text};
pub use trigger::{Event, Trigger};
pub use value::{Cell, Value};
pub use vocabulary::{Field, Function, StandardGroup};
