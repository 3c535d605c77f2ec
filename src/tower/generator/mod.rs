//! Random towers. A seed gives the same tower everywhere: the solver works to a count of tries, never to a clock.
//!
//! A tower is made a chapter at a time, each of up to five floors and a boss, so the work grows in step with its height.
//! The order and the ranges of the random draws decide what each seed gives, so they must not change.

mod balance;
mod builder;
mod chapter;
mod floor;
mod parameters;

use builder::Builder;
pub use parameters::{Difficulty, FLOORS, Parameters};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::definition::{Blueprint, Tower};
use super::rules::{self, State};
use super::solver::Route;

const CHAPTER_FLOORS: u16 = 5;

/// A tower, and a route that has been played through it to a win. The blueprint holds that route as its par.
pub struct Generated {
    pub blueprint: Blueprint,
    pub route: Route,
    /// The route's final HP, in per cent of all that it began with and picked up.
    pub slack: u64,
}

/// `None` only if it is cancelled.
pub fn generate(parameters: Parameters, is_cancelled: impl Fn() -> bool) -> Option<Generated> {
    let random = &mut Pcg64Mcg::seed_from_u64(parameters.seed);
    let mut builder = Builder::new(parameters, random);
    let mut chapters_left = parameters.floors.div_ceil(CHAPTER_FLOORS);
    let mut failures = 0;
    while chapters_left > 0 {
        if is_cancelled() {
            return None;
        }
        let floors = (parameters.floors - builder.floor_count()) / chapters_left;
        match builder.with_chapter(floors, chapters_left == 1, failures, random) {
            Some(taller) => {
                builder = taller;
                chapters_left -= 1;
                failures = 0;
            }
            None => failures += 1,
        }
    }
    let (blueprint, route) = builder.finish();
    let tower = Tower::from_blueprint(blueprint.clone()).expect("a valid tower");
    Some(Generated { slack: slack(&tower, &route), blueprint, route })
}

/// The share of its HP that a route could afford to waste: what it ends with, in per cent of all that it ever had.
pub fn slack(tower: &Tower, route: &Route) -> u64 {
    let mut state = State::new(tower);
    let mut lost = 0;
    for &action in &route.moves {
        if let Ok(met) = rules::step(tower, &mut state, action) {
            lost += met.price().hp;
        }
    }
    100 * route.hp / (route.hp + lost)
}
