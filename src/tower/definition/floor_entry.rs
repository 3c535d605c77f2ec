//! What `tower.ron` says of one floor.

use serde::{Deserialize, Serialize};

use super::{Direction, Expr, Figure, Symbol, Trigger, is_default};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FloorEntry {
    pub name: Option<String>,
    pub name_zh: Option<String>,
    /// It holds for the floors above too, until one has another.
    pub theme: Option<Theme>,
    /// What players see in place of its number, such as "B1".
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: Option<String>,
    /// Whether it cannot be looked at until the hero has been there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
    /// The kind whose picture is drawn under everything, in place of the theme's floor.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tile: Option<Symbol>,
    /// What expressions may call it in place of its number.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: Option<String>,
    /// What scaled items are multiplied by.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ratio: Option<Figure>,
    /// The rows and columns of things that are not there until they are shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: Vec<(u8, u8)>,
    /// From the bottom up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ground: Vec<GroundEntry>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub portals: Vec<Portal>,
    /// While it is false, the hero cannot fly from this floor.
    #[serde(default, skip_serializing_if = "is_default")]
    pub takeoff: Option<Expr>,
    /// Where a flight to this floor ends. While it is no cell, there are none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub landing: Option<Expr>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub triggers: Vec<Trigger>,
}

/// Terrain that lies under whatever stands on these cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GroundEntry {
    pub kind: Symbol,
    pub at: Vec<(u8, u8)>,
}

/// It works while stairs or terrain that can be stepped onto stand on its cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Portal {
    pub at: (u8, u8),
    pub to: Expr,
    #[serde(default, skip_serializing_if = "is_default")]
    pub facing: Option<Direction>,
    /// Whether the hero may also walk over it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub crossable: bool,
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
