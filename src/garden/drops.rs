//! What a kill leaves behind.

use rand::{Rng, RngExt};
use serde::Deserialize;

use super::roll;

pub const SUN_VALUE: u32 = 25;
pub const SUN_SECONDS: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Coin {
    Diamond,
    Gold,
    Silver,
}

impl Coin {
    pub fn value(self) -> u32 {
        match self {
            Self::Diamond => 100,
            Self::Gold => 25,
            Self::Silver => 10,
        }
    }

    pub fn seconds(self) -> f32 {
        if self == Self::Diamond { 20.0 } else { 10.0 }
    }

    /// Tries each in order with its chance, and stops at the first success.
    pub fn first_of(percents: [f64; 3], random: &mut impl Rng) -> Option<Self> {
        for (coin, percent) in [Self::Diamond, Self::Gold, Self::Silver].into_iter().zip(percents) {
            if roll(percent, random) {
                return Some(coin);
            }
        }
        None
    }
}

/// The chances that a kill passes to [`Coin::first_of`].
pub fn coin_tries(luck: u32) -> [f64; 3] {
    let luck = f64::from(luck);
    [luck / 30.0, luck / 6.0, 25.0 + luck]
}

/// The chance of each coin for a kill, in per cent.
pub fn coin_percents(luck: u32) -> [f64; 3] {
    let mut left = 100.0;
    coin_tries(luck).map(|percent| {
        let chance = left * percent.min(100.0) / 100.0;
        left -= chance;
        chance
    })
}

pub fn max_suns(luck: u32) -> u32 {
    (luck / 10).clamp(1, 6)
}

pub fn draw_suns(luck: u32, random: &mut impl Rng) -> u32 {
    random.random_range(1..=max_suns(luck))
}
