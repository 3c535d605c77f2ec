//! A run as it stands between two waves. This is all that a save holds.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde::{Deserialize, Serialize};

use super::catalogue::{Ability, Item, ItemSet, PlantId};
use super::{Figure, Figures, ItemCatalogue, PLOTS, Plant, Plot, Progress, Refusal, Stat, Stats, Stock};
use crate::platform::storage::Stored;

const FIRST_HEALTH: i32 = 30;
const FIRST_SLOTS: u32 = 2;
pub const MAX_SLOTS: u32 = 8;
/// The figures that work wherever their plant stands.
const SHARED_FIGURES: [Figure; 6] =
    [Figure::Tailwind, Figure::LeftRegen, Figure::PanBonus, Figure::PeaDamage, Figure::PeaSplash, Figure::PeaSpeed];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// The last wave that was cleared.
    pub cleared: u32,
    pub gold: u64,
    pub sun: u64,
    /// From items, sets and what has been eaten.
    pub lasting: Stats,
    /// Whole copies, so that a run outlives the file that a player's own item came from.
    pub items: Vec<(Item, u32)>,
    pub sets: Vec<ItemSet>,
    pub stock: Stock,
    pub plots: [Plot; PLOTS],
    /// Bought, and not yet used.
    pub evolutions: Vec<PlantId>,
    /// Not yet used.
    pub shovels: u32,
    /// Columns and rows of the lawn.
    pub craters: BTreeSet<(u8, u8)>,
    seed: u64,
    draws: u64,
}

impl Stored for Run {
    const VERSION: u32 = 1;
}

impl Run {
    pub fn new(seed: u64) -> Self {
        Self {
            cleared: 0,
            gold: 0,
            sun: 0,
            lasting: [(Stat::Health, FIRST_HEALTH)].into_iter().collect(),
            items: Vec::new(),
            sets: Vec::new(),
            stock: Stock::default(),
            plots: std::array::from_fn(|plot| if plot < PLOTS / 2 { Plot::Empty } else { Plot::Buried }),
            evolutions: Vec::new(),
            shovels: 0,
            craters: BTreeSet::new(),
            seed,
            draws: 0,
        }
    }

    /// A generator of its own for each draw, so that a save needs only their count.
    pub fn next_random(&mut self) -> Pcg64 {
        self.draws = self.draws.wrapping_add(1);
        Pcg64::seed_from_u64(self.seed.rotate_left(32) ^ self.draws)
    }

    /// The one that is being fought, or is next.
    pub fn wave(&self) -> u32 {
        self.cleared.saturating_add(1)
    }

    /// Those that are cultivated.
    pub fn plants(&self) -> impl Iterator<Item = &Plant> {
        self.plots.iter().filter_map(Plot::plant).filter(|plant| plant.is_cultivated)
    }

    pub fn cards(&self) -> impl Iterator<Item = &Plant> {
        self.plants().filter(|plant| plant.is_equipped)
    }

    pub fn slots(&self) -> u32 {
        self.copies(Ability::CardSlot).saturating_add(FIRST_SLOTS).min(MAX_SLOTS)
    }

    pub fn stats(&self) -> Stats {
        let mut stats = self.lasting;
        for plant in self.plants().filter(|plant| plant.kind.eaten.is_none()) {
            stats += plant.stat_bonuses();
        }
        stats
    }

    /// What plants do for the gardener and for each other, wherever they stand.
    pub fn shared_bonuses(&self) -> Figures {
        let mut bonuses = Figures::default();
        for figures in self.plants().map(Plant::figures) {
            for figure in SHARED_FIGURES {
                bonuses[figure] += figures[figure];
            }
        }
        bonuses
    }

    /// How many items and complete sets have this ability.
    pub fn copies(&self, ability: Ability) -> u32 {
        let mut total = self.sets.iter().filter(|set| set.ability == Some(ability)).count() as u32;
        for (item, copies) in &self.items {
            if item.ability == Some(ability) {
                total = total.saturating_add(*copies);
            }
        }
        total
    }

    pub fn owns(&self, id: &str) -> bool {
        self.items.iter().any(|(item, _)| item.id == id)
    }

    /// The payout, and a new stock.
    pub fn clear_wave(&mut self, catalogue: &ItemCatalogue, progress: &Progress) {
        let stats = self.stats();
        self.earn(stats.positive(Stat::Gold).into(), stats.positive(Stat::Sun).into());
        self.cleared = self.wave();
        self.stock = Stock::default();
        self.restock(catalogue, progress);
    }

    pub fn earn(&mut self, gold: u64, sun: u64) {
        self.gold = self.gold.saturating_add(gold);
        self.sun = self.sun.saturating_add(sun);
    }

    pub(super) fn spend_gold(&mut self, price: u64) -> Result<(), Refusal> {
        self.gold = self.gold.checked_sub(price).ok_or_else(|| Refusal::NeedsGold(price - self.gold))?;
        Ok(())
    }

    pub fn spend_sun(&mut self, price: u64) -> Result<(), Refusal> {
        self.sun = self.sun.checked_sub(price).ok_or_else(|| Refusal::NeedsSun(price - self.sun))?;
        Ok(())
    }

    pub(super) fn gain(&mut self, stats: Stats) {
        self.lasting += stats;
        self.keep_health_positive();
    }

    /// Health never drops below 1, and no debt is carried.
    pub(super) fn keep_health_positive(&mut self) {
        self.lasting[Stat::Health] += (1 - self.stats()[Stat::Health]).max(0);
    }
}
