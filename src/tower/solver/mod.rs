//! Finds the route that wins with the most HP, and proves what it can. docs/solver.md explains the method.

mod anneal;
mod appraiser;
mod bound;
mod crew;
mod hint;
mod moves;
mod oracle;
mod order;
pub mod par;
mod population;
mod puzzle;
mod realise;
mod scoreboard;
mod search;
mod set;
mod stepwise;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

pub use hint::{Grade, Hint};
pub use oracle::{Blunder, Moment, Oracle, Rescue, Verdict};
use puzzle::{Puzzle, VICTORY};
use scoreboard::Scoreboard;

use super::definition::{Pos, Tower};
use super::rules::{self, Action, State};

/// A cancelled search still gives its best route, if that can be walked within this time.
const CANCEL_GRACE: Duration = Duration::from_millis(200);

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
    /// The decisions of earlier answers, to start from.
    pub advice: &'a [Vec<Pos>],
    /// Called often, from any thread. Breaking cancels the search.
    pub watch: &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync),
}

impl Default for Request<'_> {
    fn default() -> Self {
        Self {
            goal: Goal::BestWin,
            time: Duration::from_secs(10),
            threads: std::thread::available_parallelism().map_or(1, usize::from),
            memory_bytes: 1_000_000_000,
            advice: &[],
            watch: &|_| ControlFlow::Continue(()),
        }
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
pub struct Route {
    pub hp: u64,
    pub moves: Vec<Action>,
    /// The cell of each fight, door and purchase, and of the treasure.
    pub decisions: Vec<Pos>,
}

impl Route {
    /// The only way in which a route is made. `None` if a move is refused or the game is not won.
    fn replay(tower: &Tower, from: &State, moves: Vec<Action>) -> Option<Self> {
        let (mut state, mut decisions) = (from.clone(), Vec::new());
        for &action in &moves {
            let met = rules::step(tower, &mut state, action).ok()?;
            decisions.extend(met.is_decision().then(|| met.at()));
        }
        state.won.then_some(Self { hp: state.hero.hp, moves, decisions })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub route: Option<Route>,
    /// No route ends with more HP. 0 means that none wins.
    pub upper_bound: u64,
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
    pub fn status(&self) -> Status {
        match &self.route {
            Some(route) if route.hp >= self.upper_bound => Status::Optimal,
            Some(_) => Status::Winnable,
            None if self.upper_bound == 0 => Status::Unwinnable,
            None => Status::Unknown,
        }
    }
}

pub fn solve(tower: &Tower, state: &State, request: &Request) -> Answer {
    if state.won {
        return Answer { route: Route::replay(tower, state, Vec::new()), upper_bound: state.hero.hp };
    }
    let began = Instant::now();
    let puzzle = Puzzle::new(tower, state);
    if !puzzle.gates.iter().any(|gate| gate.rooms == [VICTORY]) {
        return Answer { route: None, upper_bound: 0 };
    }
    let scoreboard = Scoreboard::new(request, began, puzzle.ceiling().hero.hp);
    let advice: Vec<_> = request.advice.iter().map(|decisions| puzzle.steps_at(tower, decisions)).collect();
    crew::work(&puzzle, &advice, request, &scoreboard);

    let (plans, searched) = (scoreboard.plans(), Instant::now());
    let gives_up = || searched.elapsed() > CANCEL_GRACE && scoreboard.is_cancelled();
    let route = plans.iter().rev().find_map(|plan| realise::realise(tower, state, &puzzle, plan, gives_up));
    let is_best_walkable = route.as_ref().map_or(0, |route| route.hp) >= scoreboard.best_hp();
    let answer = Answer { route, upper_bound: scoreboard.upper_bound() };
    if is_best_walkable { answer } else { stepwise::improve(tower, state, request, &scoreboard, answer) }
}
