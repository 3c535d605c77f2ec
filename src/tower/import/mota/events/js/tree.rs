//! As much of JavaScript's syntax as the importer tells apart.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use serde_json::Value;

/// An expression. Operators are spelled as in the source.
#[derive(Clone, Debug, PartialEq)]
pub enum Js {
    /// `undefined` is `null` here.
    Literal(Value),
    Name(String),
    Member(Box<Js>, Box<Js>),
    /// With or without `new`.
    Call(Box<Js>, Vec<Js>),
    Array(Vec<Js>),
    Object(Vec<(String, Js)>),
    Function(Arc<Function>),
    Unary(&'static str, Box<Js>),
    Binary(&'static str, Box<[Js; 2]>),
    Conditional(Box<[Js; 3]>),
    /// A target and a value. `a++` is `a += 1`.
    Assign(&'static str, Box<[Js; 2]>),
    /// It could do anything.
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    pub parameters: Vec<String>,
    pub body: Vec<Stmt>,
    /// In bytes of the source.
    pub span: Range<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stmt {
    Expr(Js),
    Declare(String, Js),
    If(Js, Vec<Stmt>, Vec<Stmt>),
    /// A `for` loop's update is the last statement of its body.
    While(Js, Vec<Stmt>),
    /// Over keys, as `for … in`, or over values.
    ForEach {
        name: String,
        over: Js,
        keys: bool,
        body: Vec<Stmt>,
    },
    Return(Js),
    Break,
    Continue,
    /// Any other statement, with what it contains.
    Other(Vec<Stmt>),
}

impl Js {
    pub const NULL: Self = Self::Literal(Value::Null);

    /// Such as `core.status.hero`, with `*` for a computed key. It ends at anything but a name or a member.
    pub fn path(&self) -> String {
        if let Self::Name(name) = self {
            return name.clone();
        }
        let Self::Member(object, key) = self else { return "()".to_owned() };
        let key = if let Self::Literal(Value::String(key)) = &**key { key } else { "*" };
        format!("{}.{key}", object.path())
    }

    pub fn is_boolean(&self) -> bool {
        match self {
            Self::Binary("&" | "|", operands) => operands.iter().all(Self::is_boolean),
            Self::Binary(operator, _) => ["==", "===", "!=", "!==", "<", "<=", ">", ">="].contains(operator),
            other => matches!(other, Self::Unary("!", _)),
        }
    }

    fn visit<'a>(&'a self, statements: &mut dyn FnMut(&'a Stmt), expressions: &mut dyn FnMut(&'a Js)) {
        expressions(self);
        let children: Vec<&Self> = match self {
            Self::Literal(_) | Self::Name(_) | Self::Other => return,
            Self::Function(function) => return visit(&function.body, statements, expressions),
            Self::Member(object, key) => vec![object, key],
            Self::Call(callee, arguments) => [&**callee].into_iter().chain(arguments).collect(),
            Self::Array(elements) => elements.iter().collect(),
            Self::Object(fields) => fields.iter().map(|(_, value)| value).collect(),
            Self::Unary(_, operand) => vec![operand],
            Self::Binary(_, operands) | Self::Assign(_, operands) => operands.iter().collect(),
            Self::Conditional(parts) => parts.iter().collect(),
        };
        for child in children {
            child.visit(statements, expressions);
        }
    }
}

impl Stmt {
    /// Whether it has a `return`, `break` or `continue`, apart from those of the functions within it.
    pub fn jumps(&self) -> bool {
        matches!(self, Self::Return(_) | Self::Break | Self::Continue) || self.inner().any(Self::jumps)
    }

    pub fn returns(&self) -> bool {
        matches!(self, Self::Return(_)) || self.inner().any(Self::returns)
    }

    pub fn breaks(&self) -> bool {
        matches!(self, Self::Break) || self.inner().any(Self::breaks)
    }

    fn inner(&self) -> impl Iterator<Item = &Self> {
        let lists: [&[Self]; 2] = match self {
            Self::If(_, then, otherwise) => [then, otherwise],
            Self::While(_, body) | Self::ForEach { body, .. } | Self::Other(body) => [body, &[]],
            Self::Expr(_) | Self::Declare(..) | Self::Return(_) | Self::Break | Self::Continue => [&[], &[]],
        };
        lists.into_iter().flatten()
    }

    fn expression(&self) -> Option<&Js> {
        match self {
            Self::Expr(js) | Self::Declare(_, js) | Self::If(js, ..) | Self::While(js, _) => Some(js),
            Self::ForEach { over: js, .. } | Self::Return(js) => Some(js),
            Self::Break | Self::Continue | Self::Other(_) => None,
        }
    }
}

/// Visits each statement and each expression, however deep.
pub fn visit<'a>(body: &'a [Stmt], statements: &mut dyn FnMut(&'a Stmt), expressions: &mut dyn FnMut(&'a Js)) {
    for statement in body {
        statements(statement);
        if let Some(js) = statement.expression() {
            js.visit(statements, expressions);
        }
        for inner in statement.inner() {
            visit(std::slice::from_ref(inner), statements, expressions);
        }
    }
}

/// In how many places each name is declared or assigned.
pub fn count_bindings(body: &[Stmt]) -> BTreeMap<String, usize> {
    let mut declared = Vec::new();
    let mut assigned = Vec::new();
    let mut note_declaration = |statement: &Stmt| {
        if let Stmt::Declare(name, _) = statement {
            declared.push(name.clone());
        }
    };
    visit(body, &mut note_declaration, &mut |js| {
        if let Js::Assign(_, operands) = js
            && let Js::Name(name) = &operands[0]
        {
            assigned.push(name.clone());
        }
    });
    let mut counts = BTreeMap::new();
    for name in declared.into_iter().chain(assigned) {
        *counts.entry(name).or_default() += 1;
    }
    counts
}

/// Whole numbers become integers, as they would be in a JSON file. What is not finite becomes `null`.
pub fn json_number(number: f64) -> Value {
    let is_whole = number.fract() == 0.0 && number.abs() < (1_u64 << 53) as f64;
    if is_whole { (number as i64).into() } else { number.into() }
}
