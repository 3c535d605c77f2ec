//! Random towers. A seed gives the same tower everywhere: the solver works to a count of tries, never to a clock.
//!
//! A tower is made a chapter at a time, each of up to five floors and a boss, so the work grows in step with its height.

mod builder;
mod cast;
mod furnish;
mod plan;
mod supply;

use std::ops::RangeInclusive;

use builder::Builder;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::definition::{Blueprint, Tower};
use super::rules::{self, State};
use super::solver::Route;
use crate::text::{Describe, Language};
use crate::tr;

pub const FLOORS: RangeInclusive<u8> = 1..=50;
const CHAPTER_FLOORS: u8 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, strum::VariantArray)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    /// The share of all its HP that good play has left at the end, in per cent.
    pub fn slack(self) -> u64 {
        match self {
            Self::Easy => 60,
            Self::Normal => 42,
            Self::Hard => 20,
        }
    }
}

impl Describe for Difficulty {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Easy => tr!(language, "easy"),
            Self::Normal => tr!(language, "normal"),
            Self::Hard => tr!(language, "hard"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wish {
    pub seed: u64,
    /// Within [`FLOORS`].
    pub floors: u8,
    pub difficulty: Difficulty,
}

impl Wish {
    /// The same for everyone on that day.
    pub fn daily(day: jiff::civil::Date) -> Self {
        let seed = day.strftime("%Y%m%d").to_string().parse().unwrap_or(0);
        Self { seed, floors: CHAPTER_FLOORS, difficulty: Difficulty::Normal }
    }
}

/// A tower, and a route that has been played through it to a win. The blueprint holds that route as its par.
pub struct Generated {
    pub blueprint: Blueprint,
    pub route: Route,
    /// The route's final HP, in per cent of all that it began with and picked up.
    pub slack: u64,
}

/// `None` only if `gives_up` says so.
pub fn generate(wish: Wish, gives_up: impl Fn() -> bool) -> Option<Generated> {
    let random = &mut Pcg64Mcg::seed_from_u64(wish.seed);
    let (mut builder, chapters) = (Builder::new(wish, random), wish.floors.div_ceil(CHAPTER_FLOORS));
    for left in (1..=chapters).rev() {
        let floors = (wish.floors - builder.floor_count()) / left;
        let mut attempts = (0..)
            .map_while(|failures| (!gives_up()).then(|| builder.with_chapter(floors, left == 1, failures, random)));
        builder = attempts.find_map(|attempt| attempt)?;
    }
    let (blueprint, route) = builder.finish();
    Some(Generated {
        slack: slack(&Tower::from_blueprint(blueprint.clone()).expect("a valid tower"), &route),
        blueprint,
        route,
    })
}

/// The share of its HP that a route could afford to waste: what it ends with, in per cent of all that it ever had.
pub fn slack(tower: &Tower, route: &Route) -> u64 {
    let mut state = State::new(tower);
    let lost: u64 = route
        .moves
        .iter()
        .filter_map(|&action| rules::step(tower, &mut state, action).ok())
        .map(|met| met.price().hp)
        .sum();
    100 * route.hp / (route.hp + lost)
}
