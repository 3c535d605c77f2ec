//! What an action meets.

use super::{Climb, Combat, Opening, Pickup, Purchase, Stride, ToolUse, Unlock};
use crate::tower::definition::{Loot, Pos, Resources, Tool};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encounter {
    Stride(Stride),
    Combat(Combat),
    Pickup(Pickup),
    Door(Unlock),
    Stairs(Climb),
    Shop(Purchase),
    Tool(ToolUse),
    Opening(Opening),
}

/// An encounter apart from where the hero stood and what it cost: something that he can set out to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Aim {
    Enter(Pos),
    Buy(Pos, u8),
    Strike(Tool, Pos),
    Drink,
}

impl Aim {
    pub fn at(self) -> Option<Pos> {
        match self {
            Self::Enter(at) | Self::Buy(at, _) | Self::Strike(_, at) => Some(at),
            Self::Drink => None,
        }
    }
}

impl Encounter {
    /// The cell that the hero acted on.
    pub fn at(&self) -> Pos {
        match *self {
            Self::Stride(Stride { at, .. })
            | Self::Combat(Combat { stride: Stride { at, .. }, .. })
            | Self::Pickup(Pickup { stride: Stride { at, .. }, .. })
            | Self::Door(Unlock { stride: Stride { at, .. }, .. })
            | Self::Stairs(Climb { at, .. })
            | Self::Shop(Purchase { at, .. })
            | Self::Tool(ToolUse { at, .. })
            | Self::Opening(Opening { at, .. }) => at,
        }
    }

    /// The step that the hero took, unless he stayed where he was or took the stairs.
    pub fn stride(&self) -> Option<Stride> {
        match *self {
            Self::Stride(stride)
            | Self::Combat(Combat { stride, spoils: Some(_), .. })
            | Self::Pickup(Pickup { stride, .. })
            | Self::Door(Unlock { stride, .. }) => Some(stride),
            _ => None,
        }
    }

    pub fn hazard(&self) -> u64 {
        self.stride().map_or(0, |stride| stride.hazard)
    }

    pub fn aim(&self) -> Aim {
        match *self {
            Self::Shop(Purchase { at, ware, .. }) => Aim::Buy(at, ware),
            Self::Tool(ToolUse { tool, at }) if tool.is_aimed() => Aim::Strike(tool, at),
            Self::Tool(_) => Aim::Drink,
            _ => Aim::Enter(self.at()),
        }
    }

    /// Everything that it takes from the hero.
    pub fn price(&self) -> Resources {
        let mut price = Resources { hp: self.hazard(), ..Resources::default() };
        match self {
            Self::Combat(combat) => price.hp = combat.fight.loss + combat.stride.hazard,
            Self::Door(unlock) => price.keys[unlock.color] = 1,
            Self::Shop(purchase) => price = purchase.takes,
            Self::Tool(used) => price.tools[used.tool] = 1,
            Self::Stride(_) | Self::Pickup(_) | Self::Stairs(_) | Self::Opening(_) => {}
        }
        price
    }

    /// Whether it changes more than where the hero stands.
    pub fn is_event(&self) -> bool {
        !matches!(self, Self::Stride(Stride { hazard: 0, .. }) | Self::Stairs(_) | Self::Opening(_))
    }

    /// Whether it spends something, takes a gift or ends the game. Everything else is free.
    pub fn is_decision(&self) -> bool {
        match self {
            Self::Combat(_) | Self::Door(_) | Self::Tool(_) | Self::Pickup(Pickup { loot: Loot::Treasure, .. }) => true,
            Self::Shop(purchase) => !purchase.takes.is_nothing() || !purchase.gives.is_nothing(),
            _ => self.hazard() > 0,
        }
    }
}
