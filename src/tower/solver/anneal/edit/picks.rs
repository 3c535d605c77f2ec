//! The random choices that edits are made from.

use std::ops::Range;

use rand::RngExt;

use super::Editor;
use crate::tower::solver::anneal::trace::{BLOCK, NEVER, Trace, has_debt};
use crate::tower::solver::model::TaskId;

const LONGEST_BLOCK: usize = 8;
/// That a block is one step.
const SINGLE_CHANCE: f64 = 0.35;
/// That a step is picked from just before a debt.
const FOCUS_CHANCE: f64 = 0.42;
/// That a step is picked from the window, if there is one.
const WINDOW_CHANCE: f64 = 0.6;
/// That a distance is drawn twice, and the shorter taken.
const SHORT_CHANCE: f64 = 0.3;
/// That a new task is the use of a tool.
const TOOL_CHANCE: f64 = 0.24;
const EXTRA_PURCHASE_CHANCE: f64 = 0.5;

impl Editor<'_> {
    pub(super) fn chance(&mut self, probability: f64) -> bool {
        self.random.random::<f32>() < probability as f32
    }

    pub(super) fn pick(&mut self, count: usize) -> usize {
        ((u64::from(self.random.random::<u32>()) * count as u64) >> 32) as usize
    }

    /// Up to `most`, with each order of magnitude as likely as the next.
    pub(super) fn distance(&mut self, most: usize) -> usize {
        let mut magnitude = self.pick((most + 1).ilog2() as usize + 1);
        if self.chance(SHORT_CHANCE) {
            magnitude = magnitude.min(self.pick((most + 1).ilog2() as usize + 1));
        }
        let least = (1 << magnitude) - 1;
        least + self.pick((least + 1).min(most + 1 - least))
    }

    pub(super) fn near(&mut self, time: usize, length: usize) -> usize {
        if self.chance(0.5) { time - self.distance(time) } else { time + self.distance(length - 1 - time) }
    }

    /// While there are debts, often one that leads up to them.
    pub(super) fn any_step<const N: usize>(&mut self, trace: &Trace<N>) -> usize {
        if let Some(window) = self.window
            && self.chance(WINDOW_CHANCE)
        {
            return (window.start + self.pick(window.length)).min(trace.plan.len() - 1);
        }
        let index = self.pick(trace.plan.len());
        if self.chance(FOCUS_CHANCE) {
            let in_debt = (index / BLOCK..trace.blocks.len()).find(|&block| has_debt(&trace.blocks[block].least_spare));
            if let Some(block) = in_debt {
                let end = (block * BLOCK + self.pick(BLOCK)).min(trace.plan.len() - 1);
                return end - self.distance(end);
            }
        }
        index
    }

    pub(super) fn any_block<const N: usize>(&mut self, trace: &Trace<N>) -> Range<usize> {
        let start = self.any_step(trace);
        let length = if self.chance(SINGLE_CHANCE) { 1 } else { 2 + self.distance(LONGEST_BLOCK - 2) };
        start..(start + length).min(trace.plan.len())
    }

    /// A stock that is owed, and the step from which it has been.
    pub(super) fn any_debt<const N: usize>(&mut self, trace: &Trace<N>) -> Option<(usize, usize)> {
        let from = self.pick(trace.blocks.len());
        let mut blocks = (from..trace.blocks.len()).chain(0..from);
        let block = blocks.find(|&block| has_debt(&trace.blocks[block].least_spare))?;
        let first = self.pick(N);
        let stock = (first..N).chain(0..first).find(|&stock| trace.blocks[block].least_spare[stock] < 0.0)?;
        let is_owed = |time: &usize| trace.steps[*time].spare[stock] < 0.0;
        let time = (block * BLOCK..trace.plan.len()).find(is_owed)?;
        Some((stock, (0..time).rev().take_while(is_owed).last().unwrap_or(time)))
    }

    pub(super) fn any_absent_task<const N: usize>(&mut self, trace: &Trace<N>) -> Option<TaskId> {
        let wants_tool = !self.tool_uses.is_empty() && self.chance(TOOL_CHANCE);
        for _ in 0..16 {
            let index = self.pick(if wants_tool { self.tool_uses.len() } else { self.ordinary.len() });
            let id = *if wants_tool { &self.tool_uses } else { &self.ordinary }.get(index)?;
            if self.model.task(id).is_repeatable || trace.positions[id as usize] == NEVER {
                return Some(id);
            }
        }
        None
    }

    pub(super) fn any_extra_purchase(&mut self) -> Option<TaskId> {
        if self.purchases.is_empty() || !self.chance(EXTRA_PURCHASE_CHANCE) {
            return None;
        }
        let index = self.pick(self.purchases.len());
        Some(self.purchases[index])
    }

    /// A tower has far more uses of tools than it has tools, so they are picked less often.
    pub(super) fn any_of(&mut self, tasks: &[TaskId]) -> Option<TaskId> {
        let mut id = *tasks.get(self.pick(tasks.len()))?;
        for _ in 0..3 {
            if self.model.task(id).is_tool_use {
                id = tasks[self.pick(tasks.len())];
            }
        }
        Some(id)
    }
}
