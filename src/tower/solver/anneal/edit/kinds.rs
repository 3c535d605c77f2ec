//! The kinds of edit. Each gives the time at which its inserted tasks go.

use super::{Editor, Source};
use crate::tower::solver::anneal::trace::{NEVER, Trace};
use crate::tower::solver::model::PlaceId;

/// That a step is dropped to pay for a new one, and that another way round is then looked for.
const RIVAL_CHANCE: f64 = 0.27;
const DETOUR_CHANCE: f64 = 0.53;
/// The same, for the use of a tool.
const TOOL_RIVAL_CHANCE: f64 = 0.85;
const TOOL_DETOUR_CHANCE: f64 = 0.7;
/// That a purchase changes places with another, and is not dropped.
const EXCHANGE_CHANCE: f64 = 0.35;

impl Editor<'_> {
    /// Drops or puts off a step that spent the stock, or fetches more of it in time.
    pub(super) fn repay<const N: usize>(&mut self, trace: &Trace<N>, (stock, due): (usize, usize)) -> Option<usize> {
        if self.chance(0.5) {
            let time = due - self.distance(due);
            let index = self.pick(self.sources[stock].len());
            return match *self.sources[stock].get(index)? {
                Source::Task(task) => self.fetch(trace, task, time).map(|()| time),
                Source::Loot(place) if self.is_open(trace, place, time) => None,
                Source::Loot(place) => self.open(trace, place, time).map(|()| time),
            };
        }
        let from = due - self.distance(due);
        let index = (0..=from)
            .rev()
            .find(|&index| trace.steps[index].spare[stock] + 1.0 <= trace.before(index).after[stock])?;
        if self.chance(0.5) {
            self.drop(trace, index);
            return Some(index);
        }
        self.edit.removed.push(index);
        self.edit.inserted.tasks.push(trace.plan[index]);
        Some(due + 1 + self.distance(trace.plan.len().checked_sub(due + 2)?))
    }

    /// What depends on the block waits for it, and so moves too.
    pub(super) fn postpone<const N: usize>(&mut self, trace: &Trace<N>) -> Option<usize> {
        let block = self.any_block(trace);
        let time = block.end + 1 + self.distance(trace.plan.len().checked_sub(block.end + 2)?);
        self.edit.inserted.tasks.extend(&trace.plan[block.clone()]);
        self.edit.removed.extend(block);
        Some(time)
    }

    pub(super) fn advance<const N: usize>(&mut self, trace: &Trace<N>) -> Option<usize> {
        let block = self.any_block(trace);
        let time = block.start.checked_sub(1)?;
        let time = time - self.distance(time);
        for index in block {
            if !self.edit.removed.contains(&index) {
                self.edit.removed.push(index);
                self.bring(trace, trace.plan[index], time)?;
            }
        }
        Some(time)
    }

    /// Takes a step sooner, in the place of one that is put off until then.
    pub(super) fn swap<const N: usize>(&mut self, trace: &Trace<N>) -> Option<usize> {
        let later = self.any_step(trace);
        let earlier = later.checked_sub(2)?;
        let earlier = earlier - self.distance(earlier);
        self.exchange(trace, earlier, later)
    }

    pub(super) fn drop_any<const N: usize>(&mut self, trace: &Trace<N>) -> Option<usize> {
        let index = self.any_step(trace);
        self.drop(trace, index);
        Some(index)
    }

    pub(super) fn add<const N: usize>(&mut self, trace: &Trace<N>) -> Option<usize> {
        let task = self.any_absent_task(trace)?;
        self.bring(trace, task, trace.plan.len() - 1)?;
        self.place_insertion(trace)
    }

    /// Adds a prize that the plan leaves, or takes one sooner.
    pub(super) fn seek_prize<const N: usize>(&mut self, trace: &Trace<N>) -> Option<usize> {
        let index = self.pick(self.prizes.len());
        let prize = *self.prizes.get(index)?;
        let taken = match prize {
            Source::Loot(place) => trace.opened_at(place),
            Source::Task(task) => trace.positions[task as usize],
        };
        if taken == NEVER {
            self.reach(trace, prize, trace.plan.len() - 1)?;
            return self.place_insertion(trace);
        }
        let time = usize::try_from(taken - 1).ok()?;
        let time = time - self.distance(time);
        self.reach(trace, prize, time)?;
        self.drop_rival(trace, time);
        Some(time)
    }

    /// Drops a step for another way into one of its places, or for another task from where it is done.
    pub(super) fn replace<const N: usize>(&mut self, trace: &Trace<N>) -> Option<usize> {
        let model = self.model;
        let time = self.any_step(trace);
        let old = model.task(trace.plan[time]);
        let others = if !old.opens.is_empty() && self.chance(0.7) {
            &model.place(old.opens[self.pick(old.opens.len())]).openers
        } else {
            &model.place(*old.from.get(self.pick(old.from.len()))?).dependants
        };
        let other = self.any_of(others)?;
        if other == trace.plan[time] {
            return None;
        }
        self.drop(trace, time);
        self.fetch(trace, other, time)?;
        self.drop_rival(trace, time);
        Some(time)
    }

    /// Drops a purchase for the same or another, at about the same time or far from it.
    pub(super) fn buy_otherwise<const N: usize>(&mut self, trace: &Trace<N>) -> Option<usize> {
        let length = trace.plan.len();
        let from = self.pick(length);
        let index = (from..length).chain(0..from).find(|&index| self.model.task(trace.plan[index]).is_repeatable)?;
        if self.chance(EXCHANGE_CHANCE) {
            return self.exchange_purchases(trace, index);
        }
        let other = self.pick(self.purchases.len());
        let task = if self.chance(0.4) { trace.plan[index] } else { self.purchases[other] };
        self.drop(trace, index);
        self.bring(trace, task, length - 1)?;
        let time = self.near(index, length);
        if time >= self.earliest {
            return Some(time);
        }
        Some(self.earliest + self.distance((length - 1).checked_sub(self.earliest)?))
    }

    /// Lets a purchase and one of the next few others change places.
    fn exchange_purchases<const N: usize>(&mut self, trace: &Trace<N>, earlier: usize) -> Option<usize> {
        let model = self.model;
        let is_other = |task| model.task(task).is_repeatable && task != trace.plan[earlier];
        let later = (earlier..trace.plan.len()).filter(|&index| is_other(trace.plan[index])).nth(self.distance(6))?;
        self.exchange(trace, earlier, later)
    }

    fn exchange<const N: usize>(&mut self, trace: &Trace<N>, earlier: usize, later: usize) -> Option<usize> {
        self.edit.removed.extend([earlier, later]);
        self.edit.detour.tasks.push(trace.plan[earlier]);
        self.edit.detour.time = later;
        self.bring(trace, trace.plan[later], earlier)?;
        Some(earlier)
    }

    /// Picks a time for inserted tasks that were brought to the end of the plan.
    fn place_insertion<const N: usize>(&mut self, trace: &Trace<N>) -> Option<usize> {
        let last = trace.plan.len() - 1;
        let span = last.checked_sub(self.earliest)?;
        let time = match self.pick(3) {
            0 => last - self.distance(span),
            1 => self.earliest + self.distance(span),
            _ => self.earliest + self.pick(span + 1),
        };
        self.drop_rival(trace, time);
        Some(time)
    }

    fn drop<const N: usize>(&mut self, trace: &Trace<N>, index: usize) {
        if !self.edit.removed.contains(&index) {
            self.edit.removed.push(index);
            self.edit.dropped.push(trace.plan[index]);
        }
    }

    /// If the inserted tasks spend something, often drops a step that spends the same, and may find a way round it.
    fn drop_rival<const N: usize>(&mut self, trace: &Trace<N>, time: usize) {
        let model = self.model;
        let spent = |task| model.first_changes(task).iter().find(|(_, amount)| *amount < 0.0).map(|&(stock, _)| stock);
        let Some(stock) = self.edit.inserted.tasks.iter().rev().find_map(|&task| spent(task)) else { return };
        let is_freed = self.edit.dropped.iter().any(|&task| spent(task) == Some(stock));
        let is_tool = self.edit.inserted.tasks.iter().any(|&task| model.task(task).is_tool_use);
        if is_freed || !self.chance(if is_tool { TOOL_RIVAL_CHANCE } else { RIVAL_CHANCE }) {
            return;
        }
        let length = trace.plan.len();
        let from = if is_tool || self.chance(0.5) { self.pick(length) } else { self.near(time, length) };
        let mut indexes = (from..length).chain(0..from);
        let Some(index) = indexes.find(|&index| spent(trace.plan[index]) == Some(stock)) else { return };
        self.drop(trace, index);
        if self.chance(if is_tool { TOOL_DETOUR_CHANCE } else { DETOUR_CHANCE }) {
            self.find_detour(trace, index);
        }
    }

    /// Looks for another way into a place that a dropped step opened.
    fn find_detour<const N: usize>(&mut self, trace: &Trace<N>, index: usize) {
        let opens = &self.model.task(trace.plan[index]).opens;
        let first = self.pick(opens.len());
        let is_lost =
            |&&place: &&PlaceId| trace.opened_at(place) == index as i32 && self.model.place(place).openers.len() > 1;
        let Some(&place) = opens[first..].iter().chain(opens).find(is_lost) else { return };
        let removed = self.edit.removed.len();
        std::mem::swap(&mut self.edit.inserted.tasks, &mut self.edit.detour.tasks);
        if self.open(trace, place, index).is_none() {
            self.edit.inserted.tasks.clear();
            self.edit.removed.truncate(removed);
        }
        std::mem::swap(&mut self.edit.inserted.tasks, &mut self.edit.detour.tasks);
        self.edit.detour.time = index;
    }
}
