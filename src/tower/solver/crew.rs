//! Shares the time and the threads between finding routes and proving things.

use std::cell::Cell;
use std::time::Duration;

use super::bound::Relaxation;
use super::population::Population;
use super::puzzle::{Puzzle, Step};
use super::scoreboard::Scoreboard;
use super::search::{Search, Sweeping, Swept};
use super::set::Set;
use super::{Goal, Request};
use crate::platform::workers;

/// A sweep without the bound settles small puzzles before any prices could be found.
const UNPRICED_POSITIONS: usize = 2000;
/// Each sweep aims to be this many times larger than the last.
const GROWTH: f64 = 5.0;
/// One that turns out this many times larger is given up for a smaller step.
const MOST_GROWTH: f64 = 60.0;
/// Past this size, a sweep that is not yet the proof matters less than a better route.
const LARGE_SWEEP: f64 = 10_000.0;
/// The search on the real rules seldom finishes if it does not finish soon.
const SHARE_BESIDE_STEPWISE: f64 = 4.0;
const TURN: Duration = Duration::from_millis(30);

/// A search on the real rules, which calls its argument often.
type Stepwise<'a> = &'a mut dyn FnMut(&mut dyn FnMut());

pub fn work(puzzle: &Puzzle, advice: &[Vec<Step>], request: &Request, scoreboard: &Scoreboard, stepwise: Stepwise) {
    if !puzzle.has_goal() {
        return stepwise(&mut || {});
    }
    let mut population = Population::new(puzzle, scoreboard, 0);
    population.adopt(advice);
    if puzzle.is_exact {
        population.breed();
    }
    if scoreboard.should_stop() {
        return;
    }
    let helper = |seed: usize| {
        let mut population = Population::new(puzzle, scoreboard, seed as u64);
        population.adopt(advice);
        breed_until(&mut population, scoreboard, Duration::MAX);
    };
    workers::run_with_helpers(request.threads.saturating_sub(1), helper, || {
        match puzzle.rooms.len().max(puzzle.barriers.len()) {
            _ if !puzzle.is_exact => {
                stepwise(&mut turns(&mut population, scoreboard, &Cell::new(SHARE_BESIDE_STEPWISE)))
            }
            size if size <= Set::<2>::CAPACITY => prove::<2>(puzzle, request, scoreboard, &mut population),
            size if size <= Set::<6>::CAPACITY => prove::<6>(puzzle, request, scoreboard, &mut population),
            size if size <= Set::<32>::CAPACITY => prove::<32>(puzzle, request, scoreboard, &mut population),
            _ => {}
        }
        breed_until(&mut population, scoreboard, Duration::MAX);
    });
}

/// A pause for a search to call, in which the population gets `share` seconds for each of the search's.
fn turns(population: &mut Population, scoreboard: &Scoreboard, share: &Cell<f64>) -> impl FnMut() {
    let mut turn_began = scoreboard.elapsed();
    move || {
        let now = scoreboard.elapsed();
        if now > turn_began + TURN {
            breed_until(population, scoreboard, now + (now - turn_began).mul_f64(share.get()));
            turn_began = scoreboard.elapsed();
        }
    }
}

fn breed_until(population: &mut Population, scoreboard: &Scoreboard, elapsed: Duration) {
    while !scoreboard.should_stop() && scoreboard.elapsed() < elapsed {
        population.breed();
    }
}

/// Sweeps that bring the upper bound down towards the best route.
fn prove<const W: usize>(puzzle: &Puzzle, request: &Request, scoreboard: &Scoreboard, population: &mut Population) {
    let relaxation = Relaxation::new(puzzle);
    // The rest is left for the program itself, and for what the allocator holds back.
    let mut search = Search::<W>::new(puzzle, &relaxation, scoreboard, request.memory_bytes / 10 * 8);
    search.sweep(Sweeping { at_least: None, most_positions: UNPRICED_POSITIONS }, &mut || {});

    // With other threads finding routes this one only proves, until the proof looks out of reach.
    let usual_share = match request.goal {
        _ if request.threads > 1 => 0.0,
        Goal::BestWin => 0.2,
        Goal::AnyWin => 1.0,
    };
    let share = Cell::new(usual_share);
    let mut take_turns = turns(population, scoreboard, &share);
    if request.goal == Goal::AnyWin {
        search.sweep(Sweeping { at_least: Some(1), most_positions: usize::MAX }, &mut take_turns);
        return;
    }
    // This examines only the first position, which gives the bound to come down from.
    search.sweep(Sweeping { at_least: Some(u64::MAX), most_positions: usize::MAX }, &mut take_turns);
    let gap = || scoreboard.upper_bound().saturating_sub(scoreboard.best_hp()) as f64;
    let (mut step, mut last_size) = (gap() / 8.0, UNPRICED_POSITIONS as f64);
    while !scoreboard.should_stop() {
        let is_proof = 1.5 * step > gap();
        share.set(if !is_proof && last_size > LARGE_SWEEP { 4.0 } else { usual_share });
        let at_least = if is_proof { 1 } else { scoreboard.upper_bound().saturating_sub(step as u64) };
        match search.sweep(
            Sweeping { at_least: Some(at_least), most_positions: (last_size * MOST_GROWTH) as usize },
            &mut take_turns,
        ) {
            // Sweeps grow about exponentially as the figure falls.
            Swept::Finished { positions } => {
                let size = last_size.max(positions as f64);
                step *= (GROWTH.ln() / (size / std::mem::replace(&mut last_size, size)).ln()).clamp(0.3, 1.6);
            }
            Swept::TooLarge if step >= 1.0 => (step, last_size) = (step.min(gap()) / 3.0, last_size * 2.0),
            Swept::TooLarge | Swept::Stopped => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::clock;
    use crate::tower::rules::State;
    use crate::tower::test_towers;

    /// The best HP and the upper bound after one sweep, with no help from the population.
    fn swept(puzzle: &Puzzle, at_least: Option<u64>) -> Option<(u64, u64)> {
        let request = Request { time: Duration::MAX, ..Request::default() };
        let (scoreboard, relaxation) = (Scoreboard::new(&request, clock::now(), u64::MAX), Relaxation::new(puzzle));
        let swept = Search::<2>::new(puzzle, &relaxation, &scoreboard, usize::MAX)
            .sweep(Sweeping { at_least, most_positions: 20_000 }, &mut || {});
        matches!(swept, Swept::Finished { .. }).then(|| (scoreboard.best_hp(), scoreboard.upper_bound()))
    }

    /// Towers small enough for exhaustive search are settled before the bound is used, so it is tested here.
    #[test]
    fn the_bound_never_cuts_off_the_best_route() {
        let seeds = std::env::var("SOLVER_SEEDS").map_or(300, |seeds| seeds.parse().unwrap());
        let towers = (0..seeds).map(test_towers::tiny).chain(
            (0..seeds / 10).flat_map(|seed| [test_towers::maze(seed, 5), test_towers::rooms(seed, 1, seed % 2 == 0)]),
        );
        let mut compared = 0;
        for tower in towers {
            let puzzle = Puzzle::new(&tower, &State::new(&tower));
            if let Some((best, _)) = swept(&puzzle, None).filter(|(best, _)| *best > 0) {
                assert_eq!(swept(&puzzle, Some(best)), Some((best, best)), "{:?}", tower.blueprint());
                compared += 1;
            }
        }
        assert!(compared > 100);
    }
}
