//! Locked doors.

use super::action::Refusal;
use super::effect::{Effect, Effects};
use super::hazard::Movement;
use super::script::{Fuel, Scope};
use super::state::State;
use crate::tower::definition::{Good, KeyColor, KindId, Lock, Node, Pos, Resources, Thing, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unlock {
    pub kind: KindId,
    pub movement: Movement,
    /// `None` for a lock, whose kind says what it takes.
    pub color: Option<KeyColor>,
}

impl Unlock {
    pub(super) fn plan(tower: &Tower, state: &State, at: Pos, kind: KindId) -> Result<Self, Refusal> {
        let thing = &tower.kind(kind).thing;
        let color = if let Thing::Door(color) = *thing { Some(color) } else { None };
        if let Some(color) = color.filter(|&color| Self::keys_left(&state.hero, color).is_none()) {
            return Err(Refusal::NoKey(color));
        }
        if let Thing::Lock(lock) = thing
            && !can_open(tower, state, at, lock)
        {
            return Err(if lock.secret { Refusal::Wall } else { Refusal::Locked(kind) });
        }
        let movement = Movement::after_obstacle(tower, state, at, state.hero.hp).unless_fatal(tower, state.hero.hp)?;
        Ok(Self { kind, movement, color })
    }

    pub(super) fn add_effects(&self, effects: &mut Effects) {
        effects.extend(self.color.map(|color| Effect::Take(Good::Key(color), 1)));
        effects.push(Effect::Remove(self.movement.at));
        self.movement.add_effects(effects);
    }

    /// How many keys of its colour a door would leave, or `None` if the hero has none.
    #[inline]
    pub fn keys_left(hero: &Resources, color: KeyColor) -> Option<u64> {
        hero.keys[color].checked_sub(1)
    }
}

pub fn can_open(tower: &Tower, state: &State, at: Pos, lock: &Lock) -> bool {
    let fuel = Fuel::for_expression();
    let scope = Scope::new(tower, state, at, &fuel);
    let has_enough = |(&name, &amount): (_, &u64)| scope.node(&Node::named(name)).number() >= amount as f64;
    lock.takes.iter().all(has_enough) && scope.holds(lock.needs.as_ref())
}
