//! What a player asks for, and why it can be refused.

use crate::tower::definition::{Direction, Good, KeyColor, KindId, Pos, Symbol, Tool};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Move(Direction),
    /// Only a tool that is aimed has a direction.
    Use(Tool, Option<Direction>),
    /// A ware, from 0, of the seller that way.
    Buy(Direction, u8),
    /// Begins a game under chance. As the first action, it lets one history hold games of any seed.
    Seed(u64),
    /// Only what is aimed cares which way the hero faces.
    Turn(Direction),
    /// Onto a portal that may be walked over.
    Cross(Direction),
    /// Takes the item that way, without a step.
    Reach(Direction),
    Dash {
        row: u8,
        col: u8,
    },
    /// A carried kind. With a direction, the hero turns first.
    UseItem(Symbol, Option<Direction>),
    Equip(Symbol),
    Unequip(Symbol),
    Fly(u16),
    /// One of the choices that a question lists, from 0.
    Choose(u8),
    Answer(u32),
}

impl Action {
    pub fn is_answer(self) -> bool {
        matches!(self, Self::Choose(_) | Self::Answer(_))
    }

    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Move(direction) | Self::Buy(direction, _) => Some(direction),
            Self::Turn(direction) | Self::Cross(direction) | Self::Reach(direction) => Some(direction),
            Self::Use(_, direction) | Self::UseItem(_, direction) => direction,
            Self::Seed(_) | Self::Dash { .. } | Self::Equip(_) | Self::Unequip(_) | Self::Fly(_) => None,
            Self::Choose(_) | Self::Answer(_) => None,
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
    /// A carried kind, with where the hero stands unless that makes no difference.
    UseItem(KindId, Option<Pos>),
    Equip(KindId),
    /// One of a question's choices, with where the hero stands.
    Choose(Pos, u8),
}

impl Intent {
    pub fn at(self) -> Option<Pos> {
        match self {
            Self::Enter(at) | Self::Buy(at, _) | Self::UseOn(_, at) | Self::Choose(at, _) => Some(at),
            Self::UseItem(_, at) => at,
            Self::Use(_) | Self::Equip(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Wall,
    NoKey(KeyColor),
    Guarded {
        guards: usize,
    },
    TooWeak {
        at: Pos,
        kind: KindId,
        atk: u64,
        needed: u64,
    },
    Fatal {
        at: Pos,
        kind: KindId,
        hp: u64,
        loss: u64,
    },
    FatalStep {
        hp: u64,
        loss: u64,
    },
    TooPoor {
        good: Good,
        held: u64,
        price: u64,
    },
    NotOnOffer,
    NoTool(Tool),
    NoTarget(Tool),
    NoSeedWanted,
    AlreadyWon,
    Defeated,
    /// By one-way terrain, or by something on the way of a dash.
    Blocked,
    /// A lock that the hero cannot open.
    Locked(KindId),
    BoxStuck,
    /// For another reason than its own DEF.
    CannotHurt {
        at: Pos,
        kind: KindId,
    },
    /// The move would bring on a fight that he would lose.
    FatalFight(KindId),
    NothingToTake,
    NotHeld(KindId),
    NoUse(KindId),
    NoFreeSlot(KindId),
    NoFlight,
    NoTakeoff,
    NoLanding,
    MustAnswer,
    NoQuestion,
    NoSuchChoice,
    ChoiceBarred,
    NotInThisTower,
    /// Its effects did not end.
    Runaway,
}

impl Refusal {
    /// Whether it saves the hero's life.
    pub fn is_deadly(self) -> bool {
        matches!(
            self,
            Self::TooWeak { .. }
                | Self::CannotHurt { .. }
                | Self::Fatal { .. }
                | Self::FatalStep { .. }
                | Self::FatalFight(_)
        )
    }
}
