//! Words for the player, with expressions in braces.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::de::{self, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Expr, ExprError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Words(String),
    Value(Expr),
}

/// A text in one language. `{{` and `}}` stand for braces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template(Arc<[Part]>);

impl Template {
    pub(in crate::tower::definition) const EXPECTED: &str = "a text, with any expressions in braces";

    pub fn new(parts: Vec<Part>) -> Self {
        Self(parts.into())
    }

    pub fn parts(&self) -> &[Part] {
        &self.0
    }
}

impl FromStr for Template {
    type Err = ExprError;

    fn from_str(mut text: &str) -> Result<Self, ExprError> {
        let mut parts = Vec::new();
        let mut words = String::new();
        while let Some(letter) = text.chars().next() {
            if text.starts_with("{{") || text.starts_with("}}") {
                words.push(letter);
                text = &text[2..];
            } else if letter == '{' {
                let (formula, rest) = text[1..].split_once('}').ok_or(ExprError::EndsEarly)?;
                parts.push(Part::Words(std::mem::take(&mut words)));
                parts.push(Part::Value(formula.parse()?));
                text = rest;
            } else {
                words.push(letter);
                text = &text[letter.len_utf8()..];
            }
        }
        parts.push(Part::Words(words));
        Ok(Self::new(parts))
    }
}

impl fmt::Display for Template {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for part in self.parts() {
            match part {
                Part::Words(words) => formatter.write_str(&words.replace('{', "{{").replace('}', "}}"))?,
                Part::Value(expr) => write!(formatter, "{{{expr}}}")?,
            }
        }
        Ok(())
    }
}

impl Serialize for Template {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Template {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_template(&String::deserialize(deserializer)?)
    }
}

fn read_template<E: de::Error>(text: &str) -> Result<Template, E> {
    text.parse().map_err(|_| E::invalid_value(Unexpected::Other(text), &Template::EXPECTED))
}

/// Written as `"words"`, or as `(en: "words", zh: "文字")`. Either language stands in for the other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", default, deny_unknown_fields)]
pub struct Text {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub en: Option<Template>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zh: Option<Template>,
}

impl Text {
    /// The same in both languages.
    pub fn of(template: Template) -> Self {
        Self { en: Some(template), zh: None }
    }

    /// With no expressions, whatever braces it has.
    pub fn plain(words: &str) -> Self {
        Self::of(Template::new(vec![Part::Words(words.to_owned())]))
    }

    pub fn is_empty(&self) -> bool {
        self.en.is_none() && self.zh.is_none()
    }

    pub fn exprs(&self) -> Vec<&Expr> {
        let mut exprs = Vec::new();
        for part in [&self.en, &self.zh].into_iter().flatten().flat_map(Template::parts) {
            if let Part::Value(expr) = part {
                exprs.push(expr);
            }
        }
        exprs
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (&self.en, &self.zh) {
            (Some(only), None) => only.serialize(serializer),
            (None, None) => serializer.serialize_str(""),
            (_, Some(_)) => Self::serialize(self, serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextVisitor)
    }
}

struct TextVisitor;

impl<'de> Visitor<'de> for TextVisitor {
    type Value = Text;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a text in double quotes, or (en: …, zh: …)")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Text, E> {
        if text.is_empty() { Ok(Text::default()) } else { read_template(text).map(Text::of) }
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Text, A::Error> {
        Text::deserialize(de::value::MapAccessDeserializer::new(map))
    }
}
