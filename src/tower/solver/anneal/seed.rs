//! Makes a list of wanted tasks into a plan that can be played, by putting in the ways to them and to a win.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::tower::rules::Intent;
use crate::tower::solver::model::{HP, Model, PlaceId, Task, TaskId, VICTORY};

/// What these weigh in a way.
const FREE_WEIGHT: u32 = 1;
const TOLL_WEIGHT: u32 = 20;
const TOOL_WEIGHT: u32 = 2000;

/// A task's followers are looked for among so many decisions.
const LOOKAHEAD: usize = 60;

/// What stands for one event of a real route.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wanted {
    Task(TaskId),
    /// It holds HP, which is worth most if it is fetched neither sooner nor later than the route does.
    Place(PlaceId),
}

pub fn wanted_by_route(model: &Model, events: &[Intent]) -> Vec<Wanted> {
    let timed = timed_places(model, events);
    let decisions: Vec<_> = events.iter().copied().filter(|&intent| !model.tasks_for(intent).is_empty()).collect();
    let mut tasks = tasks_of_route(model, &decisions).into_iter();
    let mut wanted = Vec::new();
    for (index, &intent) in events.iter().enumerate() {
        if !model.tasks_for(intent).is_empty() {
            wanted.extend(tasks.next().flatten().map(Wanted::Task));
        }
        wanted.extend(timed.get(&index).copied().map(Wanted::Place));
    }
    wanted
}

/// Where potions are worth leaving, each place with HP in it, by the event at which the last of its loot is taken.
fn timed_places(model: &Model, events: &[Intent]) -> FxHashMap<usize, PlaceId> {
    let mut timed = FxHashMap::default();
    if model.places.iter().all(|place| place.potions.is_empty()) {
        return timed;
    }
    let times: FxHashMap<_, _> = events.iter().copied().zip(0..).collect();
    for (place, id) in model.places.iter().zip(0..) {
        let last = place.pickups.iter().filter_map(|&at| times.get(&Intent::Enter(at))).max();
        if let Some(&last) = last.filter(|_| place.loot.iter().any(|&(stock, _)| stock == HP)) {
            timed.insert(last, id);
        }
    }
    timed
}

/// The task, if any is left, that stands for each decision.
fn tasks_of_route(model: &Model, decisions: &[Intent]) -> Vec<Option<TaskId>> {
    let mut unused = FxHashMap::<Intent, Vec<TaskId>>::default();
    let task_of = |(index, &intent): (usize, &Intent)| {
        let tasks = unused.entry(intent).or_insert_with(|| model.tasks_for(intent).to_vec());
        let first = model.task(*tasks.first()?);
        // Twins are the same move, with other followers.
        let is_twin = |&id: &TaskId| model.task(id).opens == first.opens;
        let is_done_soon =
            |id| decisions[index..].iter().take(LOOKAHEAD).any(|&later| model.tasks_for(later).contains(id));
        let undone_followers = |&id: &TaskId| model.task(id).then.iter().filter(|id| !is_done_soon(id)).count();
        let task = tasks.iter().copied().filter(is_twin).min_by_key(undone_followers);
        if !first.is_repeatable {
            tasks.retain(|id| !is_twin(id));
        }
        task
    };
    decisions.iter().enumerate().map(task_of).collect()
}

pub struct Seed<'a> {
    model: &'a Model,
    banned: &'a [TaskId],
    is_open: Vec<bool>,
    plan: Vec<TaskId>,
}

impl<'a> Seed<'a> {
    pub fn new(model: &'a Model, banned: &'a [TaskId]) -> Self {
        let mut is_open = vec![false; model.places.len()];
        for &place in &model.first_places {
            is_open[place as usize] = true;
        }
        Self { model, banned, is_open, plan: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.plan.len()
    }

    pub fn is_in_reach(&self, id: TaskId) -> bool {
        let task = self.model.task(id);
        let is_open = |&place: &PlaceId| self.is_open[place as usize];
        task.from.iter().any(is_open) && task.needs.iter().all(is_open) && !self.is_ruled_out(id)
    }

    /// Gives the places that it opens.
    pub fn take_if_in_reach(&mut self, id: TaskId) -> Vec<PlaceId> {
        let mut opened = Vec::new();
        if !self.is_in_reach(id) {
            return opened;
        }
        self.plan.push(id);
        for &place in &self.model.task(id).opens_in_all {
            if !std::mem::replace(&mut self.is_open[place as usize], true) {
                opened.push(place);
            }
        }
        opened
    }

    pub fn take_with_way(&mut self, id: TaskId) {
        let length = self.plan.len();
        self.take_if_in_reach(id);
        if self.plan.len() == length && !self.is_ruled_out(id) {
            self.take_way_to(|task| task == id);
        }
    }

    /// Follows a real route's decisions, which do not mention what was free at the time. Potions wait their turn.
    pub fn follow(&mut self, wanted: &[Wanted]) {
        let model = self.model;
        let mut waiting: Vec<_> =
            model.first_places.iter().flat_map(|&place| &model.place(place).dependants).copied().collect();
        let mut looked_at = 0;
        let wanted_set: FxHashSet<_> = wanted.iter().collect();
        let must_wait =
            |id| model.task(id).opens_in_all.iter().any(|&place| wanted_set.contains(&Wanted::Place(place)));
        for &next in wanted {
            loop {
                for &id in &self.plan[looked_at..] {
                    let opens = model.task(id).opens_in_all.iter();
                    waiting.extend(opens.flat_map(|&place| &model.place(place).dependants));
                }
                looked_at = self.plan.len();
                waiting.retain(|&id| weight(model.task(id)) == FREE_WEIGHT && self.is_in_reach(id));
                waiting.sort_unstable();
                waiting.dedup();
                for &id in &waiting {
                    if self.is_harmless(model.task(id)) && !must_wait(id) {
                        self.take_if_in_reach(id);
                    }
                }
                if self.plan.len() == looked_at {
                    break;
                }
            }
            match next {
                Wanted::Task(task) => self.take_with_way(task),
                Wanted::Place(place) => self.take_way_into(place),
            }
        }
    }

    fn take_way_into(&mut self, place: PlaceId) {
        let model = self.model;
        let free_openers = model.place(place).openers.iter().filter(|&&id| weight(model.task(id)) == FREE_WEIGHT);
        let free_openers: Vec<_> = free_openers.copied().collect();
        if self.is_open[place as usize] || free_openers.is_empty() {
            return;
        }
        match free_openers.iter().find(|&&id| self.is_in_reach(id)) {
            Some(&id) => self.take_with_way(id),
            None => self.take_way_to(|id| free_openers.contains(&id)),
        }
    }

    fn is_harmless(&self, task: &Task) -> bool {
        let mut threats = task.hazard.iter().flat_map(|&cell| &self.model.place(cell).threats);
        let is_safe = threats.all(|threat| threat.until.iter().any(|&place| self.is_open[place as usize]));
        is_safe && task.then.is_empty() && task.unless.len() == 1 && !task.opens.contains(&VICTORY)
    }

    pub fn finish(mut self) -> Vec<TaskId> {
        let model = self.model;
        if !self.is_open[VICTORY as usize] {
            self.take_way_to(|task| model.place(VICTORY).openers.contains(&task));
        }
        self.plan
    }

    fn is_ruled_out(&self, id: TaskId) -> bool {
        self.banned.contains(&id) || self.model.task(id).unless.iter().any(|&place| self.is_open[place as usize])
    }

    /// Dijkstra's search, in which a task comes after the nearest of its sides and the furthest of its needs.
    fn take_way_to(&mut self, is_wanted: impl Fn(TaskId) -> bool) {
        let model = self.model;
        let mut is_reached = self.is_open.clone();
        let mut openers = vec![None; model.places.len()];
        let mut is_queued = vec![false; model.tasks.len()];
        let mut frontier = BinaryHeap::new();
        let mut candidates: Vec<_> = model.task_ids().collect();
        let mut distance = 0;
        loop {
            for id in candidates.drain(..) {
                let task = model.task(id);
                let is_reached = |&place: &PlaceId| is_reached[place as usize];
                let is_in_reach = task.from.iter().any(is_reached) && task.needs.iter().all(is_reached);
                if is_in_reach && !self.is_ruled_out(id) && !std::mem::replace(&mut is_queued[id as usize], true) {
                    frontier.push(Reverse((distance + if is_wanted(id) { 0 } else { weight(task) }, id)));
                }
            }
            let Some(Reverse((nearest, id))) = frontier.pop() else { return };
            if is_wanted(id) {
                return self.take_with_openers(id, &openers);
            }
            distance = nearest;
            for &place in &model.task(id).opens_in_all {
                if place != VICTORY && !std::mem::replace(&mut is_reached[place as usize], true) {
                    openers[place as usize] = Some((distance, id));
                    candidates.extend(&model.place(place).dependants);
                }
            }
        }
    }

    /// `openers` has, for each place that the search came to, how far it is and what opened it.
    fn take_with_openers(&mut self, last: TaskId, openers: &[Option<(u32, TaskId)>]) {
        let mut way = FxHashMap::from_iter([(last, u32::MAX)]);
        let mut waiting = vec![last];
        while let Some(id) = waiting.pop() {
            let task = self.model.task(id);
            let opener = |&place: &PlaceId| openers[place as usize];
            let has_side = task.from.iter().any(|&place| self.is_open[place as usize]);
            let side = if has_side { None } else { task.from.iter().filter_map(opener).min() };
            for (distance, opener) in side.into_iter().chain(task.needs.iter().filter_map(opener)) {
                if way.insert(opener, distance).is_none() {
                    waiting.push(opener);
                }
            }
        }
        let mut way: Vec<_> = way.into_iter().map(|(id, distance)| (distance, id)).collect();
        way.sort_unstable();
        for (_, id) in way {
            self.take_if_in_reach(id);
        }
    }
}

fn weight(task: &Task) -> u32 {
    if task.is_tool_use {
        TOOL_WEIGHT
    } else if task.toll.probe.is_some()
        || task.is_repeatable
        || task.toll.changes.iter().any(|&(_, amount)| amount < 0.0)
    {
        TOLL_WEIGHT
    } else {
        FREE_WEIGHT
    }
}

/// A beginning, and then the rest of another plan, less the purchases that the beginning has made.
pub fn cross(model: &Model, beginning: &[TaskId], other: &[TaskId]) -> Vec<TaskId> {
    let mut purchases = beginning.iter().filter(|&&task| model.task(task).is_repeatable).count();
    let mut plan = beginning.to_vec();
    for &task in other {
        if model.task(task).is_repeatable && purchases > 0 {
            purchases -= 1;
        } else {
            plan.push(task);
        }
    }
    plan
}
