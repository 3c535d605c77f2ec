//! The schema of `tower.ron`.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{
    Assignable, EventProblem, Expr, ExprError, FloorEntry, Line, Options, Script, Template, Text, Trigger, is_default,
};
use super::{Entry, Fault, Figure, Gain, Origin, PictureName, Place, Problem, Start, Symbol};
use crate::syntax::SyntaxError;

/// What serde is told was expected in place of a repeated key, by which [`explain`] knows that error.
const NEW_KEY: &str = "a key that has not been given yet";

/// In `ron`'s own measure, and less than a stored file may have.
const MAX_NESTING: usize = 128;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    pub name: Option<String>,
    pub name_zh: Option<String>,
    pub rules: Rules,
    pub hero: Start,
    /// By number, from 1.
    #[serde(deserialize_with = "each_key_once")]
    pub floors: BTreeMap<usize, FloorEntry>,
    #[serde(deserialize_with = "each_key_once")]
    pub legend: BTreeMap<Symbol, Entry>,
    /// Kinds that are drawn with a file from the tower's `sprites` folder.
    #[serde(deserialize_with = "each_key_once")]
    pub pictures: BTreeMap<Symbol, PictureName>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub options: Options,
    /// Levels without chance. The Fate rules have their own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub levels: Vec<Level>,
    /// Where equipment is worn. A name may be given more than once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slots: Vec<Symbol>,
    /// The sellers of each list count all their purchases together.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shared_prices: Vec<Vec<Symbol>>,
    #[serde(deserialize_with = "each_key_once", skip_serializing_if = "is_default")]
    pub variables: BTreeMap<Symbol, Expr>,
    #[serde(deserialize_with = "each_key_once", skip_serializing_if = "is_default")]
    pub groups: BTreeMap<Symbol, Vec<Symbol>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gauges: Vec<Gauge>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub triggers: Vec<Trigger>,
    #[serde(deserialize_with = "each_key_once", skip_serializing_if = "is_default")]
    pub routines: BTreeMap<Symbol, Script>,
    /// What an import could not translate. A tower with any is approximate.
    #[serde(default, skip_serializing_if = "is_default")]
    pub skipped: Vec<Skipped>,
    #[serde(skip_serializing_if = "is_default")]
    pub origin: Option<Origin>,
}

/// A figure of the tower's own, for the status panel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gauge {
    pub name: Text,
    pub value: Expr,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shown: Option<Expr>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skipped {
    #[serde(rename = "where")]
    pub place: String,
    pub what: Line,
}

impl Manifest {
    pub fn parse(file: &str, text: &str) -> Result<Self, Fault> {
        parse_ron(file, text)
    }
}

/// For any file that is made of the parts of a manifest.
pub fn parse_ron<T: de::DeserializeOwned>(file: &str, text: &str) -> Result<T, Fault> {
    crate::platform::storage::ron_options()
        .with_recursion_limit(MAX_NESTING)
        .from_str(text)
        .map_err(|error| explain(file, text, &error).quoting(text))
}

fn explain(file: &str, text: &str, error: &ron::error::SpannedError) -> Fault {
    let problem = match error.code.clone() {
        ron::Error::NoSuchStructField { expected, found, .. }
        | ron::Error::NoSuchEnumVariant { expected, found, .. } => {
            Problem::UnknownField { found, expected: expected.join(", ") }
        }
        ron::Error::InvalidValueForType { expected, found } if expected == NEW_KEY => Problem::GivenTwice(found),
        ron::Error::InvalidValueForType { expected, found } if expected == PictureName::EXPECTED => {
            Problem::BadPictureName(found)
        }
        ron::Error::InvalidValueForType { expected, .. } if expected == Symbol::EXPECTED => Problem::BadSymbol,
        ron::Error::InvalidValueForType { expected, found } => match expression_error(&expected, &found) {
            Some(error) => EventProblem::Expression(error).into(),
            None => Problem::BadFigure { found, expected },
        },
        ron::Error::DuplicateStructField { field, .. } => Problem::GivenTwice(field.to_owned()),
        ron::Error::MissingStructField { field, .. } => Problem::MissingField(field),
        _ => {
            let error = SyntaxError::in_ron(text, error);
            let place = Place::at(file, error.line, error.column);
            return Problem::Syntax(error.into()).at(place);
        }
    };
    problem.at(Place::at(file, error.span.start.line, error.span.start.col))
}

/// serde carries only the text that was refused, so it is parsed again for the reason.
fn expression_error(expected: &str, found: &str) -> Option<ExprError> {
    match expected {
        Expr::EXPECTED => found.parse::<Expr>().err(),
        Expr::FORMS => Some(ExprError::NoSuchForm),
        Assignable::EXPECTED => found.parse::<Assignable>().err(),
        Template::EXPECTED => found.parse::<Template>().err(),
        _ => None,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Rules {
    #[default]
    Classic,
    /// Fights have chance in them, and can be lost.
    Fate {
        #[serde(default)]
        levels: Vec<Level>,
    },
}

/// What the hero gains when his experience comes to `xp` in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub xp: Figure<1>,
    #[serde(default)]
    pub hp: Figure,
    #[serde(default)]
    pub atk: Figure,
    #[serde(default)]
    pub def: Figure,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mdef: Figure,
}

impl Level {
    pub fn gain(&self) -> Gain {
        Gain { hp: self.hp.0, atk: self.atk.0, def: self.def.0, mdef: self.mdef.0 }
    }
}

/// A plain map would let a second entry for a key silently replace the first.
pub fn each_key_once<'de, D, K, V>(deserializer: D) -> Result<BTreeMap<K, V>, D::Error>
where
    D: Deserializer<'de>,
    K: Deserialize<'de> + Ord + fmt::Debug,
    V: Deserialize<'de>,
{
    struct Keys<K, V>(PhantomData<(K, V)>);
    impl<'de, K: Deserialize<'de> + Ord + fmt::Debug, V: Deserialize<'de>> de::Visitor<'de> for Keys<K, V> {
        type Value = BTreeMap<K, V>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a map")
        }

        fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut entries = BTreeMap::new();
            while let Some(key) = map.next_key()? {
                if entries.contains_key(&key) {
                    return Err(de::Error::invalid_value(de::Unexpected::Other(&format!("{key:?}")), &NEW_KEY));
                }
                entries.insert(key, map.next_value()?);
            }
            Ok(entries)
        }
    }
    deserializer.deserialize_map(Keys(PhantomData))
}
