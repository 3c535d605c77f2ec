//! A parsed source.

use std::ops::Range;

use oxc_parser::Kind;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::cosmetic::is_cosmetic;
use super::lower;
use super::parser::{JsError, parse};
use super::tree::{Js, Stmt};

pub struct Program<'a> {
    pub body: Vec<Stmt>,
    source: &'a str,
    /// All but the semicolons.
    tokens: Vec<Range<u32>>,
}

impl<'a> Program<'a> {
    pub fn parse(source: &'a str) -> Result<Self, JsError> {
        parse(source, |parsed| {
            let tokens = parsed.tokens.iter().filter(|token| token.kind() != Kind::Semicolon);
            let tokens = tokens.map(|token| token.start()..token.end()).collect();
            Self { body: lower::program(&parsed.program), source, tokens }
        })
    }

    /// What a file of a project assigns: `var name = …` or `main.floors.ID = …`.
    pub fn assigned(&self) -> Option<&Js> {
        self.body.iter().find_map(assigned_by)
    }

    /// Whether anything beside [`Self::assigned`] could affect play.
    pub fn has_added_code(&self) -> bool {
        let mut added = self.body.clone();
        if let Some(index) = added.iter().position(|statement| assigned_by(statement).is_some()) {
            added.remove(index);
        }
        // The assigned name is no local of theirs, so a change to its data counts.
        !is_cosmetic(&added, &added)
    }

    pub fn hash(&self) -> u64 {
        self.hash_of(&(0..u32::MAX))
    }

    /// The first six bytes of the SHA-256 of the tokens within these bytes, so comments and layout do not matter.
    pub fn hash_of(&self, span: &Range<u32>) -> u64 {
        let first = self.tokens.partition_point(|token| token.start < span.start);
        let mut hasher = Sha256::new();
        for token in self.tokens[first..].iter().take_while(|token| token.end <= span.end) {
            hasher.update(self.source.get(token.start as usize..token.end as usize).unwrap_or_default());
        }
        let mut bytes = [0; 8];
        bytes[2..].copy_from_slice(&hasher.finalize()[..6]);
        u64::from_be_bytes(bytes)
    }
}

fn assigned_by(statement: &Stmt) -> Option<&Js> {
    match statement {
        Stmt::Declare(_, value) => Some(value),
        Stmt::Expr(Js::Assign("=", operands)) => Some(&operands[1]),
        _ => None,
    }
}

/// Whether a data file has code beside its data.
pub fn has_added_code(source: &str) -> bool {
    Program::parse(source).is_ok_and(|program| program.has_added_code())
}

/// The value that a data file assigns. A function within it is given as its source, as the editor would write it.
pub fn read_data(source: &str) -> Result<Value, JsError> {
    let program = Program::parse(source)?;
    program.assigned().and_then(|value| data(value, source)).ok_or_else(|| JsError::new(0, "Expected only data"))
}

fn data(js: &Js, source: &str) -> Option<Value> {
    match js {
        Js::Literal(value) => Some(value.clone()),
        Js::Function(function) => Some(source.get(function.span.start as usize..function.span.end as usize)?.into()),
        Js::Array(elements) => elements.iter().map(|element| data(element, source)).collect(),
        Js::Object(fields) => fields.iter().map(|(key, value)| Some((key.clone(), data(value, source)?))).collect(),
        _ => None,
    }
}
