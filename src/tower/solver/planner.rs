//! Runs one thread's coolings, and walks the good plans.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::Goal;
use super::anneal::seed::{self, Seed, Wanted};
use super::anneal::{self, Anneal, Cooling, Plan};
use super::corrections::{Corrections, LEAST_GAP};
use super::itinerary::{Itinerary, Setting};
use super::model::TaskId;
use super::pool::Pool;
use super::repair::Repair;
use super::rounds::{Rounds, Start, Time};
use super::scoreboard::Scoreboard;

/// A plan whose walk failed stays in the pool, but gives way to any that comes near a win by another road.
const DEBT_OF_FAILURE: f64 = 200.0;
/// A round may take this share of the time that is left. Ever shorter ones then polish what it finds.
const SHARE_OF_TIME: f64 = 0.85;
/// But while the end is far off, it may take only this many times the time so far, so that the route keeps improving.
const MOST_GROWTH: u32 = 6;
const LEAST_TIME: Duration = Duration::from_millis(2);

/// Of the cooling under way.
#[derive(Clone, Copy)]
enum Purpose {
    TryAdvice,
    Repair(usize),
    Search,
}

pub struct Planner<'a> {
    setting: &'a Setting<'a>,
    scoreboard: &'a Scoreboard<'a>,
    pool: &'a Pool,
    annealer: Box<dyn Anneal + 'a>,
    rounds: Rounds<'a>,
    /// The plans of earlier answers that are still to be tried.
    advice: Vec<Vec<Wanted>>,
    /// Those that have been tried as they are, and are still to be warmed.
    cold_advice: Vec<Vec<Wanted>>,
    repairs: Vec<Repair>,
    purpose: Purpose,
    /// A plan that is to be mended, and the step at which its walk failed.
    failed: Option<(Vec<TaskId>, usize)>,
    /// The plan that the cooling under way may take the place of.
    parent: Option<Arc<Plan>>,
    /// When the cooling under way began, and when it must end.
    round_time: Option<Range<Duration>>,
    /// What a walk has taken, which must be left over at the end.
    walking_time: Duration,
    corrections: Corrections,
}

impl<'a> Planner<'a> {
    pub fn new(setting: &'a Setting<'a>, scoreboard: &'a Scoreboard<'a>, pool: &'a Pool, thread: u64) -> Self {
        let Setting { tower, model, .. } = setting;
        let mut random = Pcg64Mcg::seed_from_u64(scoreboard.request.seed.wrapping_mul(1 << 16).wrapping_add(thread));
        let advice = scoreboard.request.advice.iter().rev().map(|decisions| seed::wanted_by_route(model, decisions));
        Self {
            setting,
            scoreboard,
            pool,
            annealer: anneal::annealer(tower, model, random.random()),
            rounds: Rounds::new(model, random, !scoreboard.request.advice.is_empty()),
            advice: advice.collect(),
            cold_advice: Vec::new(),
            repairs: Vec::new(),
            purpose: Purpose::Search,
            failed: None,
            parent: None,
            round_time: None,
            // Until one has been timed, a walk is taken to be a few times slower than learning the model.
            walking_time: (scoreboard.elapsed() * 5).min(Duration::from_secs(1)),
            corrections: Corrections::default(),
        }
    }

    pub fn rounds(&self) -> u32 {
        self.rounds.count
    }

    /// Works for a millisecond or so, unless it walks a plan. Gives whether there is time to go on.
    pub fn work(&mut self) -> bool {
        let now = self.scoreboard.elapsed();
        let Some(Range { start, end }) = self.round_time else {
            let Some(allowance) = self.allowance(now) else { return false };
            if self.begin_round(self.time_for(allowance, now)) {
                self.round_time = Some(now..now + allowance);
            }
            return true;
        };
        // A cooling that would outlast its time is hurried along.
        let least_progress = if self.is_untimed() { 0.0 } else { (now - start).div_duration_f64(end - start) };
        if !self.annealer.advance(least_progress) {
            self.round_time = None;
            self.end_round();
        }
        true
    }

    fn is_untimed(&self) -> bool {
        self.scoreboard.request.time == Duration::MAX
    }

    /// How long a round that begins now may take. `None` if the time is up.
    fn allowance(&self, now: Duration) -> Option<Duration> {
        let time = self.scoreboard.time();
        let left = time.saturating_sub(self.walking_time.min(time / 3) + now);
        if left < LEAST_TIME {
            return None;
        }
        let grown = now.max(LEAST_TIME) * MOST_GROWTH;
        Some(if grown * MOST_GROWTH < left { grown } else { left.mul_f64(SHARE_OF_TIME) })
    }

    fn time_for(&self, allowance: Duration, now: Duration) -> Time {
        if self.is_untimed() {
            Time::Untimed
        } else if allowance > 2 * now {
            Time::Ample
        } else {
            Time::Short
        }
    }

    fn begin_round(&mut self, time: Time) -> bool {
        // A task that failed in one plan may be needed, and work, in another.
        let heeds_bans = self.failed.is_some() || self.rounds.random.random();
        let banned = if heeds_bans { &self.corrections.banned[..] } else { &[] };
        let mut seed = Seed::new(&self.setting.model, banned);
        self.parent = None;
        self.purpose = Purpose::Search;
        let promising = promising_repair(&self.repairs, self.pool, &mut self.rounds).filter(|_| self.failed.is_none());
        let mut cooling = if let Some(wanted) = self.advice.pop() {
            seed.follow(&wanted);
            self.cold_advice.insert(0, wanted);
            self.purpose = Purpose::TryAdvice;
            Cooling::NONE
        } else if promising.is_none()
            && let Some(wanted) = self.cold_advice.pop()
        {
            seed.follow(&wanted);
            self.rounds.warming()
        } else {
            let (start, cooling) = match (self.failed.take(), promising) {
                (Some((tasks, step)), _) => (Start::Tasks(tasks), self.rounds.mending(step)),
                (None, Some(index)) => {
                    self.purpose = Purpose::Repair(index);
                    let plan = &self.repairs[index].latest;
                    (Start::Tasks(plan.tasks.clone()), self.rounds.repairing(plan))
                }
                (None, None) => self.rounds.next(&self.pool.plans(), self.annealer.work(), time),
            };
            let tasks = match start {
                Start::Greedy => self.annealer.first_plan(banned, &|| self.scoreboard.should_stop()),
                Start::Tasks(tasks) => tasks,
                Start::Plan(plan) => self.parent.insert(plan).tasks.clone(),
            };
            for task in tasks {
                seed.take_with_way(task);
            }
            cooling
        };
        cooling.stops_at_win = self.scoreboard.request.goal == Goal::AnyWin;
        let tasks = seed.finish();
        self.annealer.ban(banned);
        let has_way = self.annealer.begin(&tasks, cooling);
        if !has_way {
            self.corrections.banned.clear();
            self.rounds.count += 1;
        }
        has_way
    }

    fn end_round(&mut self) {
        let Some(mut plan) = self.annealer.best() else { return };
        match self.purpose {
            Purpose::TryAdvice if plan.debt > 0.0 => self.repairs.push(Repair::of(plan.clone())),
            Purpose::Repair(index) => self.repairs[index].note(&plan, self.pool.best().as_deref()),
            Purpose::TryAdvice | Purpose::Search => {}
        }
        if self.parent.as_ref().is_some_and(|parent| !plan.is_better_than(parent)) {
            return;
        }
        let is_best = self.pool.best().is_none_or(|best| plan.is_better_than(&best));
        if is_best && plan.debt == 0.0 {
            self.walk(&mut plan);
        }
        self.pool.add(plan, self.parent.as_deref());
    }

    /// Corrects the plan's figures to what the walk shows.
    fn walk(&mut self, plan: &mut Plan) {
        let scoreboard = self.scoreboard;
        let began = scoreboard.elapsed();
        let gives_up = || scoreboard.should_stop();
        let itinerary = Itinerary::new(self.setting, plan);
        let Some(walk) = itinerary.walk(0, &gives_up) else { return };
        let route = itinerary.route(&walk);
        let fell_behind = self.corrections.compare(&self.setting.model, plan, &itinerary, &walk);
        match route {
            Some(route) => {
                if plan.hp > route.hp as f64 + LEAST_GAP {
                    plan.hp = route.hp as f64;
                }
                scoreboard.offer(route);
            }
            None => plan.debt = DEBT_OF_FAILURE,
        }
        if let Some(failure) = walk.failure {
            if !fell_behind {
                self.corrections.blame(plan, &itinerary, &walk, failure, &gives_up);
            }
            plan.first_debt = itinerary.steps[failure.stop].unwrap_or(0);
            self.failed = Some((plan.tasks.clone(), plan.first_debt));
            self.rounds.count += 1;
        }
        for (&task, &extra) in &self.corrections.surcharges {
            self.annealer.surcharge(task, extra);
        }
        self.walking_time = (scoreboard.elapsed() - began) * 2;
    }

    /// The plan that lacks the least HP and nothing else, or else the nearest.
    pub fn nearest(&mut self, should_stop: &dyn Fn() -> bool) -> Option<Arc<Plan>> {
        let best = self.pool.best();
        if best.as_ref().is_some_and(|best| best.owes_only_hp) {
            return best;
        }
        let mut seed = Seed::new(&self.setting.model, &[]);
        for task in best.as_ref().map_or_else(|| self.annealer.first_plan(&[], should_stop), |best| best.tasks.clone())
        {
            seed.take_if_in_reach(task);
        }
        let cooling = Cooling { work: self.rounds.short_work(), begins: 0.3, lends_hp: true, ..Cooling::NONE };
        self.annealer.ban(&[]);
        if !self.annealer.begin(&seed.finish(), cooling) {
            return best;
        }
        while self.annealer.advance(0.0) && !should_stop() {}
        self.annealer.best().filter(|plan| plan.owes_only_hp || best.is_none()).map(Arc::new).or(best)
    }
}

/// Any of those that could beat the best plan, if it is a repair's turn.
fn promising_repair(repairs: &[Repair], pool: &Pool, rounds: &mut Rounds) -> Option<usize> {
    let best = pool.best()?;
    let promising = (0..repairs.len()).filter(|&index| repairs[index].may_beat(&best));
    let index = promising.choose(&mut rounds.random)?;
    rounds.is_turn_of_repair().then_some(index)
}
