//! The schema of `tower.ron`.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use enum_map::EnumMap;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Entry, Fault, Figure, Gain, Goods, PictureName, Place, Pos, Problem, Resources, is_default};
use crate::syntax::SyntaxError;

/// What serde is told was expected in place of a repeated key, by which [`explain`] knows that error.
const NEW_KEY: &str = "a key that has not been given yet";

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
    pub legend: BTreeMap<char, Entry>,
    /// Letters that are drawn with a file from the tower's `sprites` folder.
    #[serde(deserialize_with = "each_key_once")]
    pub pictures: BTreeMap<char, PictureName>,
}

impl Manifest {
    pub fn parse(file: &str, text: &str) -> Result<Self, Fault> {
        crate::platform::storage::ron_options()
            .from_str(text)
            .map_err(|error| explain(file, text, &error).quoting(text))
    }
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
        ron::Error::InvalidValueForType { expected, found } => Problem::BadFigure { found, expected },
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
}

impl Level {
    pub fn gain(&self) -> Gain {
        Gain { hp: self.hp.0, atk: self.atk.0, def: self.def.0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FloorEntry {
    pub name: Option<String>,
    pub name_zh: Option<String>,
    /// It holds for the floors above too, until one has another.
    pub theme: Option<Theme>,
}

/// A floor's walls, colours and music.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum Theme {
    #[default]
    Stone,
    Moss,
    Frost,
    Ember,
    Star,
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
    #[serde(skip_serializing_if = "is_default")]
    pub pickaxes: Figure,
    #[serde(skip_serializing_if = "is_default")]
    pub bombs: Figure,
    #[serde(skip_serializing_if = "is_default")]
    pub holy_water: Figure,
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
            pickaxes: Figure(0),
            bombs: Figure(0),
            holy_water: Figure(0),
            floor: Figure(1),
            row: Figure(10),
            col: Figure(6),
        }
    }
}

impl Start {
    pub fn of(hero: Resources, pos: Pos) -> Self {
        let Goods { hp, atk, def, gold, yellow_keys, blue_keys, red_keys, pickaxes, bombs, holy_water } = hero.into();
        let hp = Figure(hp.0.max(1));
        let mut start = Self {
            hp,
            atk,
            def,
            gold,
            yellow_keys,
            blue_keys,
            red_keys,
            pickaxes,
            bombs,
            holy_water,
            ..Self::default()
        };
        start.move_to(pos);
        start
    }

    pub fn move_to(&mut self, pos: Pos) {
        (self.floor, self.row, self.col) =
            (Figure(pos.floor_number() as u64), Figure(pos.row.into()), Figure(pos.col.into()));
    }

    pub fn figures(&self) -> Resources {
        let keys = EnumMap::from_array([self.yellow_keys.0, self.blue_keys.0, self.red_keys.0]);
        let tools = EnumMap::from_array([self.pickaxes.0, self.bombs.0, self.holy_water.0]);
        Resources { hp: self.hp.0, atk: self.atk.0, def: self.def.0, gold: self.gold.0, keys, tools }
    }

    pub fn position(&self) -> Option<Pos> {
        let small = |figure: u64| u8::try_from(figure).ok();
        Some(Pos { floor: small(self.floor.0 - 1)?, row: small(self.row.0)?, col: small(self.col.0)? })
    }
}

/// A plain map would let a second entry for a key silently replace the first.
fn each_key_once<'de, D, K, V>(deserializer: D) -> Result<BTreeMap<K, V>, D::Error>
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
