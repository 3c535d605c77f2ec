//! Amounts of goods in `tower.ron`: gifts, prices and the hero's start. Each tool has a field that its row names.

use std::fmt;
use std::sync::LazyLock;

use enum_map::EnumMap;
use serde::de::{MapAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::names::Fields;
use super::{Figure, Pos, Resources, Tool};

const FIGURE_FIELDS: [&str; 7] = ["hp", "atk", "def", "gold", "yellow_keys", "blue_keys", "red_keys"];
const POSITION_FIELDS: [&str; 3] = ["floor", "row", "col"];

static GOODS_FIELDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    FIGURE_FIELDS.into_iter().chain(["mdef"]).chain(Tool::all().map(|tool| tool.data().field)).collect()
});
static START_FIELDS: LazyLock<Vec<&str>> = LazyLock::new(|| [&GOODS_FIELDS[..], &POSITION_FIELDS].concat());

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Goods {
    pub hp: Figure,
    pub atk: Figure,
    pub def: Figure,
    pub mdef: Figure,
    pub gold: Figure,
    pub yellow_keys: Figure,
    pub blue_keys: Figure,
    pub red_keys: Figure,
    pub tools: EnumMap<Tool, Figure>,
}

impl Goods {
    fn field(&mut self, name: &str) -> &mut Figure {
        match name {
            "hp" => &mut self.hp,
            "atk" => &mut self.atk,
            "def" => &mut self.def,
            "mdef" => &mut self.mdef,
            "gold" => &mut self.gold,
            "yellow_keys" => &mut self.yellow_keys,
            "blue_keys" => &mut self.blue_keys,
            "red_keys" => &mut self.red_keys,
            name => &mut self.tools[Tool::with_field(name).expect("a listed field")],
        }
    }

    /// Magic defence and tools are left out while there are none, so that a new one changes no stored file.
    fn write_fields<S: SerializeStruct>(mut self, fields: &mut S) -> Result<(), S::Error> {
        for name in FIGURE_FIELDS {
            fields.serialize_field(name, self.field(name))?;
        }
        if self.mdef.0 > 0 {
            fields.serialize_field("mdef", &self.mdef)?;
        }
        for (tool, count) in self.tools {
            if count.0 > 0 {
                fields.serialize_field(tool.data().field, &count)?;
            }
        }
        Ok(())
    }
}

impl From<Goods> for Resources {
    fn from(goods: Goods) -> Self {
        Self {
            hp: goods.hp.0,
            atk: goods.atk.0,
            def: goods.def.0,
            mdef: goods.mdef.0,
            gold: goods.gold.0,
            keys: EnumMap::from_array([goods.yellow_keys.0, goods.blue_keys.0, goods.red_keys.0]),
            tools: goods.tools.map(|_, count| count.0),
        }
    }
}

impl From<Resources> for Goods {
    fn from(resources: Resources) -> Self {
        let [yellow_keys, blue_keys, red_keys] = resources.keys.into_array().map(Figure::clamped);
        Self {
            hp: Figure::clamped(resources.hp),
            atk: Figure::clamped(resources.atk),
            def: Figure::clamped(resources.def),
            mdef: Figure::clamped(resources.mdef),
            gold: Figure::clamped(resources.gold),
            yellow_keys,
            blue_keys,
            red_keys,
            tools: resources.tools.map(|_, count| Figure::clamped(count)),
        }
    }
}

impl Serialize for Goods {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Goods", GOODS_FIELDS.len())?;
        self.write_fields(&mut fields)?;
        fields.end()
    }
}

impl<'de> Deserialize<'de> for Goods {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Goods", &GOODS_FIELDS, GoodsVisitor)
    }
}

struct GoodsVisitor;

impl<'de> Visitor<'de> for GoodsVisitor {
    type Value = Goods;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("struct Goods")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Goods, A::Error> {
        let mut fields = Fields::new(map, &GOODS_FIELDS);
        let mut goods = Goods::default();
        while let Some(name) = fields.next_name()? {
            *goods.field(name) = fields.value()?;
        }
        Ok(goods)
    }
}

/// The hero as the game begins.
#[derive(Clone, Debug, PartialEq)]
pub struct Start {
    pub hp: Figure<1>,
    pub atk: Figure,
    pub def: Figure,
    pub mdef: Figure,
    pub gold: Figure,
    pub yellow_keys: Figure,
    pub blue_keys: Figure,
    pub red_keys: Figure,
    pub tools: EnumMap<Tool, Figure>,
    pub floor: Figure<1>,
    pub row: Figure,
    pub col: Figure,
}

impl Default for Start {
    fn default() -> Self {
        let hero = Resources { hp: 1000, atk: 10, def: 10, ..Resources::default() };
        Self::of(hero, Pos { floor: 0, row: 10, col: 6 })
    }
}

impl Start {
    pub fn of(hero: Resources, pos: Pos) -> Self {
        let Goods { hp, atk, def, mdef, gold, yellow_keys, blue_keys, red_keys, tools } = hero.into();
        Self {
            hp: Figure::clamped(hp.0),
            atk,
            def,
            mdef,
            gold,
            yellow_keys,
            blue_keys,
            red_keys,
            tools,
            floor: Figure(pos.floor_number() as u64),
            row: Figure(pos.row.into()),
            col: Figure(pos.col.into()),
        }
    }

    pub fn move_to(&mut self, pos: Pos) {
        *self = Self::of(self.figures(), pos);
    }

    pub fn figures(&self) -> Resources {
        self.goods().into()
    }

    pub fn position(&self) -> Option<Pos> {
        let floor = u16::try_from(self.floor.0 - 1).ok()?;
        let row = u8::try_from(self.row.0).ok()?;
        let col = u8::try_from(self.col.0).ok()?;
        Some(Pos { floor, row, col })
    }

    fn goods(&self) -> Goods {
        let Self { hp, atk, def, mdef, gold, yellow_keys, blue_keys, red_keys, tools, .. } = *self;
        Goods { hp: Figure(hp.0), atk, def, mdef, gold, yellow_keys, blue_keys, red_keys, tools }
    }
}

impl Serialize for Start {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Start", START_FIELDS.len())?;
        self.goods().write_fields(&mut fields)?;
        fields.serialize_field("floor", &self.floor)?;
        fields.serialize_field("row", &self.row)?;
        fields.serialize_field("col", &self.col)?;
        fields.end()
    }
}

impl<'de> Deserialize<'de> for Start {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Start", &START_FIELDS, StartVisitor)
    }
}

struct StartVisitor;

impl<'de> Visitor<'de> for StartVisitor {
    type Value = Start;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("struct Start")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Start, A::Error> {
        let mut fields = Fields::new(map, &START_FIELDS);
        let mut start = Start::default();
        let mut goods = start.goods();
        while let Some(name) = fields.next_name()? {
            match name {
                "hp" => start.hp = fields.value()?,
                "floor" => start.floor = fields.value()?,
                "row" => start.row = fields.value()?,
                "col" => start.col = fields.value()?,
                name => *goods.field(name) = fields.value()?,
            }
        }
        let Goods { hp: _, atk, def, mdef, gold, yellow_keys, blue_keys, red_keys, tools } = goods;
        Ok(Start { atk, def, mdef, gold, yellow_keys, blue_keys, red_keys, tools, ..start })
    }
}
