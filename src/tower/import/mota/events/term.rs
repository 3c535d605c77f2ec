//! What a piece of JavaScript stands for, and JavaScript's operators on that.

use std::cmp::Ordering;
use std::sync::Arc;

use serde_json::Value;

use super::formula::Formula;
use super::gap::{Gap, Translated};
use super::js::{Function, json_number};
use super::names::own;

const MAX_JOINED_PARTS: usize = 200;
const MAX_JOINED_BYTES: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Term {
    /// Known at import.
    Constant(Value),
    /// Worked out in play.
    Formula(Formula),
    /// A text that is joined in play. It can only be shown.
    Joined(Vec<Term>),
    /// Something about the kind that this gives, or `null` where it gives none.
    Block(BlockPart, Formula),
    /// The data of the floor with this number.
    Floor(Box<Term>),
    /// The data of the enemy with this id.
    Enemy(Box<Term>),
    /// An object or a function of the engine, such as `core.status`.
    Engine(String),
    Function(Arc<Function>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BlockPart {
    Whole,
    /// Its tile's data.
    Event,
    Id,
    Number,
    Class,
}

impl From<Formula> for Term {
    fn from(formula: Formula) -> Self {
        Self::Formula(formula)
    }
}

impl Term {
    pub(super) const NULL: Self = Self::Constant(Value::Null);

    pub(super) fn constant(value: impl Into<Value>) -> Self {
        Self::Constant(value.into())
    }

    pub(super) fn named(name: impl std::fmt::Display) -> Self {
        Formula::atom(name).into()
    }

    pub(super) fn as_str(&self) -> Option<&str> {
        if let Self::Constant(value) = self { value.as_str() } else { None }
    }

    pub(super) fn as_f64(&self) -> Option<f64> {
        if let Self::Constant(value) = self { value.as_f64() } else { None }
    }

    pub(super) fn as_i64(&self) -> Option<i64> {
        if let Self::Constant(value) = self { value.as_i64() } else { None }
    }

    /// Whether it is true, if that is known at import.
    pub(super) fn truth(&self) -> Option<bool> {
        if let Self::Constant(value) = self { Some(is_truthy(value)) } else { None }
    }

    /// As a value that the tower can hold.
    pub(super) fn formula(&self) -> Translated<Formula> {
        match self {
            Self::Constant(Value::Null) => Ok(Formula::atom("none")),
            Self::Constant(Value::Bool(is_true)) => Ok(Formula::atom(is_true)),
            Self::Constant(Value::Number(number)) => Ok(Formula::number(number.as_f64().unwrap_or_default())),
            Self::Constant(Value::String(text)) => Ok(Formula::text(text)),
            Self::Constant(Value::Array(_)) => Err(Gap::script("[…]")),
            Self::Constant(Value::Object(_)) => Err(Gap::script("{…}")),
            Self::Formula(formula) if formula.is_too_long() => Err(Gap::TooLarge),
            Self::Formula(formula) | Self::Block(BlockPart::Id, formula) => Ok(formula.clone()),
            Self::Joined(_) => Err(Gap::script("'…' + …")),
            Self::Block(..) => Err(Gap::script("core.getBlock")),
            Self::Floor(_) => Err(Gap::script("core.floors")),
            Self::Enemy(_) => Err(Gap::script("core.material.enemys")),
            Self::Engine(path) => Err(Gap::script(path)),
            Self::Function(_) => Err(Gap::script("function")),
        }
    }

    /// As a value of which only the truth matters.
    pub(super) fn condition(&self) -> Translated<Formula> {
        match self {
            Self::Constant(value) => Ok(Formula::atom(is_truthy(value))),
            Self::Block(_, kind) => Ok(kind.clone()),
            Self::Enemy(id) => Ok(id.formula()?.is(own("monster"))),
            other => other.formula(),
        }
    }

    pub(super) fn not(&self) -> Translated<Self> {
        match self.truth() {
            Some(is_true) => Ok(Self::constant(!is_true)),
            None => Ok(self.condition()?.not().into()),
        }
    }

    /// As an operand of arithmetic.
    pub(super) fn numeric(&self) -> Translated<Formula> {
        match self {
            Self::Constant(value) => finite(to_number(value))?.formula(),
            other => other.formula(),
        }
    }

    /// `+`, `-`, `*`, `/`, `%` or `**`.
    pub(super) fn arithmetic(&self, operator: &str, right: &Self) -> Translated<Self> {
        let is_text = |term: &Self| term.as_str().is_some() || matches!(term, Self::Joined(_));
        if operator == "+" && (is_text(self) || is_text(right)) {
            return self.concatenate(right);
        }
        let (Self::Constant(left), Self::Constant(right)) = (self, right) else {
            return Ok(self.numeric()?.join(operator, &right.numeric()?).into());
        };
        let [left, right] = [left, right].map(to_number);
        finite(match operator {
            "+" => left + right,
            "-" => left - right,
            "*" => left * right,
            "/" => left / right,
            "%" => left % right,
            _ => libm::pow(left, right),
        })
    }

    fn concatenate(&self, right: &Self) -> Translated<Self> {
        if let (Self::Constant(left), Self::Constant(right)) = (self, right) {
            let joined = to_text(left) + &to_text(right);
            return if joined.len() > MAX_JOINED_BYTES { Err(Gap::TooLarge) } else { Ok(Self::constant(joined)) };
        }
        let parts = [self.parts(), right.parts()].concat();
        if parts.len() > MAX_JOINED_PARTS { Err(Gap::TooLarge) } else { Ok(Self::Joined(parts)) }
    }

    pub(super) fn parts(&self) -> &[Self] {
        if let Self::Joined(parts) = self { parts } else { std::slice::from_ref(self) }
    }

    /// `<`, `<=`, `>` or `>=`.
    pub(super) fn compare(&self, operator: &str, right: &Self) -> Translated<Self> {
        let (Self::Constant(left), Self::Constant(right)) = (self, right) else {
            return Ok(self.numeric()?.join(operator, &right.numeric()?).into());
        };
        let order = match (left, right) {
            (Value::String(left), Value::String(right)) => Some(left.cmp(right)),
            _ => to_number(left).partial_cmp(&to_number(right)),
        };
        Ok(Self::constant(match order {
            Some(Ordering::Less) => operator.starts_with('<'),
            Some(Ordering::Equal) => operator.ends_with('='),
            Some(Ordering::Greater) => operator.starts_with('>'),
            None => false,
        }))
    }

    /// A function of ours that takes numbers, worked out now if it can be.
    pub(super) fn apply(name: &str, arguments: &[Self]) -> Translated<Self> {
        let numbers: Option<Vec<f64>> = arguments.iter().map(Self::as_f64).collect();
        match (name, numbers.as_deref()) {
            ("round_down", Some(&[number])) => return finite(number.floor()),
            ("truncate", Some(&[number])) => return finite(number.trunc()),
            ("abs", Some(&[number])) => return finite(number.abs()),
            ("min", Some(&[first, second])) => return finite(first.min(second)),
            ("max", Some(&[first, second])) => return finite(first.max(second)),
            _ => {}
        }
        let arguments = arguments.iter().map(Self::numeric).collect::<Translated<Vec<_>>>()?;
        Ok(Formula::call(name, &arguments.iter().collect::<Vec<_>>()).into())
    }

    /// What `self` becomes by an assignment or `setValue` with this operator.
    pub(super) fn updated(&self, operator: &str, value: &Self) -> Translated<Self> {
        match operator.trim_end_matches('=') {
            "" => Ok(value.clone()),
            sign @ ("+" | "-" | "*" | "/" | "%" | "**") => self.arithmetic(sign, value),
            "//" => Self::apply("truncate", &[self.arithmetic("/", value)?]),
            name @ ("min" | "max") => Self::apply(name, &[self.clone(), value.clone()]),
            _ => Err(Gap::script(operator)),
        }
    }
}

fn finite(number: f64) -> Translated<Term> {
    if number.is_finite() { Ok(Term::Constant(json_number(number))) } else { Err(Gap::script("NaN")) }
}

pub(super) fn is_truthy(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_true) => *is_true,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !text.is_empty(),
        Value::Array(_) | Value::Object(_) => true,
    }
}

pub(super) fn to_number(value: &Value) -> f64 {
    match value {
        Value::Null => 0.0,
        Value::Bool(is_true) => f64::from(u8::from(*is_true)),
        Value::Number(number) => number.as_f64().unwrap_or(f64::NAN),
        Value::String(text) if text.trim().is_empty() => 0.0,
        Value::String(text) => text.trim().parse().unwrap_or(f64::NAN),
        Value::Array(_) | Value::Object(_) => f64::NAN,
    }
}

pub(super) fn to_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

pub(super) fn are_equal(left: &Value, right: &Value, is_strict: bool) -> bool {
    let is_same_type = std::mem::discriminant(left) == std::mem::discriminant(right);
    if left.is_null() || right.is_null() || (is_strict && !is_same_type) {
        is_same_type
    } else if left.is_string() && is_same_type {
        left == right
    } else {
        to_number(left) == to_number(right)
    }
}
