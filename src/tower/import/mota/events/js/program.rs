//! A parsed source.

use std::ops::Range;

use oxc_allocator::Allocator;
use oxc_parser::config::TokensParserConfig;
use oxc_parser::{Kind, ParseOptions, Parser};
use oxc_span::SourceType;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::tree::{Js, Stmt};
use super::{lower, nesting};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JsError {
    /// In bytes.
    pub offset: usize,
    pub message: String,
}

impl JsError {
    fn new(offset: usize, message: &str) -> Self {
        Self { offset, message: message.to_owned() }
    }
}

pub struct Program<'a> {
    pub body: Vec<Stmt>,
    source: &'a str,
    /// All but the semicolons.
    tokens: Vec<Range<u32>>,
}

impl<'a> Program<'a> {
    pub fn parse(source: &'a str) -> Result<Self, JsError> {
        if let Some(offset) = nesting::too_deep(source) {
            return Err(JsError::new(offset, "Nested too deeply"));
        }
        let allocator = Allocator::default();
        let options = ParseOptions { allow_return_outside_function: true, ..ParseOptions::default() };
        let parser = Parser::new(&allocator, source, SourceType::script());
        let parsed = parser.with_options(options).with_config(TokensParserConfig).parse();
        if let Some(error) = parsed.diagnostics.errors().next() {
            let offset = error.labels.iter().next().map_or(0, |label| label.offset() as usize);
            return Err(JsError::new(offset, &error.message));
        }
        let tokens = parsed.tokens.iter().filter(|token| token.kind() != Kind::Semicolon);
        let tokens = tokens.map(|token| token.start()..token.end()).collect();
        Ok(Self { body: lower::program(&parsed.program), source, tokens })
    }

    /// What a file of a project assigns: `var name = …` or `main.floors.ID = …`.
    pub fn assigned(&self) -> Option<&Js> {
        self.body.iter().find_map(|statement| match statement {
            Stmt::Declare(_, value) => Some(value),
            Stmt::Expr(Js::Assign("=", operands)) => Some(&operands[1]),
            _ => None,
        })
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
