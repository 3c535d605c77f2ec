//! What a game in progress is worth, where it lost value, and what to do next. docs/coach.md explains the method.

mod agenda;
mod hint;
mod left_loot;
mod memory;
mod outlook;
pub mod par;
mod prospects;
mod reasons;
mod spans;
mod trail;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

pub use agenda::{Brief, Depth};
use agenda::{Job, Work};
pub use hint::{Grade, Hint};
pub use left_loot::{LeftLoot, WhyLeft};
use memory::Memory;
pub use outlook::{CurvePoint, Fall, Forecast, Outlook, Price, Rescue, Verdict};
pub use prospects::{Prospects, Value};
pub use reasons::Reason;
use spans::Cut;
pub use spans::is_open_floor;
pub use trail::Trail;

use super::definition::Tower;
use super::solver::{self, Answer, Goal, Position, Request, Route};

/// A tower with events needs a larger model.
const MEMORY_WITH_EVENTS: usize = 256 << 20;

/// For one tower. Each answer starts from the routes that it has found before, which a move seldom spoils.
#[derive(Default)]
pub struct Coach {
    memory: Mutex<Memory>,
    /// The last game that was asked about, which the next nearly always continues.
    last_cut: Mutex<Option<Cut>>,
    /// Held during a job. A cancelled search of a vast tower takes a while to end, and must not have company.
    turn: Mutex<()>,
}

impl Coach {
    /// What is known so far.
    pub fn outlook(&self, trail: &Trail, brief: Brief) -> Outlook {
        if trail.tower().has_chance() {
            return Outlook::up_to_chance();
        }
        let spans = self.cut(trail).spans;
        let worths = self.memory().worths(&spans);
        Outlook::of(trail, &spans, &worths, brief)
    }

    /// Does the most pressing job that is left.
    pub fn think(&self, trail: &Trail, brief: Brief, cancel: &AtomicBool) -> Outlook {
        let tower = trail.tower();
        let _turn = self.turn.lock().expect("never poisoned");
        if !tower.has_chance() && !cancel.load(Relaxed) {
            let cut = self.cut(trail);
            let worths = self.memory().worths(&cut.spans);
            if let Some(job) = agenda::next_job(tower, &worths, trail.last_played_span(&cut.spans), brief) {
                self.work(tower, &cut, job, cancel);
            }
        }
        self.outlook(trail, brief)
    }

    /// Thinks until it is satisfied, or has nothing left to do.
    pub fn think_until(
        &self,
        trail: &Trail,
        brief: Brief,
        cancel: &AtomicBool,
        is_enough: impl Fn(&Outlook) -> bool,
    ) -> Outlook {
        let mut outlook = self.outlook(trail, brief);
        while !outlook.is_final && !is_enough(&outlook) && !cancel.load(Relaxed) {
            outlook = self.think(trail, brief, cancel);
        }
        outlook
    }

    /// Everything that the brief asks for.
    pub fn conclude(&self, trail: &Trail, brief: Brief, cancel: &AtomicBool) -> Outlook {
        self.think_until(trail, brief, cancel, |_| false)
    }

    /// The route on which the forecast rests, from the very end of the trail.
    pub fn advise(&self, trail: &Trail, cancel: &AtomicBool) -> Answer {
        let outlook = self.think_until(trail, Brief::of(Depth::Forecast), cancel, Outlook::is_answered);
        let Some(forecast) = outlook.forecast else {
            let upper_bound = if outlook.verdict == Some(Verdict::Lost) { 0 } else { u64::MAX };
            return Answer { upper_bound, ..Answer::of(None) };
        };
        let cut = self.cut(trail);
        let now = cut.spans.len() - 1;
        let mut route = self.follow(trail.tower(), &cut, now, cancel);
        // The route that earned the forecast may be forgotten, or may not be found again from this cell.
        if route.as_ref().is_none_or(|route| route.hp < forecast.hp) {
            let _turn = self.turn.lock().expect("never poisoned");
            let request = Request { time: agenda::QUICK, known: route.as_ref(), ..background(trail.tower()) };
            route = self.search(trail.tower(), &cut, now, request, cancel).route;
        }
        Answer::of(route)
    }

    /// What lies along the best route known. It makes no search.
    pub fn prospects(&self, trail: &Trail, cancel: &AtomicBool) -> Option<Prospects> {
        let cut = self.cut(trail);
        let route = self.follow(trail.tower(), &cut, cut.spans.len() - 1, cancel)?;
        Prospects::along(trail.tower(), &cut.end.state, &route, cancel)
    }

    /// Remembers a route from the start of the tower.
    pub fn learn(&self, tower: &Tower, game: Route) {
        self.memory().note_stored(&Cut::of_new_game(tower).spans, game);
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().expect("never poisoned")
    }

    fn cut(&self, trail: &Trail) -> Cut {
        let tower = trail.tower();
        let mut last = self.last_cut.lock().expect("never poisoned");
        let earlier = last.take().filter(|cut| trail.moves().starts_with(&cut.end.moves));
        let mut cut = earlier.unwrap_or_else(|| Cut::of_new_game(tower));
        cut.extend(tower, &trail.moves()[cut.end.moves.len()..]);
        last.insert(cut).clone()
    }

    fn work(&self, tower: &Tower, cut: &Cut, Job { span, work }: Job, cancel: &AtomicBool) {
        let best_known = self.memory().best_hp();
        let followed = self.follow(tower, cut, span, cancel);
        let request = Request { known: followed.as_ref(), ..background(tower) };
        let request = match work {
            Work::Follow => None,
            Work::Search(goal, time) => Some(Request { goal, time, ..request }),
            Work::Explain(time) => Some(Request { goal: Goal::AnyWin, time, wants_shortfall: true, ..request }),
        };
        let answer = request.map(|request| self.search(tower, cut, span, request, cancel));
        if !cancel.load(Relaxed) {
            let shortfall = answer.and_then(|answer| answer.shortfall);
            self.memory().note_work(cut.spans[span].key, work, best_known, shortfall);
        }
    }

    /// The best that the games known so far give from the end of a span.
    fn follow(&self, tower: &Tower, cut: &Cut, span: usize, cancel: &AtomicBool) -> Option<Route> {
        let position = cut.end_of(tower, span);
        let games = self.memory().games_near(&cut.spans, span, &position.moves);
        let worth = self.memory().worths(&cut.spans)[span];
        let most_to_be_had = if worth.is_followed { worth.hp } else { u64::MAX };
        let mut best: Option<Route> = None;
        for game in games {
            // Straying from a game seldom improves on it.
            if best.as_ref().map_or(0, |best| best.hp) < game.hp.min(most_to_be_had) {
                let route = solver::follow(tower, &position, &game, &|| cancel.load(Relaxed));
                best = route.into_iter().chain(best).max_by_key(|route| route.hp);
            }
        }
        self.note(cut, span, &position, &Answer::of(best.clone()));
        best
    }

    fn search(&self, tower: &Tower, cut: &Cut, span: usize, request: Request, cancel: &AtomicBool) -> Answer {
        let position = cut.end_of(tower, span);
        let games = self.memory().games_near(&cut.spans, span, &position.moves);
        let advice: Vec<_> = games.iter().map(|game| position.still_to_come(game)).collect();
        let watch = |_| if cancel.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let answer = solver::solve(tower, &position.state, &Request { advice: &advice, watch: &watch, ..request });
        self.note(cut, span, &position, &answer);
        answer
    }

    fn note(&self, cut: &Cut, span: usize, position: &Position, answer: &Answer) {
        let game = answer.route.as_ref().map(|route| position.completed_by(route));
        self.memory().note_answer(&cut.spans[..=span], game, answer.upper_bound);
    }
}

fn background(tower: &Tower) -> Request<'static> {
    let usual = Request::in_background();
    if tower.is_basic() { usual } else { Request { memory_bytes: MEMORY_WITH_EVENTS, ..usual } }
}
