//! Reads an `.h5route`: JSON with a route in it. Newer versions compress both.

use serde_json::Value;

use super::lz;
use crate::tower::definition::{Direction, Problem};

const MAX_LENGTH: usize = 16 << 20;
const MAX_ACTIONS: usize = 2_000_000;

/// One of the original game's actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Step(Direction),
    /// After a step: he walks over the stairs.
    Pass,
    /// Clockwise, unless it says where to.
    Turn(Option<Direction>),
    /// Its tile number or its id.
    Item(String),
    Key(i64),
    TakeItemBeside,
    Fly(String),
    Dash {
        x: i64,
        y: i64,
    },
    /// Negative from the end. Hundreds say how much time was left.
    Choice(i64),
    NoChoice,
    Input(i64),
    /// Before 2.7, with a digit for each purchase.
    Shop {
        id: String,
        purchases: Option<String>,
    },
    Equip(String),
    Unequip(i64),
    SaveEquipment(i64),
    LoadEquipment(i64),
    /// An answer or a random number for a script, which the original game also passes over when nothing asks for it.
    Unasked,
    /// A click on the status bar, or a plugin's own action.
    Unknown,
}

/// A token and the text that it was read from.
#[derive(Clone)]
pub struct Entry<'a> {
    pub token: Token,
    pub text: &'a str,
}

pub struct Recording {
    /// The project's name.
    pub name: Option<String>,
    pub difficulty: String,
    route: String,
}

impl Recording {
    pub fn read(text: &str) -> Result<Self, Problem> {
        let text = text.trim();
        let json = if text.starts_with('{') { Some(text.to_owned()) } else { lz::decompress(text, MAX_LENGTH) };
        let fields: Value = json.and_then(|json| serde_json::from_str(&json).ok()).ok_or(Problem::NotAReplay)?;
        let route = fields["route"].as_str().ok_or(Problem::NotAReplay)?;
        Ok(Self {
            name: fields["name"].as_str().map(str::to_owned),
            difficulty: fields["hard"].as_str().unwrap_or_default().to_owned(),
            route: plain_route(route),
        })
    }

    pub fn entries(&self) -> Result<Vec<Entry<'_>>, Problem> {
        let mut reader = Reader { rest: &self.route };
        let mut entries = Vec::new();
        loop {
            let before = reader.rest;
            let Some(letter) = reader.letter() else { return Ok(entries) };
            let (token, count) = match direction_of(letter) {
                Some(direction) => (Token::Step(direction), usize::try_from(reader.number()).unwrap_or(0)),
                None => (reader.token(letter), 1),
            };
            if count > MAX_ACTIONS - entries.len() {
                return Err(Problem::ReplayTooLong(MAX_ACTIONS));
            }
            let text = &before[..before.len() - reader.rest.len()];
            entries.extend(std::iter::repeat_n(Entry { token, text }, count));
        }
    }
}

/// Nothing says whether a route is compressed, so it is taken to be if that gives a route.
fn plain_route(route: &str) -> String {
    const COMPRESSED_NOTHING: &str = "Q===";
    let is_route =
        |text: &str| text.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_+/=:()".contains(letter));
    match lz::decompress(route, MAX_LENGTH) {
        Some(plain) if is_route(&plain) && (!plain.is_empty() || route == COMPRESSED_NOTHING) => plain,
        _ => route.to_owned(),
    }
}

fn direction_of(letter: char) -> Option<Direction> {
    match letter {
        'U' => Some(Direction::Up),
        'L' => Some(Direction::Left),
        'D' => Some(Direction::Down),
        'R' => Some(Direction::Right),
        _ => None,
    }
}

struct Reader<'a> {
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn letter(&mut self) -> Option<char> {
        let mut letters = self.rest.chars();
        let letter = letters.next()?;
        self.rest = letters.as_str();
        Some(letter)
    }

    fn digits(&mut self) -> &'a str {
        let (digits, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        self.rest = rest;
        digits
    }

    /// 1 if none is written.
    fn number(&mut self) -> i64 {
        let unsigned = self.rest.strip_prefix('-');
        self.rest = unsigned.unwrap_or(self.rest);
        let digits = self.digits();
        let size = if digits.is_empty() { 1 } else { digits.parse().unwrap_or(i64::MAX) };
        if unsigned.is_some() { -size } else { size }
    }

    /// Skips a colon first.
    fn further_number(&mut self) -> i64 {
        self.letter();
        self.number()
    }

    fn up_to(&mut self, end: char) -> &'a str {
        let (word, rest) = self.rest.split_once(end).unwrap_or((self.rest, ""));
        self.rest = rest;
        word
    }

    fn word(&mut self) -> String {
        self.up_to(':').to_owned()
    }

    fn token(&mut self, letter: char) -> Token {
        match letter {
            'N' => Token::Pass,
            'T' => Token::Turn(None),
            't' => self.word().chars().next().and_then(direction_of).map_or(Token::Unknown, |to| Token::Turn(Some(to))),
            'I' => Token::Item(self.word()),
            'K' => Token::Key(self.number()),
            'G' => Token::TakeItemBeside,
            'F' => Token::Fly(self.word()),
            'M' => Token::Dash { x: self.number(), y: self.further_number() },
            'C' => Token::Choice(self.number()),
            'c' => Token::NoChoice,
            'P' => Token::Input(self.number()),
            'S' => {
                let id = self.word();
                let digits = self.digits();
                Token::Shop { id, purchases: Some(digits.to_owned()).filter(|digits| !digits.is_empty()) }
            }
            'e' => Token::Equip(self.word()),
            'u' => Token::Unequip(self.number()),
            's' => Token::SaveEquipment(self.number()),
            'l' => Token::LoadEquipment(self.number()),
            'p' => Token::Unasked,
            'X' => {
                self.number();
                Token::Unasked
            }
            'Q' => {
                self.word();
                Token::Unasked
            }
            'k' => {
                self.number();
                self.further_number();
                self.further_number();
                Token::Unknown
            }
            '(' => {
                self.up_to(')');
                Token::Unknown
            }
            _ => Token::Unknown,
        }
    }
}
