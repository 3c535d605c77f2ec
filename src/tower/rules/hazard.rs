//! Stepping onto a cell, and the harm that terrain and the monsters around it do.

use super::action::Refusal;
use super::context::FightContext;
use super::effect::{Effect, Effects};
use super::fight::{forecast, is_fatal};
use super::stairs::{landing, portal};
use super::state::State;
use super::status::poison_per_step;
use super::terrain::{self, can_pass, is_immune};
use crate::tower::definition::{Ability, Cell, Direction, Figure, Good, Hazard, Pos, Shape, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Harm {
    Zone(u64),
    Pincer,
    /// Under `pincer_cap`.
    PincerUpTo(u64),
    Repulse(u64),
    Laser(u64),
    Terrain(u64),
    /// It costs a fight.
    Capture,
}

impl Harm {
    pub fn hazard(self) -> Hazard {
        match self {
            Self::Zone(_) => Hazard::Zone,
            Self::Pincer | Self::PincerUpTo(_) => Hazard::Pincer,
            Self::Repulse(_) => Hazard::Repulse,
            Self::Laser(_) => Hazard::Laser,
            Self::Terrain(_) => Hazard::Terrain,
            Self::Capture => Hazard::Capture,
        }
    }
}

/// A harm that lasts while both of these monsters live. One monster alone is given twice, and so is terrain's cell.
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
    tower.floor(floor).has_abilities || state.cells.has_placed() || !tower.is_basic()
}

fn find_threats(tower: &Tower, state: &State, at: Pos) -> Vec<Threat> {
    let mut threats = Vec::new();
    let mut look_at = |source| add_threats_from(tower, state, source, at, &mut threats);
    if tower.is_basic() {
        for direction in Direction::ALL {
            if let Some(source) = tower.beside(at, direction) {
                look_at(source);
            }
        }
    } else {
        let reach = tower.ability_reach();
        tower.cells_around(at, reach.range).for_each(&mut look_at);
        if reach.has_lasers {
            let is_beyond = |&source: &Pos| Shape::Square.distance(source, at) > reach.range.into();
            tower.cells_in_line(at).filter(is_beyond).for_each(look_at);
        }
        for &hazard in tower.options().immune.keys() {
            if threats.iter().any(|threat| threat.harm.hazard() == hazard) && is_immune(tower, state, hazard) {
                threats.retain(|threat| threat.harm.hazard() != hazard);
            }
        }
        let harm = terrain::harm(tower, state, at);
        if harm > 0 {
            threats.push(Threat { harm: Harm::Terrain(harm), sources: [at; 2] });
        }
    }
    if !threats.is_empty() && !can_be_stood_on(tower, state, at) {
        threats.clear();
    }
    threats
}

fn can_be_stood_on(tower: &Tower, state: &State, at: Pos) -> bool {
    let is_plain_stairs = portal(tower, state, at).is_none() && landing(tower, state, at) != at;
    !is_plain_stairs && !state.thing_at(tower, at).is_seller()
}

/// What the monster on one cell does to a hero who steps onto another.
fn add_threats_from(tower: &Tower, state: &State, source: Pos, at: Pos, threats: &mut Vec<Threat>) {
    let Some(monster) = state.monster_at(tower, source) else { return };
    let is_within = |shape: Shape, range| shape.distance(source, at) <= range;
    for &ability in &monster.abilities {
        let harm = match ability {
            Ability::Zone(Figure(loss)) if loss > 0 && is_within(Shape::Cross, 1) => Harm::Zone(loss),
            Ability::WideZone(Figure(loss), range, shape) if loss > 0 && is_within(shape, range.0) => Harm::Zone(loss),
            Ability::Repulse(Figure(loss), shape) if is_within(shape, 1) => Harm::Repulse(loss),
            Ability::Laser(Figure(loss)) if loss > 0 && (source.row == at.row || source.col == at.col) => {
                Harm::Laser(loss)
            }
            Ability::Capture(shape) if is_within(shape, 1) && is_open_between(tower, state, source, at) => {
                Harm::Capture
            }
            Ability::Pincer => {
                threats.extend(pincer(tower, state, source, at));
                continue;
            }
            Ability::Zone(_)
            | Ability::WideZone(..)
            | Ability::Repulse(..)
            | Ability::Laser(_)
            | Ability::Capture(_) => continue,
            Ability::FirstStrike | Ability::Magic | Ability::Sturdy | Ability::MultiHit(_) | Ability::Fixed(_) => {
                continue;
            }
            Ability::ArmourBreak(_) | Ability::Counter(_) | Ability::Vampire(_) | Ability::Drain(_) => continue,
            Ability::Dodge(_) | Ability::Critical(_) | Ability::Poison(..) | Ability::SpecialBlow(_) => continue,
            Ability::Growth(_) | Ability::Purify(_) | Ability::Imitate | Ability::Infect | Ability::Weaken => continue,
            Ability::Curse | Ability::Hatred | Ability::Explode | Ability::Invincible | Ability::Degrade(..) => {
                continue;
            }
            Ability::Respawn | Ability::Aura { .. } | Ability::Support => continue,
        };
        threats.push(Threat { harm, sources: [source; 2] });
    }
}

/// Each pair is found once, from the monster that is higher up or further left.
fn pincer(tower: &Tower, state: &State, source: Pos, at: Pos) -> Option<Threat> {
    let other = tower.beside(at, source.direction_to(at)?).filter(|&other| source < other)?;
    let kind = state.kind_id_at(tower, source).filter(|&kind| state.kind_id_at(tower, other) == Some(kind))?;
    let mut harm = Harm::Pincer;
    if tower.options().pincer_cap
        && let Some(fight) = FightContext::of(tower, state, kind, Some(at)).and_then(forecast)
    {
        harm = Harm::PincerUpTo(fight.loss);
    }
    Some(Threat { harm, sources: [source, other] })
}

/// Terrain bars no diagonal.
fn is_open_between(tower: &Tower, state: &State, from: Pos, to: Pos) -> bool {
    from.direction_to(to).is_none_or(|direction| can_pass(tower, state, from, direction))
}

/// The cell to which a monster that repulses backs away from the hero, if it is free.
pub(super) fn retreat(tower: &Tower, state: &State, hero: Pos, monster: Pos) -> Option<Pos> {
    let down = i32::from(monster.row) - i32::from(hero.row);
    let right = i32::from(monster.col) - i32::from(hero.col);
    let to = Cell::from(monster).offset(down, right).pos().filter(|&to| tower.contains(to))?;
    let is_free = state.occupant(tower, to).is_none() && is_open_between(tower, state, monster, to);
    is_free.then_some(to)
}

/// What a step costs a hero with this HP: the other harms add up, and then comes one pincer at most.
#[inline]
pub fn hazard(hp: u64, harms: impl IntoIterator<Item = Harm>) -> u64 {
    let mut total = 0;
    let mut has_pincer = false;
    let mut cap = u64::MAX;
    for harm in harms {
        match harm {
            Harm::Zone(loss) | Harm::Repulse(loss) | Harm::Laser(loss) | Harm::Terrain(loss) => total += loss,
            Harm::Pincer => has_pincer = true,
            Harm::PincerUpTo(most) => {
                has_pincer = true;
                cap = cap.min(most);
            }
            Harm::Capture => {}
        }
    }
    let pincer = if has_pincer { cap.min(hp.saturating_sub(total) / 2) } else { 0 };
    total + pincer
}

/// A step onto a cell that can be, or has just been made so that it can be, stood on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Movement {
    pub at: Pos,
    pub hazard: u64,
    pub way: Way,
    /// Whether something came of it that a step does not usually bring.
    pub has_event: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Step,
    /// Onto a portal, without taking it.
    Cross,
    Dash {
        steps: u16,
    },
    /// The hero acts on the cell from where he is.
    Stay,
}

impl Movement {
    pub fn harmless(at: Pos) -> Self {
        Self { at, hazard: 0, way: Way::Step, has_event: false }
    }

    pub(super) fn staying(at: Pos) -> Self {
        Self { way: Way::Stay, ..Self::harmless(at) }
    }

    /// `hp` is what the hero has after the cell's fight or pickup.
    #[inline]
    pub fn plan(tower: &Tower, state: &State, at: Pos, hp: u64) -> Self {
        let threats = threats(tower, state, at);
        let hp = hp.saturating_sub(poison_per_step(tower, state));
        Self { hazard: hazard(hp, threats.iter().map(|threat| threat.harm)), ..Self::harmless(at) }
    }

    /// After a fight or a door.
    #[inline]
    pub(super) fn after_obstacle(tower: &Tower, state: &State, at: Pos, hp: u64) -> Self {
        if tower.options().stay_put { Self::staying(at) } else { Self::plan(tower, state, at, hp) }
    }

    #[inline]
    pub(super) fn plan_unless_fatal(tower: &Tower, state: &State, at: Pos, hp: u64) -> Result<Self, Refusal> {
        Self::plan(tower, state, at, hp).unless_fatal(tower, hp)
    }

    /// Beyond the basics, only trying the step out can tell.
    #[inline]
    pub(super) fn unless_fatal(self, tower: &Tower, hp: u64) -> Result<Self, Refusal> {
        if is_fatal(self.hazard, hp) && tower.is_basic() {
            Err(Refusal::FatalStep { hp, loss: self.hazard })
        } else {
            Ok(self)
        }
    }

    #[inline]
    pub(super) fn add_effects(&self, effects: &mut Effects) {
        effects.push(Effect::MoveHero(self.at));
        if self.hazard > 0 {
            effects.push(Effect::Take(Good::Hp, self.hazard));
        }
    }
}
