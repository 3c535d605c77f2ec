//! Plays an edit of a plan. Only the steps that it can make a difference to are played. The rest are skipped, with
//! whatever the hero has more or less of carried through them.

use std::ops::Range;

use super::edit::Edit;
use super::hero::Hero;
use super::marks::Marks;
use super::prices::{Bill, Prices};
use super::queue::{self, Queue};
use super::trace::{Figures, HOME, NEVER, Opening, Step, Stretch, Trace, plus};
use super::zones;
use crate::tower::definition::Tower;
use crate::tower::solver::model::{GOLD, HP, Model, PlaceId, Task, TaskId, VICTORY};

/// An edit that drops a task is given up when more than this many are left waiting.
const MOST_STRANDED: usize = 24;
/// In the time of one step that is played, about so many are skipped with their fights priced again.
const REPRICED_STEPS_A_STEP: u64 = 6;

/// Tasks that do nothing for the hero would otherwise fill the plan, and slow the search.
const CLUTTER: f64 = 0.04;
const IDLE_CLUTTER: f64 = 2.0;

enum Part<const N: usize> {
    Played(TaskId, Step<N>),
    /// Steps of the old plan, with how much more he has as they begin.
    Skipped(Range<usize>, Figures<N>),
}

pub struct Trial<'a, const N: usize> {
    model: &'a Model,
    pub hero: Hero<'a, N>,
    /// By task.
    pub is_banned: Vec<bool>,
    pub queue: Queue<'a>,
    marks: Marks<'a>,
    parts: Vec<Part<N>>,
    /// The places that the played steps opened, with their times in the new plan.
    opened: Vec<(PlaceId, Opening)>,
    start: usize,
    /// The index that the next step will have in the new plan.
    time: usize,
    zone: PlaceId,
    /// The charges so far, less those of the old plan.
    bill: Bill<N>,
    old_bill: Bill<N>,
    /// Tasks whose turn came before they were in reach.
    waiting: Vec<TaskId>,
    stretch: Stretch<N>,
    /// In steps played, over all trials.
    pub work: u64,
}

impl<'a, const N: usize> Trial<'a, N> {
    pub fn new(tower: &'a Tower, model: &'a Model) -> Self {
        Self {
            model,
            hero: Hero::new(tower, model),
            is_banned: vec![false; model.tasks.len()],
            queue: Queue::new(model),
            marks: Marks::new(model),
            parts: Vec::new(),
            opened: Vec::new(),
            start: 0,
            time: 0,
            zone: HOME,
            bill: Bill::NONE,
            old_bill: Bill::NONE,
            waiting: Vec::new(),
            stretch: Stretch::default(),
            work: 0,
        }
    }

    /// The trace of as much of a list as can be done, up to a win. `None` if it never wins.
    pub fn trace_of(&mut self, tasks: &[TaskId], prices: &Prices<N>) -> Option<Trace<N>> {
        let mut trace = Trace::empty(self.model);
        self.begin(&trace, 0);
        self.queue.fill_from(tasks);
        self.follow_up(&trace, prices);
        for &task in tasks {
            self.offer(&trace, prices, task);
        }
        if !self.has_won(&trace) {
            return None;
        }
        self.keep(&mut trace);
        Some(trace)
    }

    /// What an edit gains in final HP less charges. `None` if the plan would no longer win.
    pub fn gain(&mut self, trace: &Trace<N>, prices: &Prices<N>, edit: &Edit) -> Option<f64> {
        let length = trace.plan.len();
        let start = self.queue.fill(trace, edit);
        self.begin(trace, start);
        for &index in &edit.removed {
            self.marks.must_play(index);
        }
        let mut insertions = edit.insertions().peekable();
        loop {
            self.follow_up(trace, prices);
            while let Some((_, tasks)) = insertions.next_if(|&(time, _)| time == self.marks.next) {
                for &task in tasks {
                    self.offer(trace, prices, task);
                }
            }
            if self.has_won(trace) {
                break;
            }
            let next = self.marks.next;
            if next == length || (self.waiting.len() > MOST_STRANDED && !edit.dropped.is_empty()) {
                return None;
            }
            let limit = insertions.peek().map_or(length, |&(time, _)| time);
            let to = self.queue.first_change(trace, next..self.marks.next_to_play(limit), &self.hero.figures);
            self.skip(trace, prices, to);
            self.queue.skip(next..self.marks.next);
            if self.marks.next == next {
                if !edit.removed.contains(&next) {
                    self.offer(trace, prices, trace.plan[next]);
                }
                prices.charge(&mut self.old_bill, &trace.steps[next]);
                self.marks.pass(trace);
            }
        }
        for step in &trace.steps[self.marks.next..] {
            prices.charge(&mut self.old_bill, step);
        }
        Some(self.hero.figures[HP] - trace.final_hp() + self.old_bill.total - self.bill.total)
    }

    /// What the steps that the last edit added count against it, in temperatures.
    pub fn clutter(&self, trace: &Trace<N>) -> f64 {
        let added = self.time as f64 - trace.plan.len() as f64;
        let is_idle = self.hero.figures == *trace.last();
        added * if is_idle { IDLE_CLUTTER } else { CLUTTER }
    }

    /// Makes the last edit that was tried part of the trace.
    pub fn keep(&mut self, trace: &mut Trace<N>) {
        let mut end = trace.plan.len();
        // The trace itself can carry a difference through to the end, unless the fights change.
        if let Some(Part::Skipped(steps, surplus)) = self.parts.last()
            && steps.end == end
            && !self.hero.is_decisive(surplus)
        {
            end = steps.start;
            self.parts.pop();
        }
        let stretch = &mut self.stretch;
        stretch.replaces = self.start..end;
        stretch.plan.clear();
        stretch.steps.clear();
        std::mem::swap(&mut stretch.opened, &mut self.opened);
        for part in &self.parts {
            match part {
                Part::Played(task, step) => {
                    stretch.plan.push(*task);
                    stretch.steps.push(*step);
                }
                Part::Skipped(steps, surplus) => {
                    stretch.shift_openings(self.model, trace, steps.clone());
                    stretch.plan.extend(&trace.plan[steps.clone()]);
                    self.hero.carry(trace, steps.clone(), *surplus, &mut stretch.steps);
                }
            }
        }
        self.work += stretch.plan.len() as u64 / 3 + 10;
        trace.splice(self.model, stretch);
    }

    fn begin(&mut self, trace: &Trace<N>, start: usize) {
        self.marks.begin(trace.plan.len(), start);
        let before = trace.before(start);
        self.hero.resume(&before.after);
        self.zone = before.zone;
        self.bill = Bill { total: 0.0, deepest: trace.deepest_before(start) };
        self.old_bill = self.bill;
        self.start = start;
        self.time = start;
        self.waiting.clear();
        self.parts.clear();
        self.opened.clear();
    }

    #[inline]
    fn has_won(&self, trace: &Trace<N>) -> bool {
        self.marks.is_open(trace, VICTORY)
    }

    /// Skips as many of the old plan's steps as it can, up to one.
    #[inline]
    fn skip(&mut self, trace: &Trace<N>, prices: &Prices<N>, mut to: usize) {
        let from = self.marks.next;
        let then = trace.before(from);
        if to == from || self.zone != then.zone {
            return;
        }
        let first_surplus: Figures<N> = std::array::from_fn(|stock| self.hero.figures[stock] - then.after[stock]);
        let mut surplus = first_surplus;
        let is_repriced = self.hero.is_decisive(&surplus);
        if is_repriced {
            let mut account = self.bill.account(&self.old_bill, HP);
            let figures = self.hero.figures;
            (to, surplus[HP]) =
                self.hero.reprice(trace, from..to, surplus, |step, hp| prices.settle(&mut account, step, hp));
            if to == from {
                return self.hero.resume(&figures);
            }
            self.bill.close(account);
            self.work += (to - from) as u64 / REPRICED_STEPS_A_STEP;
        }
        let deepest = trace.deepest_before(to);
        for stock in usize::from(is_repriced)..N {
            if surplus[stock] == 0.0 && self.bill.deepest[stock] == self.old_bill.deepest[stock] {
                self.bill.deepest[stock] = deepest[stock];
            } else {
                let mut account = self.bill.account(&self.old_bill, stock);
                surplus[stock] = prices.settle_all(&mut account, trace, from..to, surplus[stock]);
                self.bill.close(account);
            }
        }
        self.old_bill.deepest = deepest;
        self.hero.resume(&plus(&trace.before(to).after, &surplus));
        self.zone = trace.before(to).zone;
        self.parts.push(Part::Skipped(from..to, first_surplus));
        self.time += to - from;
        self.marks.next = to;
        self.work += 3;
    }

    #[inline]
    fn is_ruled_out(&self, trace: &Trace<N>, task: &Task) -> bool {
        task.unless.iter().any(|&place| self.marks.is_open(trace, place)) || self.hero.is_sold_out(&task.toll)
    }

    #[inline]
    fn is_in_reach(&self, trace: &Trace<N>, task: &Task) -> bool {
        let is_open = |&place: &PlaceId| self.marks.is_open(trace, place);
        task.from.iter().any(is_open) && task.needs.iter().all(is_open)
    }

    /// Does a task now if it can be done, and otherwise as soon as it can.
    fn offer(&mut self, trace: &Trace<N>, prices: &Prices<N>, id: TaskId) {
        self.work += 1;
        let task = self.model.task(id);
        if self.has_won(trace) || self.is_banned[id as usize] || self.queue.takes(id) || self.is_ruled_out(trace, task)
        {
            return;
        }
        if !self.is_in_reach(trace, task) {
            self.marks.wait_for(trace, task);
            self.waiting.push(id);
            return;
        }
        self.take_step(trace, prices, id);
        self.follow_up(trace, prices);
    }

    /// Makes the purchases in the queue that he can pay for.
    #[inline]
    fn buy(&mut self, trace: &Trace<N>, prices: &Prices<N>) {
        while let Some(id) = self.queue.next()
            && self.hero.figures[GOLD] >= queue::price(self.model, id, &self.hero.figures)
            && !self.has_won(trace)
        {
            let task = self.model.task(id);
            if !self.is_banned[id as usize] && !self.is_ruled_out(trace, task) {
                if !self.is_in_reach(trace, task) {
                    return;
                }
                self.work += 1;
                self.take_step(trace, prices, id);
            }
            self.queue.pop();
        }
    }

    /// Does whatever was waiting for the last step.
    #[inline]
    fn follow_up(&mut self, trace: &Trace<N>, prices: &Prices<N>) {
        self.buy(trace, prices);
        while self.marks.take_stirred() {
            let mut waiting = std::mem::take(&mut self.waiting);
            waiting.retain(|&id| {
                let task = self.model.task(id);
                let is_possible =
                    self.is_in_reach(trace, task) && !self.is_ruled_out(trace, task) && !self.has_won(trace);
                if is_possible {
                    self.work += 1;
                    self.take_step(trace, prices, id);
                }
                !is_possible
            });
            self.waiting = waiting;
            self.buy(trace, prices);
        }
    }

    fn take_step(&mut self, trace: &Trace<N>, prices: &Prices<N>, id: TaskId) {
        let model = self.model;
        self.hero.begin_step();
        self.perform(trace, id);
        for &follower in &model.task(id).then {
            if !self.is_ruled_out(trace, model.task(follower)) {
                self.perform(trace, follower);
            }
        }
        let step = self.hero.end_step(self.zone, model.task(id));
        prices.charge(&mut self.bill, &step);
        self.parts.push(Part::Played(id, step));
        self.time += 1;
    }

    #[inline(always)]
    fn perform(&mut self, trace: &Trace<N>, id: TaskId) {
        let task = self.model.task(id);
        if self.model.has_hazards
            && let Some(zone) = zones::nearest_side(&self.marks, trace, task, self.zone)
        {
            self.travel(trace, zone);
        }
        self.hero.pay(id);
        if let Some(cell) = task.hazard
            && !zones::harms(&self.marks, trace, cell, &self.hero.figures).is_empty()
        {
            return self.cross(trace, task, cell);
        }
        let opening = Opening { zone: self.zone, ..Opening::CLOSED };
        for &place in &task.opens {
            if !self.marks.is_open(trace, place) {
                self.open(trace, place, opening);
            }
        }
    }

    #[inline(always)]
    fn open(&mut self, trace: &Trace<N>, place: PlaceId, opening: Opening) {
        let mut opening = Opening { time: self.time as i32, ..opening };
        if !self.model.place(place).landings.is_empty() {
            opening = Opening { time: opening.time, ..Opening::CLOSED };
            self.zone = HOME;
        }
        self.marks.open(trace, place, opening);
        self.opened.push((place, opening));
        self.hero.take_loot(place);
    }

    /// Steps onto a threatened cell, and fetches the loot of each room that it opens.
    #[inline(never)]
    fn cross(&mut self, trace: &Trace<N>, task: &Task, cell: PlaceId) {
        let below = |marks: &Marks, parent, zone| Opening {
            time: NEVER,
            zone,
            parent,
            depth: marks.opening(trace, parent).depth + 1,
        };
        if !self.marks.is_open(trace, cell) {
            self.open(trace, cell, below(&self.marks, self.zone, cell));
        }
        let cell_zone = self.marks.opening(trace, cell).zone;
        self.travel(trace, cell_zone);
        for &place in &task.opens {
            if self.marks.is_open(trace, place) {
                continue;
            }
            if !self.model.place(place).loot.is_empty() {
                self.travel(trace, cell_zone);
                self.zone = place;
            }
            self.open(trace, place, below(&self.marks, cell_zone, place));
        }
    }

    fn travel(&mut self, trace: &Trace<N>, to: PlaceId) {
        for cell in zones::path(&self.marks, trace, self.zone, to) {
            let harms = zones::harms(&self.marks, trace, cell, &self.hero.figures);
            if !harms.is_empty() {
                self.hero.suffer(&harms);
            }
        }
        self.zone = to;
    }
}
