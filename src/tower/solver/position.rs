//! A point of a game, with the moves that led to it.

use rustc_hash::FxHashMap;

use super::Route;
use crate::tower::definition::Tower;
use crate::tower::rules::{self, Action, Encounter, Intent, State};

#[derive(Clone, Debug)]
pub struct Position {
    pub state: State,
    pub moves: Vec<Action>,
    decisions: Vec<Intent>,
    events: Vec<Intent>,
}

/// Decisions that have been made, to be crossed off a list. A shop or a hazard looks the same afterwards.
pub(super) struct Made(FxHashMap<Intent, usize>);

impl Position {
    /// The moves must be legal.
    pub fn after(tower: &Tower, moves: &[Action]) -> Self {
        let mut position =
            Self { state: State::new(tower), moves: Vec::new(), decisions: Vec::new(), events: Vec::new() };
        for &action in moves {
            position.play(tower, action);
        }
        position
    }

    /// The move must be legal.
    pub fn play(&mut self, tower: &Tower, action: Action) -> Encounter {
        let met = rules::step(tower, &mut self.state, action).expect("a legal move");
        self.moves.push(action);
        if met.is_decision() {
            self.decisions.push(met.intent());
        }
        if met.is_event() {
            self.events.push(met.intent());
        }
        met
    }

    /// The whole game that a route from here completes.
    pub fn completed_by(&self, route: &Route) -> Route {
        Route {
            hp: route.hp,
            moves: [&self.moves[..], &route.moves].concat(),
            decisions: [&self.decisions[..], &route.decisions].concat(),
            events: [&self.events[..], &route.events].concat(),
        }
    }

    /// The events of a whole game, without the decisions already made.
    pub fn still_to_come(&self, game: &Route) -> Vec<Intent> {
        let mut made = self.made();
        game.events.iter().copied().filter(|&intent| !made.cross_off(intent)).collect()
    }

    pub(super) fn made(&self) -> Made {
        let mut counts = FxHashMap::default();
        for &intent in &self.decisions {
            *counts.entry(intent).or_default() += 1;
        }
        Made(counts)
    }
}

impl Made {
    /// Gives whether it was there.
    pub fn cross_off(&mut self, intent: Intent) -> bool {
        let Some(count @ 1..) = self.0.get_mut(&intent) else { return false };
        *count -= 1;
        true
    }
}
