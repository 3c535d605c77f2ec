//! What a move against a cell comes to, for someone who knows every secret.

use smallvec::SmallVec;

use crate::tower::definition::{Direction, Event, Loot, Pos, Thing, Tower};
use crate::tower::rules::{Action, Conditions, Harm, State};
use crate::tower::rules::{afflictions, can_pass, has_trigger, landing, portal, slides, threats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// Nothing happens but the step.
    Free,
    /// The step picks up plain goods.
    Loot,
    /// The step, and any pickup, costs HP.
    Threatened,
    /// A monster, a door, a seller or the like.
    Obstacle,
    /// Only playing the move tells.
    Scripted,
    Shut,
}

impl Footing {
    pub fn is_harmless(self) -> bool {
        matches!(self, Self::Free | Self::Loot)
    }
}

pub fn footing(tower: &Tower, state: &State, at: Pos) -> Footing {
    footing_by(tower, state, at, Conditions::AsTheyAre)
}

/// One that holds wherever the hero comes from, and after whatever he does first.
pub fn sure_footing(tower: &Tower, state: &State, at: Pos) -> Footing {
    footing_by(tower, state, at, Conditions::Ignored)
}

fn footing_by(tower: &Tower, state: &State, at: Pos, conditions: Conditions) -> Footing {
    if !tower.is_basic() && is_scripted(tower, state, at, conditions) {
        return Footing::Scripted;
    }
    let unthreatened = match state.thing_at(tower, at) {
        Thing::Floor | Thing::StairsUp | Thing::StairsDown => Footing::Free,
        Thing::Terrain(terrain) if !terrain.solid => Footing::Free,
        Thing::Loot(Loot::Item(_) | Loot::Key(_) | Loot::Tool(_)) => Footing::Loot,
        Thing::Wall | Thing::Gate(_) | Thing::Terrain(_) => return Footing::Shut,
        Thing::Loot(Loot::Carried | Loot::Treasure) | Thing::Door(_) | Thing::Lock(_) | Thing::Monster(_) => {
            return Footing::Obstacle;
        }
        Thing::Shop(_) | Thing::Sage(_) | Thing::Trader(_) | Thing::Merchant(_) | Thing::Box(_) => {
            return Footing::Obstacle;
        }
    };
    let threats = threats(tower, state, at);
    if threats.iter().any(|threat| matches!(threat.harm, Harm::Repulse(_) | Harm::Capture)) {
        Footing::Scripted
    } else if threats.is_empty() {
        unthreatened
    } else {
        Footing::Threatened
    }
}

fn is_scripted(tower: &Tower, state: &State, at: Pos, conditions: Conditions) -> bool {
    let fires = |event, at| has_trigger(tower, state, event, at, conditions);
    if fires(Event::Bump, at) {
        return true;
    }
    let thing = state.thing_at(tower, at);
    if thing.is_solid() {
        return false;
    }
    let end = landing(tower, state, at);
    fires(Event::Step, at)
        || fires(Event::Leave, at)
        || (thing.loot().is_some() && fires(Event::Pickup, at))
        || (end != at && fires(Event::Arrive, end))
        || slides(tower, state, at)
        || !afflictions(tower, state, at).is_empty()
}

/// The cells that the hero can move against from where he stands.
pub fn sides(tower: &Tower, state: &State, stand: Pos) -> SmallVec<[(Direction, Pos); 4]> {
    let mut sides = SmallVec::new();
    for direction in Direction::ALL {
        if let Some(at) = tower.beside(stand, direction)
            && can_pass(tower, state, stand, direction)
        {
            sides.push((direction, at));
        }
    }
    sides
}

/// The ways to step onto a cell that has no script, each with where it leaves the hero.
pub fn steps_onto(tower: &Tower, state: &State, direction: Direction, at: Pos) -> SmallVec<[(Action, Pos); 2]> {
    let mut steps = SmallVec::new();
    steps.push((Action::Move(direction), landing(tower, state, at)));
    if portal(tower, state, at).is_some_and(|portal| portal.crossable) {
        steps.push((Action::Cross(direction), at));
    }
    steps
}
