//! What the searching threads share: the best route, the lowest bound, and whether to go on.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::{Goal, Progress, Request, Route};
use crate::platform::clock::{self, Instant};

const MOST_TIME_KEPT: Duration = Duration::from_secs(3);

pub struct Scoreboard<'a> {
    pub request: &'a Request<'a>,
    began: Instant,
    /// 0 until a win is known.
    best_hp: AtomicU64,
    upper_bound: AtomicU64,
    route: Mutex<Option<Route>>,
    is_search_over: AtomicBool,
}

impl<'a> Scoreboard<'a> {
    pub fn new(request: &'a Request<'a>) -> Self {
        Self {
            request,
            began: clock::now(),
            best_hp: 0.into(),
            upper_bound: u64::MAX.into(),
            route: Mutex::default(),
            is_search_over: false.into(),
        }
    }

    pub fn best_hp(&self) -> u64 {
        self.best_hp.load(Relaxed)
    }

    pub fn upper_bound(&self) -> u64 {
        self.upper_bound.load(Relaxed)
    }

    pub fn offer(&self, route: Route) {
        let mut best = self.route.lock().expect("never poisoned");
        if self.best_hp.fetch_max(route.hp, Relaxed) < route.hp {
            *best = Some(route);
        }
    }

    pub fn take_route(&self) -> Option<Route> {
        self.route.lock().expect("never poisoned").take()
    }

    /// Notes a proof that no route ends with more HP.
    pub fn bound(&self, hp: u64) {
        self.upper_bound.fetch_min(hp, Relaxed);
    }

    pub fn elapsed(&self) -> Duration {
        clock::since(self.began)
    }

    /// While no win is known, a little of the time is kept for finding out how near the search came.
    pub fn time(&self) -> Duration {
        let keeps_time = self.request.wants_shortfall && self.best_hp() == 0 && !self.is_search_over.load(Relaxed);
        if keeps_time { self.request.time - (self.request.time / 16).min(MOST_TIME_KEPT) } else { self.request.time }
    }

    pub fn end_search(&self) {
        self.is_search_over.store(true, Relaxed);
    }

    pub fn is_answered(&self) -> bool {
        self.upper_bound() <= self.best_hp() || (self.request.goal == Goal::AnyWin && self.best_hp() > 0)
    }

    pub fn is_interrupted(&self) -> bool {
        let elapsed = self.elapsed();
        let progress =
            Progress { best_hp: Some(self.best_hp()).filter(|&hp| hp > 0), upper_bound: self.upper_bound(), elapsed };
        elapsed >= self.time() || (self.request.watch)(progress).is_break()
    }

    pub fn should_stop(&self) -> bool {
        self.is_answered() || self.is_interrupted()
    }
}
