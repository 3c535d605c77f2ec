//! What the searching threads share: the best plans, the lowest bound, and whether to go on.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::puzzle::Step;
use super::{Goal, Progress, Request};
use crate::platform::clock::{self, Instant};

/// Earlier plans are kept in case the best one cannot be walked.
const KEPT_PLANS: usize = 8;

pub struct Scoreboard<'a> {
    request: &'a Request<'a>,
    began: Instant,
    /// 0 until a win is known.
    best_hp: AtomicU64,
    upper_bound: AtomicU64,
    is_settled: AtomicBool,
    /// The best last.
    plans: Mutex<Vec<Vec<Step>>>,
}

impl<'a> Scoreboard<'a> {
    pub fn new(request: &'a Request<'a>, began: Instant, upper_bound: u64) -> Self {
        Self {
            request,
            began,
            best_hp: 0.into(),
            upper_bound: upper_bound.into(),
            is_settled: false.into(),
            plans: Mutex::default(),
        }
    }

    pub fn best_hp(&self) -> u64 {
        self.best_hp.load(Relaxed)
    }

    pub fn upper_bound(&self) -> u64 {
        self.upper_bound.load(Relaxed)
    }

    pub fn offer(&self, hp: u64, plan: Vec<Step>) {
        let mut plans = self.plans.lock().expect("never poisoned");
        if self.best_hp.fetch_max(hp, Relaxed) < hp {
            if plans.len() == KEPT_PLANS {
                plans.remove(0);
            }
            plans.push(plan);
        }
    }

    pub fn plans(&self) -> Vec<Vec<Step>> {
        self.plans.lock().expect("never poisoned").clone()
    }

    /// Notes that no route which has not been seen ends with more than this.
    pub fn bound_unseen(&self, bound: f32) {
        self.upper_bound.fetch_min((bound as u64).max(self.best_hp()), Relaxed);
    }

    /// Notes that a search outside the puzzle has answered the question.
    pub fn settle(&self) {
        self.is_settled.store(true, Relaxed);
    }

    pub fn elapsed(&self) -> Duration {
        clock::since(self.began)
    }

    pub fn is_proved(&self) -> bool {
        self.upper_bound() <= self.best_hp() || self.is_settled.load(Relaxed)
    }

    pub fn is_interrupted(&self) -> bool {
        self.elapsed() >= self.request.time || self.is_cancelled()
    }

    pub fn is_cancelled(&self) -> bool {
        let progress = Progress {
            best_hp: Some(self.best_hp()).filter(|&hp| hp > 0),
            upper_bound: self.upper_bound(),
            elapsed: self.elapsed(),
        };
        (self.request.watch)(progress).is_break()
    }

    pub fn should_stop(&self) -> bool {
        self.is_proved() || (self.request.goal == Goal::AnyWin && self.best_hp() > 0) || self.is_interrupted()
    }
}
