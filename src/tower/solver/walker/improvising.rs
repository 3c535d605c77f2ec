//! Makes the stops of a known game from a position that they were not planned for.

use std::collections::VecDeque;

use super::{Attempt, Stop, Walker};
use crate::tower::rules::{Action, Refusal};
use crate::tower::solver::errand::Errand;
use crate::tower::walk;

const MOST_GIVEN_UP: usize = 30;

impl Walker<'_> {
    /// A stop that cannot be made yet waits for up to `patience` later ones to bring what it lacks. Where that is HP,
    /// he fetches potions that were meant for later. `None` if too many stops fail, or `gives_up` says so.
    pub fn improvise(mut self, stops: &[Stop], patience: usize, gives_up: &dyn Fn() -> bool) -> Option<Vec<Action>> {
        self.decline_questions().ok()?;
        let mut waiting = VecDeque::new();
        let mut given_up = 0;
        for (index, stop) in stops.iter().enumerate() {
            let has_moved_on = self.make(stop, gives_up);
            if !has_moved_on {
                waiting.push_back(index);
            }
            while let Some(&first) = waiting.front() {
                let is_made = has_moved_on && self.make(&stops[first], gives_up);
                if !is_made && index - first < patience {
                    break;
                }
                if !is_made {
                    given_up += 1;
                    self.fetch(&stops[first].pickups, gives_up);
                }
                waiting.pop_front();
            }
            if self.state.is_over() {
                return Some(self.moves);
            }
            if given_up > MOST_GIVEN_UP || gives_up() {
                break;
            }
        }
        None
    }

    /// Gives whether he could.
    fn make(&mut self, stop: &Stop, gives_up: &dyn Fn() -> bool) -> bool {
        let is_run = |errand| self.or_turn_back(|walker| walker.run_with_potions(errand)).is_ok();
        let is_made = stop.errand.as_ref().is_none_or(is_run);
        if is_made {
            self.fetch(&stop.pickups, gives_up);
        }
        is_made
    }

    fn run_with_potions(&mut self, errand: &Errand) -> Attempt {
        loop {
            let attempt = self.run(errand);
            let lacks_hp = matches!(attempt, Err(Some(Refusal::Fatal { .. } | Refusal::FatalStep { .. })));
            if !lacks_hp || !self.drink_smallest_potion() {
                return attempt;
            }
        }
    }

    /// Of those that he can walk to for nothing. Gives whether there was one.
    fn drink_smallest_potion(&mut self) -> bool {
        let hp_on = |at| self.state.thing_at(self.tower, at).loot().map_or(0, |loot| loot.gives().hp);
        let potions = walk::free_loot(self.tower, &self.state).into_iter().filter(|&at| hp_on(at) > 0);
        let Some(smallest) = potions.min_by_key(|&at| hp_on(at)) else { return false };
        let hp = self.state.hero.hp;
        self.fetch(&[smallest], &|| false);
        self.state.hero.hp > hp
    }
}
