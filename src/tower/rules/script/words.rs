//! A tower's texts, with their expressions filled in.

use super::eval::{Fuel, Scope};
use crate::text::{Describe, Language};
use crate::tower::definition::{KindId, Line, Part, Pos, Symbol, Template, Text, Tower, Value};
use crate::tower::rules::state::State;

/// One page of a speech from an effect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saying {
    pub speaker: Option<KindId>,
    /// Where it is empty, the speaker's stands in.
    pub name: Line,
    pub text: Line,
    /// The game as it stood when this was said, if the move may have gone on to change it.
    pub setting: Option<State>,
}

/// A text outside any trigger.
pub fn fill_in(tower: &Tower, state: &State, here: Pos, text: &Text) -> Line {
    Scope::new(tower, state, here, &Fuel::for_expression()).line(text)
}

impl Scope<'_> {
    pub(super) fn line(&self, text: &Text) -> Line {
        let en = text.en.as_ref().map(|template| self.words(template, Language::English));
        let zh = text.zh.as_ref().map(|template| self.words(template, Language::Chinese));
        Line { en, zh }
    }

    pub(super) fn saying(&self, by: Option<Symbol>, name: &Text, text: &Text) -> Saying {
        let speaker = by.and_then(|symbol| self.tower.kind_id_of(symbol));
        Saying { speaker, name: self.line(name), text: self.line(text), setting: None }
    }

    fn words(&self, template: &Template, language: Language) -> String {
        let mut words = String::new();
        for part in template.parts() {
            let more = match part {
                Part::Words(plain) => plain.clone(),
                Part::Value(expr) => self.in_words(self.value(expr), language),
            };
            if !self.fuel.spend(more.len()) {
                break;
            }
            words += &more;
        }
        words
    }

    fn in_words(&self, value: Value, language: Language) -> String {
        match value {
            // Three decimal places at most, and never "-0".
            Value::Number(number) => ((number * 1000.0).round() / 1000.0 + 0.0).to_string(),
            Value::Text(text) => match self.kind_of(value) {
                Some(kind) => self.tower.kind(kind).describe(language),
                None => text.to_string(),
            },
            Value::Cell(cell) => format!("({}, {})", cell.row, cell.col),
        }
    }
}
