//! The schema of `tower.ron`.

use std::collections::BTreeMap;
use std::fmt;

use enum_map::EnumMap;
use serde::de::{self, Unexpected};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Fault, Hero, KeyColor, Look, MAX_FIGURE, Place, Pos, Problem};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    pub name: Option<String>,
    pub name_zh: Option<String>,
    pub hero: Start,
    #[serde(deserialize_with = "each_letter_once")]
    pub legend: BTreeMap<char, Entry>,
}

impl Manifest {
    pub fn parse(file: &str, text: &str) -> Result<Self, Fault> {
        crate::store::ron_options().from_str(text).map_err(|ron::error::SpannedError { code, span }| {
            let problem = match code {
                ron::Error::NoSuchStructField { expected, found, .. }
                | ron::Error::NoSuchEnumVariant { expected, found, .. } => {
                    Problem::UnknownField { found, expected: expected.join(", ") }
                }
                ron::Error::InvalidValueForType { expected, found } => Problem::BadFigure { found, expected },
                ron::Error::DuplicateStructField { field, .. } => Problem::GivenTwice(field.to_owned()),
                other => Problem::Syntax(other.to_string()),
            };
            problem.at(Place::at(file, span.start.line, span.start.col))
        })
    }
}

/// The hero as the game begins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Start {
    pub hp: Figure<1>,
    pub atk: Figure,
    pub def: Figure,
    pub gold: Figure,
    pub yellow_keys: Figure,
    pub blue_keys: Figure,
    pub red_keys: Figure,
    pub floor: Figure<1>,
    pub row: Figure,
    pub col: Figure,
}

impl Default for Start {
    fn default() -> Self {
        Self {
            hp: Figure(1000),
            atk: Figure(10),
            def: Figure(10),
            gold: Figure(0),
            yellow_keys: Figure(0),
            blue_keys: Figure(0),
            red_keys: Figure(0),
            floor: Figure(1),
            row: Figure(10),
            col: Figure(6),
        }
    }
}

impl Start {
    pub fn figures(&self) -> Hero {
        let keys = EnumMap::from_array([self.yellow_keys.0, self.blue_keys.0, self.red_keys.0]);
        Hero { hp: self.hp.0, atk: self.atk.0, def: self.def.0, gold: self.gold.0, keys }
    }

    pub fn position(&self) -> Option<Pos> {
        let small = |figure: u64| u8::try_from(figure).ok();
        Some(Pos { floor: small(self.floor.0 - 1)?, row: small(self.row.0)?, col: small(self.col.0)? })
    }
}

/// What a letter means. Whatever is `None` comes from the standard legend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Entry {
    Floor,
    Wall,
    Treasure,
    Key(KeyColor),
    Door(KeyColor),
    Item {
        hp: Option<Figure>,
        atk: Option<Figure>,
        def: Option<Figure>,
        name: Option<String>,
        name_zh: Option<String>,
        sprite: Option<Look>,
    },
    Shop {
        price: Option<Figure<1>>,
        hp: Option<Figure>,
        atk: Option<Figure>,
        def: Option<Figure>,
        name: Option<String>,
        name_zh: Option<String>,
        sprite: Option<Look>,
    },
    Monster {
        hp: Option<Figure<1>>,
        atk: Option<Figure>,
        def: Option<Figure>,
        gold: Option<Figure>,
        #[serde(default)]
        wins: bool,
        name: Option<String>,
        name_zh: Option<String>,
        sprite: Option<Look>,
    },
}

/// A number from `MIN` to [`MAX_FIGURE`]. It is checked as it is read, so that the error has a line and a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Figure<const MIN: u64 = 0>(pub u64);

impl<const MIN: u64> Figure<MIN> {
    fn new(value: i128) -> Option<Self> {
        u64::try_from(value).ok().filter(|value| (MIN..=MAX_FIGURE).contains(value)).map(Self)
    }

    fn range() -> String {
        format!("{MIN}–{MAX_FIGURE}")
    }

    pub fn parse(text: &str) -> Result<Self, Problem> {
        let figure = text.parse().ok().and_then(Self::new);
        figure.ok_or_else(|| Problem::BadFigure { found: text.to_owned(), expected: Self::range() })
    }
}

impl<'de, const MIN: u64> Deserialize<'de> for Figure<MIN> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = i64::deserialize(deserializer)?;
        Self::new(value.into())
            .ok_or_else(|| de::Error::invalid_value(Unexpected::Other(&value.to_string()), &Self::range().as_str()))
    }
}

/// A plain map would let a second entry for a letter silently replace the first.
fn each_letter_once<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<char, Entry>, D::Error> {
    struct Letters;
    impl<'de> de::Visitor<'de> for Letters {
        type Value = BTreeMap<char, Entry>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a map of letters")
        }

        fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut legend = BTreeMap::new();
            while let Some(letter) = map.next_key()? {
                if legend.contains_key(&letter) {
                    return Err(de::Error::custom(format_args!("the letter '{letter}' is given twice")));
                }
                legend.insert(letter, map.next_value()?);
            }
            Ok(legend)
        }
    }
    deserializer.deserialize_map(Letters)
}
