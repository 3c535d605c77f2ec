//! Runs oxc, which recurses without a limit, on a stack that is large enough for the source.

use oxc_allocator::Allocator;
use oxc_parser::config::TokensParserConfig;
use oxc_parser::{ParseOptions, Parser, ParserReturn};
use oxc_span::SourceType;

use super::nesting;
use crate::platform::threads;

/// In bytes: more than twice what oxc takes for a bracket, which is its dearest level.
const STACK_PER_LEVEL: usize = 4 << 10;
/// For what is done with oxc's tree.
const STACK_BASE: usize = 8 << 20;
/// So few fit on the caller's stack, which spares most expressions a thread.
const FEW_LEVELS: usize = 64;
/// The floors of a 450-floor tower in one file count 380,000.
const MAX_LEVELS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JsError {
    /// In bytes.
    pub offset: usize,
    pub message: String,
}

impl JsError {
    pub(super) fn new(offset: usize, message: &str) -> Self {
        Self { offset, message: message.to_owned() }
    }
}

/// What `read` makes of a source that has no errors.
pub(super) fn parse<T: Send>(source: &str, read: impl FnOnce(&ParserReturn) -> T + Send) -> Result<T, JsError> {
    if let Some(offset) = nesting::too_deep(source) {
        return Err(JsError::new(offset, "Nested too deeply"));
    }
    let levels = most_levels(source);
    if levels <= FEW_LEVELS {
        return parse_here(source, read);
    }
    if levels > MAX_LEVELS {
        return Err(JsError::new(0, "Too many brackets, operators and words for one file"));
    }
    let result = threads::with_stack(STACK_BASE + levels * STACK_PER_LEVEL, || parse_here(source, read));
    result.map_err(|error| JsError::new(0, &error.to_string()))?
}

/// A bound on the nesting. Each level begins with a bracket, an operator or a keyword, so this counts all that could
/// be one, even within strings and comments.
fn most_levels(source: &str) -> usize {
    let could_open = |byte: &u8| byte.is_ascii_punctuation() && !b",;)]}\"'_$".contains(byte);
    let marks = source.bytes().filter(could_open).count();
    let words = source.split(|letter: char| !letter.is_ascii_lowercase()).filter(|word| word.len() > 1).count();
    marks + words
}

fn parse_here<T>(source: &str, read: impl FnOnce(&ParserReturn) -> T) -> Result<T, JsError> {
    let allocator = Allocator::default();
    let options = ParseOptions { allow_return_outside_function: true, ..ParseOptions::default() };
    let parser = Parser::new(&allocator, source, SourceType::script());
    let parsed = parser.with_options(options).with_config(TokensParserConfig).parse();
    if let Some(error) = parsed.diagnostics.errors().next() {
        let offset = error.labels.iter().next().map_or(0, |label| label.offset() as usize);
        return Err(JsError::new(offset, &error.message));
    }
    Ok(read(&parsed))
}
