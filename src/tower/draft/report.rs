//! What the solver makes of a tower, for its author.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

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
    pub best: Option<Finding>,
    /// Whether `best` beats the last report's, or else the tower's own par.
    pub is_better: bool,
    /// What stands where the hero can never come, however he plays.
    pub unreachable: Vec<Pos>,
    /// How many searches have gone into it.
    searches: usize,
}

/// A winning route, as an author wants to see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub route: Route,
    /// Where the hero stands after each move, from the start.
    pub trail: Vec<Pos>,
    pub hp_curve: Vec<u64>,
    /// His figures when he first comes to each floor.
    pub arrivals: Vec<Option<Resources>>,
}

impl Finding {
    fn of(tower: &Tower, route: Route) -> Self {
        let mut state = State::new(tower);
        let (mut trail, mut hp_curve, mut arrivals) =
            (vec![state.pos], vec![state.hero.hp], vec![None; tower.floors().len()]);
        for &action in &route.moves {
            arrivals[usize::from(state.pos.floor)].get_or_insert(state.hero);
            let met = rules::step(tower, &mut state, action).expect("a route that was played");
            trail
                .extend([(state.pos.floor != met.at().floor).then(|| met.at()), Some(state.pos)].into_iter().flatten());
            hp_curve.extend(met.is_event().then_some(state.hero.hp));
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
        let (start, searches) = (State::new(tower), last.map_or(0, |last| last.searches));
        let known =
            last.and_then(|last| last.best.clone()).map(|best| best.route).or_else(|| solver::par::stored_route(tower));
        let advice = [Some(advice), known.as_ref().map(|route| route.decisions.clone())];
        let advice: Vec<_> = advice.into_iter().flatten().filter(|advice| !advice.is_empty()).collect();
        let (goal, time) = SEARCHES[searches];
        let watch = |_| if cancel.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let answer = solver::solve(
            tower,
            &start,
            &Request { goal, time, advice: &advice, watch: &watch, ..Request::in_background() },
        );
        let known_hp = known.as_ref().map(|route| route.hp);
        let answer = answer.merge(solver::Answer { route: known, upper_bound: u64::MAX });
        Self {
            is_better: answer.route.as_ref().map(|route| route.hp) > known_hp,
            status: answer.status(),
            best: answer.route.map(|route| Finding::of(tower, route)),
            unreachable: last.map_or_else(|| solver::unreachable(tower), |last| last.unreachable.clone()),
            searches: searches + 1,
        }
    }
}
