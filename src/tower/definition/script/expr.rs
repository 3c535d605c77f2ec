//! Conditions, amounts and cells. Each is parsed as it is read, and keeps the form in which it was written.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::de::{self, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::parser::{self, ExprError};
use super::{Field, Function, Value};
use crate::tower::definition::Symbol;

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Constant(Value),
    Field(Field),
    /// A variable, or the number held of a carried kind. With an index, it is one variable for each value of that.
    Variable(Symbol, Option<Box<Node>>),
    Not(Box<Node>),
    Negate(Box<Node>),
    Binary(Operator, Box<[Node; 2]>),
    /// A condition, and what it gives if true and if false.
    Conditional(Box<[Node; 3]>),
    Call(Function, Vec<Node>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

impl Node {
    /// What a name means, where it is written outside an expression.
    pub fn named(name: Symbol) -> Self {
        Field::named(&name.text()).map_or(Self::Variable(name, None), Self::Field)
    }

    /// Visits this node and all below it.
    pub fn visit<'a>(&'a self, visitor: &mut impl FnMut(&'a Self)) {
        visitor(self);
        let children: &[Self] = match self {
            Self::Constant(_) | Self::Field(_) | Self::Variable(_, None) => &[],
            Self::Variable(_, Some(child)) | Self::Not(child) | Self::Negate(child) => std::slice::from_ref(child),
            Self::Binary(_, children) => &children[..],
            Self::Conditional(children) => &children[..],
            Self::Call(_, children) => children,
        };
        for child in children {
            child.visit(visitor);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Written {
    Bool(bool),
    Whole(i64),
    Fraction(f64),
    /// A kind.
    Letter(char),
    /// A row and a column.
    Cell(u32, u32),
    CellOnFloor(u32, u32, u32),
    Formula(String),
}

#[derive(Clone, PartialEq)]
pub struct Expr(Arc<(Written, Node)>);

/// No constant in an expression is NaN.
impl Eq for Expr {}

impl Expr {
    pub(in crate::tower::definition) const EXPECTED: &str = "an expression";
    pub(in crate::tower::definition) const FORMS: &str = "a number, a letter, a cell or a formula";

    pub fn whole(number: i64) -> Self {
        Self::new(Written::Whole(number), Node::Constant(Value::Number(number as f64)))
    }

    pub fn bool(is_true: bool) -> Self {
        Self::new(Written::Bool(is_true), Node::Constant(is_true.into()))
    }

    /// On the floor of `here`.
    pub fn cell(row: u32, col: u32) -> Self {
        Self::new(Written::Cell(row, col), call_at(&[row, col]))
    }

    /// The floor counts from 1.
    pub fn cell_on(floor: u32, row: u32, col: u32) -> Self {
        Self::new(Written::CellOnFloor(floor, row, col), call_at(&[floor, row, col]))
    }

    fn new(written: Written, root: Node) -> Self {
        Self(Arc::new((written, root)))
    }

    /// Whether it was written in double quotes.
    pub fn is_formula(&self) -> bool {
        matches!(self.0.0, Written::Formula(_))
    }

    pub fn root(&self) -> &Node {
        &self.0.1
    }
}

fn call_at(numbers: &[u32]) -> Node {
    Node::Call(Function::At, numbers.iter().map(|&number| Node::Constant(f64::from(number).into())).collect())
}

impl FromStr for Expr {
    type Err = ExprError;

    fn from_str(text: &str) -> Result<Self, ExprError> {
        if let Ok(number) = text.parse() {
            return Ok(Self::whole(number));
        }
        Ok(Self::new(Written::Formula(text.to_owned()), parser::parse(text)?))
    }
}

/// As a formula that means the same.
impl fmt::Display for Expr {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.0.0 {
            Written::Bool(is_true) => is_true.fmt(formatter),
            Written::Whole(number) => number.fmt(formatter),
            Written::Fraction(number) => number.fmt(formatter),
            Written::Letter(letter) => write!(formatter, "'{letter}'"),
            Written::Cell(row, col) => write!(formatter, "at({row}, {col})"),
            Written::CellOnFloor(floor, row, col) => write!(formatter, "at({floor}, {row}, {col})"),
            Written::Formula(text) => text.fmt(formatter),
        }
    }
}

impl fmt::Debug for Expr {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:?}", self.to_string())
    }
}

impl Serialize for Expr {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Expr {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ExprVisitor)
    }
}

struct ExprVisitor;

impl<'de> Visitor<'de> for ExprVisitor {
    type Value = Expr;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(Expr::FORMS)
    }

    fn visit_bool<E: de::Error>(self, is_true: bool) -> Result<Expr, E> {
        Ok(Expr::bool(is_true))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Expr, E> {
        Ok(Expr::whole(number))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Expr, E> {
        i64::try_from(number).map(Expr::whole).map_err(|_| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Expr, E> {
        if !number.is_finite() {
            return Err(E::invalid_value(Unexpected::Float(number), &self));
        }
        Ok(Expr::new(Written::Fraction(number), Node::Constant(number.into())))
    }

    fn visit_char<E: de::Error>(self, letter: char) -> Result<Expr, E> {
        Ok(Expr::new(Written::Letter(letter), Node::Constant(Value::Text(Symbol::Letter(letter).text()))))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Expr, E> {
        text.parse().map_err(|_| E::invalid_value(Unexpected::Other(text), &Expr::EXPECTED))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<Expr, A::Error> {
        let mut numbers = Vec::new();
        while let Some(number) = sequence.next_element()? {
            numbers.push(number);
        }
        match numbers[..] {
            [row, col] => Ok(Expr::cell(row, col)),
            [floor, row, col] => Ok(Expr::cell_on(floor, row, col)),
            _ => Err(de::Error::invalid_value(Unexpected::Other(&format!("{numbers:?}")), &self)),
        }
    }
}

/// What an effect can give, take or set: a figure of the hero, a carried kind or a variable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Assignable(Expr);

impl Assignable {
    pub(in crate::tower::definition) const EXPECTED: &str = "a figure of the hero, a carried kind or a variable";

    pub fn expr(&self) -> &Expr {
        &self.0
    }
}

impl FromStr for Assignable {
    type Err = ExprError;

    fn from_str(text: &str) -> Result<Self, ExprError> {
        let expr: Expr = text.parse()?;
        let can_be_set = match expr.root() {
            Node::Field(field) => field.can_be_set(),
            other => matches!(other, Node::Variable(..)),
        };
        if can_be_set { Ok(Self(expr)) } else { Err(ExprError::CannotBeSet) }
    }
}

impl<'de> Deserialize<'de> for Assignable {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(|_| de::Error::invalid_value(Unexpected::Other(&text), &Self::EXPECTED))
    }
}
