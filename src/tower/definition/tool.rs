//! Tools: things that are carried until they are used. Each is one row of [`TOOLS`], and is named nowhere else.

use std::fmt;
use std::sync::LazyLock;

use enum_map::Enum;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Gain, Ink, names};

/// New rows go at the end: fingerprints depend on the order of the first three.
const TOOLS: &[ToolData] = &[
    ToolData {
        id: "pickaxe",
        name: "Pickaxe",
        field: "pickaxes",
        command: "pickaxe",
        glyph: ('镐', Ink::Yellow),
        key: 1,
        target: Target::InnerWall,
        effects: &[ToolEffect::RemoveTarget],
        sound: "crumble",
    },
    ToolData {
        id: "bomb",
        name: "Bomb",
        field: "bombs",
        command: "bomb",
        glyph: ('弹', Ink::Red),
        key: 2,
        target: Target::OrdinaryMonster,
        effects: &[ToolEffect::RemoveTarget],
        sound: "explosion",
    },
    ToolData {
        id: "holy-water",
        name: "HolyWater",
        field: "holy_water",
        command: "drink",
        glyph: ('圣', Ink::Blue),
        key: 3,
        target: Target::Hero,
        effects: &[ToolEffect::MultiplyHp(2)],
        sound: "chime",
    },
];

#[derive(Debug)]
pub struct ToolData {
    /// Its sprite is `assets/sprites/{id}.svg`, and the ids of its messages end in this.
    pub id: &'static str,
    /// In stored files, as in `Tool(Name)` and `sprite: Name`.
    pub name: &'static str,
    /// The field that counts it, in `tower.ron` and in `replay --json`.
    pub field: &'static str,
    /// The word that uses it, in routes and in the terminal.
    pub command: &'static str,
    pub glyph: (char, Ink),
    /// The digit key that selects it by default.
    pub key: u8,
    pub target: Target,
    pub effects: &'static [ToolEffect],
    /// The name of one of the window's sounds.
    pub sound: &'static str,
}

/// What a tool can be used on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// It takes no direction.
    Hero,
    /// A wall beside the hero that is not on the floor's edge.
    InnerWall,
    /// A monster beside the hero that is neither a boss nor the final one.
    OrdinaryMonster,
}

/// What a tool does. The rules turn each into effects on the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolEffect {
    RemoveTarget,
    MultiplyHp(u64),
    Give(Gain),
}

/// A row of the table.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Tool(u8);

impl Tool {
    pub const COUNT: usize = TOOLS.len();

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    pub const fn from_index(index: usize) -> Self {
        assert!(index < Self::COUNT);
        Self(index as u8)
    }

    pub const fn data(self) -> &'static ToolData {
        &TOOLS[self.0 as usize]
    }

    /// Whether it is used on a cell beside the hero.
    pub fn is_aimed(self) -> bool {
        self.data().target != Target::Hero
    }

    pub fn with_field(field: &str) -> Option<Self> {
        Self::all().find(|tool| tool.data().field == field)
    }

    pub fn with_command(word: &str) -> Option<Self> {
        Self::all().find(|tool| tool.data().command == word)
    }
}

impl fmt::Debug for Tool {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.data().name)
    }
}

impl Enum for Tool {
    type Array<V> = [V; Self::COUNT];

    #[inline]
    fn from_usize(index: usize) -> Self {
        Self::from_index(index)
    }

    #[inline]
    fn into_usize(self) -> usize {
        self.0.into()
    }
}

impl Serialize for Tool {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Tool", self.0.into(), self.data().name)
    }
}

impl<'de> Deserialize<'de> for Tool {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| TOOLS.iter().map(|tool| tool.name).collect());
        names::read_variant(deserializer, "Tool", &NAMES).map(Self::from_index)
    }
}
