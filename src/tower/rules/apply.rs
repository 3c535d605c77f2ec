//! The only code that changes a [`State`].

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::effect::{Effect, Fact};
use super::script::Task;
use super::state::{MonsterKey, State, Variable};
use crate::tower::definition::{Ability, Good, KindId, Line, MAX_WARES, Monster, Pos, Thing, Tower, Value};

/// Carries out an effect and any that it triggers, and reports what happened.
#[inline]
pub fn apply(tower: &Tower, state: &mut State, effect: Effect, on_fact: &mut impl FnMut(Fact)) {
    match effect {
        Effect::Give(good, amount) => give(state, good, amount, on_fact),
        Effect::Set(good, figure) => set_figure(state, good, figure, on_fact),
        Effect::TakeXp(amount) => take_xp(state, amount, on_fact),
        Effect::Take(good, amount) => set_good(state, good, state.hero[good].saturating_sub(amount), on_fact),
        Effect::Multiply(good, factor) => set_good(state, good, state.hero[good].saturating_mul(factor), on_fact),
        Effect::GiveXp(amount) => give_xp(state, amount, on_fact),
        Effect::SetVariable(variable, value) => set_variable(state, variable, value, on_fact),
        Effect::Put(at, kind) => put(tower, state, at, kind, on_fact),
        Effect::Remove(at) => {
            forget(tower, state, at, on_fact);
            take_hidden(state, at);
            set_cell(tower, state, at, None, on_fact);
        }
        Effect::Hide(at) => hide(tower, state, at, on_fact),
        Effect::Show(at) => {
            if let Some(kind) = take_hidden(state, at) {
                set_cell(tower, state, at, Some(kind), on_fact);
            }
        }
        Effect::Face(direction) => state.public.facing = direction,
        Effect::MoveThing { from, to } => move_thing(tower, state, from, to, on_fact),
        Effect::OpenGate(at) => open_gate(tower, state, at, on_fact),
        Effect::MoveHero(to) => move_hero(state, to, on_fact),
        Effect::Speak(speech) => on_fact(Fact::Spoke(speech)),
        Effect::SetSeed(seed) => set_seed(state, seed, on_fact),
        Effect::Win => win(state, on_fact),
    }
}

#[inline]
fn give(state: &mut State, good: Good, amount: u64, on_fact: &mut impl FnMut(Fact)) {
    if state.figure(good) < 0 {
        set_figure(state, good, state.figure(good).saturating_add_unsigned(amount), on_fact);
    } else {
        set_good(state, good, state.hero[good].saturating_add(amount), on_fact);
    }
}

fn set_figure(state: &mut State, good: Good, figure: i64, on_fact: &mut impl FnMut(Fact)) {
    let debt = figure.min(0).unsigned_abs();
    set_variable(state, Variable::Debt(good), (debt as f64).into(), on_fact);
    set_good(state, good, figure.max(0).unsigned_abs(), on_fact);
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

fn take_xp(state: &mut State, amount: u64, on_fact: &mut impl FnMut(Fact)) {
    let lost = amount.min(state.xp);
    if lost > 0 {
        state.public.xp -= lost;
        on_fact(Fact::LostXp(lost));
    }
}

fn set_variable(state: &mut State, variable: Variable, value: Value, on_fact: &mut impl FnMut(Fact)) {
    // Which NaN an operation gives differs between processors.
    let to = if value.number().is_nan() { Value::NONE } else { value };
    let from = state.variable(variable);
    if from == to {
        return;
    }
    let variables = Arc::make_mut(&mut state.variables);
    if to == variable.initial() {
        variables.remove(&variable);
    } else {
        variables.insert(variable, to);
    }
    on_fact(Fact::VariableChanged { variable, from, to });
}

fn put(tower: &Tower, state: &mut State, at: Pos, kind: KindId, on_fact: &mut impl FnMut(Fact)) {
    forget(tower, state, at, on_fact);
    if take_hidden(state, at).is_none() {
        set_cell(tower, state, at, Some(kind), on_fact);
    } else if tower.kind(kind).thing != Thing::Floor {
        Arc::make_mut(&mut state.changes).hidden.insert(at, kind);
    }
}

/// What was particular to the thing on a cell must not pass to the next one there.
#[inline]
fn forget(tower: &Tower, state: &mut State, at: Pos, on_fact: &mut impl FnMut(Fact)) {
    if !tower.is_basic() {
        set_monster(state, MonsterKey::Cell(at), None);
        for ware in 0..MAX_WARES as u8 {
            set_variable(state, Variable::Purchases { seller: at, ware }, Value::NONE, on_fact);
        }
    }
}

fn hide(tower: &Tower, state: &mut State, at: Pos, on_fact: &mut impl FnMut(Fact)) {
    if let Some(kind) = state.occupant(tower, at) {
        Arc::make_mut(&mut state.changes).hidden.insert(at, kind);
        set_cell(tower, state, at, None, on_fact);
    }
}

#[inline]
fn take_hidden(state: &mut State, at: Pos) -> Option<KindId> {
    state.hidden_at(at)?;
    Arc::make_mut(&mut state.changes).hidden.remove(&at)
}

/// `None` brings back the figures of its kind, or of the legend.
pub(super) fn set_monster(state: &mut State, key: MonsterKey, monster: Option<Monster>) {
    if state.changes.monsters.get(&key) == monster.as_ref() {
        return;
    }
    let monsters = &mut Arc::make_mut(&mut state.changes).monsters;
    match monster {
        Some(monster) => monsters.insert(key, monster),
        None => monsters.remove(&key),
    };
}

pub(super) fn set_ground(tower: &Tower, state: &mut State, at: Pos, kinds: Vec<KindId>) {
    let ground = &mut Arc::make_mut(&mut state.changes).ground;
    if kinds == tower.initial_ground_at(at) {
        ground.remove(&at);
    } else {
        ground.insert(at, kinds);
    }
}

pub(super) fn name_ending(state: &mut State, name: Arc<Line>) {
    state.public.ending = Some(name);
}

pub(super) fn take_agenda(state: &mut State) -> Vec<Task> {
    std::mem::take(&mut state.agenda)
}

pub(super) fn keep_agenda(state: &mut State, agenda: Vec<Task>) {
    state.agenda = agenda;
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
    let Some(kind) = state.occupant(tower, from).filter(|_| from != to) else { return };
    let figures = state.changes.monsters.get(&MonsterKey::Cell(from)).cloned();
    set_monster(state, MonsterKey::Cell(to), figures);
    for ware in 0..MAX_WARES as u8 {
        let bought = state.variable(Variable::Purchases { seller: from, ware });
        set_variable(state, Variable::Purchases { seller: to, ware }, bought, on_fact);
    }
    forget(tower, state, from, on_fact);
    take_hidden(state, to);
    // In this order, so that a guard who only moves opens no gate.
    set_cell(tower, state, to, Some(kind), on_fact);
    set_cell(tower, state, from, None, on_fact);
    on_fact(Fact::ThingMoved { kind, from, to });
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
    let mut alive: BTreeSet<_> = state.monsters_on(tower, floor).map(|(_, kind)| kind.symbol).collect();
    for (at, kind) in state.hidden_on(floor) {
        // One that lies in ambush still guards, but one that waits to respawn has been beaten.
        if state.monster_of(tower, kind, Some(at)).is_some_and(|monster| !monster.abilities.contains(&Ability::Respawn))
        {
            alive.insert(tower.kind(kind).symbol);
        }
    }
    gates.retain(|(_, guards)| !guards.iter().any(|guard| alive.contains(guard)));
    gates.into_iter().map(|(at, _)| at).collect()
}
