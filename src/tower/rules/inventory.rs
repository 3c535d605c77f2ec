//! Carried kinds and equipment. How many of a kind the hero has is the variable of that name.

use super::action::Refusal;
use super::effect::{Effect, Effects};
use super::script::{Fuel, Scope, Sight};
use super::state::{State, Variable};
use crate::tower::definition::{Event, KindId, Power, Symbol, Tower, Value};

impl State {
    /// How many he has of a carried kind, apart from those that he wears.
    pub fn held(&self, symbol: Symbol) -> u64 {
        self.count(Variable::Named(symbol, None))
    }

    /// Each carried kind that he has, with how many, in the order of their names.
    pub fn inventory(&self, tower: &Tower) -> Vec<(KindId, u64)> {
        let counts = tower.carried_kinds().iter().map(|&kind| (kind, self.held(tower.kind(kind).symbol)));
        counts.filter(|&(_, count)| count > 0).collect()
    }

    /// What is in each of the tower's slots.
    pub fn worn(&self, tower: &Tower) -> Vec<Option<KindId>> {
        let in_slot = |slot| tower.groups().kind_named(self.variable(Variable::Worn(slot)).text()?);
        (0..tower.manifest().slots.len()).map(in_slot).collect()
    }

    /// Equipment has its powers only while it is worn.
    pub fn has_power(&self, tower: &Tower, power: Power) -> bool {
        tower.kinds_with(power).iter().any(|&id| {
            let kind = tower.kind(id);
            let is_equipment = kind.carried.as_ref().is_some_and(|carried| carried.slot.is_some());
            if is_equipment { self.worn(tower).contains(&Some(id)) } else { self.held(kind.symbol) > 0 }
        })
    }
}

pub(super) fn carried_kind(tower: &Tower, symbol: Symbol) -> Option<KindId> {
    tower.kind_id_of(symbol).filter(|&kind| tower.kind(kind).carried.is_some())
}

pub(super) fn add(tower: &Tower, state: &State, kind: KindId, change: i64) -> Effect {
    let symbol = tower.kind(kind).symbol;
    let count = state.held(symbol).saturating_add_signed(change);
    Effect::SetVariable(Variable::Named(symbol, None), (count as f64).into())
}

fn check_held(tower: &Tower, state: &State, kind: KindId) -> Result<(), Refusal> {
    if state.held(tower.kind(kind).symbol) > 0 { Ok(()) } else { Err(Refusal::NotHeld(kind)) }
}

pub(super) fn check_use(tower: &Tower, state: &State, kind: KindId) -> Result<(), Refusal> {
    check_held(tower, state, kind)?;
    let fuel = Fuel::for_move();
    let firing = Scope::new(tower, state, state.pos, &fuel).firing(Sight::Everything, Event::Use, &[kind]);
    if firing.is_empty() { Err(Refusal::NoUse(kind)) } else { Ok(()) }
}

/// Whether any trigger is for using a kind, whatever its condition.
pub fn has_use(tower: &Tower, state: &State, kind: KindId) -> bool {
    !tower.triggers().matching(tower.groups(), Event::Use, state.pos, &[kind]).is_empty()
}

/// The first free slot that suits it, or else the only one.
pub(super) fn slot_for(tower: &Tower, state: &State, kind: KindId) -> Result<usize, Refusal> {
    check_held(tower, state, kind)?;
    let name = tower.kind(kind).carried.as_ref().and_then(|carried| carried.slot).ok_or(Refusal::NoUse(kind))?;
    let slots = &tower.manifest().slots;
    let suitable: Vec<_> = (0..slots.len()).filter(|&slot| slots[slot] == name).collect();
    let worn = state.worn(tower);
    match suitable[..] {
        [only] => Ok(only),
        _ => suitable.into_iter().find(|&slot| worn[slot].is_none()).ok_or(Refusal::NoFreeSlot(kind)),
    }
}

pub(super) fn slot_of(tower: &Tower, state: &State, kind: KindId) -> Result<usize, Refusal> {
    state.worn(tower).iter().position(|&worn| worn == Some(kind)).ok_or(Refusal::NotHeld(kind))
}

pub(super) fn put_on(tower: &Tower, state: &State, kind: KindId, slot: usize) -> Effects {
    let mut effects = bonuses(tower, state, kind, 1);
    effects.push(add(tower, state, kind, -1));
    effects.push(Effect::SetVariable(Variable::Worn(slot), Value::Text(tower.groups().name_of(kind))));
    effects
}

pub(super) fn take_off(tower: &Tower, state: &State, kind: KindId, slot: usize) -> Effects {
    let mut effects = bonuses(tower, state, kind, -1);
    effects.push(add(tower, state, kind, 1));
    effects.push(Effect::SetVariable(Variable::Worn(slot), Value::NONE));
    effects
}

fn bonuses(tower: &Tower, state: &State, kind: KindId, sign: i8) -> Effects {
    let mut effects = Effects::new();
    let Some(carried) = &tower.kind(kind).carried else { return effects };
    for (good, points) in carried.bonus.changes() {
        effects.push(Effect::add(state, good, i64::from(sign) * i64::from(points)));
    }
    for (good, share) in carried.percent.changes() {
        effects.push(Effect::add_to_factor(state, good, f64::from(sign) * f64::from(share)));
    }
    effects
}
