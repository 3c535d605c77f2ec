//! Towers and players for the tests and benchmarks.
#![allow(dead_code, reason = "each benchmark uses only a part")]

pub mod bots;
#[cfg(all(feature = "gui", target_os = "linux"))]
pub mod desktop;
#[cfg(feature = "gui")]
pub mod headless;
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
