//! Chooses what each cooling begins with, and how hot and how long it is.

use std::sync::Arc;

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::anneal::{Cooling, Heat, Plan, Window, seed};
use super::model::{Model, TaskId};

/// For each task, in the first round.
const FIRST_WORK: u64 = 500;
/// Each short round may be this many times as long as the last, up to so much work for each pair of tasks.
const GROWTH: f64 = 1.3;
const MOST_WORK: u64 = 45;
/// It is cut to a random share of that, down to this.
const LEAST_SHARE: f64 = 0.1;
/// A small tower gains most from many rounds, and a large one from a single long one. So the work of a long round is
/// (tasks / 14)⁶ steps: nothing much for 100 tasks, and about a minute's worth for 400.
const TASKS_OF_LONG_ROUND: f64 = 14.0;
const LONG_ROUND_POWER: f64 = 6.0;

/// That a round begins with a new plan, and that its heat is then high: once a plan wins, and before.
const FRESH_CHANCE: f64 = 0.25;
const HIGH_HEAT_CHANCE: f64 = 0.1;
const FRESH_CHANCE_IN_DEBT: f64 = 0.3;
const HIGH_HEAT_CHANCE_IN_DEBT: f64 = 0.6;
/// A plan's rank in the pool is a random share to this power.
const GREED: f64 = 2.5;
/// That any other round begins with the start of one plan and the rest of another.
const CROSS_CHANCE: f64 = 0.8;
/// How far along a cooling such a round begins.
const HOTTEST_REHEAT: f64 = 0.3;
const COOLEST_REHEAT: f64 = 0.7;
/// Whether to buy ATK or DEF is settled early in a cooling, and not always well, so each leans its own way.
const MOST_LEAN: f64 = 2.0;
/// That a plan is not reheated with the heat, or the lean, that found it.
const NEW_HEAT_CHANCE: f64 = 0.3;
const NEW_LEAN_CHANCE: f64 = 0.5;
/// That a round which inherits no heat has the low one, which suits short rounds best.
const LOW_HEAT_CHANCE: f64 = 0.75;
/// That purchases wait in a queue.
const BUY_AT_ONCE_CHANCE: f64 = 0.8;

/// Of all the work: once a plan wins, before that, and while advice is being repaired.
const WINDOW_SHARE: f64 = 0.3;
const WINDOW_SHARE_IN_DEBT: f64 = 0.15;
const WINDOW_SHARE_WITH_ADVICE: f64 = 0.6;
/// Between two rounds that heat a whole plan.
const MOST_WINDOWS: u32 = 24;
/// In steps.
const SHORTEST_WINDOW: f64 = 10.0;
const LONGEST_WINDOW: f64 = 150.0;
/// For a window's length to the power of 1.5.
const WINDOW_WORK: f64 = 425.0;
const HOTTEST_WINDOW: f64 = 0.1;
/// That a window is put where its plan first borrows.
const REPAIR_CHANCE: f64 = 0.7;
/// A small debt early on can buy a great deal of HP at the end, so a window that must clear one makes debts dearer.
const MOST_STRICTNESS: f64 = 60.0;

/// Advice is nearly right, so it is only warmed.
const WARMING_BEGINS: f64 = 0.7;
const MENDED_STEPS: usize = 60;
/// Advice in debt gets so many rounds of repair before any other, and then ever fewer.
const FIRST_REPAIRS: u32 = 8;
const LONGEST_REPAIR: f64 = 100.0;

pub enum Start {
    Greedy,
    Tasks(Vec<TaskId>),
    /// A plan of the pool, whose place the result may take.
    Plan(Arc<Plan>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Time {
    /// Only work is counted.
    Untimed,
    /// The next round may take far longer than all those before it.
    Ample,
    Short,
}

pub struct Rounds<'a> {
    model: &'a Model,
    pub random: Pcg64Mcg,
    /// Of those that heat a whole plan.
    pub count: u32,
    tasks: u64,
    has_advice: bool,
    window_work: u64,
    windows_in_a_row: u32,
    repair_turns: u32,
}

impl<'a> Rounds<'a> {
    pub fn new(model: &'a Model, random: Pcg64Mcg, has_advice: bool) -> Self {
        let tasks = model.tasks.iter().filter(|task| !task.is_tool_use).count() as u64;
        Self { model, random, count: 0, tasks, has_advice, window_work: 0, windows_in_a_row: 0, repair_turns: 0 }
    }

    /// `plans` are the pool's, the best first.
    pub fn next(&mut self, plans: &[Arc<Plan>], work_done: u64, time: Time) -> (Start, Cooling) {
        let Some(best) = plans.first() else {
            return (Start::Greedy, Cooling { heat: Heat::Medium, ..self.whole_cooling() });
        };
        let (window_share, fresh_chance, high_heat_chance) = if best.debt > 0.0 {
            let window_share = if self.has_advice { WINDOW_SHARE_WITH_ADVICE } else { WINDOW_SHARE_IN_DEBT };
            (window_share, FRESH_CHANCE_IN_DEBT, HIGH_HEAT_CHANCE_IN_DEBT)
        } else {
            (WINDOW_SHARE, FRESH_CHANCE, HIGH_HEAT_CHANCE)
        };
        if (self.window_work as f64) < window_share * work_done as f64 && self.windows_in_a_row < MOST_WINDOWS {
            return self.window(plans);
        }
        let mut cooling = self.whole_cooling();
        if best.debt == 0.0 && time != Time::Untimed {
            cooling.work = cooling.work.max(self.work_of_long_round());
            // It will outdo whatever the pool could give it, except advice, which may have taken any time to find.
            if time == Time::Ample && !self.has_advice && cooling.work > work_done {
                return (Start::Greedy, Cooling { heat: Heat::Medium, ..cooling });
            }
        }
        if !self.random.random_bool(fresh_chance) {
            return self.reheat(plans, cooling);
        }
        if self.random.random_bool(high_heat_chance) {
            cooling.heat = Heat::High;
        }
        (Start::Greedy, cooling)
    }

    pub fn warming(&mut self) -> Cooling {
        let work = self.work_of_round().min(self.short_work());
        Cooling { work, begins: WARMING_BEGINS, ..Cooling::NONE }
    }

    /// For a plan whose walk failed at a step.
    pub fn mending(&mut self, step: usize) -> Cooling {
        let window = Window { start: step.saturating_sub(MENDED_STEPS / 2), length: MENDED_STEPS };
        Cooling { window: Some(window), heat: Heat::Low, ..self.warming() }
    }

    pub fn is_turn_of_repair(&mut self) -> bool {
        self.repair_turns += 1;
        self.repair_turns <= FIRST_REPAIRS
            || self.random.random_bool(f64::from(FIRST_REPAIRS) / f64::from(self.repair_turns))
    }

    /// Heats the steps that lead up to a plan's first debt.
    pub fn repairing(&mut self, plan: &Plan) -> Cooling {
        let length = SHORTEST_WINDOW * libm::pow(LONGEST_REPAIR / SHORTEST_WINDOW, self.random.random());
        let end = plan.first_debt + 1 + self.random.random_range(0..=length as usize / 2);
        Cooling {
            window: Some(Window { start: end.saturating_sub(length as usize), length: length as usize }),
            begins: self.random.random_range(HOTTEST_REHEAT..COOLEST_REHEAT),
            strictness: libm::pow(MOST_STRICTNESS, self.random.random()),
            lean: 0.0,
            buys_at_once: false,
            ..self.any_cooling((WINDOW_WORK * libm::pow(length, 1.5)) as u64)
        }
    }

    pub fn short_work(&self) -> u64 {
        4 * FIRST_WORK * self.tasks
    }

    fn any_cooling(&mut self, work: u64) -> Cooling {
        Cooling {
            work,
            heat: if self.random.random_bool(LOW_HEAT_CHANCE) { Heat::Low } else { Heat::Medium },
            lean: self.random.random_range(-MOST_LEAN..=MOST_LEAN),
            // Among hazards, the way to the shop may cost more than buying early saves.
            buys_at_once: !self.model.has_hazards && self.random.random_bool(BUY_AT_ONCE_CHANCE),
            ..Cooling::NONE
        }
    }

    fn whole_cooling(&mut self) -> Cooling {
        let work = self.work_of_round();
        self.count += 1;
        self.windows_in_a_row = 0;
        self.any_cooling(work)
    }

    /// The first rounds are short, so that some route is soon known. A larger tower gains from longer ones for longer.
    fn work_of_round(&mut self) -> u64 {
        let growing = FIRST_WORK as f64 * libm::pow(GROWTH, f64::from(self.count));
        let most = growing.min((self.tasks * MOST_WORK) as f64);
        self.tasks * (most * libm::pow(LEAST_SHARE, self.random.random())).max(FIRST_WORK as f64) as u64
    }

    fn work_of_long_round(&self) -> u64 {
        libm::pow(self.tasks as f64 / TASKS_OF_LONG_ROUND, LONG_ROUND_POWER) as u64
    }

    fn reheat(&mut self, plans: &[Arc<Plan>], mut cooling: Cooling) -> (Start, Cooling) {
        let (one, other) = (self.good_plan(plans), self.good_plan(plans));
        let is_cross = self.random.random_bool(CROSS_CHANCE);
        let cut = if is_cross { self.random.random_range(0..one.tasks.len()) } else { 0 };
        self.inherit(other, &mut cooling);
        cooling.begins = self.random.random_range(HOTTEST_REHEAT..COOLEST_REHEAT);
        (Start::Tasks(seed::cross(self.model, &one.tasks[..cut], &other.tasks)), cooling)
    }

    /// What a window gains is kept whatever becomes of the others, which a cooling of the whole plan cannot promise.
    fn window(&mut self, plans: &[Arc<Plan>]) -> (Start, Cooling) {
        let plan = self.good_plan(plans);
        let steps = plan.tasks.len();
        let length = SHORTEST_WINDOW * libm::pow(LONGEST_WINDOW / SHORTEST_WINDOW, self.random.random());
        let length = (length as usize).min(steps * 2 / 3).max(1);
        let end = if plan.debt > 0.0 && self.random.random_bool(REPAIR_CHANCE) {
            plan.first_debt + 1 + self.random.random_range(0..=length / 2)
        } else {
            length / 2 + self.random.random_range(0..=steps)
        };
        let work = self.work_of_round().min((WINDOW_WORK * libm::pow(length as f64, 1.5)) as u64);
        self.window_work += work;
        self.windows_in_a_row += 1;
        let mut cooling = self.any_cooling(work);
        self.inherit(plan, &mut cooling);
        cooling.window = Some(Window { start: end.saturating_sub(length), length });
        cooling.begins = self.random.random_range(HOTTEST_WINDOW..COOLEST_REHEAT);
        if plan.debt > 0.0 {
            cooling.strictness = libm::pow(MOST_STRICTNESS, self.random.random());
        }
        (Start::Plan(plan.clone()), cooling)
    }

    fn inherit(&mut self, plan: &Plan, cooling: &mut Cooling) {
        if plan.heat != Heat::High && !self.random.random_bool(NEW_HEAT_CHANCE) {
            cooling.heat = plan.heat;
        }
        if !self.random.random_bool(NEW_LEAN_CHANCE) {
            cooling.lean = plan.lean;
        }
    }

    /// Any may be picked, but the best most often.
    fn good_plan<'p>(&mut self, plans: &'p [Arc<Plan>]) -> &'p Arc<Plan> {
        &plans[(libm::pow(self.random.random(), GREED) * plans.len() as f64) as usize]
    }
}
