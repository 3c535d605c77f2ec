//! Chooses which proof to try next, and for how long.

use super::exhaustive::Exhaustive;
use super::reading::Reading;
use super::scoreboard::Scoreboard;
use super::sweep::{self, LARGEST_SWEPT, Observer, Optimism, Puzzle, Step, Sweep, Sweeping, Swept};
use super::walker::Walker;
use super::{Goal, Route, resource_ceiling};
use crate::tower::definition::{Pos, Tower};
use crate::tower::rules::State;

/// A sweep without the bound settles small puzzles before any prices could be found.
const UNPRICED_POSITIONS: usize = 2000;
/// The search on the real rules takes about as long over one position as a sweep over so many.
const POSITIONS_A_NODE: usize = 20;
/// Each attempt to prove a loss is this many times larger than the last.
const ATTEMPT_GROWTH: usize = 4;
/// Nearly every loss that can be proved at all is proved by an attempt of up to this size.
const LIKELY_POSITIONS: usize = 8000;
const MOST_CUTS: usize = 2;
/// Each sweep towards the best route aims to be this many times larger than the last.
const GROWTH: f64 = 5.0;
/// One that turns out this many times larger is given up for a smaller step.
const MOST_GROWTH: f64 = 60.0;
/// A sweep that is more than so many steps from the proof matters less than a better route.
const FAR_STEPS: f64 = 3.0;

/// The search for routes, which shares the prover's thread.
pub trait Partner {
    /// Called often. It may take turns, more of them if a proof is far off.
    fn take_turn(&mut self, is_proof_far: bool);
    /// The cells of the nearest plan from where it fails.
    fn obstacles(&self) -> Vec<Pos>;
}

pub struct Prover<'a> {
    pub tower: &'a Tower,
    pub state: &'a State,
    pub reading: &'a Reading,
    pub scoreboard: &'a Scoreboard<'a>,
    pub partner: &'a mut dyn Partner,
    pub memory_bytes: usize,
    pub is_proof_far: bool,
}

struct Watch<'p, 'a> {
    prover: &'p mut Prover<'a>,
    puzzle: &'p Puzzle,
    /// Whether the sweep is only to prove a loss, so that a win ends it.
    seeks_loss: bool,
    has_plan: bool,
}

impl Observer for Watch<'_, '_> {
    fn should_stop(&mut self) -> bool {
        self.prover.should_stop() || (self.seeks_loss && (self.has_plan || self.best_hp() > 0))
    }

    fn best_hp(&self) -> u64 {
        self.prover.scoreboard.best_hp()
    }

    fn found(&mut self, plan: &[Step]) {
        let Prover { tower, state, scoreboard, .. } = *self.prover;
        self.has_plan = true;
        let stops = sweep::stops(tower, state, self.puzzle, plan);
        if let Some(walk) = Walker::new(tower, state).walk(&stops, &|| scoreboard.should_stop())
            && let Some(route) = Route::replay(tower, state, walk.moves)
        {
            scoreboard.offer(route);
        }
    }
}

impl Prover<'_> {
    /// Returns when the question is answered, the time is up, or nothing is left to try.
    pub fn prove(&mut self) {
        let Self { tower, state, reading, scoreboard, .. } = *self;
        scoreboard.bound(resource_ceiling::bound(tower, state));
        let optimism = Optimism::new(tower, state);
        let whole = sweep::build_puzzle(tower, state, &optimism, None, 4 * LARGEST_SWEPT);
        if let Some(whole) = &whole {
            scoreboard.bound(whole.loot_bound());
            let unpriced = Sweeping { at_least: None, most_positions: UNPRICED_POSITIONS };
            self.with_search(whole, |prover, search| prover.sweep(search, whole, unpriced, false));
        }
        let mut exhaustive = Exhaustive::new(tower, state, reading, scoreboard.request.goal, self.memory_bytes / 3);
        self.seek_loss(&optimism, whole.as_ref(), &mut exhaustive);
        self.is_proof_far = false;
        if let Some(whole) = whole.as_ref().filter(|whole| !whole.has_escape()) {
            self.with_search(whole, |prover, search| prover.lower_bound(search, whole));
        }
        self.is_proof_far = true;
        self.search_real_rules(&mut exhaustive, usize::MAX);
    }

    fn should_stop(&mut self) -> bool {
        self.partner.take_turn(self.is_proof_far);
        self.scoreboard.should_stop()
    }

    fn with_search<T>(&mut self, puzzle: &Puzzle, work: impl FnOnce(&mut Self, &mut dyn Sweep) -> T) -> Option<T> {
        if self.scoreboard.should_stop() {
            return None;
        }
        sweep::with_search(puzzle, self.memory_bytes / 3 * 2, |search| work(self, search))
    }

    fn sweep(&mut self, search: &mut dyn Sweep, puzzle: &Puzzle, sweeping: Sweeping, seeks_loss: bool) -> Swept {
        let swept = search.sweep(sweeping, &mut Watch { prover: self, puzzle, seeks_loss, has_plan: false });
        if let Swept::Finished { bound, .. } = swept {
            self.scoreboard.bound(bound);
        }
        swept
    }

    /// While no win is known, tries ever larger proofs that an obstacle near the hero cannot be passed.
    fn seek_loss(&mut self, optimism: &Optimism, whole: Option<&Puzzle>, exhaustive: &mut Exhaustive) {
        let unavoidable = whole.map(sweep::unavoidable_monsters).unwrap_or_default();
        // `None` is the whole tower.
        let mut passed: Vec<Option<Pos>> = Vec::new();
        let mut most_positions = UNPRICED_POSITIONS;
        while self.scoreboard.best_hp() == 0 && !self.should_stop() {
            let obstacles = self.partner.obstacles().into_iter().filter(|at| unavoidable.contains(at));
            let mut cuts: Vec<_> = obstacles.map(Some).chain([None]).filter(|cut| !passed.contains(cut)).collect();
            cuts.truncate(MOST_CUTS);
            if cuts.is_empty() || most_positions > self.memory_bytes {
                return;
            }
            for (cut, share) in cuts.into_iter().zip([1, ATTEMPT_GROWTH]) {
                if self.can_be_passed(optimism, cut, most_positions / share) {
                    passed.push(cut);
                }
            }
            self.search_real_rules(exhaustive, most_positions / ATTEMPT_GROWTH / POSITIONS_A_NODE);
            most_positions *= ATTEMPT_GROWTH;
            self.is_proof_far = most_positions > LIKELY_POSITIONS;
        }
    }

    /// Gives whether it is no use trying this cut again.
    fn can_be_passed(&mut self, optimism: &Optimism, cut: Option<Pos>, most_positions: usize) -> bool {
        let Some(puzzle) = sweep::build_puzzle(self.tower, self.state, optimism, cut, LARGEST_SWEPT) else {
            return true;
        };
        if !puzzle.has_goal() {
            self.scoreboard.bound(0);
        }
        let sweeping = Sweeping { at_least: Some(1), most_positions };
        let swept = self.with_search(&puzzle, |prover, search| prover.sweep(search, &puzzle, sweeping, true));
        !matches!(swept, Some(Swept::TooLarge))
    }

    fn search_real_rules(&mut self, exhaustive: &mut Exhaustive, most_nodes: usize) {
        let scoreboard = self.scoreboard;
        if scoreboard.should_stop() {
            return;
        }
        for _ in 0..most_nodes {
            if exhaustive.is_over() || self.should_stop() {
                break;
            }
            exhaustive.advance(&|| scoreboard.should_stop());
            if exhaustive.best_hp() > scoreboard.best_hp()
                && let Some(route) = exhaustive.route()
            {
                scoreboard.offer(route);
            }
        }
        scoreboard.bound(exhaustive.upper_bound());
    }

    /// Sweeps that bring the upper bound down towards the best route.
    fn lower_bound(&mut self, search: &mut dyn Sweep, puzzle: &Puzzle) {
        let scoreboard = self.scoreboard;
        if scoreboard.request.goal == Goal::AnyWin {
            return;
        }
        // This examines only the first position, which gives the bound to come down from.
        self.sweep(search, puzzle, Sweeping { at_least: Some(u64::MAX), most_positions: usize::MAX }, false);
        let gap = || scoreboard.upper_bound().saturating_sub(scoreboard.best_hp()) as f64;
        let mut step = gap() / 8.0;
        let mut last_size = UNPRICED_POSITIONS as f64;
        while !scoreboard.should_stop() {
            let is_proof = 1.5 * step > gap();
            self.is_proof_far = gap() > FAR_STEPS * step;
            let at_least = if is_proof { 1 } else { scoreboard.upper_bound().saturating_sub(step as u64) };
            let sweeping = Sweeping { at_least: Some(at_least), most_positions: (last_size * MOST_GROWTH) as usize };
            match self.sweep(search, puzzle, sweeping, false) {
                // The puzzle's own best is known, so no sweep can say more.
                Swept::Finished { bound, .. } if is_proof || bound >= at_least => return,
                // Sweeps grow about exponentially as the figure falls.
                Swept::Finished { positions, .. } => {
                    let size = last_size.max(positions as f64);
                    step *= (GROWTH.ln() / (size / last_size).ln()).clamp(0.3, 1.6);
                    last_size = size;
                }
                Swept::TooLarge if step >= 1.0 => {
                    step = step.min(gap()) / 3.0;
                    last_size *= 2.0;
                }
                Swept::TooLarge | Swept::Escaped | Swept::Stopped => return,
            }
        }
    }
}
