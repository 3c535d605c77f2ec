//! Inserts tasks together with what they need.

use super::{Editor, Source};
use crate::tower::solver::anneal::trace::{NEVER, Trace};
use crate::tower::solver::model::{PlaceId, TaskId};

const LONGEST_WAY: usize = 50;
/// That a way which is not at hand is the one that the scout took.
const SCOUTED_CHANCE: f64 = 0.7;
/// A stock with no more sources than this is rare. A new task that uses one often brings a source with it.
const FEW_SOURCES: usize = 12;
const SUPPLY_CHANCE: f64 = 0.6;

impl Editor<'_> {
    /// Sees to it that a source has been taken by some time.
    pub(super) fn reach<const N: usize>(&mut self, trace: &Trace<N>, source: Source, time: usize) -> Option<()> {
        match source {
            Source::Loot(place) => self.open(trace, place, time),
            Source::Task(task)
                if trace.positions[task as usize] < time as i32 && !self.model.task(task).is_repeatable =>
            {
                self.earliest = self.earliest.max(trace.positions[task as usize] as usize + 1);
                Some(())
            }
            Source::Task(task) if self.edit.inserted.tasks.contains(&task) => Some(()),
            Source::Task(task) => self.fetch(trace, task, time),
        }
    }

    /// Brings a task from wherever it is later in the plan, or from outside it.
    pub(super) fn fetch<const N: usize>(&mut self, trace: &Trace<N>, task: TaskId, time: usize) -> Option<()> {
        let position = trace.positions[task as usize];
        if position != NEVER && !self.model.task(task).is_repeatable {
            if (position as usize) < time || self.edit.removed.contains(&(position as usize)) {
                return None;
            }
            self.edit.removed.push(position as usize);
        }
        self.bring(trace, task, time)
    }

    /// Inserts a task, after whatever it needs that is not done by some time. `None` if no short way was found.
    pub(super) fn bring<const N: usize>(&mut self, trace: &Trace<N>, id: TaskId, time: usize) -> Option<()> {
        if self.sought.len() > LONGEST_WAY || (self.sought.contains(&id) && !self.model.task(id).is_repeatable) {
            return None;
        }
        self.sought.push(id);
        let task = self.model.task(id);
        let soonest = *task.from.iter().min_by_key(|&&place| trace.opened_at(place))?;
        let is_near = self.is_open(trace, soonest, time) || !task.from.iter().any(|&place| self.is_inserted(place));
        if is_near {
            let is_known = trace.opened_at(soonest) != NEVER;
            let side = if is_known { soonest } else { task.from[self.pick(task.from.len())] };
            self.open(trace, side, time)?;
        }
        for &place in &task.needs {
            self.open(trace, place, time)?;
        }
        self.supply(trace, id, time)?;
        self.edit.inserted.tasks.push(id);
        for &place in task.opens.iter().filter(|&&place| trace.opened_at(place) == NEVER) {
            self.edit.inserted.tasks.extend(&self.model.place(place).potions);
        }
        Some(())
    }

    pub(super) fn open<const N: usize>(&mut self, trace: &Trace<N>, place: PlaceId, time: usize) -> Option<()> {
        let opened_at = trace.opened_at(place);
        if opened_at < time as i32 {
            self.earliest = self.earliest.max((opened_at + 1) as usize);
            return Some(());
        }
        if self.is_inserted(place) {
            return Some(());
        }
        let is_usual = opened_at != NEVER && !self.edit.removed.contains(&(opened_at as usize));
        let opener = if is_usual && self.chance(0.9) {
            trace.plan[opened_at as usize]
        } else {
            self.any_opener(trace, place, time)?
        };
        self.fetch(trace, opener, time)
    }

    /// Brings a source of each rare stock that a task uses, if the hero would lack it.
    fn supply<const N: usize>(&mut self, trace: &Trace<N>, id: TaskId, time: usize) -> Option<()> {
        let model = self.model;
        let spent = model.first_changes(id).iter().map(|&(stock, amount)| (stock, -amount));
        for (stock, amount) in spent.chain(model.task(id).toll.requires.iter().copied()) {
            let sources = self.sources[stock].len();
            let is_lacking = trace.before(time).after[stock] < amount;
            if amount > 0.0
                && (1..=FEW_SOURCES).contains(&sources)
                && (is_lacking || sources == 1)
                && self.chance(SUPPLY_CHANCE)
            {
                let index = self.pick(sources);
                self.reach(trace, self.sources[stock][index], time)?;
            }
        }
        Some(())
    }

    /// Preferably one that is in reach.
    fn any_opener<const N: usize>(&mut self, trace: &Trace<N>, place: PlaceId, time: usize) -> Option<TaskId> {
        let model = self.model;
        let mut fallback = None;
        for _ in 0..4 {
            let id = self.any_of(&model.place(place).openers)?;
            if self.sought.contains(&id) || self.edit.dropped.contains(&id) {
                continue;
            }
            let task = model.task(id);
            if !task.is_tool_use && task.from.iter().any(|&from| self.is_open(trace, from, time)) {
                return Some(id);
            }
            // The scout found the earlier one on his way here.
            fallback = Some(fallback.map_or(id, |other: TaskId| other.min(id)));
        }
        let scouted = model.place(place).openers[0];
        let is_free = !self.sought.contains(&scouted) && !self.edit.dropped.contains(&scouted);
        if is_free && self.chance(SCOUTED_CHANCE) { Some(scouted) } else { fallback }
    }

    pub(super) fn is_open<const N: usize>(&self, trace: &Trace<N>, place: PlaceId, time: usize) -> bool {
        trace.opened_at(place) < time as i32
    }

    fn is_inserted(&self, place: PlaceId) -> bool {
        self.edit.inserted.tasks.iter().any(|&task| self.model.task(task).opens.contains(&place))
    }
}
