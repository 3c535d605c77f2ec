//! Stepping onto a cell, and what the monsters beside it charge for that.

use super::{Refusal, State, Terms, is_fatal, landing};
use crate::tower::definition::{Direction, Pos, Resources, Tower};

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
pub fn threats(tower: &Tower, state: &State, at: Pos) -> Vec<Threat> {
    let mut threats = Vec::new();
    if !tower.floor(at.floor).has_abilities || landing(tower, at) != at || tower.kind_at(at).thing.is_seller() {
        return threats;
    }
    let monster = |direction| {
        let pos = tower.beside(at, direction)?;
        Some((pos, Terms::new(&Resources::default(), state.thing_at(tower, pos).monster()?)))
    };
    for direction in Direction::ALL {
        let Some((pos, terms)) = monster(direction) else { continue };
        if terms.zone > 0 {
            threats.push(Threat { harm: Harm::Zone(terms.zone), sources: [pos; 2] });
        }
        if terms.pinches
            && let Some((other, _)) = monster(direction.opposite())
            && pos < other
            && tower.kind_id_at(pos) == tower.kind_id_at(other)
        {
            threats.push(Threat { harm: Harm::Pincer, sources: [pos, other] });
        }
    }
    threats
}

/// What a step costs a hero with this HP: zones add up, and then comes one pincer at most.
#[inline]
pub fn hazard(hp: u64, harms: impl IntoIterator<Item = Harm>) -> u64 {
    let (mut zones, mut is_pinched) = (0, false);
    for harm in harms {
        match harm {
            Harm::Zone(loss) => zones += loss,
            Harm::Pincer => is_pinched = true,
        }
    }
    zones + if is_pinched { hp.saturating_sub(zones) / 2 } else { 0 }
}

/// A step onto a cell that is, or has just been made, bare floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub at: Pos,
    pub hazard: u64,
}

impl Stride {
    /// `hp` is what the hero has after the cell's fight or pickup.
    pub fn plan(tower: &Tower, state: &State, at: Pos, hp: u64) -> Self {
        Self { at, hazard: hazard(hp, threats(tower, state, at).iter().map(|threat| threat.harm)) }
    }

    /// Like [`Self::plan`], but refuses a step that would kill.
    pub(super) fn survive(tower: &Tower, state: &State, at: Pos, hp: u64) -> Result<Self, Refusal> {
        let stride = Self::plan(tower, state, at, hp);
        if is_fatal(stride.hazard, hp) { Err(Refusal::FatalStep { hp, loss: stride.hazard }) } else { Ok(stride) }
    }

    pub fn resolve(&self, state: &mut State) {
        state.hero.hp -= self.hazard;
        state.pos = self.at;
    }
}
