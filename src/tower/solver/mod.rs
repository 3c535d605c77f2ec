//! Finds the route that wins with the most HP, and proves what it can. docs/solver.md explains the method.

mod anneal;
mod corrections;
mod dialogue;
mod errand;
mod exhaustive;
mod follow;
mod footing;
mod itinerary;
mod model;
mod planner;
mod pool;
mod position;
mod prover;
mod reach;
mod reading;
mod region;
mod repair;
mod resource_ceiling;
mod rounds;
mod scheduler;
mod scoreboard;
mod shortfall;
mod sweep;
mod tools;
mod walker;
mod ways;

use std::ops::ControlFlow;
use std::time::Duration;

pub use follow::follow;
pub use position::Position;
pub use reach::unreachable;
use scoreboard::Scoreboard;

use super::definition::{Pos, Tower};
use super::rules::{self, Action, Encounter, Intent, Refusal, State};
use crate::platform::threads;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    AnyWin,
    BestWin,
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub goal: Goal,
    pub time: Duration,
    pub threads: usize,
    pub memory_bytes: usize,
    /// The events of earlier answers, to start from.
    pub advice: &'a [Vec<Intent>],
    /// A route from the same state, to be beaten.
    pub known: Option<&'a Route>,
    /// Of its random choices.
    pub seed: u64,
    pub wants_shortfall: bool,
    /// Called often, from any thread. Breaking cancels the search.
    pub watch: &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync),
}

impl Default for Request<'_> {
    fn default() -> Self {
        Self {
            goal: Goal::BestWin,
            time: Duration::from_secs(10),
            threads: threads::available(),
            memory_bytes: 1_000_000_000,
            advice: &[],
            known: None,
            seed: 0,
            wants_shortfall: false,
            watch: &|_| ControlFlow::Continue(()),
        }
    }
}

impl Request<'_> {
    /// Leaves one core to the window, and stays small so that the window does.
    pub fn in_background() -> Self {
        let usual = Self::default();
        Self { threads: (usual.threads - 1).clamp(1, 4), memory_bytes: 64 << 20, ..usual }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub best_hp: Option<u64>,
    pub upper_bound: u64,
    pub elapsed: Duration,
}

/// A win that has been played through the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    pub hp: u64,
    pub moves: Vec<Action>,
    pub decisions: Vec<Intent>,
    /// Its decisions and its pickups, which is what a search can start from.
    pub events: Vec<Intent>,
}

impl Route {
    /// `None` if a move is refused or the game is not won.
    pub fn replay(tower: &Tower, from: &State, moves: Vec<Action>) -> Option<Self> {
        let mut state = from.clone();
        let mut decisions = Vec::new();
        let mut events = Vec::new();
        for &action in &moves {
            let met = rules::step(tower, &mut state, action).ok().filter(Encounter::is_move)?;
            if met.is_decision() {
                decisions.push(met.intent());
            }
            if met.is_event() {
                events.push(met.intent());
            }
        }
        state.won.then_some(Self { hp: state.hero.hp, moves, decisions, events })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub route: Option<Route>,
    /// No route ends with more HP. 0 means that none wins, and `u64::MAX` claims nothing.
    pub upper_bound: u64,
    /// Only with no route, and if it was asked for.
    pub shortfall: Option<Shortfall>,
}

/// Where the plan that came nearest to a win fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortfall {
    /// `None` for something that is done anywhere.
    pub at: Option<Pos>,
    /// `None` if there is no way there.
    pub refusal: Option<Refusal>,
    /// The extra HP at the start with which it wins, if nothing else is lacking.
    pub hp: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Optimal,
    Winnable,
    Unwinnable,
    Unknown,
}

impl Answer {
    /// One that proves nothing.
    pub fn of(route: Option<Route>) -> Self {
        Self { route, upper_bound: u64::MAX, shortfall: None }
    }

    /// The better route and the lower bound of two answers to one question.
    pub fn merge(self, other: Self) -> Self {
        let route = [other.route, self.route].into_iter().flatten().max_by_key(|route| route.hp);
        let shortfall = self.shortfall.or(other.shortfall).filter(|_| route.is_none());
        Self { route, upper_bound: self.upper_bound.min(other.upper_bound), shortfall }
    }

    pub fn status(&self) -> Status {
        match &self.route {
            Some(route) if route.hp >= self.upper_bound => Status::Optimal,
            Some(_) => Status::Winnable,
            None if self.upper_bound == 0 => Status::Unwinnable,
            None => Status::Unknown,
        }
    }
}

/// Under chance it claims nothing.
pub fn solve(tower: &Tower, state: &State, request: &Request) -> Answer {
    if state.is_over() {
        return Answer { upper_bound: state.hero.hp, ..Answer::of(Route::replay(tower, state, Vec::new())) };
    }
    if tower.has_chance() {
        return Answer::of(None);
    }
    let scoreboard = Scoreboard::new(request);
    if let Some(route) = request.known {
        scoreboard.offer(route.clone());
    }
    let shortfall = scheduler::work(tower, state, &scoreboard);
    Answer { route: scoreboard.take_route(), upper_bound: scoreboard.upper_bound(), shortfall }
}

/// The best route after so many coolings on one thread. No clock has a say, so it is the same on every machine.
pub fn solve_steadily(tower: &Tower, state: &State, advice: &[Intent], rounds: u32) -> Option<Route> {
    let advice = if advice.is_empty() { Vec::new() } else { vec![advice.to_vec()] };
    let request = Request { time: Duration::MAX, advice: &advice, ..Request::default() };
    let scoreboard = Scoreboard::new(&request);
    if !tower.has_chance() {
        scheduler::work_steadily(tower, state, &scoreboard, rounds);
    }
    scoreboard.take_route()
}
