//! Towers and players for the tests and benchmarks.
#![allow(dead_code, reason = "each test program uses a part")]

pub mod bots;
pub mod towers;

use magic_tower::tower::history::route;
use magic_tower::tower::rules::Action;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

pub fn random(seed: u64) -> Pcg64Mcg {
    Pcg64Mcg::seed_from_u64(seed)
}

pub fn moves(text: &str) -> Vec<Action> {
    route::moves(text).expect("only the letters wasd")
}
