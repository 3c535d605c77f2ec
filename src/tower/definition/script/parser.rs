//! Reads an expression, by precedence climbing.

use super::{Field, Function, Node, Operator, Value};
use crate::tower::definition::Symbol;

/// In characters. With the limit on nesting, this keeps evaluation well within a thread's stack.
pub const MAX_EXPRESSION_LENGTH: usize = 4000;
const MAX_NESTING: usize = 100;

/// How tightly each binds. Longer spellings come before those that they begin with.
const OPERATORS: [(&str, Operator, u8); 14] = [
    ("or", Operator::Or, 1),
    ("and", Operator::And, 2),
    ("==", Operator::Equal, 4),
    ("!=", Operator::Unequal, 4),
    ("<=", Operator::AtMost, 4),
    (">=", Operator::AtLeast, 4),
    ("<", Operator::Less, 4),
    (">", Operator::Greater, 4),
    ("+", Operator::Add, 5),
    ("-", Operator::Subtract, 5),
    ("**", Operator::Power, 8),
    ("*", Operator::Multiply, 6),
    ("/", Operator::Divide, 6),
    ("%", Operator::Remainder, 6),
];
const NOT_PRECEDENCE: u8 = 3;
const NEGATE_PRECEDENCE: u8 = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExprError {
    /// With the rest of the text from there.
    Unexpected(String),
    EndsEarly,
    UnknownFunction(String),
    ArgumentCount(Function),
    TooLong,
    CannotBeSet,
    /// What `tower.ron` has there is not even a text to parse.
    NoSuchForm,
}

pub(super) fn parse(text: &str) -> Result<Node, ExprError> {
    if text.chars().count() > MAX_EXPRESSION_LENGTH {
        return Err(ExprError::TooLong);
    }
    let mut parser = Parser { rest: text.trim(), nesting: 0 };
    let node = parser.expression()?;
    if parser.rest.is_empty() { Ok(node) } else { Err(parser.unexpected()) }
}

struct Parser<'a> {
    /// It never begins with white space.
    rest: &'a str,
    nesting: usize,
}

impl<'a> Parser<'a> {
    fn unexpected(&self) -> ExprError {
        if self.rest.is_empty() { ExprError::EndsEarly } else { ExprError::Unexpected(self.rest.to_owned()) }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        taken
    }

    /// The letters, digits and underscores that come next.
    fn next_word(&self) -> &'a str {
        let length = self.rest.find(|letter| !Symbol::allows(letter)).unwrap_or(self.rest.len());
        &self.rest[..length]
    }

    fn is_next(&self, token: &str) -> bool {
        if token.starts_with(Symbol::allows) { self.next_word() == token } else { self.rest.starts_with(token) }
    }

    fn accept(&mut self, token: &str) -> bool {
        let is_next = self.is_next(token);
        if is_next {
            self.take(token.len());
        }
        is_next
    }

    fn expect(&mut self, token: &str) -> Result<(), ExprError> {
        if self.accept(token) { Ok(()) } else { Err(self.unexpected()) }
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Result<Node, ExprError>) -> Result<Node, ExprError> {
        if self.nesting == MAX_NESTING {
            return Err(ExprError::TooLong);
        }
        self.nesting += 1;
        let node = read(self);
        self.nesting -= 1;
        node
    }

    fn expression(&mut self) -> Result<Node, ExprError> {
        let condition = self.binary(0)?;
        if !self.accept("?") {
            return Ok(condition);
        }
        let if_true = self.nested(Self::expression)?;
        self.expect(":")?;
        let if_false = self.nested(Self::expression)?;
        Ok(Node::Conditional(Box::new([condition, if_true, if_false])))
    }

    /// Reads operators that bind more tightly than `outer`.
    fn binary(&mut self, outer: u8) -> Result<Node, ExprError> {
        let mut left = self.nested(Self::operand)?;
        while let Some(&(token, operator, precedence)) = OPERATORS.iter().find(|(token, ..)| self.is_next(token))
            && precedence > outer
        {
            self.take(token.len());
            // Powers group from the right.
            let inner = if operator == Operator::Power { precedence - 1 } else { precedence };
            let right = self.nested(|parser| parser.binary(inner))?;
            left = Node::Binary(operator, Box::new([left, right]));
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Node, ExprError> {
        if self.accept("not") {
            Ok(Node::Not(self.binary(NOT_PRECEDENCE)?.into()))
        } else if self.accept("-") {
            Ok(Node::Negate(self.binary(NEGATE_PRECEDENCE)?.into()))
        } else if self.accept("(") {
            let inner = self.expression()?;
            self.expect(")")?;
            Ok(inner)
        } else if self.rest.starts_with('\'') {
            self.text()
        } else if self.rest.starts_with(|letter: char| letter.is_ascii_digit()) {
            self.number()
        } else {
            self.name()
        }
    }

    fn text(&mut self) -> Result<Node, ExprError> {
        let length = self.rest[1..].find('\'').ok_or(ExprError::EndsEarly)?;
        let quoted = self.take(length + 2);
        Ok(Node::Constant(Value::Text(quoted[1..=length].into())))
    }

    fn number(&mut self) -> Result<Node, ExprError> {
        let is_part = |letter: char| letter.is_ascii_digit() || letter == '.';
        let length = self.rest.find(|letter| !is_part(letter)).unwrap_or(self.rest.len());
        let number = self.rest[..length].parse().ok().filter(|number: &f64| number.is_finite());
        let number = number.ok_or_else(|| self.unexpected())?;
        self.take(length);
        Ok(Node::Constant(number.into()))
    }

    fn name(&mut self) -> Result<Node, ExprError> {
        let word = self.next_word();
        let symbol = word.parse::<Symbol>().ok().filter(|_| !matches!(word, "and" | "or"));
        let symbol = symbol.ok_or_else(|| self.unexpected())?;
        self.take(word.len());
        if self.accept("(") {
            return self.call(word);
        }
        if let Some(field) = Field::named(word) {
            return Ok(Node::Field(field));
        }
        match word {
            "true" => Ok(Node::Constant(true.into())),
            "false" | "none" => Ok(Node::Constant(Value::NONE)),
            _ => Ok(Node::Variable(symbol, self.index()?)),
        }
    }

    fn index(&mut self) -> Result<Option<Box<Node>>, ExprError> {
        if !self.accept("[") {
            return Ok(None);
        }
        let index = self.expression()?;
        self.expect("]")?;
        Ok(Some(index.into()))
    }

    fn call(&mut self, name: &str) -> Result<Node, ExprError> {
        let function: Function = name.parse().map_err(|_| ExprError::UnknownFunction(name.to_owned()))?;
        let mut arguments = Vec::new();
        while !self.accept(")") {
            if !arguments.is_empty() {
                self.expect(",")?;
            }
            arguments.push(self.expression()?);
        }
        if !function.argument_counts().contains(&arguments.len()) {
            return Err(ExprError::ArgumentCount(function));
        }
        Ok(Node::Call(function, arguments))
    }
}
