//! Writes expressions of ours, with no more parentheses than they need.

use std::fmt;

use super::gap::{Gap, Translated};
use super::markup::Markup;
use crate::tower::definition::{Assignable, Expr, Function, MAX_EXPRESSION_LENGTH, Node, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    Conditional,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Negation,
    Power,
    Atom,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Formula {
    text: String,
    precedence: Precedence,
}

impl Formula {
    /// A name, or a whole call.
    pub(super) fn atom(text: impl fmt::Display) -> Self {
        Self { text: text.to_string(), precedence: Precedence::Atom }
    }

    pub(super) fn whole(expr: &Expr) -> Self {
        Self { text: expr.to_string(), precedence: Precedence::Conditional }
    }

    pub(super) fn number(number: f64) -> Self {
        let precedence = if number.is_sign_negative() { Precedence::Negation } else { Precedence::Atom };
        Self { text: number.to_string(), precedence }
    }

    /// The number of the floor with this index.
    pub(super) fn floor(index: usize) -> Self {
        Self::atom(index + 1)
    }

    /// Quotes and braces would end it, so they give way to their like.
    pub(super) fn text(text: &str) -> Self {
        let words = Markup::read(text).words.replace('\'', "’").replace('{', "｛").replace('}', "｝");
        Self::atom(format_args!("'{words}'"))
    }

    /// A kind or a group.
    pub(super) fn kind(kind: Symbol) -> Self {
        Self::atom(format_args!("'{kind}'"))
    }

    pub(super) fn call(name: &str, arguments: &[&Self]) -> Self {
        let arguments: Vec<_> = arguments.iter().map(|argument| argument.text.as_str()).collect();
        Self::atom(format_args!("{name}({})", arguments.join(", ")))
    }

    pub(super) fn is(&self, group: Symbol) -> Self {
        Self::call("is", &[self, &Self::kind(group)])
    }

    pub(super) fn thing(&self) -> Self {
        Self::call("thing", &[self])
    }

    /// The operator is spelled as our expressions do.
    pub(super) fn join(&self, operator: &str, right: &Self) -> Self {
        let precedence = match operator {
            "or" => Precedence::Or,
            "and" => Precedence::And,
            "+" | "-" => Precedence::Sum,
            "*" | "/" | "%" => Precedence::Product,
            "**" => Precedence::Power,
            _ => Precedence::Comparison,
        };
        let chains = self.precedence == precedence && !matches!(precedence, Precedence::Comparison | Precedence::Power);
        let left = if chains { self.text.clone() } else { self.within(precedence) };
        Self { text: format!("{left} {operator} {}", right.within(precedence)), precedence }
    }

    pub(super) fn not(&self) -> Self {
        Self { text: format!("not {}", self.within(Precedence::Power)), precedence: Precedence::Not }
    }

    pub(super) fn negate(&self) -> Self {
        Self { text: format!("-{}", self.within(Precedence::Power)), precedence: Precedence::Negation }
    }

    pub(super) fn choose(&self, if_true: &Self, if_false: &Self) -> Self {
        let [condition, if_true] = [self, if_true].map(|part| part.within(Precedence::Conditional));
        Self { text: format!("{condition} ? {if_true} : {if_false}"), precedence: Precedence::Conditional }
    }

    fn within(&self, outer: Precedence) -> String {
        if self.precedence > outer { self.text.clone() } else { format!("({})", self.text) }
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.text.len() > 4 * MAX_EXPRESSION_LENGTH
    }

    pub(super) fn as_str(&self) -> &str {
        &self.text
    }

    /// In the shortest form that `tower.ron` has for it.
    pub(super) fn expr(&self) -> Translated<Expr> {
        if let Ok(is_true) = self.text.parse() {
            return Ok(Expr::bool(is_true));
        }
        let expr: Expr = self.text.parse().map_err(|_| Gap::TooLarge)?;
        let Node::Call(Function::At, arguments) = expr.root() else { return Ok(expr) };
        let numbers: Option<Vec<u32>> = arguments.iter().map(whole_constant).collect();
        Ok(match numbers.as_deref() {
            Some(&[row, col]) => Expr::cell(row, col),
            Some(&[floor, row, col]) => Expr::cell_on(floor, row, col),
            _ => expr,
        })
    }

    pub(super) fn target(&self) -> Translated<Assignable> {
        self.text.parse().map_err(|_| Gap::Setting(self.text.clone()))
    }
}

pub(super) fn whole_constant(node: &Node) -> Option<u32> {
    let Node::Constant(value) = node else { return None };
    if value.text().is_some() || value.number().fract() != 0.0 { None } else { value.whole().try_into().ok() }
}

impl fmt::Display for Formula {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

/// An expression that the translator itself writes in full.
pub(super) fn fixed(text: &str) -> Expr {
    text.parse().expect("an expression")
}
