//! Estimates how deeply a source nests, so that one that is far too deep is refused early and with its place.
//!
//! It guesses whether a `/` begins a regular expression, so it can be misled. `parser` does not rely on it.

/// Where an operator or a keyword counts 1.
const MAX_NESTING: usize = 1000;
const BRACKET: usize = 6;
const KEYWORD: usize = 2;

const NESTING_KEYWORDS: [&str; 14] = [
    "if", "while", "for", "do", "with", "new", "typeof", "void", "delete", "await", "yield", "class", "extends",
    "async",
];
/// After these, a slash begins a regular expression.
const BEFORE_VALUE: [&str; 8] = ["return", "typeof", "case", "in", "of", "else", "void", "do"];

/// A pair of brackets that is open.
#[derive(Clone, Copy, Default)]
struct Level {
    /// How deep it begins.
    outer: usize,
    /// How deep the present statement is within it.
    statement: usize,
    /// How deep the present expression is within that.
    expression: usize,
    /// It is the `${` of a template.
    resumes_template: bool,
}

/// The offset at which it becomes too deep.
pub(super) fn too_deep(source: &str) -> Option<usize> {
    let mut scanner = Scanner { rest: source, level: Level::default(), outer: Vec::new(), expects_value: true };
    while let Some(letter) = scanner.rest.chars().next() {
        scanner.token(letter);
        if scanner.depth() > MAX_NESTING {
            return Some(source.len() - scanner.rest.len());
        }
    }
    None
}

struct Scanner<'a> {
    rest: &'a str,
    level: Level,
    outer: Vec<Level>,
    expects_value: bool,
}

impl Scanner<'_> {
    fn depth(&self) -> usize {
        self.level.outer + self.level.statement + self.level.expression
    }

    fn token(&mut self, letter: char) {
        if self.skip_blank() {
            return;
        }
        if is_word(letter) {
            return self.word();
        }
        self.rest = &self.rest[letter.len_utf8()..];
        let was_expected = std::mem::replace(&mut self.expects_value, true);
        match letter {
            '"' | '\'' => self.skip_literal(letter),
            '/' if was_expected => self.skip_literal(letter),
            '`' => self.template(),
            '(' | '[' | '{' => self.open(false),
            ')' | ']' | '}' => self.close(letter),
            ',' => self.level.expression = 0,
            ';' => self.end_statement(),
            '!' | '~' | '+' | '-' | '*' | '?' | ':' | '=' | '>' => self.level.expression += 1,
            _ => {}
        }
    }

    /// Whether there was white space or a comment.
    fn skip_blank(&mut self) -> bool {
        let length = self.rest.len();
        self.rest = self.rest.trim_start();
        if self.rest.starts_with("//") {
            self.rest = self.rest.split_once(['\n', '\r', '\u{2028}', '\u{2029}']).map_or("", |(_, rest)| rest);
        } else if let Some(comment) = self.rest.strip_prefix("/*") {
            self.rest = comment.split_once("*/").map_or("", |(_, rest)| rest);
        }
        self.rest.len() < length
    }

    fn word(&mut self) {
        let (word, rest) = self.rest.split_at(self.rest.find(|letter| !is_word(letter)).unwrap_or(self.rest.len()));
        self.rest = rest;
        self.expects_value = BEFORE_VALUE.contains(&word);
        if NESTING_KEYWORDS.contains(&word) {
            self.level.statement += KEYWORD;
        }
    }

    fn end_statement(&mut self) {
        while self.skip_blank() {}
        self.level.expression = 0;
        if !self.rest.starts_with("else") {
            self.level.statement = 0;
        }
    }

    fn open(&mut self, resumes_template: bool) {
        self.outer.push(self.level);
        self.level = Level { outer: self.depth() + BRACKET, resumes_template, ..Level::default() };
    }

    fn close(&mut self, bracket: char) {
        let Some(outer) = self.outer.pop() else { return };
        let closed = std::mem::replace(&mut self.level, outer);
        self.expects_value = false;
        if closed.resumes_template && bracket == '}' {
            self.template();
        }
    }

    /// The rest of a string or a regular expression.
    fn skip_literal(&mut self, end: char) {
        let mut letters = self.rest.chars();
        let mut is_in_class = false;
        while let Some(letter) = letters.next() {
            match letter {
                '\\' if letters.as_str().starts_with("\r\n") => _ = letters.nth(1),
                '\\' => _ = letters.next(),
                '[' | ']' => is_in_class = end == '/' && letter == '[',
                '\n' => break,
                _ if letter == end && !is_in_class => break,
                _ => {}
            }
        }
        self.rest = letters.as_str();
        self.expects_value = false;
    }

    /// As far as its end or its next `${`.
    fn template(&mut self) {
        let mut letters = self.rest.chars();
        self.expects_value = false;
        while let Some(letter) = letters.next() {
            match letter {
                '\\' => _ = letters.next(),
                '`' => break,
                '$' if letters.as_str().starts_with('{') => {
                    letters.next();
                    self.open(true);
                    self.expects_value = true;
                    break;
                }
                _ => {}
            }
        }
        self.rest = letters.as_str();
    }
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '$')
}
