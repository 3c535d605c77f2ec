//! Everything that the hero of a model has an amount of.

use super::experiment::{Gains, Stock};
use crate::tower::definition::{Good, Symbol, Tower};
use crate::tower::rules::State;

/// Every model begins with these stocks. ATK, DEF, magic defence and the charms after them are the hero's strength.
pub const HP: usize = 0;
pub const GOLD: usize = 1;
pub const XP: usize = 2;
pub const ATK: usize = 3;
pub const DEF: usize = 4;
pub const FIXED: [Stock; 6] = [
    Stock::Good(Good::Hp),
    Stock::Good(Good::Gold),
    Stock::Xp,
    Stock::Good(Good::Atk),
    Stock::Good(Good::Def),
    Stock::Good(Good::Mdef),
];
/// Any more are left out of the model.
pub const MOST_STOCKS: usize = 32;
const MOST_CHARMS: usize = 8;

#[derive(Clone, Debug)]
pub struct Stocks {
    all: Vec<Stock>,
    /// How much of each the hero begins with.
    pub first: Vec<f64>,
    pub charms: Vec<Symbol>,
    /// The stock that counts the levels gained, and the experience and the gains of each level still to come.
    pub levels: Option<(usize, Vec<Level>)>,
}

#[derive(Clone, Debug)]
pub struct Level {
    pub xp: f64,
    pub gains: Vec<(usize, f64)>,
}

impl Stocks {
    pub fn new(tower: &Tower, state: &State, charms: impl Iterator<Item = Symbol>) -> Self {
        let charms: Vec<_> = charms.take(MOST_CHARMS).collect();
        let mut stocks = Self { all: Vec::new(), first: Vec::new(), charms: charms.clone(), levels: None };
        for stock in FIXED.into_iter().chain(charms.into_iter().map(Stock::Charm)) {
            stocks.index_of(state, stock);
        }
        if let Some(next) = state.next_level(tower)
            && let Some(counter) = stocks.index_of(state, Stock::Levels)
        {
            let mut levels = Vec::new();
            for level in tower.levels().iter().filter(|level| level.xp.0 >= next) {
                let gains = stocks.changes(state, &Stock::gains_of(level.gain().into()));
                levels.push(Level { xp: level.xp.0 as f64, gains: gains.collect() });
            }
            levels.sort_by(|one, other| one.xp.total_cmp(&other.xp));
            stocks.levels = Some((counter, levels));
        }
        stocks
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn tools(&self) -> impl Iterator<Item = usize> {
        (0..self.count()).filter(|&index| matches!(self.all[index], Stock::Good(Good::Tool(_)) | Stock::Item(_)))
    }

    /// The stocks that fights depend on.
    #[inline]
    pub fn strength(&self) -> std::ops::Range<usize> {
        ATK..FIXED.len() + self.charms.len()
    }

    pub fn charm_stocks(&self) -> std::ops::Range<usize> {
        FIXED.len()..self.strength().end
    }

    /// Adds it if it is new. `None` if there is no room.
    pub fn index_of(&mut self, state: &State, stock: Stock) -> Option<usize> {
        if let Some(index) = self.all.iter().position(|&known| known == stock) {
            return Some(index);
        }
        let is_late_charm = matches!(stock, Stock::Charm(charm) if !self.charms.contains(&charm));
        if self.all.len() == MOST_STOCKS || is_late_charm {
            return None;
        }
        self.all.push(stock);
        self.first.push(stock.amount(state) as f64);
        Some(self.all.len() - 1)
    }

    pub fn changes(&mut self, state: &State, gains: &Gains) -> impl Iterator<Item = (usize, f64)> + use<> {
        let mut changes = Vec::new();
        for &(stock, amount) in gains {
            if let Some(index) = self.index_of(state, stock) {
                changes.push((index, amount as f64));
            }
        }
        changes.into_iter()
    }
}
