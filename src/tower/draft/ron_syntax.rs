//! The shape of a text that is known to be valid RON: where each value stands, and what it holds.

use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Node<'a> {
    /// Before the colon, in a struct or a map.
    pub key: Option<&'a str>,
    /// The whole of a plain value, or the name before a bracket.
    pub head: &'a str,
    pub bracket: Option<char>,
    pub children: Vec<Node<'a>>,
    /// Where its key begins, and where its value stands.
    pub start: usize,
    pub value: Range<usize>,
    /// Just past the comma after it.
    pub comma: Option<usize>,
}

/// Nodes are equal whatever their layout.
impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.key, self.head, self.bracket, &self.children) == (other.key, other.head, other.bracket, &other.children)
    }
}

/// The outermost value, and where each comment stands.
pub fn scan(text: &str) -> (Node<'_>, Vec<Range<usize>>) {
    let mut scanner = Scanner { text, at: 0, comments: Vec::new() };
    while scanner.rest().starts_with('#') {
        scanner.at += scanner.text[scanner.at..].find(']').map_or(1, |end| end + 1);
    }
    (scanner.value(), scanner.comments)
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    comments: Vec<Range<usize>>,
}

impl<'a> Scanner<'a> {
    /// What follows the next spaces and comments.
    fn rest(&mut self) -> &'a str {
        loop {
            let rest = self.text[self.at..].trim_start();
            self.at = self.text.len() - rest.len();
            let length = match rest.as_bytes() {
                [b'/', b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
                [b'/', b'*', ..] => block_comment_length(rest.as_bytes()),
                _ => return rest,
            };
            self.comments.push(self.at..self.at + length);
            self.at += length;
        }
    }

    fn takes(&mut self, letters: &[char]) -> Option<char> {
        let letter = self.rest().chars().next().filter(|letter| letters.contains(letter))?;
        self.at += 1;
        Some(letter)
    }

    fn value(&mut self) -> Node<'a> {
        let rest = self.rest();
        let (start, head) = (self.at, &rest[..word_length(rest)]);
        self.at += head.len();
        let (mut end, mut children) = (self.at, Vec::new());
        let bracket = self.takes(&['(', '[', '{']);
        if bracket.is_some() {
            while self.takes(&[')', ']', '}']).is_none() && self.at < self.text.len() {
                children.push(self.item());
            }
            end = self.at;
        }
        Node { key: None, head, bracket, children, start, value: start..end, comma: None }
    }

    fn item(&mut self) -> Node<'a> {
        let first = self.value();
        let mut item = match self.takes(&[':']) {
            Some(_) => Node { key: Some(first.head), start: first.start, ..self.value() },
            None => first,
        };
        item.comma = self.takes(&[',']).map(|_| self.at);
        item
    }
}

fn block_comment_length(text: &[u8]) -> usize {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < text.len() {
        (depth, at) = match text[at..] {
            [b'/', b'*', ..] => (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    at
}

/// The length of the name, number, string or character with which a text begins.
fn word_length(text: &str) -> usize {
    if let Some(raw) = text.strip_prefix('r').filter(|raw| raw.trim_start_matches('#').starts_with('"')) {
        let hashes = raw.len() - raw.trim_start_matches('#').len();
        let (body, ending) = (hashes + 2, format!("\"{}", "#".repeat(hashes)));
        return text[body..].find(&ending).map_or(text.len(), |end| body + end + ending.len());
    }
    if text.starts_with("'''") {
        return 3;
    }
    match text.chars().next() {
        Some(quote @ ('"' | '\'')) => {
            let mut is_escaped = true;
            let ends = |letter| {
                let was_escaped = std::mem::replace(&mut is_escaped, false);
                is_escaped = letter == '\\' && !was_escaped;
                letter == quote && !was_escaped
            };
            text.find(ends).map_or(text.len(), |end| end + 1)
        }
        _ => text.find(|letter: char| letter.is_whitespace() || "()[]{},:/".contains(letter)).unwrap_or(text.len()),
    }
}
