//! The only code that changes a [`State`].

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::effect::{Effect, Fact};
use super::state::{State, Variable};
use crate::tower::definition::{Good, KindId, Pos, Thing, Tower};

/// Carries out an effect and any that it triggers, and reports what happened.
#[inline]
pub fn apply(tower: &Tower, state: &mut State, effect: Effect, on_fact: &mut impl FnMut(Fact)) {
    match effect {
        Effect::Give(good, amount) => set_good(state, good, state.hero[good].saturating_add(amount), on_fact),
        Effect::Take(good, amount) => set_good(state, good, state.hero[good].saturating_sub(amount), on_fact),
        Effect::Multiply(good, factor) => set_good(state, good, state.hero[good].saturating_mul(factor), on_fact),
        Effect::GiveXp(amount) => give_xp(state, amount, on_fact),
        Effect::SetVariable(variable, value) => set_variable(state, variable, value, on_fact),
        Effect::Put(at, kind) => set_cell(tower, state, at, Some(kind), on_fact),
        Effect::Remove(at) => set_cell(tower, state, at, None, on_fact),
        Effect::MoveThing { from, to } => move_thing(tower, state, from, to, on_fact),
        Effect::OpenGate(at) => open_gate(tower, state, at, on_fact),
        Effect::MoveHero(to) => move_hero(state, to, on_fact),
        Effect::Speak(speech) => on_fact(Fact::Spoke(speech)),
        Effect::SetSeed(seed) => set_seed(state, seed, on_fact),
        Effect::Win => win(state, on_fact),
    }
}

fn set_good(state: &mut State, good: Good, after: u64, on_fact: &mut impl FnMut(Fact)) {
    let before = state.hero[good];
    state.public.hero[good] = after;
    match after.cmp(&before) {
        Ordering::Greater => on_fact(Fact::Gained(good, after - before)),
        Ordering::Less => on_fact(Fact::Lost(good, before - after)),
        Ordering::Equal => return,
    }
    if good == Good::Hp && after == 0 {
        on_fact(Fact::Fell);
    }
}

fn give_xp(state: &mut State, amount: u64, on_fact: &mut impl FnMut(Fact)) {
    let gained = amount.min(u64::MAX - state.xp);
    if gained > 0 {
        state.public.xp += gained;
        on_fact(Fact::GainedXp(gained));
    }
}

fn set_variable(state: &mut State, variable: Variable, to: u64, on_fact: &mut impl FnMut(Fact)) {
    let from = state.variable(variable);
    if from == to {
        return;
    }
    if to == 0 {
        state.variables.remove(&variable);
    } else {
        state.variables.insert(variable, to);
    }
    on_fact(Fact::VariableChanged { variable, from, to });
}

fn set_cell(tower: &Tower, state: &mut State, at: Pos, kind: Option<KindId>, on_fact: &mut impl FnMut(Fact)) {
    let from = state.kind_id_at(tower, at);
    state.cells.set(tower, at, kind);
    let to = state.kind_id_at(tower, at);
    if from == to {
        return;
    }
    on_fact(Fact::CellChanged { at, from, to });

    let was_monster = from.is_some_and(|kind| tower.kind(kind).thing.monster().is_some());
    if was_monster {
        for gate in unguarded_gates(tower, state, at.floor) {
            apply(tower, state, Effect::OpenGate(gate), on_fact);
        }
    }
}

fn move_thing(tower: &Tower, state: &mut State, from: Pos, to: Pos, on_fact: &mut impl FnMut(Fact)) {
    if from != to {
        // In this order, so that a guard who only moves opens no gate.
        set_cell(tower, state, to, state.kind_id_at(tower, from), on_fact);
        set_cell(tower, state, from, None, on_fact);
    }
}

fn open_gate(tower: &Tower, state: &mut State, at: Pos, on_fact: &mut impl FnMut(Fact)) {
    if let Some(kind) = state.kind_id_at(tower, at)
        && matches!(tower.kind(kind).thing, Thing::Gate(_))
    {
        set_cell(tower, state, at, None, on_fact);
        on_fact(Fact::GateOpened { at, kind });
    }
}

#[inline]
fn move_hero(state: &mut State, to: Pos, on_fact: &mut impl FnMut(Fact)) {
    let from = state.pos;
    if from == to {
        return;
    }
    state.public.pos = to;
    on_fact(Fact::HeroMoved { from, to });
    if from.floor != to.floor && state.public.visited.insert(to.floor) {
        on_fact(Fact::FloorFirstVisited(to.floor));
    }
}

fn set_seed(state: &mut State, seed: u64, on_fact: &mut impl FnMut(Fact)) {
    if state.seed != Some(seed) {
        state.public.seed = Some(seed);
        on_fact(Fact::Seeded(seed));
    }
}

fn win(state: &mut State, on_fact: &mut impl FnMut(Fact)) {
    if !state.won {
        state.public.won = true;
        on_fact(Fact::Won);
    }
}

/// The gates of a floor that have no guard left on it.
fn unguarded_gates(tower: &Tower, state: &State, floor: u16) -> Vec<Pos> {
    let initial = tower.floor(floor).gates.iter().copied();
    let placed = state.cells.placed_on(floor).map(|(at, _)| at);
    let mut gates = Vec::new();
    for at in initial.chain(placed) {
        if let Thing::Gate(guards) = state.thing_at(tower, at) {
            gates.push((at, guards));
        }
    }
    if gates.is_empty() {
        return Vec::new();
    }
    let alive: BTreeSet<_> = state.monsters_on(tower, floor).map(|(_, kind)| kind.symbol).collect();
    gates.retain(|(_, guards)| !guards.iter().any(|guard| alive.contains(guard)));
    gates.into_iter().map(|(at, _)| at).collect()
}
