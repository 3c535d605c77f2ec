//! The gardener's stats, and what follows from them. Whole numbers keep each formula exact until its one rounding.

use std::collections::BTreeMap;
use std::ops::{AddAssign, Index, IndexMut};

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

/// No stat goes further from 0, so that no formula overflows.
const LIMIT: i32 = 1_000_000;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Enum,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Stat {
    Health,
    Regen,
    Adrenaline,
    Power,
    Damage,
    Haste,
    Range,
    Crit,
    Speed,
    Armour,
    Luck,
    Sun,
    Gold,
    Botany,
}

impl Stat {
    /// What one level of a trait gives.
    pub fn per_level(self) -> i32 {
        if self == Self::Sun { 25 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Stat, i32>", into = "BTreeMap<Stat, i32>")]
pub struct Stats(EnumMap<Stat, i32>);

impl From<BTreeMap<Stat, i32>> for Stats {
    fn from(points: BTreeMap<Stat, i32>) -> Self {
        points.into_iter().collect()
    }
}

impl From<Stats> for BTreeMap<Stat, i32> {
    fn from(stats: Stats) -> Self {
        stats.changes().collect()
    }
}

impl FromIterator<(Stat, i32)> for Stats {
    fn from_iter<I: IntoIterator<Item = (Stat, i32)>>(points: I) -> Self {
        let mut stats = Self::default();
        for (stat, points) in points {
            stats[stat] = stats[stat].saturating_add(points).clamp(-LIMIT, LIMIT);
        }
        stats
    }
}

impl AddAssign for Stats {
    fn add_assign(&mut self, other: Self) {
        *self = self.changes().chain(other.changes()).collect();
    }
}

impl Index<Stat> for Stats {
    type Output = i32;

    fn index(&self, stat: Stat) -> &i32 {
        &self.0[stat]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut i32 {
        &mut self.0[stat]
    }
}

/// Halves go up, and a hit deals at least 1.
fn rounded_hit(numerator: i64, denominator: i64) -> u32 {
    (2 * numerator + denominator).div_euclid(2 * denominator).clamp(1, u32::MAX.into()) as u32
}

impl Stats {
    /// Those that are not 0.
    pub fn changes(self) -> impl Iterator<Item = (Stat, i32)> {
        self.0.into_iter().filter(|&(_, points)| points != 0)
    }

    /// For the stats that count as 0 when they are negative.
    pub fn positive(&self, stat: Stat) -> u32 {
        self[stat].max(0) as u32
    }

    fn percent(&self, stat: Stat) -> i64 {
        (100 + i64::from(self[stat])).max(20)
    }

    /// 1 + points ÷ 100, and at least 0.2.
    pub fn factor(&self, stat: Stat) -> f32 {
        self.percent(stat) as f32 / 100.0
    }

    pub fn health_per_second(&self) -> f32 {
        self.positive(Stat::Regen) as f32 / 10.0
    }

    pub fn walking_speed(&self) -> f32 {
        3.5 * self.factor(Stat::Speed)
    }

    pub fn pan_reach(&self) -> f32 {
        3.0 * self.factor(Stat::Range)
    }

    pub fn pan_wind_up(&self) -> f32 {
        0.3 / self.factor(Stat::Haste)
    }

    /// `bonus_percent` multiplies the rest.
    pub fn pan_damage(&self, is_critical: bool, bonus_percent: u32) -> u32 {
        let multiplier_in_halves = if is_critical { 3 } else { 2 };
        let halves = (5 + i64::from(self[Stat::Power])) * multiplier_in_halves;
        rounded_hit(halves * self.percent(Stat::Damage) * (100 + i64::from(bonus_percent)), 20_000)
    }

    /// Of `base`, and so many halves of Power.
    fn ability_damage(&self, base: i64, halves_of_power: i64, copies: u32) -> u32 {
        let halves = 2 * base + halves_of_power * i64::from(self[Stat::Power]);
        rounded_hit(halves * i64::from(copies) * self.percent(Stat::Damage), 200)
    }

    pub fn stink_damage(&self, copies: u32) -> u32 {
        self.ability_damage(5, 2, copies)
    }

    pub fn mower_damage(&self) -> u32 {
        self.ability_damage(10, 2, 1)
    }

    pub fn mower_interval(&self) -> f32 {
        8.0 / self.factor(Stat::Speed)
    }

    pub fn mallet_damage(&self) -> u32 {
        self.ability_damage(3, 3, 1)
    }

    pub fn mallet_cooldown(&self) -> f32 {
        (2.0 - self[Stat::Haste] as f32 / 100.0).max(0.5)
    }

    pub fn concert_damage(&self) -> u32 {
        self.ability_damage(50, 0, 1)
    }

    pub fn concert_reach(&self) -> f32 {
        2.0 * self.factor(Stat::Range)
    }

    /// In cells.
    pub fn knockback_distance(&self) -> f32 {
        (0.2 * (2.0 + self[Stat::Power] as f32 / 10.0)).max(0.0)
    }

    pub fn debris_damage(pan_damage: u32, copies: u32) -> u32 {
        ((u64::from(pan_damage) * u64::from(copies.min(4)) / 4) as u32).max(1)
    }

    pub fn damage_after_armour(&self, damage: u32) -> u32 {
        let damage = i64::from(damage);
        let armour = i64::from(self[Stat::Armour]);
        if armour < 0 {
            rounded_hit(damage * (50 - armour), 50)
        } else {
            rounded_hit(damage * 50, 50 + armour.min(450))
        }
    }

    pub fn botany_percent(&self) -> u64 {
        (100 + 2 * i64::from(self[Stat::Botany])).max(20) as u64
    }
}
