//! The names that every expression knows.

use std::ops::RangeInclusive;

use strum::{EnumIter, EnumString, IntoStaticStr};

use crate::tower::definition::{Good, KeyColor, Status, Tool};

/// Something about the game that an expression can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Good(Good),
    Xp,
    Status(Status),
    Hatred,
    /// What ATK, DEF or magic defence is multiplied by in a fight.
    Factor(Good),
    Facing,
    Level,
    Floor,
    FloorId,
    Ratio,
    Row,
    Col,
    Hero,
    /// The cell of the trigger that is running.
    Here,
    /// In a formula: the monster's kind, and the value that the standard rules give.
    Foe,
    Base,
}

impl Field {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "hp" => Self::Good(Good::Hp),
            "atk" => Self::Good(Good::Atk),
            "def" => Self::Good(Good::Def),
            "mdef" => Self::Good(Good::Mdef),
            "gold" => Self::Good(Good::Gold),
            "yellow_keys" => Self::Good(Good::Key(KeyColor::Yellow)),
            "blue_keys" => Self::Good(Good::Key(KeyColor::Blue)),
            "red_keys" => Self::Good(Good::Key(KeyColor::Red)),
            "xp" => Self::Xp,
            "poisoned" => Self::Status(Status::Poisoned),
            "weakened" => Self::Status(Status::Weakened),
            "cursed" => Self::Status(Status::Cursed),
            "hatred" => Self::Hatred,
            "atk_factor" => Self::Factor(Good::Atk),
            "def_factor" => Self::Factor(Good::Def),
            "mdef_factor" => Self::Factor(Good::Mdef),
            "facing" => Self::Facing,
            "level" => Self::Level,
            "floor" => Self::Floor,
            "floor_id" => Self::FloorId,
            "ratio" => Self::Ratio,
            "row" => Self::Row,
            "col" => Self::Col,
            "hero" => Self::Hero,
            "here" => Self::Here,
            "foe" => Self::Foe,
            "base" => Self::Base,
            name => Self::Good(Good::Tool(Tool::with_field(name)?)),
        })
    }

    pub fn can_be_set(self) -> bool {
        matches!(self, Self::Good(_) | Self::Xp | Self::Status(_) | Self::Hatred | Self::Factor(_) | Self::Facing)
    }
}

/// docs/events.md says what each gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Function {
    Min,
    Max,
    Abs,
    Sqrt,
    Round,
    RoundDown,
    RoundUp,
    Truncate,
    At,
    Ahead,
    Offset,
    FloorOf,
    RowOf,
    ColOf,
    OnMap,
    Rows,
    Cols,
    FloorNumber,
    Visited,
    LeftAt,
    Thing,
    HiddenThing,
    Is,
    Count,
    Find,
    Near,
    Reaches,
    Wears,
    Worn,
    Monster,
    Damage,
    CanBeat,
}

impl Function {
    pub fn argument_counts(self) -> RangeInclusive<usize> {
        match self {
            Self::Min | Self::Max => 2..=16,
            Self::Abs | Self::Sqrt | Self::Round | Self::RoundDown | Self::RoundUp | Self::Truncate => 1..=1,
            Self::At => 2..=3,
            Self::Offset => 3..=3,
            Self::Ahead | Self::FloorOf | Self::RowOf | Self::ColOf | Self::OnMap => 1..=1,
            Self::Rows | Self::Cols | Self::FloorNumber | Self::Visited | Self::LeftAt => 1..=1,
            Self::Thing | Self::HiddenThing | Self::Near | Self::Reaches | Self::Wears | Self::Worn => 1..=1,
            Self::Damage | Self::CanBeat => 1..=1,
            Self::Is | Self::Monster => 2..=2,
            Self::Count | Self::Find => 1..=2,
        }
    }

    /// Whether it works out a fight or a hazard, and so would never end inside an option that those depend on.
    pub fn depends_on_options(self) -> bool {
        matches!(self, Self::Damage | Self::CanBeat | Self::Reaches)
    }
}

/// The groups of kinds that every tower has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum StandardGroup {
    /// Bare floor.
    Empty,
    Monster,
    /// A monster that is a boss or wins the game.
    Boss,
    /// Whatever is picked up.
    Item,
    /// A door, lock or gate.
    Door,
    /// A wall or a secret lock.
    Wall,
    Stairs,
    /// A wall, stairs or terrain: it does nothing of itself when it is moved against.
    Scenery,
    /// Whatever cannot simply be stepped onto.
    Solid,
}
