//! Purchases that are made as soon as the hero can pay, wherever the plan has them. The plan then gives only their
//! order, so an edit that changes when gold comes in moves them all.

use std::collections::VecDeque;
use std::ops::Range;

use super::edit::Edit;
use super::trace::{Figures, Trace};
use crate::tower::solver::model::{GOLD, HP, Model, TaskId};

#[derive(Clone, Copy)]
struct Purchase {
    task: TaskId,
    /// Its step in the old plan, unless the edit put it in.
    step: Option<usize>,
}

impl Purchase {
    fn is_at(self, step: Option<usize>) -> bool {
        step.is_some() && self.step == step
    }
}

pub struct Queue<'a> {
    model: &'a Model,
    /// By task.
    is_queued: Vec<bool>,
    is_used: bool,
    waiting: VecDeque<Purchase>,
}

impl<'a> Queue<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self { model, is_queued: vec![false; model.tasks.len()], is_used: false, waiting: VecDeque::new() }
    }

    pub fn set_used(&mut self, is_used: bool) {
        for id in self.model.task_ids() {
            self.is_queued[id as usize] = is_used && can_be_queued(self.model, id);
        }
        self.is_used = self.is_queued.contains(&true);
    }

    #[inline]
    pub fn takes(&self, task: TaskId) -> bool {
        self.is_queued[task as usize]
    }

    pub fn fill_from(&mut self, tasks: &[TaskId]) {
        self.waiting.clear();
        for &task in tasks {
            self.add(task, None);
        }
    }

    /// Takes the purchases of an edited plan. Gives the first step that the edit could make a difference to.
    pub fn fill<const N: usize>(&mut self, trace: &Trace<N>, edit: &Edit) -> usize {
        let start = edit.start();
        self.waiting.clear();
        if !self.is_used {
            return start;
        }
        let mut insertions = edit.insertions().peekable();
        for (step, &task) in trace.plan.iter().enumerate().skip(start) {
            while let Some((_, tasks)) = insertions.next_if(|&(time, _)| time == step) {
                for &task in tasks {
                    self.add(task, None);
                }
            }
            if self.takes(task) && !edit.removed.contains(&step) {
                self.add(task, Some(step));
            }
        }
        let old_next = self.next_in(trace, start);
        let is_next_new = self.waiting.front().is_some_and(|next| !next.is_at(old_next));
        if let Some(extra) = edit.extra_purchase {
            self.add(extra, None);
        }
        if !is_next_new {
            return start;
        }
        // He may have had the gold for it ever since the last.
        (0..start).rfind(|&step| self.takes(trace.plan[step])).map_or(0, |step| step + 1)
    }

    /// The first of a plan's purchases from some step on.
    fn next_in<const N: usize>(&self, trace: &Trace<N>, from: usize) -> Option<usize> {
        (from..trace.plan.len()).find(|&step| self.takes(trace.plan[step]))
    }

    fn add(&mut self, task: TaskId, step: Option<usize>) {
        if self.takes(task) {
            self.waiting.push_back(Purchase { task, step });
        }
    }

    #[inline]
    pub fn next(&self) -> Option<TaskId> {
        self.waiting.front().map(|purchase| purchase.task)
    }

    pub fn pop(&mut self) {
        self.waiting.pop_front();
    }

    /// The first of some old steps at which purchases could go otherwise than they did, or else their end.
    #[inline]
    pub fn first_change<const N: usize>(&self, trace: &Trace<N>, steps: Range<usize>, hero: &Figures<N>) -> usize {
        if !self.is_used {
            return steps.end;
        }
        let surplus = hero[GOLD] - trace.before(steps.start).after[GOLD];
        let mut old_next = self.next_in(trace, steps.start);
        let mut last_skipped = None;
        for next in &self.waiting {
            let end = old_next.unwrap_or(steps.end).min(steps.end);
            if surplus != 0.0 || !next.is_at(old_next) {
                let price = price(self.model, next.task, hero);
                let can_pay = |&step: &usize| trace.steps[step].after[GOLD] + surplus >= price;
                return last_skipped.or_else(|| (steps.start..end).find(can_pay)).unwrap_or(end);
            }
            if end == steps.end {
                return end;
            }
            last_skipped = Some(end);
            old_next = self.next_in(trace, end + 1);
        }
        old_next.unwrap_or(steps.end).min(steps.end)
    }

    /// Lets go of those that were made in steps which have been skipped.
    #[inline]
    pub fn skip(&mut self, steps: Range<usize>) {
        while self.waiting.front().and_then(|next| next.step).is_some_and(|step| steps.contains(&step)) {
            self.pop();
        }
    }
}

/// In gold. What is sold out costs nothing to turn down.
pub fn price<const N: usize>(model: &Model, task: TaskId, hero: &Figures<N>) -> f64 {
    let toll = &model.task(task).toll;
    let changes = match &toll.series {
        Some(series) => series.steps.get(hero[series.counter] as usize),
        None => Some(&toll.changes),
    };
    changes.into_iter().flatten().find(|&&(stock, _)| stock == GOLD).map_or(0.0, |&(_, amount)| -amount)
}

/// HP is often best bought late.
fn can_be_queued(model: &Model, id: TaskId) -> bool {
    let changes = model.first_changes(id);
    let costs_gold = changes.iter().any(|&(stock, amount)| stock == GOLD && amount < 0.0);
    let gives_more_than_hp = changes.iter().any(|&(stock, amount)| stock != HP && amount > 0.0);
    costs_gold && gives_more_than_hp && model.task(id).is_repeatable
}
