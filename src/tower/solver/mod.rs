//! Finds the route that wins with the most HP, and proves what it can. docs/solver.md explains the method.

mod anneal;
mod appraiser;
mod bound;
mod breaches;
mod crew;
mod hint;
mod moves;
mod oracle;
mod order;
pub mod par;
mod player;
mod population;
mod puzzle;
mod reach;
mod realise;
mod rescue;
mod riches;
mod scoreboard;
mod search;
mod set;
mod shuffle;
mod stepwise;
mod survey;
mod terrain;
mod tools;

use std::ops::ControlFlow;
use std::time::Duration;

pub use hint::{Grade, Hint};
pub use oracle::{Blunder, Moment, Oracle, Verdict};
use population::Population;
use puzzle::Puzzle;
pub use reach::unreachable;
pub use rescue::{Rescue, WayBack, is_open_floor};
use scoreboard::Scoreboard;

use super::definition::{Pos, Tower};
use super::rules::{self, Action, Encounter, Intent, State};
use crate::platform::{clock, threads};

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
    pub advice: &'a [Vec<Intent>],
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
pub struct Route {
    pub hp: u64,
    pub moves: Vec<Action>,
    pub decisions: Vec<Intent>,
    /// What it picks up before its first decision.
    first_pickups: Vec<Pos>,
    /// Where the hero stands for that decision, and what he does.
    first_deed: Option<(Pos, Action)>,
}

impl Route {
    /// The only way in which a route is made. `None` if a move is refused or the game is not won.
    pub fn replay(tower: &Tower, from: &State, moves: Vec<Action>) -> Option<Self> {
        let mut state = from.clone();
        let mut decisions = Vec::new();
        let mut first_pickups = Vec::new();
        let mut first_deed = None;
        for &action in &moves {
            let stand = state.pos;
            let met = rules::step(tower, &mut state, action).ok().filter(Encounter::is_move)?;
            if met.is_decision() {
                first_deed.get_or_insert((stand, action));
                decisions.push(met.intent());
            } else if decisions.is_empty() && matches!(met, Encounter::Pickup(_)) {
                first_pickups.push(met.at());
            }
        }
        state.won.then_some(Self { hp: state.hero.hp, moves, decisions, first_pickups, first_deed })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub route: Option<Route>,
    /// No route ends with more HP. 0 means that none wins, and `u64::MAX` claims nothing.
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
    const NONE: Self = Self { route: None, upper_bound: u64::MAX };

    /// The better route and the lower bound of two answers to one question.
    pub fn merge(self, other: Self) -> Self {
        let route = [other.route, self.route].into_iter().flatten().max_by_key(|route| route.hp);
        Self { route, upper_bound: self.upper_bound.min(other.upper_bound) }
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

/// Whether the solver has a model of everything in a tower. In any other it claims nothing.
pub fn can_solve(tower: &Tower) -> bool {
    tower.is_basic() && !tower.has_chance()
}

pub fn solve(tower: &Tower, state: &State, request: &Request) -> Answer {
    if state.won {
        return Answer { route: Route::replay(tower, state, Vec::new()), upper_bound: state.hero.hp };
    }
    if !can_solve(tower) {
        return Answer::NONE;
    }
    let began = clock::now();
    let puzzle = Puzzle::new(tower, state);
    let scoreboard = Scoreboard::new(request, began, puzzle.loot_bound());
    let advice: Vec<_> = request.advice.iter().map(|decisions| puzzle.steps_for(tower, decisions)).collect();
    let mut stepwise = Answer::NONE;
    crew::work(&puzzle, &advice, request, &scoreboard, &mut |pause| {
        stepwise = stepwise::search(tower, state, request, &mut || (pause(), !scoreboard.should_stop()).1);
        if stepwise.upper_bound < u64::MAX || (request.goal == Goal::AnyWin && stepwise.route.is_some()) {
            scoreboard.settle();
        }
    });

    let (plans, searched) = (scoreboard.plans(), clock::now());
    let gives_up = || clock::since(searched) > CANCEL_GRACE && scoreboard.is_cancelled();
    let route = plans.iter().rev().find_map(|plan| realise::realise(tower, state, &puzzle, plan, gives_up));
    let answer = Answer { route, upper_bound: scoreboard.upper_bound() }.merge(stepwise);
    let hp = answer.route.as_ref().map_or(0, |route| route.hp);
    let is_enough = hp >= scoreboard.best_hp().min(answer.upper_bound) || (request.goal == Goal::AnyWin && hp > 0);
    // Otherwise the best plan would have stranded the hero on stairs.
    if is_enough {
        answer
    } else {
        answer.merge(stepwise::search(tower, state, request, &mut || !scoreboard.is_interrupted()))
    }
}

/// The best route after raising so many plans on one thread. No clock has a say, so it is the same on every machine.
pub fn solve_steadily(tower: &Tower, state: &State, advice: &[Intent], tries: usize) -> Option<Route> {
    const MEMBERS: usize = 4;
    if !can_solve(tower) {
        return None;
    }
    let puzzle = Some(Puzzle::new(tower, state)).filter(Puzzle::has_goal)?;
    let request = Request { time: Duration::MAX, ..Request::default() };
    let scoreboard = Scoreboard::new(&request, clock::now(), u64::MAX);
    let mut population = Population::new(&puzzle, &scoreboard, 0).at_most(MEMBERS);
    population.adopt(&Vec::from_iter((!advice.is_empty()).then(|| puzzle.steps_for(tower, advice))));
    (0..tries).for_each(|_| population.breed());
    scoreboard.plans().iter().rev().find_map(|plan| realise::realise(tower, state, &puzzle, plan, || false))
}
