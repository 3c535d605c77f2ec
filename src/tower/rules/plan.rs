//! What an action would meet, or why it is refused.

use super::{Climb, Combat, Pickup, Purchase, State, Unlock};
use crate::tower::definition::{Direction, Hero, KeyColor, Loot, Pos, Thing, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encounter {
    Stride(Stride),
    Combat(Combat),
    Pickup(Pickup),
    Door(Unlock),
    Stairs(Climb),
    Shop(Purchase),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Wall,
    NoKey(KeyColor),
    TooWeak { at: Pos, atk: u64, needed: u64 },
    Fatal { at: Pos, hp: u64, loss: u64 },
    TooPoor { gold: u64, price: u64 },
    AlreadyWon,
}

/// A step onto bare floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub at: Pos,
}

impl Stride {
    pub fn resolve(&self, state: &mut State) {
        state.pos = self.at;
    }
}

pub fn plan(tower: &Tower, state: &State, action: Action) -> Result<Encounter, Refusal> {
    if state.won {
        return Err(Refusal::AlreadyWon);
    }
    let Action::Move(direction) = action;
    let at = tower.beside(state.pos, direction).ok_or(Refusal::Wall)?;
    match state.thing_at(tower, at) {
        Thing::Wall => Err(Refusal::Wall),
        Thing::Floor => Ok(Encounter::Stride(Stride { at })),
        Thing::StairsUp | Thing::StairsDown => Ok(Encounter::Stairs(Climb::plan(tower, at))),
        Thing::Loot(loot) => Ok(Encounter::Pickup(Pickup { at, loot })),
        Thing::Door(color) => Unlock::plan(&state.hero, at, color).map(Encounter::Door),
        Thing::Shop(shop) => Purchase::plan(&state.hero, at, shop).map(Encounter::Shop),
        Thing::Monster(monster) => Combat::plan(&state.hero, at, monster).map(Encounter::Combat),
    }
}

/// Plans an action and resolves it.
pub fn step(tower: &Tower, state: &mut State, action: Action) -> Result<Encounter, Refusal> {
    let encounter = plan(tower, state, action)?;
    match &encounter {
        Encounter::Stride(stride) => stride.resolve(state),
        Encounter::Combat(combat) => combat.resolve(tower, state),
        Encounter::Pickup(pickup) => pickup.resolve(tower, state),
        Encounter::Door(unlock) => unlock.resolve(tower, state),
        Encounter::Stairs(climb) => climb.resolve(state),
        Encounter::Shop(purchase) => purchase.resolve(state),
    }
    Ok(encounter)
}

impl Encounter {
    /// The cell that the hero moved against.
    pub fn at(&self) -> Pos {
        match *self {
            Self::Stride(Stride { at })
            | Self::Combat(Combat { at, .. })
            | Self::Pickup(Pickup { at, .. })
            | Self::Door(Unlock { at, .. })
            | Self::Stairs(Climb { at, .. })
            | Self::Shop(Purchase { at, .. }) => at,
        }
    }

    /// The HP, key or gold that it takes.
    pub fn price(&self) -> Hero {
        let mut price = Hero::default();
        match self {
            Self::Combat(combat) => price.hp = combat.fight.loss,
            Self::Door(unlock) => price.keys[unlock.color] = 1,
            Self::Shop(purchase) => price.gold = purchase.shop.price,
            Self::Stride(_) | Self::Pickup(_) | Self::Stairs(_) => {}
        }
        price
    }

    /// Whether it changes more than where the hero stands.
    pub fn is_event(&self) -> bool {
        !matches!(self, Self::Stride(_) | Self::Stairs(_))
    }

    /// Whether it spends something or ends the game. Everything else is free.
    pub fn is_decision(&self) -> bool {
        matches!(
            self,
            Self::Combat(_) | Self::Door(_) | Self::Shop(_) | Self::Pickup(Pickup { loot: Loot::Treasure, .. })
        )
    }
}
