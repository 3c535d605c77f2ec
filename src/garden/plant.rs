//! One plant in its pot.

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::catalogue::{Act, PlantId, Upgrades};
use super::{Figure, Figures, Stat, Stats};

const TRAITS: usize = 3;
const LEAST_COOLDOWN: f64 = 0.3;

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
        let (kind, level) = (self.kind, u32::from(level));
        let steps = level / kind.levels_a_step.get(&figure).unwrap_or(&1);
        let base = kind.figures.get(&figure).copied().unwrap_or(0.0);
        let value = base + kind.steps.get(&figure).unwrap_or(&0.0) * f64::from(steps);
        let least = if figure == Figure::Cooldown && base > 0.0 { LEAST_COOLDOWN } else { 0.0 };
        kind.at_top.get(&figure).copied().filter(|_| level >= Self::TOP_LEVEL.into()).unwrap_or(value.max(least))
    }

    pub fn figures(&self) -> Figures {
        let mut figures = Figures::default();
        self.kind.figures.iter().for_each(|(&figure, &base)| figures[figure] = base);
        for &(raised, level) in &self.traits {
            if let Trait::Figure(figure) = raised {
                figures[figure] = self.figure_at(figure, level);
            }
        }
        figures
    }

    /// With what [`super::Run::shared_bonuses`] add to them, and the percentage that those add to its hits.
    pub fn with_bonuses(&self, favours: &Figures) -> (Figures, u32) {
        let mut figures = self.figures();
        if !self.kind.acts.iter().any(|act| matches!(act, Act::Shoot(gun) if gun.is_pea)) {
            return (figures, 0);
        }
        figures[Figure::Splash] += favours[Figure::PeaSplash];
        figures[Figure::ShotSpeed] *= 1.0 + favours[Figure::PeaSpeed] / 100.0;
        (figures, favours.count(Figure::PeaDamage))
    }

    /// What its traits give the gardener.
    pub fn stat_bonuses(&self) -> Stats {
        let boon = |&(raised, level): &(Trait, u16)| match raised {
            Trait::Stat(stat) => Some((stat, stat.per_level() * i32::from(level))),
            Trait::Figure(_) => None,
        };
        self.traits.iter().filter_map(boon).chain(self.kind.gives.changes()).collect()
    }
}
