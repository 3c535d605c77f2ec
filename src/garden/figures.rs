//! Every number that a plant can have. Behaviours read them, and traits raise them.

use std::ops::{Index, IndexMut};

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

use super::{Stat, Stats};

/// Chances and shares are in per cent, times in seconds and lengths in cells.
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
#[strum(serialize_all = "kebab-case", prefix = "figure-")]
pub enum Figure {
    Damage,
    DamagePercent,
    Cooldown,
    Cost,
    Reach,
    ShotSpeed,
    ShotSize,
    ExtraShots,
    Pierce,
    Splash,
    Crit,
    CritPercent,
    DoubleHit,
    Slow,
    SlowTime,
    Stun,
    StunTime,
    Kill,
    AgainstLarge,
    SunShare,
    GoldShare,
    Mouthful,
    Quota,
    Explode,
    Arming,
    Again,
    Freeze,
    FreezeHaste,
    Revival,
    HealDrop,
    SunValue,
    DoubleDrop,
    Diamond,
    GoldCoin,
    Tailwind,
    LeftRegen,
    Headwind,
    Bounty,
    Pieces,
    Coins,
    ActiveTime,
    Toughness,
    BotanyShare,
    Reflect,
    ReflectShare,
    DeathBlast,
    Smother,
    PanBonus,
    Attacks,
    Stay,
    AuraHaste,
    AuraRegen,
    AuraDamage,
    PeaDamage,
    PeaSplash,
    PeaSpeed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures(EnumMap<Figure, f64>);

impl Index<Figure> for Figures {
    type Output = f64;

    fn index(&self, figure: Figure) -> &f64 {
        &self.0[figure]
    }
}

impl IndexMut<Figure> for Figures {
    fn index_mut(&mut self, figure: Figure) -> &mut f64 {
        &mut self.0[figure]
    }
}

impl Figures {
    /// For times and lengths on the lawn.
    pub fn get(&self, figure: Figure) -> f32 {
        self[figure] as f32
    }

    pub fn count(&self, figure: Figure) -> u32 {
        self[figure] as u32
    }

    /// `bonus_percent` is from other plants.
    pub fn hit(&self, stats: &Stats, bonus_percent: u32) -> u32 {
        self.exact_hit(stats, bonus_percent) as u32
    }

    /// Before it is rounded down.
    pub fn exact_hit(&self, stats: &Stats, bonus_percent: u32) -> f64 {
        let damage = u128::from(self.count(Figure::Damage));
        if damage == 0 {
            return 0.0;
        }
        let own_percent = 100 + u128::from(self.count(Figure::DamagePercent));
        let botany_percent = u128::from(stats.botany_percent());
        let shared_percent = 100 + u128::from(bonus_percent);
        let millionths = damage * own_percent * botany_percent * shared_percent;
        (millionths as f64 / 1e6).max(1.0)
    }

    /// Of a plant that can be hurt.
    pub fn hit_points(&self, stats: &Stats) -> u32 {
        self.count(Figure::Toughness) + self.count(Figure::BotanyShare) * stats.positive(Stat::Botany) / 100
    }
}
