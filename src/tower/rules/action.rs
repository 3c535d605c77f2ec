//! What a player asks for, and why it can be refused.

use crate::tower::definition::{Direction, Good, KeyColor, KindId, Pos, Tool};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    /// Only a tool that is aimed has a direction.
    Use(Tool, Option<Direction>),
    /// A ware, from 0, of the seller that way.
    Buy(Direction, u8),
    /// Begins a game under chance. As the first action, it lets one history hold games of any seed.
    Seed(u64),
}

impl Action {
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Move(direction) | Self::Buy(direction, _) => Some(direction),
            Self::Use(_, direction) => direction,
            Self::Seed(_) => None,
        }
    }
}

/// Something that the hero can set out to do, wherever he stands and whatever it costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Intent {
    Enter(Pos),
    Buy(Pos, u8),
    UseOn(Tool, Pos),
    /// A tool that is not aimed.
    Use(Tool),
}

impl Intent {
    pub fn at(self) -> Option<Pos> {
        match self {
            Self::Enter(at) | Self::Buy(at, _) | Self::UseOn(_, at) => Some(at),
            Self::Use(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Wall,
    NoKey(KeyColor),
    Guarded { guards: usize },
    TooWeak { at: Pos, kind: KindId, atk: u64, needed: u64 },
    Fatal { at: Pos, kind: KindId, hp: u64, loss: u64 },
    FatalStep { hp: u64, loss: u64 },
    TooPoor { good: Good, held: u64, price: u64 },
    NotOnOffer,
    NoTool(Tool),
    NoTarget(Tool),
    NoSeedWanted,
    AlreadyWon,
    Defeated,
}
