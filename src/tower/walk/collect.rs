//! Collect: picking up whatever is free to reach, and beating whatever is free to fight.

use std::cell::Cell;

use rustc_hash::FxHashSet;

use super::cost::{Passing, cost};
use super::search::search;
use super::{actions, follow, is_free_loot, is_free_step_to};
use crate::tower::definition::{FloorSet, Pos, Tower};
use crate::tower::rules::{self, Action, Fact, FightContext, State, landing};

/// What Collect takes. By default that is all free loot, and nothing else.
#[derive(Clone, Copy)]
pub struct Collecting<'a> {
    /// Whether a piece of loot is to be left lying, and so not walked over either.
    pub leaves: &'a dyn Fn(&State, Pos) -> bool,
    pub clears_monsters: bool,
}

impl Default for Collecting<'_> {
    fn default() -> Self {
        Self { leaves: &|_, _| false, clears_monsters: false }
    }
}

/// Picks up everything that is free to reach on `floors`, the hero's own floor first. Gives the moves made.
pub fn gather(tower: &Tower, state: &mut State, floors: FloorSet) -> Vec<Action> {
    Collecting::default().gather(tower, state, floors)
}

pub fn collect(tower: &Tower, state: &State) -> Vec<Action> {
    Collecting::default().moves(tower, state)
}

impl Collecting<'_> {
    /// The moves that collect on the visited floors and end on the floor where they began.
    /// While each step costs, nothing is free.
    pub fn moves(self, tower: &Tower, state: &State) -> Vec<Action> {
        if rules::poison_per_step(tower, state) > 0 {
            return Vec::new();
        }
        let mut after = state.clone();
        let mut moves = self.gather(tower, &mut after, state.visited);
        if after.pos.floor != state.pos.floor {
            let is_back = |at| is_free_step_to(tower, &after, at, state.pos);
            moves.extend(self.way(tower, &after, state.visited, is_back).unwrap_or_default());
        }
        moves
    }

    fn gather(self, tower: &Tower, state: &mut State, floors: FloorSet) -> Vec<Action> {
        let home = state.pos;
        let mut moves = Vec::new();
        // An event may keep the hero from a piece of loot, or put it back, so each is tried only once.
        let mut tried = FxHashSet::default();
        while let Some((prize, way)) = self.nearest_prize(tower, state, floors, &tried) {
            if !tower.is_basic() || state.monster_at(tower, prize).is_some() {
                tried.insert(prize);
                if !self.is_safe_errand(tower, state, &way, home, floors) {
                    continue;
                }
            }
            if follow(tower, state, &way).is_err() {
                break;
            }
            moves.extend(way);
        }
        moves
    }

    /// Its cell, and the way to it.
    fn nearest_prize(
        self,
        tower: &Tower,
        state: &State,
        floors: FloorSet,
        tried: &FxHashSet<Pos>,
    ) -> Option<(Pos, Vec<Action>)> {
        let found = Cell::new(state.pos);
        let is_wanted = |at| {
            found.set(at);
            let is_loot = is_free_loot(tower, state, at) && !(self.leaves)(state, at);
            (is_loot || (self.clears_monsters && is_free_fight(tower, state, at))) && !tried.contains(&at)
        };
        let nearest_on = |floors| self.way(tower, state, floors, is_wanted);
        let way = nearest_on(FloorSet::only(state.pos.floor)).or_else(|| nearest_on(floors))?;
        Some((found.get(), way))
    }

    /// A free way that passes over no loot that is to be left.
    fn way(self, tower: &Tower, state: &State, floors: FloorSet, wanted: impl Fn(Pos) -> bool) -> Option<Vec<Action>> {
        let is_left = |at| state.thing_at(tower, at).loot().is_some() && (self.leaves)(state, at);
        let cost = |at| cost(tower, state, at, Passing::FreeCells).filter(|_| !is_left(at));
        search(tower, state, floors, cost, wanted).map(actions)
    }

    /// Whether a way loses nothing, sets off nothing that the player knows of, and leaves him a free way home.
    fn is_safe_errand(self, tower: &Tower, state: &State, way: &[Action], home: Pos, floors: FloorSet) -> bool {
        let mut after = state.clone();
        let mut is_quiet = true;
        for &action in way {
            let watch = |fact: Fact| is_quiet &= !fact.is_surprise() && !matches!(fact, Fact::Lost(..));
            if rules::step_as_seen(tower, &mut after, action, watch).is_err() {
                return false;
            }
        }
        let is_home = |at| at == home || landing(tower, &after, at) == home;
        is_quiet && !after.is_asked() && (after.pos == home || self.way(tower, &after, floors, is_home).is_some())
    }
}

/// Whether beating the monster on a cell costs nothing, now or later. A boss is left to the player.
fn is_free_fight(tower: &Tower, state: &State, at: Pos) -> bool {
    let Some(context) = FightContext::at(tower, state, at) else { return false };
    let monster = context.monster;
    let has_consequences = !monster.is_ordinary() || monster.has_aftermath() || tower.ability_reach().has_hatred;
    !tower.has_chance() && !has_consequences && rules::forecast(context).is_some_and(|fight| fight.loss == 0)
}
