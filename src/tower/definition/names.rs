//! Reads enums and structs whose names come from a table, with the same errors as serde's derived readers give.

use std::fmt;

use serde::de::{self, DeserializeSeed, EnumAccess, MapAccess, VariantAccess, Visitor};

pub type Names = &'static [&'static str];

/// Reads a unit variant, and gives its index in `names`.
pub fn read_variant<'de, D>(deserializer: D, type_name: &'static str, names: Names) -> Result<usize, D::Error>
where
    D: de::Deserializer<'de>,
{
    deserializer.deserialize_enum(type_name, names, UnitVariant { type_name, names })
}

/// The fields of a struct, each of which may be given once.
pub struct Fields<A> {
    map: A,
    names: Names,
    seen: Vec<usize>,
}

impl<'de, A: MapAccess<'de>> Fields<A> {
    pub fn new(map: A, names: Names) -> Self {
        Self { map, names, seen: Vec::new() }
    }

    pub fn next_name(&mut self) -> Result<Option<&'static str>, A::Error> {
        let Some(index) = self.map.next_key_seed(Identifier::Field(self.names))? else { return Ok(None) };
        if self.seen.contains(&index) {
            return Err(de::Error::duplicate_field(self.names[index]));
        }
        self.seen.push(index);
        Ok(Some(self.names[index]))
    }

    pub fn value<T: de::Deserialize<'de>>(&mut self) -> Result<T, A::Error> {
        self.map.next_value()
    }
}

struct UnitVariant {
    type_name: &'static str,
    names: Names,
}

impl<'de> Visitor<'de> for UnitVariant {
    type Value = usize;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "enum {}", self.type_name)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<usize, A::Error> {
        let (index, variant) = data.variant_seed(Identifier::Variant(self.names))?;
        variant.unit_variant()?;
        Ok(index)
    }
}

/// Reads one of some names, and gives its index.
enum Identifier {
    Variant(Names),
    Field(Names),
}

impl<'de> DeserializeSeed<'de> for Identifier {
    type Value = usize;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl Visitor<'_> for Identifier {
    type Value = usize;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Variant(_) => formatter.write_str("variant identifier"),
            Self::Field(_) => formatter.write_str("field identifier"),
        }
    }

    fn visit_str<E: de::Error>(self, found: &str) -> Result<usize, E> {
        let index_in = |names: Names| names.iter().position(|&name| name == found);
        match self {
            Self::Variant(names) => index_in(names).ok_or_else(|| E::unknown_variant(found, names)),
            Self::Field(names) => index_in(names).ok_or_else(|| E::unknown_field(found, names)),
        }
    }
}
