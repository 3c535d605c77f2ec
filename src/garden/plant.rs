//! One plant in its pot.

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::catalogue::{Act, PlantId, Upgrades};
use super::{Figure, Figures, Stat, Stats};

const TRAITS: usize = 3;
const MIN_COOLDOWN: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trait {
    Figure(Figure),
    Stat(Stat),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plant {
    pub kind: PlantId,
    /// Until then it is a sprout, and does nothing.
    pub is_cultivated: bool,
    /// Each with its level.
    pub traits: Vec<(Trait, u16)>,
    pub is_equipped: bool,
}

impl Plant {
    /// Of a trait, unless its upgrades are endless.
    pub const TOP_LEVEL: u16 = 10;

    pub fn sprout(kind: PlantId) -> Self {
        Self { kind, is_cultivated: false, traits: Vec::new(), is_equipped: false }
    }

    pub(super) fn draw_traits(&mut self, random: &mut impl Rng) {
        self.traits = self.kind.pool().sample(random, TRAITS).map(|&drawn| (drawn, 0)).collect();
    }

    pub fn total_levels(&self) -> u64 {
        self.traits.iter().map(|&(_, level)| u64::from(level)).sum()
    }

    pub fn top_level(&self) -> u16 {
        if self.kind.upgrades == Upgrades::Endless { u16::MAX } else { Self::TOP_LEVEL }
    }

    /// In sun.
    pub fn upgrade_price(&self) -> u64 {
        match self.kind.upgrades {
            Upgrades::Rising => 25 * (1 + self.total_levels()),
            Upgrades::Endless => 5 * (1 + self.total_levels()),
            Upgrades::Flat => 25,
        }
    }

    /// In gold.
    pub fn sale_price(&self) -> u64 {
        self.kind.price + self.total_levels()
    }

    pub fn figure_at(&self, figure: Figure, level: u16) -> f64 {
        let kind = self.kind;
        if level >= Self::TOP_LEVEL
            && let Some(&value) = kind.at_top.get(&figure)
        {
            return value;
        }
        let base = kind.figures.get(&figure).copied().unwrap_or(0.0);
        let step = kind.steps.get(&figure).copied().unwrap_or(0.0);
        let levels_per_step = kind.levels_a_step.get(&figure).copied().unwrap_or(1);
        let value = base + step * f64::from(u32::from(level) / levels_per_step);
        let min = if figure == Figure::Cooldown && base > 0.0 { MIN_COOLDOWN } else { 0.0 };
        value.max(min)
    }

    pub fn figures(&self) -> Figures {
        let mut figures = Figures::default();
        for (&figure, &base) in &self.kind.figures {
            figures[figure] = base;
        }
        for &(raised, level) in &self.traits {
            if let Trait::Figure(figure) = raised {
                figures[figure] = self.figure_at(figure, level);
            }
        }
        figures
    }

    /// Its figures with [`super::Run::shared_bonuses`] added, and the percentage that those add to its hits.
    pub fn with_bonuses(&self, bonuses: &Figures) -> (Figures, u32) {
        let mut figures = self.figures();
        let shoots_peas = self.kind.acts.iter().any(|act| matches!(act, Act::Shoot(gun) if gun.is_pea));
        if !shoots_peas {
            return (figures, 0);
        }
        figures[Figure::Splash] += bonuses[Figure::PeaSplash];
        figures[Figure::ShotSpeed] *= 1.0 + bonuses[Figure::PeaSpeed] / 100.0;
        (figures, bonuses.count(Figure::PeaDamage))
    }

    /// What its traits and its kind give the gardener.
    pub fn stat_bonuses(&self) -> Stats {
        let from_traits = self.traits.iter().filter_map(|&(raised, level)| match raised {
            Trait::Stat(stat) => Some((stat, stat.per_level() * i32::from(level))),
            Trait::Figure(_) => None,
        });
        from_traits.chain(self.kind.gives.changes()).collect()
    }
}
