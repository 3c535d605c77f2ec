//! The escapes in mota-js's texts.

/// Each is written as a control character or with a backslash, and may be followed by an argument in brackets.
const CONTROL_ESCAPES: [(char, char); 4] = [('\t', 't'), ('\u{8}', 'b'), ('\r', 'r'), ('\u{c}', 'f')];
const LETTER_ESCAPES: [char; 6] = ['c', 'd', 'e', 'g', 'i', 'z'];
/// A line of this many columns that stops in mid-sentence was broken only to fit the box.
const FULL_LINE: usize = 30;

pub(super) struct Markup {
    pub words: String,
    /// What `\t[…]` holds.
    pub speaker: Option<String>,
}

impl Markup {
    pub(super) fn read(mut text: &str) -> Self {
        let mut markup = Self { words: String::new(), speaker: None };
        while let Some(letter) = text.chars().next() {
            text = &text[letter.len_utf8()..];
            if letter == '\\' && text.starts_with('n') {
                markup.words.push('\n');
                text = &text[1..];
            } else if let Some(escape) = escape(letter, &mut text) {
                let Some((argument, rest)) = text.strip_prefix('[').and_then(|text| text.split_once(']')) else {
                    continue;
                };
                text = rest;
                if escape == 't' {
                    markup.speaker = Some(argument.to_owned());
                }
            } else if letter == '\n' || !letter.is_control() {
                markup.words.push(letter);
            }
        }
        markup
    }
}

/// The letter of the escape that `first` begins, which is taken off `rest`.
fn escape(first: char, rest: &mut &str) -> Option<char> {
    if first != '\\' {
        return CONTROL_ESCAPES.iter().find(|(control, _)| *control == first).map(|(_, letter)| *letter);
    }
    let letter = rest.chars().next()?;
    if !LETTER_ESCAPES.contains(&letter) && !CONTROL_ESCAPES.iter().any(|(_, known)| *known == letter) {
        return None;
    }
    *rest = &rest[1..];
    Some(letter)
}

/// Takes out the spaces and line breaks that only suited the engine's box.
pub(super) fn tidy(text: &str) -> String {
    let mut tidied = String::new();
    let mut separator = "";
    for line in text.lines().map(str::trim) {
        let Some(last) = line.chars().last() else {
            separator = if tidied.is_empty() { "" } else { "\n\n" };
            continue;
        };
        tidied.push_str(separator);
        tidied.push_str(line);
        let goes_on = last.is_alphabetic() || matches!(last, ',' | '，' | '、');
        let is_full = unicode_width::UnicodeWidthStr::width(line) >= FULL_LINE;
        separator = match (goes_on && is_full, last.is_ascii()) {
            (true, true) => " ",
            (true, false) => "",
            (false, _) => "\n",
        };
    }
    tidied
}

pub fn plain_text(text: &str) -> String {
    tidy(&Markup::read(text).words)
}
