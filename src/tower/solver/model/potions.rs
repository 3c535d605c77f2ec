//! Which potions the hero can walk round, and so leave for later.

use rustc_hash::FxHashSet;

use super::layout::Layout;
use crate::tower::definition::{Ability, Good, Pos, Resources, Tower};
use crate::tower::rules::{State, landing};
use crate::tower::solver::footing::{Footing, footing};
use crate::tower::solver::reading::Reading;

/// In a larger room he is taken to drink them all.
const LARGEST_ROOM: usize = 400;

/// Pincers are left out, since they can nearly always be avoided and choices slow the search.
pub fn are_worth_leaving(tower: &Tower, state: &State, reading: &Reading) -> bool {
    let punishes_hp = |ability: &Ability| ability.punishes() == Some(Good::Hp) && *ability != Ability::Pincer;
    let mut monsters = reading.punishers.iter().filter_map(|&at| state.monster_at(tower, at));
    tower.options().max_hp.is_some() || monsters.any(|monster| monster.abilities.iter().any(punishes_hp))
}

pub struct Potions<'a> {
    tower: &'a Tower,
    state: &'a State,
    layout: &'a Layout<'a>,
    pub left: FxHashSet<Pos>,
}

impl<'a> Potions<'a> {
    pub fn new(tower: &'a Tower, state: &'a State, layout: &'a Layout) -> Self {
        Self { tower, state, layout, left: FxHashSet::default() }
    }

    /// Leaves the loot on a cell if it is a potion, and all that matters around it stays joined without it.
    pub fn leave_if_avoidable(&mut self, at: Pos) {
        if !self.is_potion(at) || at == self.state.pos {
            return;
        }
        let Some(goals) = self.goals_reached(at) else { return };
        self.left.insert(at);
        let mut sides = self.tower.neighbours(at).filter(|&side| self.is_walkable(side));
        let is_avoidable = goals <= 1 || sides.any(|side| self.goals_reached(side) == Some(goals));
        if !is_avoidable {
            self.left.remove(&at);
        }
    }

    fn is_potion(&self, at: Pos) -> bool {
        let loot = self.state.thing_at(self.tower, at).loot();
        let is_only_hp = loot.is_some_and(|loot| Resources { hp: 0, ..loot.gives() }.is_nothing());
        is_only_hp && footing(self.tower, self.state, at) == Footing::Loot
    }

    fn is_walkable(&self, at: Pos) -> bool {
        let is_level = landing(self.tower, self.state, at) == at;
        is_level && footing(self.tower, self.state, at).is_harmless() && !self.left.contains(&at)
    }

    /// How many obstacles, stairs and other loot can be come to from a cell, on its floor. `None` in too large a room.
    fn goals_reached(&self, from: Pos) -> Option<usize> {
        let mut seen = FxHashSet::from_iter([from]);
        let mut waiting = vec![from];
        let mut goals = 0;
        while let Some(at) = waiting.pop() {
            let is_loot = self.state.thing_at(self.tower, at).loot().is_some();
            let is_obstacle =
                footing(self.tower, self.state, at) != Footing::Shut || self.layout.place_of(at).is_some();
            if self.is_walkable(at) {
                goals += usize::from((is_loot && !self.is_potion(at)) || at == self.state.pos);
                waiting.extend(self.tower.neighbours(at).filter(|&next| seen.insert(next)));
            } else {
                goals += usize::from(is_obstacle && !self.left.contains(&at));
            }
            if seen.len() > LARGEST_ROOM {
                return None;
            }
        }
        Some(goals)
    }
}
