//! Proves upper bounds and losses, by an exact search of a puzzle that flatters the hero.

mod bound;
mod bound_cache;
mod build;
mod moves;
mod optimism;
mod puzzle;
mod search;
mod set;

use rustc_hash::FxHashSet;

use super::errand::Errand;
use super::walker::Stop;
use crate::tower::definition::{Pos, Tower};
use crate::tower::rules::{Action, State};
use bound::Relaxation;
use bound::tree::DominatorTree;
pub use optimism::Optimism;
pub use puzzle::{Puzzle, Step};
use puzzle::{START, Toll};
use search::Search;
pub use search::{Observer, Sweep, Sweeping, Swept};
use set::Set;

/// Above this many rooms or barriers there are no sweeps.
pub const LARGEST_SWEPT: usize = Set::<32>::CAPACITY;
pub use build::build_puzzle;

/// Gives some work a search of a puzzle, with the smallest sets that will do.
pub fn with_search<T>(puzzle: &Puzzle, memory_bytes: usize, work: impl FnOnce(&mut dyn Sweep) -> T) -> Option<T> {
    if puzzle.size() > LARGEST_SWEPT {
        return None;
    }
    let relaxation = Relaxation::new(puzzle);
    Some(match puzzle.size() {
        size if size <= Set::<2>::CAPACITY => work(&mut Search::<2>::new(puzzle, &relaxation, memory_bytes)),
        size if size <= Set::<6>::CAPACITY => work(&mut Search::<6>::new(puzzle, &relaxation, memory_bytes)),
        _ => work(&mut Search::<32>::new(puzzle, &relaxation, memory_bytes)),
    })
}

/// The monsters that every win must beat, unless it escapes.
pub fn unavoidable_monsters(puzzle: &Puzzle) -> FxHashSet<Pos> {
    let mut without_escapes = puzzle.clone();
    for barrier in without_escapes.barriers.iter_mut().filter(|barrier| barrier.is_escape) {
        barrier.rooms.clear();
    }
    // Where no win can be had without an escape, the way to one is as good as the way to a win.
    let tree = DominatorTree::new(if without_escapes.has_goal() { &without_escapes } else { puzzle });
    let mut monsters = FxHashSet::default();
    for (index, barrier) in puzzle.barriers.iter().enumerate() {
        let is_guard = barrier.rooms.iter().any(|&room| puzzle.rooms[room].is_kill_flag);
        let is_obstacle = matches!(puzzle.toll(index), Toll::Monster(_)) && !is_guard || !barrier.guards.is_empty();
        if tree.required[tree.room_count + index] && is_obstacle {
            monsters.insert(barrier.at);
        }
    }
    monsters
}

/// A plan of a puzzle, to be walked.
pub fn stops(tower: &Tower, state: &State, puzzle: &Puzzle, plan: &[Step]) -> Vec<Stop> {
    let mut is_open = vec![false; puzzle.rooms.len()];
    is_open[START] = true;
    let mut stops = vec![Stop { pickups: puzzle.rooms[START].pickups.clone(), ..Stop::default() }];
    for &step in plan {
        let mut pickups = Vec::new();
        let (at, ware) = match step {
            Step::Buy(shop) => {
                let open_rooms = puzzle.rooms.iter().zip(&is_open).filter(|&(_, &is_open)| is_open);
                let mut shops = open_rooms.flat_map(|(room, _)| &room.shops);
                (shops.find(|&&(index, _)| index == shop).expect("a shop within reach").1, None)
            }
            Step::Clear(barrier) => {
                let barrier = &puzzle.barriers[barrier];
                for &room in barrier.rooms.iter().filter(|&&room| !std::mem::replace(&mut is_open[room], true)) {
                    pickups.extend(&puzzle.rooms[room].pickups);
                }
                (barrier.at, barrier.ware.filter(|_| state.thing_at(tower, barrier.at).has_menu()))
            }
        };
        let action = |direction| ware.map_or(Action::Move(direction), |ware| Action::Buy(direction, ware));
        stops.push(Stop { errand: Some(Errand::against(tower, state, at, action)), pickups, landings: Vec::new() });
    }
    stops
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tower::test_towers;

    struct Unaided;

    impl Observer for Unaided {
        fn should_stop(&mut self) -> bool {
            false
        }

        fn best_hp(&self) -> u64 {
            0
        }

        fn found(&mut self, _: &[Step]) {}
    }

    /// The upper bound after one sweep.
    fn swept(puzzle: &Puzzle, at_least: Option<u64>) -> Option<u64> {
        let sweeping = Sweeping { at_least, most_positions: 20_000 };
        match with_search(puzzle, usize::MAX, |search| search.sweep(sweeping, &mut Unaided))? {
            Swept::Finished { bound, .. } => Some(bound),
            Swept::TooLarge | Swept::Escaped | Swept::Stopped => None,
        }
    }

    fn towers() -> impl Iterator<Item = std::sync::Arc<Tower>> {
        let seeds = std::env::var("SOLVER_SEEDS").map_or(300, |seeds| seeds.parse().unwrap());
        let small = (0..seeds).flat_map(|seed| [test_towers::tiny(seed), test_towers::curious(seed)]);
        let large = |seed| [test_towers::maze(seed, 5), test_towers::rooms(seed, 1, seed % 2 == 0)];
        small.chain((0..seeds / 10).flat_map(large))
    }

    fn puzzle_of(tower: &Tower, cut: Option<Pos>) -> Puzzle {
        let state = State::new(tower);
        build_puzzle(tower, &state, &Optimism::new(tower, &state), cut, LARGEST_SWEPT).unwrap()
    }

    /// Towers small enough for exhaustive search are settled before the bound is used, so it is tested here.
    #[test]
    fn the_bound_never_cuts_off_the_best_route() {
        let mut compared = 0;
        for tower in towers() {
            let puzzle = puzzle_of(&tower, None);
            if let Some(best @ 1..) = swept(&puzzle, None) {
                assert_eq!(swept(&puzzle, Some(best)), Some(best), "{:?}", tower.blueprint());
                assert!(puzzle.loot_bound() >= best, "{:?}", tower.blueprint());
                compared += 1;
            }
        }
        assert!(compared > 200, "{compared}");
    }

    /// Nor do they need cuts.
    #[test]
    fn a_cut_proves_a_loss_only_where_the_whole_tower_is_lost() {
        let (mut passed, mut proved) = (0, 0);
        for tower in towers() {
            let whole = puzzle_of(&tower, None);
            let Some(best) = swept(&whole, None) else { continue };
            for cut in unavoidable_monsters(&whole) {
                let is_lost = swept(&puzzle_of(&tower, Some(cut)), Some(1)) == Some(0);
                assert!(!is_lost || best == 0, "{cut:?} in {:?}", tower.blueprint());
                passed += u32::from(best > 0);
                proved += u32::from(is_lost);
            }
        }
        assert!(passed > 20 && proved > 20, "{passed} and {proved}");
    }
}
