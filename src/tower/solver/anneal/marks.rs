//! Which places a trial has open, as differences from the old plan, and so which of the old steps it must play.

use super::trace::{NEVER, Opening, Trace};
use crate::tower::solver::model::{Model, PlaceId, Task, TaskId};

/// Each number is that of the last trial in which it was so.
#[derive(Clone, Copy)]
struct Mark {
    opened_in: u32,
    /// The old plan has opened it by now, but the trial has not.
    missed_in: u32,
    awaited_in: u32,
    opening: Opening,
}

impl Mark {
    const NONE: Self = Self { opened_in: 0, missed_in: 0, awaited_in: 0, opening: Opening::CLOSED };
}

pub struct Marks<'a> {
    pub model: &'a Model,
    trial: u32,
    places: Vec<Mark>,
    /// The first step of the old plan that has been neither played nor skipped.
    pub next: usize,
    /// A bit for each old step that must be played, and the step before which all must.
    to_play: Vec<u64>,
    horizon: usize,
    /// How many places that end threats are open in only one of the two plans.
    changed_threats: i32,
    is_stirred: bool,
}

impl<'a> Marks<'a> {
    pub fn new(model: &'a Model) -> Self {
        let places = vec![Mark::NONE; model.places.len()];
        Self {
            model,
            trial: 0,
            places,
            next: 0,
            to_play: Vec::new(),
            horizon: 0,
            changed_threats: 0,
            is_stirred: false,
        }
    }

    pub fn begin(&mut self, length: usize, start: usize) {
        if self.trial == u32::MAX {
            self.places.fill(Mark::NONE);
            self.trial = 0;
        }
        self.trial += 1;
        self.next = start;
        self.to_play.clear();
        self.to_play.resize(length / 64 + 1, 0);
        self.horizon = 0;
        self.changed_threats = 0;
        self.is_stirred = false;
    }

    #[inline]
    pub fn is_open<const N: usize>(&self, trace: &Trace<N>, place: PlaceId) -> bool {
        let mark = &self.places[place as usize];
        (mark.opened_in == self.trial) | ((trace.opened_at(place) < self.next as i32) & (mark.missed_in != self.trial))
    }

    #[inline]
    pub fn opening<const N: usize>(&self, trace: &Trace<N>, place: PlaceId) -> Opening {
        let mark = &self.places[place as usize];
        if mark.opened_in == self.trial { mark.opening } else { trace.openings[place as usize] }
    }

    #[inline]
    pub fn must_play(&mut self, index: usize) {
        self.to_play[index / 64] |= 1 << (index % 64);
    }

    /// The first old step that must be played, or else a limit.
    #[inline]
    pub fn next_to_play(&self, limit: usize) -> usize {
        if self.next < self.horizon || self.changed_threats > 0 {
            return self.next;
        }
        let mut word = self.next / 64;
        let mut bits = self.to_play[word] & (u64::MAX << (self.next % 64));
        while bits == 0 && word < limit / 64 {
            word += 1;
            bits = self.to_play[word];
        }
        limit.min(word * 64 + bits.trailing_zeros() as usize)
    }

    #[inline]
    pub fn open<const N: usize>(&mut self, trace: &Trace<N>, place: PlaceId, opening: Opening) {
        let mark = &mut self.places[place as usize];
        mark.opened_in = self.trial;
        mark.opening = opening;
        self.is_stirred |= mark.awaited_in == self.trial;

        let old = trace.openings[place as usize];
        if self.model.place(place).ends_threat {
            self.changed_threats += if old.time < self.next as i32 { -1 } else { 1 };
        }
        if old.time != NEVER && old.time >= self.next as i32 {
            self.must_play(old.time as usize);
        }
        if old.time != NEVER && old.zone != opening.zone {
            self.play_users(trace, place);
        } else if old.time > self.next as i32 {
            self.play_all(trace, &self.model.place(place).ruled_out);
        }
        if old.time != NEVER && (old.parent, old.depth) != (opening.parent, opening.depth) {
            self.horizon = trace.plan.len();
        }
    }

    /// Moves past an old step that has been played, left out or made to wait.
    #[inline]
    pub fn pass<const N: usize>(&mut self, trace: &Trace<N>) {
        let model = self.model;
        for &place in &model.task(trace.plan[self.next]).opens_in_all {
            if trace.opened_at(place) != self.next as i32 {
                continue;
            }
            let is_missed = self.places[place as usize].opened_in != self.trial;
            if model.place(place).ends_threat {
                self.changed_threats += if is_missed { 1 } else { -1 };
            }
            if is_missed {
                self.places[place as usize].missed_in = self.trial;
                self.play_users(trace, place);
            }
        }
        self.next += 1;
    }

    fn play_all<const N: usize>(&mut self, trace: &Trace<N>, tasks: &[TaskId]) {
        for &task in tasks {
            let position = trace.positions[task as usize];
            if position != NEVER {
                self.must_play(position as usize);
            }
        }
    }

    fn play_users<const N: usize>(&mut self, trace: &Trace<N>, place: PlaceId) {
        let place = self.model.place(place);
        self.play_all(trace, &place.users);
        if place.has_repeatable_user {
            for (index, _) in trace.plan.iter().enumerate().filter(|&(_, &task)| self.model.task(task).is_repeatable) {
                self.must_play(index);
            }
        }
    }

    pub fn wait_for<const N: usize>(&mut self, trace: &Trace<N>, task: &Task) {
        for &place in task.from.iter().chain(&task.needs) {
            self.places[place as usize].awaited_in = self.trial;
            if let Ok(time) = usize::try_from(trace.opened_at(place))
                && time < trace.plan.len()
            {
                self.must_play(time);
            }
        }
    }

    /// Whether a place that some task waits for has opened since this was last asked.
    #[inline]
    pub fn take_stirred(&mut self) -> bool {
        std::mem::take(&mut self.is_stirred)
    }
}
