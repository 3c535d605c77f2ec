//! The syntax tree of a RON text, with the byte range of each value and comment.
//!
//! `ron` reads the values but keeps no positions. This does not check a text as `ron` does: it only finds its shape.

use std::ops::Range;

use rustc_hash::FxHashMap;
use ustr::Ustr;

/// Deeper than `ron` itself will read.
const MAX_DEPTH: usize = 200;

pub struct Tree<'a> {
    pub root: Node<'a>,
    pub comments: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    /// A struct, a tuple or an enum's fields.
    Round,
    /// A list.
    Square,
    /// A map.
    Curly,
}

impl Bracket {
    const ALL: [Self; 3] = [Self::Round, Self::Square, Self::Curly];

    pub fn opening(self) -> char {
        match self {
            Self::Round => '(',
            Self::Square => '[',
            Self::Curly => '{',
        }
    }

    pub fn closing(self) -> char {
        match self {
            Self::Round => ')',
            Self::Square => ']',
            Self::Curly => '}',
        }
    }
}

/// What a key means, since people write one letter or number in several ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key<'a> {
    Name(&'a str),
    /// One character, in either kind of quotes.
    Letter(char),
    /// A longer string.
    Text(Ustr),
    Number(u64),
}

impl<'a> Key<'a> {
    fn of(text: &'a str) -> Self {
        if text.starts_with('\'')
            && let Ok(letter) = ron::from_str(text)
        {
            return Self::Letter(letter);
        }
        if text.ends_with(['"', '#'])
            && let Ok(string) = ron::from_str::<String>(text)
        {
            return string.parse().map_or_else(|_| Self::Text(string.as_str().into()), Self::Letter);
        }
        if !text.starts_with(char::is_alphabetic)
            && let Ok(number) = ron::from_str(text)
        {
            return Self::Number(number);
        }
        Self::Name(text.strip_prefix("r#").unwrap_or(text))
    }
}

/// A value, with its key if it is in a struct or a map.
#[derive(Clone, Debug)]
pub struct Node<'a> {
    pub key: Option<Key<'a>>,
    /// The key as it is written, or empty.
    pub key_text: &'a str,
    /// The whole of a plain value, or the name before a bracket.
    pub head: &'a str,
    pub bracket: Option<Bracket>,
    pub children: Vec<Node<'a>>,
    /// Where its key begins, or else its value.
    pub start: usize,
    pub value: Range<usize>,
    /// Just past the comma after it.
    pub comma_end: Option<usize>,
}

/// Nodes are equal whatever their layout.
impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
            && self.head == other.head
            && self.bracket == other.bracket
            && self.children == other.children
    }
}

impl<'a> Node<'a> {
    pub fn child(&self, key: Key) -> Option<&Self> {
        self.children.iter().find(|child| child.key == Some(key))
    }

    /// For looking up many of them.
    pub fn children_by_key(&self) -> FxHashMap<Key<'a>, &Self> {
        self.children.iter().filter_map(|child| Some((child.key?, child))).collect()
    }

    pub fn descendant(&self, path: &[Key]) -> Option<&Self> {
        let mut node = self;
        for &key in path {
            node = node.child(key)?;
        }
        Some(node)
    }

    /// Whether it is a list or a map.
    pub fn is_collection(&self) -> bool {
        matches!(self.bracket, Some(Bracket::Square | Bracket::Curly))
    }

    pub fn without_children(&self) -> Self {
        Self { children: Vec::new(), value: self.value.clone(), ..*self }
    }

    /// What is written before its value.
    pub fn key_prefix(&self) -> String {
        if self.key.is_some() { format!("{}: ", self.key_text) } else { String::new() }
    }

    /// Its head and brackets around some text.
    pub fn enclose(&self, contents: &str) -> String {
        match self.bracket {
            Some(bracket) => format!("{}{}{contents}{}", self.head, bracket.opening(), bracket.closing()),
            None => self.head.to_owned(),
        }
    }
}

/// `None` for a text that does not have the shape of RON.
pub fn parse(text: &str) -> Option<Tree<'_>> {
    let mut parser = Parser { text, at: 0, comments: Vec::new() };
    // Attributes, such as `#![enable(implicit_some)]`.
    while parser.take('#') {
        parser.take('!');
        parser.value(0)?;
    }
    let root = parser.value(0)?;
    Some(Tree { root, comments: parser.comments })
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    comments: Vec<Range<usize>>,
}

impl<'a> Parser<'a> {
    /// Skips spaces and comments, and gives what follows.
    fn skip_trivia(&mut self) -> &'a str {
        loop {
            let rest = self.text[self.at..].trim_start_matches(is_space);
            self.at = self.text.len() - rest.len();
            let length = if rest.starts_with("//") {
                rest.find('\n').unwrap_or(rest.len())
            } else if rest.starts_with("/*") {
                block_comment_length(rest.as_bytes())
            } else {
                return rest;
            };
            self.comments.push(self.at..self.at + length);
            self.at += length;
        }
    }

    /// Steps over a sign if it comes next.
    fn take(&mut self, sign: char) -> bool {
        let is_next = self.skip_trivia().starts_with(sign);
        if is_next {
            self.at += sign.len_utf8();
        }
        is_next
    }

    fn value(&mut self, depth: usize) -> Option<Node<'a>> {
        if depth > MAX_DEPTH {
            return None;
        }
        let rest = self.skip_trivia();
        let start = self.at;
        let head = &rest[..token_length(rest)];
        self.at += head.len();
        let mut end = self.at;
        let mut children = Vec::new();
        let bracket = Bracket::ALL.into_iter().find(|bracket| self.take(bracket.opening()));
        if let Some(bracket) = bracket {
            while !self.take(bracket.closing()) {
                children.push(self.item(depth + 1)?);
            }
            end = self.at;
        } else if head.is_empty() {
            return None;
        }
        Some(Node { key: None, key_text: "", head, bracket, children, start, value: start..end, comma_end: None })
    }

    fn item(&mut self, depth: usize) -> Option<Node<'a>> {
        let mut item = self.value(depth)?;
        if self.take(':') {
            let key = item;
            item = Node { key: Some(Key::of(key.head)), key_text: key.head, start: key.start, ..self.value(depth)? };
        }
        if self.take(',') {
            item.comma_end = Some(self.at);
        }
        Some(item)
    }
}

/// RON also skips the marks of writing direction.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200e}' | '\u{200f}')
}

/// Block comments nest.
fn block_comment_length(text: &[u8]) -> usize {
    let mut depth = 1;
    let mut at = 2;
    while depth > 0 && at < text.len() {
        if text[at..].starts_with(b"/*") {
            depth += 1;
            at += 2;
        } else if text[at..].starts_with(b"*/") {
            depth -= 1;
            at += 2;
        } else {
            at += 1;
        }
    }
    at
}

/// The length of the name, number, string or character with which a text begins.
fn token_length(text: &str) -> usize {
    if let Some(length) = raw_string_length(text) {
        return length;
    }
    // `ron` reads this as an apostrophe.
    if text.starts_with("'''") {
        return 3;
    }
    if text.starts_with(['"', '\'']) {
        return quoted_length(text.as_bytes());
    }
    text.find(|letter| is_space(letter) || "()[]{},:/".contains(letter)).unwrap_or(text.len())
}

fn raw_string_length(text: &str) -> Option<usize> {
    let after_prefix = text.strip_prefix('r')?;
    let after_hashes = after_prefix.trim_start_matches('#');
    let body = after_hashes.strip_prefix('"')?;
    let closing = format!("\"{}", "#".repeat(after_prefix.len() - after_hashes.len()));
    let rest = body.split_once(&closing).map_or("", |(_, rest)| rest);
    Some(text.len() - rest.len())
}

fn quoted_length(text: &[u8]) -> usize {
    let quote = text[0];
    let mut at = 1;
    while at < text.len() {
        if text[at] == quote {
            return at + 1;
        }
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    text.len()
}
