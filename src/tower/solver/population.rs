//! Annealing alone settles on whichever doors it tried first. A population keeps the best plan for each choice of
//! doors, and crosses them.

use std::collections::BTreeSet;

use rand::RngExt;

use super::anneal::Annealer;
use super::puzzle::{Puzzle, Step, Toll};
use super::scoreboard::Scoreboard;

const MOST_MEMBERS: usize = 16;
/// Above this many barriers each member takes so long to raise that a few, crossed often, do better.
const MANY_BARRIERS: usize = 256;
/// After this many children without a new best, it starts afresh and works longer on each.
const PATIENCE: usize = 100;
const FIRST_EFFORT: usize = 60;
const FRESH_HEAT: f64 = 0.4;
const CHILD_HEAT: std::ops::Range<f64> = 0.06..0.3;

struct Member {
    score: f64,
    plan: Vec<Step>,
    doors: BTreeSet<usize>,
}

pub struct Population<'a> {
    puzzle: &'a Puzzle,
    annealer: Annealer<'a>,
    members: Vec<Member>,
    capacity: usize,
    effort: usize,
    barren: usize,
}

impl<'a> Population<'a> {
    pub fn new(puzzle: &'a Puzzle, scoreboard: &'a Scoreboard<'a>, seed: u64) -> Self {
        Self {
            puzzle,
            annealer: Annealer::new(puzzle, scoreboard, seed),
            members: Vec::new(),
            capacity: (MOST_MEMBERS * MANY_BARRIERS.pow(2) / puzzle.barriers.len().pow(2)).clamp(2, MOST_MEMBERS),
            effort: FIRST_EFFORT,
            barren: 0,
        }
    }

    /// For a search that is to be short.
    pub fn at_most(self, members: usize) -> Self {
        Self { capacity: self.capacity.min(members), ..self }
    }

    /// Takes in earlier plans, mending them with a few quick changes.
    pub fn adopt(&mut self, plans: &[Vec<Step>]) {
        for effort in [0, FIRST_EFFORT / 6] {
            plans.iter().for_each(|plan| self.raise(plan, effort, CHILD_HEAT.start));
        }
    }

    /// Tries one more plan: a new one while there is room, and later a cross of two members.
    pub fn breed(&mut self) {
        if self.barren > PATIENCE {
            (self.effort, self.barren) = (self.effort + self.effort / 6, 0);
            self.members.clear();
        }
        if self.members.len() < self.capacity {
            // The first few are quick, so that some route is known soon.
            return self.raise(&[], self.effort.min(8 << self.members.len()), FRESH_HEAT);
        }
        let random = &mut self.annealer.random;
        let [one, other] = [(); 2].map(|()| {
            let [one, other] = [(); 2].map(|()| &self.members[random.random_range(0..self.capacity)]);
            &if one.score > other.score { one } else { other }.plan
        });
        let (child, heat) = (cross(&one[..random.random_range(0..=one.len())], other), random.random_range(CHILD_HEAT));
        self.raise(&child, self.effort, heat);
    }

    fn raise(&mut self, start: &[Step], effort: usize, heat: f64) {
        let (score, plan) = self.annealer.cool(start, effort, heat);
        let doors = plan.iter().filter_map(|&step| match step {
            Step::Clear(barrier) if matches!(self.puzzle.toll(barrier), Toll::Door(_)) => Some(barrier),
            _ => None,
        });
        let child = Member { score, doors: doors.collect(), plan };
        if self.members.len() < self.capacity {
            return self.members.push(child);
        }
        self.barren = if self.members.iter().all(|member| member.score < child.score) { 0 } else { self.barren + 1 };
        let is_alike = |member: &Member| member.score == child.score || member.doors == child.doors;
        let has_like = self.members.iter().any(is_alike);
        let rivals = self.members.iter_mut().filter(|member| !has_like || is_alike(member));
        if let Some(rival) = rivals.min_by(|a, b| a.score.total_cmp(&b.score)).filter(|rival| rival.score < child.score)
        {
            *rival = child;
        }
    }
}

/// A beginning, and then the rest of another plan.
fn cross(beginning: &[Step], other: &[Step]) -> Vec<Step> {
    let is_purchase = |step: &&Step| matches!(step, Step::Buy(_));
    let mut bought = beginning.iter().filter(is_purchase).count();
    let is_new = |step: &&Step| !is_purchase(step) || bought.checked_sub(1).map(|left| bought = left).is_none();
    beginning.iter().chain(other.iter().filter(is_new)).copied().collect()
}
