//! Syntax errors in the player's language: the character at fault, what was expected, and the line.

use serde_json::error::Category;

use crate::text::{Describe, Language, printable};
use crate::tr;

/// How many characters of a long line are shown on each side of the fault.
const EXCERPT_REACH: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    /// Both count from 1, as editors do.
    pub line: usize,
    pub column: usize,
    pub excerpt: Excerpt,
    /// `None` at the end of the file.
    found: Option<char>,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    /// One of these signs.
    ExpectedSign(&'static str),
    ExpectedValue,
    ExpectedNumber,
    ExpectedBoolean,
    ExpectedName,
    ExpectedQuotedText,
    ExpectedQuotedLetter,
    ExpectedEnd,
    UnclosedText,
    UnclosedComment,
    BadEscape,
    NumberTooLarge,
    Unexpected,
    /// The syntax is right and the meaning is wrong, in the parser's own words.
    Invalid(String),
}

impl SyntaxError {
    pub fn in_ron(text: &str, error: &ron::error::SpannedError) -> Self {
        use ron::Error::*;
        let cause = match &error.code {
            ExpectedComma => Cause::ExpectedSign(","),
            ExpectedMapColon => Cause::ExpectedSign(":"),
            ExpectedArray => Cause::ExpectedSign("["),
            ExpectedArrayEnd | ExpectedAttributeEnd => Cause::ExpectedSign("]"),
            ExpectedMap => Cause::ExpectedSign("{"),
            ExpectedMapEnd => Cause::ExpectedSign("}"),
            ExpectedStructLike | ExpectedNamedStructLike(_) | ExpectedUnit => Cause::ExpectedSign("("),
            ExpectedStructLikeEnd | ExpectedOptionEnd => Cause::ExpectedSign(")"),
            ExpectedInteger | ExpectedFloat | InvalidIntegerDigit { .. } => Cause::ExpectedNumber,
            ExpectedBoolean => Cause::ExpectedBoolean,
            ExpectedIdentifier | SuggestRawIdentifier(_) => Cause::ExpectedName,
            ExpectedString | ExpectedByteString => Cause::ExpectedQuotedText,
            ExpectedChar => Cause::ExpectedQuotedLetter,
            ExpectedOption | Eof => Cause::ExpectedValue,
            TrailingCharacters => Cause::ExpectedEnd,
            ExpectedStringEnd => Cause::UnclosedText,
            UnclosedBlockComment => Cause::UnclosedComment,
            InvalidEscape(_) => Cause::BadEscape,
            IntegerOutOfBounds => Cause::NumberTooLarge,
            UnexpectedChar(_) | UnderscoreAtBeginning | FloatUnderscore | ExpectedAttribute => Cause::Unexpected,
            other => Cause::Invalid(other.to_string()),
        };
        // The span is what the parser took last. Most errors are about the character after that.
        let is_about_last = matches!(cause, Cause::Invalid(_) | Cause::NumberTooLarge | Cause::BadEscape);
        let position = if is_about_last { error.span.start } else { error.span.end };
        Self::new(text, position.line, position.col, cause)
    }

    pub fn in_json(text: &str, error: &serde_json::Error) -> Self {
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        // Its column counts bytes.
        let column = line.char_indices().take_while(|&(offset, _)| offset < error.column()).count().max(1);
        match error.classify() {
            Category::Data => Self::new(text, error.line(), column, Cause::Invalid(error.to_string())),
            Category::Eof => Self { found: None, ..Self::new(text, error.line(), column, Cause::Unexpected) },
            Category::Syntax | Category::Io => Self::new(text, error.line(), column, Cause::Unexpected),
        }
    }

    fn new(text: &str, line: usize, column: usize, cause: Cause) -> Self {
        let own_line = text.split_inclusive('\n').nth(line.saturating_sub(1)).unwrap_or_default();
        let found = own_line.chars().nth(column.saturating_sub(1));
        Self { line, column, excerpt: Excerpt::of(text, line, column), found, cause }
    }

    pub fn describe_with_place(&self, language: Language) -> String {
        tr!(language, "syntax-at", line = self.line, column = self.column, problem = self.describe(language))
    }
}

impl Describe for SyntaxError {
    fn describe(&self, language: Language) -> String {
        let expected = match &self.cause {
            Cause::Invalid(cause) => return cause.clone(),
            Cause::UnclosedText => return tr!(language, "syntax-unclosed-text"),
            Cause::UnclosedComment => return tr!(language, "syntax-unclosed-comment"),
            Cause::BadEscape => return tr!(language, "syntax-bad-escape"),
            Cause::NumberTooLarge => return tr!(language, "syntax-number-too-large"),
            Cause::Unexpected => None,
            Cause::ExpectedSign(sign) => Some(tr!(language, "quoted", text = sign)),
            Cause::ExpectedValue => Some(tr!(language, "expected-value")),
            Cause::ExpectedNumber => Some(tr!(language, "expected-number")),
            Cause::ExpectedBoolean => Some(tr!(language, "expected-boolean")),
            Cause::ExpectedName => Some(tr!(language, "expected-name")),
            Cause::ExpectedQuotedText => Some(tr!(language, "expected-quoted-text")),
            Cause::ExpectedQuotedLetter => Some(tr!(language, "expected-quoted-letter")),
            Cause::ExpectedEnd => Some(tr!(language, "end-of-file")),
        };
        let found = match self.found {
            Some(found) => character_name(language, found),
            None => tr!(language, "end-of-file"),
        };
        match expected {
            Some(expected) => tr!(language, "syntax-expected", found = found, expected = expected),
            None => tr!(language, "syntax-unexpected", found = found),
        }
    }
}

/// A character in words that tell it from the plain one that it looks like.
pub fn character_name(language: Language, character: char) -> String {
    let quoted = tr!(language, "quoted", text = character);
    let code = format!("U+{:04X}", u32::from(character));
    let is_full_width = matches!(character, '\u{ff01}'..='\u{ff5e}' | '、' | '。' | '【' | '】');
    let is_curly_quote = matches!(character, '‘' | '’' | '“' | '”' | '„');
    let is_invisible = character.is_control() || matches!(character, '\u{200b}'..='\u{200f}' | '\u{feff}');
    if matches!(character, '\n' | '\r') {
        tr!(language, "end-of-line")
    } else if matches!(character, ' '..='~') {
        quoted
    } else if is_full_width {
        tr!(language, "character-full-width", character = quoted, code = code)
    } else if is_curly_quote {
        tr!(language, "character-curly-quote", character = quoted, code = code)
    } else if character.is_whitespace() {
        tr!(language, "character-special-space", code = code)
    } else if is_invisible {
        tr!(language, "character-invisible", code = code)
    } else {
        tr!(language, "character-other", character = quoted, code = code)
    }
}

/// The part of a line that is around a fault, made safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Excerpt(Box<str>);

impl Excerpt {
    pub fn of(text: &str, line: usize, column: usize) -> Self {
        let line = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        let skipped = column.saturating_sub(EXCERPT_REACH);
        let mut rest = line.chars().skip(skipped);
        let shown: String = rest.by_ref().take(2 * EXCERPT_REACH).collect();
        let before = if skipped > 0 { "…" } else { "" };
        let after = if rest.next().is_some() { "…" } else { "" };
        Self(printable(&format!("{before}{}{after}", shown.trim().replace('\t', " "))).into())
    }

    /// A message with the excerpt on a line of its own.
    pub fn below(&self, message: String) -> String {
        if self.0.is_empty() { message } else { format!("{message}\n    {}", self.0) }
    }
}
