//! What the solver makes of a tower, for its author.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crate::tower::coach::par;
use crate::tower::definition::{Pos, Resources, Tower};
use crate::tower::rules::{self, Intent, State};
use crate::tower::solver::{self, Goal, Request, Route, Status};

/// A verdict comes first, and then better and better routes.
const SEARCHES: [(Goal, Duration); 3] = [
    (Goal::AnyWin, Duration::from_secs(6)),
    (Goal::BestWin, Duration::from_millis(500)),
    (Goal::BestWin, Duration::from_secs(4)),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub status: Status,
    pub best: Option<RouteSummary>,
    /// Whether `best` beats the last report's, or else the tower's own par.
    pub is_better: bool,
    /// What stands where the hero can never come, however he plays.
    pub unreachable: Vec<Pos>,
    /// How many searches have gone into it.
    searches: usize,
}

/// A winning route, as an author wants to see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RouteSummary {
    pub route: Route,
    /// Where the hero stands after each move, from the start.
    pub trail: Vec<Pos>,
    pub hp_curve: Vec<u64>,
    /// His figures when he first comes to each floor.
    pub arrivals: Vec<Option<Resources>>,
}

impl RouteSummary {
    fn of(tower: &Tower, route: Route) -> Self {
        let mut state = State::new(tower);
        let mut trail = vec![state.pos];
        let mut hp_curve = vec![state.hero.hp];
        let mut arrivals = vec![None; tower.floors().len()];
        for &action in &route.moves {
            arrivals[usize::from(state.pos.floor)].get_or_insert(state.hero);
            let met = rules::step(tower, &mut state, action).expect("a route that was played");
            let took_stairs = state.pos.floor != met.at().floor;
            if took_stairs {
                trail.push(met.at());
            }
            trail.push(state.pos);
            if met.is_event() {
                hp_curve.push(state.hero.hp);
            }
        }
        Self { route, trail, hp_curve, arrivals }
    }
}

impl Report {
    /// Whether another search could say more.
    pub fn is_final(&self) -> bool {
        self.status != Status::Winnable || self.searches == SEARCHES.len()
    }

    /// The first report on a valid tower, or one that improves on the last. `advice` may be for an earlier draft.
    pub fn next(tower: &Tower, last: Option<&Self>, advice: Vec<Intent>, cancel: &AtomicBool) -> Self {
        let searches = last.map_or(0, |last| last.searches);
        let known = match last.and_then(|last| last.best.as_ref()) {
            Some(best) => Some(best.route.clone()),
            None => par::stored_route(tower),
        };
        let mut advice = vec![advice];
        if let Some(route) = &known {
            advice.push(route.events.clone());
        }
        advice.retain(|decisions| !decisions.is_empty());
        let (goal, time) = SEARCHES[searches];
        let watch = |_| if cancel.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let request =
            Request { goal, time, advice: &advice, known: known.as_ref(), watch: &watch, ..Request::in_background() };
        let answer = solver::solve(tower, &State::new(tower), &request);
        let known_hp = known.as_ref().map(|route| route.hp);
        let unreachable = match last {
            Some(last) => last.unreachable.clone(),
            None => solver::unreachable(tower),
        };
        Self {
            is_better: answer.route.as_ref().map(|route| route.hp) > known_hp,
            status: answer.status(),
            best: answer.route.map(|route| RouteSummary::of(tower, route)),
            unreachable,
            searches: searches + 1,
        }
    }
}
