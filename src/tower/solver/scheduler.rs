//! Shares the time and the threads between finding routes and proving things.

use std::sync::OnceLock;
use std::time::Duration;

use super::itinerary::Setting;
use super::planner::Planner;
use super::pool::Pool;
use super::prover::{Partner, Prover};
use super::reading::Reading;
use super::scoreboard::Scoreboard;
use super::{Goal, Shortfall, anneal, dialogue, model, shortfall};
use crate::platform::workers;
use crate::tower::definition::{Pos, Tower};
use crate::tower::rules::{self, Action, Intent, State, question};

const TURN: Duration = Duration::from_millis(20);
const MOST_OPENING_ANSWERS: usize = 20;

struct Scheduler<'a> {
    tower: &'a Tower,
    state: &'a State,
    reading: &'a Reading,
    scoreboard: &'a Scoreboard<'a>,
    /// Learned by whichever thread needs it first. `None` if it shows no way to win.
    setting: OnceLock<Option<Setting<'a>>>,
    pool: Pool,
}

/// The planner that takes turns with the prover.
struct Turns<'a> {
    scheduler: &'a Scheduler<'a>,
    planner: Option<Planner<'a>>,
    last_ended: Duration,
}

/// Leaves its route and bound on the scoreboard.
pub fn work(tower: &Tower, state: &State, scoreboard: &Scoreboard) -> Option<Shortfall> {
    let request = scoreboard.request;
    let reading = Reading::of(tower, state);
    let scheduler =
        Scheduler { tower, state, reading: &reading, scoreboard, setting: OnceLock::new(), pool: Pool::default() };
    let helper = |thread: usize| {
        if let Some(mut planner) = scheduler.planner(thread) {
            while !scoreboard.should_stop() && planner.work() {}
        }
    };
    let mut turns = Turns { scheduler: &scheduler, planner: None, last_ended: Duration::ZERO };
    workers::run_with_helpers(request.threads.saturating_sub(1), helper, || {
        if request.threads == 1 {
            turns.plan_while(|planner| planner.rounds() < 2);
        }
        // The rest is for the model and the planners.
        let memory_bytes = request.memory_bytes / 2;
        Prover { tower, state, reading: &reading, scoreboard, partner: &mut turns, memory_bytes, is_proof_far: false }
            .prove();
        turns.plan_while(|_| true);
    });
    if scoreboard.best_hp() > 0 || !request.wants_shortfall {
        return None;
    }
    scoreboard.end_search();
    let should_stop = || scoreboard.is_interrupted();
    let mut planner = turns.planner.take().or_else(|| scheduler.planner(0))?;
    let plan = planner.nearest(&should_stop)?;
    shortfall::of(scheduler.setting()?, &plan, &should_stop)
}

/// The best route after so many coolings on one thread.
pub fn work_steadily(tower: &Tower, state: &State, scoreboard: &Scoreboard, rounds: u32) {
    let reading = Reading::of(tower, state);
    let scheduler =
        Scheduler { tower, state, reading: &reading, scoreboard, setting: OnceLock::new(), pool: Pool::default() };
    if let Some(mut planner) = scheduler.planner(0) {
        while planner.rounds() <= rounds && planner.work() {}
    }
}

impl<'a> Scheduler<'a> {
    fn setting(&self) -> Option<&Setting<'a>> {
        self.setting.get_or_init(|| self.learn()).as_ref()
    }

    fn learn(&self) -> Option<Setting<'a>> {
        let Self { tower, scoreboard, .. } = *self;
        let mut state = self.state.clone();
        let mut opening = Vec::new();
        let mut advised = scoreboard.request.advice.first().into_iter().flatten();
        while let Some(question) = question(tower, &state) {
            let answer = match advised.next() {
                Some(&Intent::Choose(_, index)) if rules::plan(tower, &state, Action::Choose(index)).is_ok() => {
                    Action::Choose(index)
                }
                _ if question.choices.iter().any(|choice| choice.cancels) || opening.len() > 1 => {
                    question.default_answer()
                }
                _ => *dialogue::answers(self.reading, &question).first()?,
            };
            rules::step(tower, &mut state, answer).ok().filter(|_| opening.len() < MOST_OPENING_ANSWERS)?;
            opening.push(answer);
        }
        let should_stop = || scoreboard.is_interrupted() || (scoreboard.is_answered() && scoreboard.best_hp() > 0);
        let model = model::learn(tower, &state, self.reading, scoreboard.request.memory_bytes / 2, &should_stop)
            .filter(|model| model.has_goal())?;
        Some(Setting { tower, from: self.state, opening, state, model })
    }

    fn planner(&'a self, thread: usize) -> Option<Planner<'a>> {
        let setting = self.setting()?;
        let has_room =
            thread * anneal::bytes(setting.tower, &setting.model) <= self.scoreboard.request.memory_bytes / 8;
        has_room.then(|| Planner::new(setting, self.scoreboard, &self.pool, thread as u64))
    }
}

impl Turns<'_> {
    fn plan_while(&mut self, goes_on: impl Fn(&Planner) -> bool) {
        let scheduler = self.scheduler;
        if self.planner.is_none() && !scheduler.scoreboard.should_stop() {
            self.planner = scheduler.planner(0);
        }
        if let Some(planner) = &mut self.planner {
            while goes_on(planner) && !scheduler.scoreboard.should_stop() && planner.work() {}
        }
        self.last_ended = scheduler.scoreboard.elapsed();
    }
}

impl Partner for Turns<'_> {
    fn take_turn(&mut self, is_proof_far: bool) {
        let scoreboard = self.scheduler.scoreboard;
        let request = scoreboard.request;
        // For each second of proving.
        let share = match request.goal {
            _ if is_proof_far => 6.0,
            _ if request.threads > 1 => return,
            Goal::BestWin if scoreboard.best_hp() > 0 => 0.2,
            Goal::BestWin | Goal::AnyWin => 1.0,
        };
        let now = scoreboard.elapsed();
        if now > self.last_ended + TURN {
            let end = now + (now - self.last_ended).min(2 * TURN).mul_f64(share);
            self.plan_while(|_| scoreboard.elapsed() < end);
        }
    }

    fn obstacles(&self) -> Vec<Pos> {
        let Some(Some(setting)) = self.scheduler.setting.get() else { return Vec::new() };
        let Some(plan) = self.scheduler.pool.best() else { return Vec::new() };
        let rest = &plan.tasks[plan.first_debt..];
        rest.iter().filter_map(|&task| setting.model.errands[task as usize].as_ref()?.target).collect()
    }
}
