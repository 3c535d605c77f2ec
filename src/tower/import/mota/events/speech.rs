//! Texts, and the commands that speak or ask.

use serde_json::Value;

use super::effects::Effects;
use super::gap::{Gap, Translated};
use super::markup::{Markup, plain_text, tidy};
use super::term::{Term, to_text};
use super::translator::{Events, Local, Origin, Scope, elements};
use crate::text::Language;
use crate::tower::definition::{Choice, MAX_CHOICES, Part, Statement, Symbol, Template, Text};
use crate::tr;

/// It stands for a value while the words around it are tidied. No font has it.
const GAP: char = '\u{ffff}';

#[derive(Default)]
pub(super) struct Speech {
    pub text: Text,
    pub by: Option<Symbol>,
    pub name: Text,
}

impl Speech {
    pub(super) fn ask(self, choices: Vec<Choice>) -> Translated<Statement> {
        if choices.len() > MAX_CHOICES {
            return Err(Gap::TooLarge);
        }
        Ok(Statement::Ask { text: self.text, by: self.by, name: self.name, choices })
    }
}

/// Words of our own, in which the project's may stand.
pub(super) fn in_both_languages(words: impl Fn(Language) -> String) -> Text {
    let template = |language| {
        let words = words(language);
        Some(words.parse().unwrap_or_else(|_| Template::new(vec![Part::Words(words)])))
    };
    Text { en: template(Language::English), zh: template(Language::Chinese) }
}

/// As `tower.ron` writes it, to stand within words of our own.
pub(super) fn written(text: &Text) -> String {
    text.en.as_ref().map(Template::to_string).unwrap_or_default()
}

impl Events<'_> {
    /// A description, such as an item's.
    pub fn text(&mut self, place: &str, text: &str) -> Text {
        self.scope = Scope::new(place.to_owned(), Origin::Nowhere);
        self.words(text)
    }

    pub(super) fn words(&mut self, text: &str) -> Text {
        self.speech(text, &[]).text
    }

    pub(super) fn say(&mut self, text: &str) -> Effects {
        let Speech { text, by, name } = self.speech(text, &[]);
        if text.is_empty() { Vec::new() } else { vec![Statement::Say { text, by, name }] }
    }

    pub(super) fn speech(&mut self, text: &str, locals: &[Local]) -> Speech {
        let text = text.replace(GAP, "");
        let mut rest = text.as_str();
        let mut filled = String::new();
        let mut values = Vec::new();
        while let Some((before, after)) = rest.split_once("${")
            && let Some(length) = closing_brace(after)
        {
            filled.push_str(before);
            // A replay shows no text, so a value that is not understood here cannot affect play.
            let value = self.evaluate_with(&after[..length].into(), locals.to_vec()).unwrap_or(Term::constant("?"));
            for part in value.parts() {
                match (part, part.formula().and_then(|formula| formula.expr())) {
                    (&Term::NULL, _) => {}
                    (Term::Constant(words), _) => filled.push_str(&to_text(words).replace(GAP, "")),
                    (_, Ok(expr)) => {
                        filled.push_str(&format!("{GAP}{}{GAP}", values.len()));
                        values.push(Part::Value(expr));
                    }
                    (_, Err(_)) => filled.push('?'),
                }
            }
            rest = &after[length + 1..];
        }
        let markup = Markup::read(&(filled + rest));
        let (by, name) = markup.speaker.map(|speaker| self.speaker(&speaker)).unwrap_or_default();
        Speech { text: template(&tidy(&markup.words), &values), by, name: template(&name, &values) }
    }

    /// From `name`, `id` or `name,id`: the kind whose picture is shown, and a name other than that kind's.
    fn speaker(&mut self, speaker: &str) -> (Option<Symbol>, String) {
        let (name, id) = speaker.split_once(',').map_or((None, speaker), |(name, id)| (Some(name), id));
        let by = self.tiles.by_id(id).map(|tile| tile.kind);
        let name = match name {
            Some("null") => "",
            Some(name) => name,
            None if id == "hero" => self.first_data()["hero"]["name"].as_str().unwrap_or_default(),
            None if by.is_some() || id.ends_with(".png") => "",
            None => id,
        };
        (by, plain_text(name))
    }

    pub(super) fn choices(&mut self, command: &Value) -> Translated<Effects> {
        let mut choices = Vec::new();
        for (index, choice) in elements(&command["choices"]).iter().enumerate() {
            if choice["_disabled"] != true {
                choices.push(self.within(&format!(".choices[{index}]"), |events| events.choice(choice)));
            }
        }
        let Some(last) = choices.last_mut() else { return Ok(Vec::new()) };
        // A last choice that only leaves is what a player expects Esc to make.
        let only_leaves =
            last.body.iter().all(|effect| matches!(effect, Statement::Break(_) | Statement::Return | Statement::Stop));
        last.cancels = only_leaves && command["timeout"].as_u64().unwrap_or(0) == 0;
        self.question(command, choices)
    }

    /// If a condition is not understood, the choice can always be made, so that the question can be left.
    pub(super) fn choice(&mut self, choice: &Value) -> Choice {
        let conditions = ["condition", "need"].map(|field| {
            let condition = self.optional_condition(&choice[field]);
            self.or_list(condition)
        });
        let text = self.words(choice["text"].as_str().unwrap_or_default());
        let body = self.inner(choice, "action").into();
        let [Some(shown), Some(condition)] = conditions else {
            return Choice { text, body, ..Choice::default() };
        };
        Choice { text, shown, condition, cancels: false, body }
    }

    pub(super) fn confirm(&mut self, command: &Value) -> Translated<Effects> {
        let has_limit = has_time_limit(command);
        let yes = Choice {
            text: in_both_languages(|language| tr!(language, "imported-yes")),
            body: self.inner(command, "yes").into(),
            cancels: command["default"] == true && !has_limit,
            ..Choice::default()
        };
        let no = Choice {
            text: in_both_languages(|language| tr!(language, "imported-no")),
            body: self.inner(command, "no").into(),
            cancels: !yes.cancels && !has_limit,
            ..Choice::default()
        };
        self.question(command, vec![yes, no])
    }

    fn question(&mut self, command: &Value, mut choices: Vec<Choice>) -> Translated<Effects> {
        if has_time_limit(command) {
            self.list(&Gap::TimeLimit);
            let text = in_both_languages(|language| tr!(language, "imported-no-answer"));
            choices.push(Choice { text, cancels: true, ..Choice::default() });
        }
        Ok(vec![self.speech(command["text"].as_str().unwrap_or_default(), &[]).ask(choices)?])
    }

    pub(super) fn input(&mut self, prompt: &str) -> Translated<Effects> {
        Ok(vec![Statement::AskNumber { text: self.words(prompt), into: self.flag("input")?.target()? }])
    }
}

fn has_time_limit(command: &Value) -> bool {
    command["timeout"].as_f64().is_some_and(|limit| limit > 0.0)
}

/// Of a brace that opened just before the text.
fn closing_brace(text: &str) -> Option<usize> {
    let mut open = 1;
    for (index, letter) in text.char_indices() {
        match letter {
            '{' => open += 1,
            '}' if open == 1 => return Some(index),
            '}' => open -= 1,
            _ => {}
        }
    }
    None
}

/// Between two gaps stands the index of a value.
fn template(text: &str, values: &[Part]) -> Text {
    if text.is_empty() {
        return Text::default();
    }
    let mut parts = Vec::new();
    for (index, piece) in text.split(GAP).enumerate() {
        if index % 2 == 0 {
            parts.push(Part::Words(piece.to_owned()));
        } else {
            parts.extend(piece.parse().ok().and_then(|value: usize| values.get(value)).cloned());
        }
    }
    Text::of(Template::new(parts))
}
