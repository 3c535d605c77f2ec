//! Stepping onto a cell, and the harm that the monsters beside it do.

use super::ability::Modifiers;
use super::action::Refusal;
use super::context::FightContext;
use super::effect::{Effect, Effects};
use super::fight::is_fatal;
use super::stairs::landing;
use super::state::State;
use crate::tower::definition::{Direction, Good, Pos, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Harm {
    Zone(u64),
    Pincer,
}

/// A harm that lasts while both of these monsters live. A zone's one monster is given twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub harm: Harm,
    pub sources: [Pos; 2],
}

/// There are none on stairs or sellers, since the hero never stays on their cells.
#[inline]
pub fn threats(tower: &Tower, state: &State, at: Pos) -> Vec<Threat> {
    if may_have_threats(tower, state, at.floor) { find_threats(tower, state, at) } else { Vec::new() }
}

#[inline]
fn may_have_threats(tower: &Tower, state: &State, floor: u16) -> bool {
    tower.floor(floor).has_abilities || state.cells.has_placed()
}

fn find_threats(tower: &Tower, state: &State, at: Pos) -> Vec<Threat> {
    let mut threats = Vec::new();
    for direction in Direction::ALL {
        let Some(source) = tower.beside(at, direction) else { continue };
        let Some(context) = FightContext::at(tower, state, source) else { continue };
        let modifiers = Modifiers::new(context);
        if modifiers.zone > 0 {
            threats.push(Threat { harm: Harm::Zone(modifiers.zone), sources: [source; 2] });
        }
        if modifiers.has_pincer
            && let Some(other) = tower.beside(at, direction.opposite())
            && source < other
            && state.kind_id_at(tower, source) == state.kind_id_at(tower, other)
        {
            threats.push(Threat { harm: Harm::Pincer, sources: [source, other] });
        }
    }
    if !threats.is_empty() && (landing(tower, state, at) != at || state.thing_at(tower, at).is_seller()) {
        threats.clear();
    }
    threats
}

/// What a step costs a hero with this HP: zones add up, and then comes one pincer at most.
#[inline]
pub fn hazard(hp: u64, harms: impl IntoIterator<Item = Harm>) -> u64 {
    let mut zones = 0;
    let mut has_pincer = false;
    for harm in harms {
        match harm {
            Harm::Zone(loss) => zones += loss,
            Harm::Pincer => has_pincer = true,
        }
    }
    let pincer = if has_pincer { hp.saturating_sub(zones) / 2 } else { 0 };
    zones + pincer
}

/// A step onto a cell that is, or has just been made, bare floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Movement {
    pub at: Pos,
    pub hazard: u64,
}

impl Movement {
    /// `hp` is what the hero has after the cell's fight or pickup.
    #[inline]
    pub fn plan(tower: &Tower, state: &State, at: Pos, hp: u64) -> Self {
        let threats = threats(tower, state, at);
        Self { at, hazard: hazard(hp, threats.iter().map(|threat| threat.harm)) }
    }

    #[inline]
    pub(super) fn plan_unless_fatal(tower: &Tower, state: &State, at: Pos, hp: u64) -> Result<Self, Refusal> {
        let movement = Self::plan(tower, state, at, hp);
        if is_fatal(movement.hazard, hp) { Err(Refusal::FatalStep { hp, loss: movement.hazard }) } else { Ok(movement) }
    }

    #[inline]
    pub(super) fn add_effects(&self, effects: &mut Effects) {
        effects.push(Effect::MoveHero(self.at));
        if self.hazard > 0 {
            effects.push(Effect::Take(Good::Hp, self.hazard));
        }
    }
}
