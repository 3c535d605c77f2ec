//! What an action meets.

use super::action::Intent;
use super::combat::Combat;
use super::deed::{Act, Deed};
use super::door::Unlock;
use super::effect::{Effect, Effects};
use super::hazard::{Movement, Way};
use super::pickup::Pickup;
use super::shop::Purchase;
use super::stairs::Climb;
use super::state::State;
use super::talk::Talk;
use super::tools::ToolUse;
use crate::tower::definition::{Direction, KindId, Loot, Pos, Resources, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encounter {
    Movement(Movement),
    Combat(Combat),
    Pickup(Pickup),
    Door(Unlock),
    Stairs(Climb),
    Shop(Purchase),
    Tool(ToolUse),
    Talk(Talk),
    Seed(Seeding),
    Act(Act),
}

/// The seed of a game's rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seeding {
    pub at: Pos,
    pub seed: u64,
}

impl Encounter {
    /// What it does to the state for which it was planned, in a basic tower.
    pub fn effects(&self, tower: &Tower, state: &State) -> Effects {
        let mut effects = Effects::new();
        self.add_effects(tower, state, &mut effects);
        effects
    }

    #[inline]
    pub(super) fn add_effects(&self, tower: &Tower, state: &State, effects: &mut Effects) {
        match self {
            Self::Movement(movement) => movement.add_effects(effects),
            Self::Combat(combat) => combat.add_effects(tower, effects),
            Self::Pickup(pickup) => pickup.add_effects(effects),
            Self::Door(unlock) => unlock.add_effects(effects),
            Self::Stairs(climb) => climb.add_effects(tower, state, effects),
            Self::Shop(purchase) => purchase.add_effects(tower, state, effects),
            Self::Tool(used) => used.add_effects(effects),
            Self::Talk(talk) => talk.add_effects(effects),
            Self::Seed(seeding) => effects.push(Effect::SetSeed(seeding.seed)),
            Self::Act(_) => {}
        }
    }

    /// The cell that the hero acted on.
    pub fn at(&self) -> Pos {
        match self {
            Self::Movement(movement) => movement.at,
            Self::Combat(combat) => combat.movement.at,
            Self::Pickup(pickup) => pickup.movement.at,
            Self::Door(unlock) => unlock.movement.at,
            Self::Stairs(climb) => climb.at,
            Self::Shop(purchase) => purchase.at,
            Self::Tool(used) => used.at,
            Self::Talk(talk) => talk.at,
            Self::Seed(seeding) => seeding.at,
            Self::Act(act) => act.at,
        }
    }

    /// What stood on that cell, if he acted on a thing.
    pub fn kind(&self) -> Option<KindId> {
        match self {
            Self::Combat(combat) => Some(combat.kind),
            Self::Pickup(pickup) => Some(pickup.kind),
            Self::Door(unlock) => Some(unlock.kind),
            Self::Stairs(climb) => Some(climb.kind),
            Self::Shop(purchase) => Some(purchase.kind),
            Self::Tool(used) => used.kind,
            Self::Talk(talk) => Some(talk.kind),
            Self::Act(act) => act.kind,
            Self::Movement(_) | Self::Seed(_) => None,
        }
    }

    /// The step that the hero took, unless he stayed where he was or took the stairs.
    pub fn movement(&self) -> Option<Movement> {
        let movement = match self {
            Self::Movement(movement) => *movement,
            Self::Combat(combat) if combat.reward.is_some() => combat.movement,
            Self::Pickup(pickup) => pickup.movement,
            Self::Door(unlock) => unlock.movement,
            Self::Combat(_)
            | Self::Stairs(_)
            | Self::Shop(_)
            | Self::Tool(_)
            | Self::Talk(_)
            | Self::Seed(_)
            | Self::Act(_) => return None,
        };
        (movement.way != Way::Stay).then_some(movement)
    }

    /// The way that it turns a hero who stands on a cell, if it does.
    pub fn facing(&self, hero: Pos) -> Option<Direction> {
        match self {
            Self::Act(Act { deed: Deed::Turn(direction), .. }) => Some(*direction),
            Self::Act(Act { deed: Deed::Use(direction), .. }) => *direction,
            Self::Act(Act { deed: Deed::Fly, .. }) | Self::Movement(Movement { way: Way::Dash { .. }, .. }) => None,
            Self::Pickup(pickup) if pickup.movement.way == Way::Stay => None,
            // Talk is no move, so it must change nothing.
            Self::Talk(_) | Self::Seed(_) => None,
            Self::Movement(_)
            | Self::Combat(_)
            | Self::Pickup(_)
            | Self::Door(_)
            | Self::Stairs(_)
            | Self::Shop(_)
            | Self::Tool(_)
            | Self::Act(_) => hero.direction_to(self.at()),
        }
    }

    /// Notes that a move which is usually free has set something off.
    pub(super) fn mark_event(&mut self) {
        match self {
            Self::Movement(movement) | Self::Pickup(Pickup { movement, .. }) => movement.has_event = true,
            Self::Stairs(climb) => climb.has_event = true,
            Self::Combat(_)
            | Self::Door(_)
            | Self::Shop(_)
            | Self::Tool(_)
            | Self::Talk(_)
            | Self::Seed(_)
            | Self::Act(_) => {}
        }
    }

    pub fn hazard(&self) -> u64 {
        self.movement().map_or(0, |movement| movement.hazard)
    }

    pub fn intent(&self) -> Intent {
        match self {
            Self::Shop(purchase) => Intent::Buy(purchase.at, purchase.ware),
            Self::Tool(used) if used.tool.is_aimed() => Intent::UseOn(used.tool, used.at),
            Self::Tool(used) => Intent::Use(used.tool),
            Self::Act(Act { at, kind: Some(item), deed: Deed::Use(_) }) => Intent::UseItem(*item, Some(*at)),
            Self::Act(Act { kind: Some(item), deed: Deed::Equip, .. }) => Intent::Equip(*item),
            Self::Act(Act { at, deed: Deed::Choose(index), .. }) => Intent::Choose(*at, *index),
            Self::Movement(_)
            | Self::Combat(_)
            | Self::Pickup(_)
            | Self::Door(_)
            | Self::Stairs(_)
            | Self::Talk(_)
            | Self::Act(_)
            | Self::Seed(_) => Intent::Enter(self.at()),
        }
    }

    /// Everything that it takes from the hero.
    pub fn price(&self) -> Resources {
        let mut price = Resources { hp: self.hazard(), ..Resources::default() };
        match self {
            Self::Combat(combat) => price.hp = combat.fight.loss + combat.movement.hazard,
            Self::Door(Unlock { color: Some(color), .. }) => price.keys[*color] = 1,
            Self::Door(_) | Self::Act(_) => {}
            Self::Shop(purchase) => price = purchase.takes,
            Self::Tool(used) => price.tools[used.tool] = 1,
            Self::Movement(_) | Self::Pickup(_) | Self::Stairs(_) | Self::Talk(_) | Self::Seed(_) => {}
        }
        price
    }

    /// Whether it has a place in the history and in routes. Talk has none.
    pub fn is_move(&self) -> bool {
        !matches!(self, Self::Talk(_))
    }

    /// Whether it changes more than where the hero stands.
    pub fn is_event(&self) -> bool {
        match self {
            Self::Movement(movement) => movement.hazard > 0 || movement.has_event,
            Self::Stairs(climb) => climb.has_event,
            Self::Act(act) => !matches!(act.deed, Deed::Turn(_)),
            Self::Combat(_) | Self::Pickup(_) | Self::Door(_) | Self::Shop(_) | Self::Tool(_) => true,
            Self::Talk(_) | Self::Seed(_) => false,
        }
    }

    /// Whether it spends something, takes a gift or ends the game. Everything else is free.
    pub fn is_decision(&self) -> bool {
        match self {
            Self::Movement(movement) => movement.hazard > 0 || movement.has_event,
            Self::Stairs(climb) => climb.has_event,
            Self::Act(act) => !matches!(act.deed, Deed::Turn(_)),
            Self::Combat(_) | Self::Door(_) | Self::Tool(_) => true,
            Self::Pickup(pickup) => {
                pickup.loot == Loot::Treasure || pickup.movement.hazard > 0 || pickup.movement.has_event
            }
            Self::Shop(purchase) => !purchase.takes.is_nothing() || !purchase.gives.is_nothing(),
            Self::Talk(_) | Self::Seed(_) => false,
        }
    }
}
