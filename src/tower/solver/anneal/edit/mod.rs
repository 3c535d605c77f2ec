//! The small random changes that annealing tries on a plan.

mod kinds;
mod picks;
mod ways;

use rand_pcg::Pcg64Mcg;

use super::Window;
use super::trace::Trace;
use crate::tower::solver::model::{MOST_STOCKS, Model, PlaceId, TaskId};

// The chance of each kind of edit, if none of those before it was picked.
const REPAY_CHANCE: f64 = 0.3;
const PURCHASE_CHANCE: f64 = 0.06;
const PRIZE_CHANCE: f64 = 0.035;
const DROP_CHANCE: f64 = 0.04;
const SWAP_CHANCE: f64 = 0.2;
const POSTPONE_CHANCE: f64 = 0.09;
const REPLACE_CHANCE: f64 = 0.15;
const ADVANCE_CHANCE: f64 = 0.25;

/// A prize gives at least this share of all that there is of some stock.
const PRIZE_SHARE: f64 = 0.03;

#[derive(Default)]
pub struct Edit {
    /// The steps that leave their places, and the tasks of those that are not put back.
    pub removed: Vec<usize>,
    pub dropped: Vec<TaskId>,
    /// For the end of the queue, in case the edit leaves gold over.
    pub extra_purchase: Option<TaskId>,
    inserted: Insertion,
    /// A way round a step that is dropped.
    detour: Insertion,
}

#[derive(Default)]
struct Insertion {
    /// The step that they come before.
    time: usize,
    tasks: Vec<TaskId>,
}

impl Edit {
    /// The first step that it could make a difference to.
    pub fn start(&self) -> usize {
        self.removed.iter().copied().chain(self.insertions().map(|(time, _)| time)).min().unwrap_or(0)
    }

    /// The earlier first.
    pub fn insertions(&self) -> impl Iterator<Item = (usize, &[TaskId])> {
        let mut both = [&self.inserted, &self.detour];
        if self.detour.time < self.inserted.time {
            both.reverse();
        }
        both.into_iter().filter(|one| !one.tasks.is_empty()).map(|one| (one.time, &one.tasks[..]))
    }
}

#[derive(Clone, Copy)]
enum Source {
    Loot(PlaceId),
    Task(TaskId),
}

pub struct Editor<'a> {
    model: &'a Model,
    pub random: Pcg64Mcg,
    pub edit: Edit,
    /// Every edit touches it, or sets out to repay a debt.
    pub window: Option<Window>,
    ordinary: Vec<TaskId>,
    tool_uses: Vec<TaskId>,
    /// Those that can be repeated.
    purchases: Vec<TaskId>,
    /// By stock.
    sources: Vec<Vec<Source>>,
    /// The sources that give the greatest shares of their stocks.
    prizes: Vec<Source>,
    /// The tasks whose way is being looked for.
    sought: Vec<TaskId>,
    /// The inserted tasks can come no sooner than this.
    earliest: usize,
}

impl<'a> Editor<'a> {
    pub fn new(model: &'a Model, random: Pcg64Mcg) -> Self {
        let (tool_uses, ordinary): (Vec<_>, Vec<_>) = model.task_ids().partition(|&id| model.task(id).is_tool_use);
        let mut sources = vec![Vec::new(); MOST_STOCKS];
        let loot = model.places.iter().zip(0..).map(|(place, id)| (Source::Loot(id), &place.loot));
        let gifts = ordinary.iter().map(|&id| (Source::Task(id), model.first_changes(id)));
        let mut gains = Vec::new();
        let mut supply = [0.0; MOST_STOCKS];
        for (source, changes) in loot.chain(gifts) {
            for &(stock, amount) in changes.iter().filter(|(_, amount)| *amount > 0.0) {
                sources[stock].push(source);
                supply[stock] += amount;
                gains.push((source, stock, amount));
            }
        }
        gains.retain(|&(_, stock, amount)| amount >= PRIZE_SHARE * supply[stock]);
        let prizes = gains.into_iter().map(|(source, ..)| source).collect();
        let purchases =
            model.task_ids().filter(|&id| model.task(id).is_repeatable && !model.task(id).is_tool_use).collect();
        Self {
            model,
            random,
            edit: Edit::default(),
            window: None,
            sources,
            prizes,
            ordinary,
            tool_uses,
            purchases,
            sought: Vec::new(),
            earliest: 0,
        }
    }

    /// Puts a new edit in `edit`, and gives whether it did.
    pub fn propose<const N: usize>(&mut self, trace: &Trace<N>) -> bool {
        self.edit.removed.clear();
        self.edit.inserted.tasks.clear();
        self.sought.clear();
        self.edit.detour.tasks.clear();
        self.edit.dropped.clear();
        self.earliest = 0;
        self.edit.extra_purchase = self.any_extra_purchase();
        let debt = if self.chance(REPAY_CHANCE) { self.any_debt(trace) } else { None };
        let time = match debt {
            Some(debt) => self.repay(trace, debt),
            None if !self.purchases.is_empty() && self.chance(PURCHASE_CHANCE) => self.buy_otherwise(trace),
            None if self.chance(PRIZE_CHANCE) => self.seek_prize(trace),
            None if self.chance(DROP_CHANCE) => self.drop_any(trace),
            None if self.chance(SWAP_CHANCE) => self.swap(trace),
            None if self.chance(POSTPONE_CHANCE) => self.postpone(trace),
            None if self.chance(REPLACE_CHANCE) => self.replace(trace),
            None if self.chance(ADVANCE_CHANCE) => self.advance(trace),
            None => self.add(trace),
        };
        self.edit.inserted.time = time.unwrap_or(0);
        time.is_some() && (debt.is_some() || self.is_in_window())
    }

    pub fn is_in_window(&self) -> bool {
        let Some(window) = self.window else { return true };
        let mut steps = self.edit.removed.iter().copied().chain(self.edit.insertions().map(|(time, _)| time));
        steps.any(|step| window.contains(step))
    }
}
