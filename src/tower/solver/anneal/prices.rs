//! What debts cost. Going deeper into debt than ever before has a price, and a debt bears interest for each step that
//! it lasts. Both are higher for a weak hero, and rise while the plan is in debt.

use std::ops::Range;

use super::schedule::Rates;
use super::trace::{BLOCK, Figures, Step, Trace, has_debt, lesser};
use crate::tower::solver::model::{ATK, DEF, GOLD, HP, Model};

/// There are four stages for each doubling of ATK and DEF together.
const STAGES: usize = 128;
/// The whole supply of a stock is taken to be worth this share of the tower's HP.
const WORTH_OF_SUPPLY: f64 = 0.057;
const WORTH_OF_HP: f64 = 1.7;
/// A fight that he lacks the ATK for is priced as if he had it, so the lack must not come cheap.
const ATK_DEARNESS: f64 = 4.5;
/// A borrowed tool can skip so much of a tower that there is no way back from it.
const TOOL_DEARNESS: f64 = 1000.0;
/// What can be sold is worth this many times what it fetches.
const RESALE_DEARNESS: f64 = 3.0;
/// For each step, as a share of the price.
const HP_INTEREST: f64 = 0.0005;
const GOLD_INTEREST: f64 = 0.12;
const OTHER_INTEREST: f64 = 0.005;
/// What each adaptation does to a price.
const RISE: f64 = 1.13;
const FALL: f64 = 0.978;
/// For a hero half as strong, a price may rise 2 to this power higher.
const WEAKNESS_POWER: f64 = 0.25;
/// In telling which plan is nearest a win, any debt but HP counts for this many times its worth.
const OTHER_DEBT_WEIGHT: f64 = 20.0;

pub struct Prices<const N: usize> {
    /// Roughly what one of each stock is worth, in HP.
    worth: Figures<N>,
    /// For a step, as a share of the price.
    interest: Figures<N>,
    /// How much higher than at the end the prices of each stage may rise.
    weights: Vec<f64>,
    by_stage: Vec<Figures<N>>,
}

/// The charges of some steps.
#[derive(Clone, Copy)]
pub struct Bill<const N: usize> {
    pub total: f64,
    /// The least of each stock that there has been to spare, or 0.
    pub deepest: Figures<N>,
}

/// The charges for one stock, over steps that the old plan and the new have in common.
pub struct Account {
    stock: usize,
    old_deepest: f64,
    new_deepest: f64,
    /// What the new plan pays more.
    extra: f64,
}

impl<const N: usize> Bill<N> {
    pub const NONE: Self = Self { total: 0.0, deepest: [0.0; N] };

    #[inline]
    pub fn account(&self, old: &Self, stock: usize) -> Account {
        Account { stock, old_deepest: old.deepest[stock], new_deepest: self.deepest[stock], extra: 0.0 }
    }

    #[inline]
    pub fn close(&mut self, account: Account) {
        self.total += account.extra;
        self.deepest[account.stock] = account.new_deepest;
    }
}

/// How far a hero has come.
#[inline]
pub fn stage<const N: usize>(figures: &Figures<N>) -> u8 {
    let points = (figures[ATK] + figures[DEF]).abs();
    (points.to_bits() >> 50).saturating_sub(1.0_f64.to_bits() >> 50).min(STAGES as u64 - 1) as u8
}

impl<const N: usize> Prices<N> {
    /// The rarer a stock is, the dearer.
    pub fn new(model: &Model, supply: &Figures<N>) -> Self {
        let mut worth = supply.map(|amount| WORTH_OF_SUPPLY * supply[HP] / amount.max(1.0));
        worth[HP] = WORTH_OF_HP;
        worth[ATK] *= ATK_DEARNESS;
        for stock in model.stocks.tools() {
            worth[stock] = supply[HP] * TOOL_DEARNESS;
        }
        // Or else he could borrow without end what he can sell.
        for task in model.task_ids().filter(|&id| model.task(id).is_repeatable) {
            let changes = model.first_changes(task);
            let proceeds: f64 = changes.iter().map(|&(stock, amount)| amount.max(0.0) * worth[stock]).sum();
            for &(stock, amount) in changes.iter().filter(|&&(stock, amount)| amount < 0.0 && stock != GOLD) {
                worth[stock] = worth[stock].max(RESALE_DEARNESS * proceeds / -amount);
            }
        }
        let mut interest = [OTHER_INTEREST; N];
        interest[HP] = HP_INTEREST;
        interest[GOLD] = GOLD_INTEREST;
        let last = f64::from(stage(supply));
        let weight = |stage: usize| libm::exp2((last - stage as f64).max(0.0) / 4.0 * WEAKNESS_POWER);
        Self { worth, interest, weights: (0..STAGES).map(weight).collect(), by_stage: vec![worth; STAGES] }
    }

    /// To the middle of their ranges.
    pub fn reset(&mut self, rates: &Rates) {
        let middle = |stock| libm::sqrt(rates.of(stock).start * rates.of(stock).end);
        self.by_stage.fill(std::array::from_fn(|stock| self.worth[stock] * middle(stock)));
    }

    /// Raises the prices of each stock up to the last stage in which a plan borrows it, and lets the others sink.
    pub fn adapt(&mut self, trace: &Trace<N>, rates: &Rates) {
        let mut factors = [[FALL; N]; STAGES];
        let mut deepest = [0.0; N];
        for step in trace.steps.iter().filter(|step| has_debt(&step.spare)) {
            for stock in 0..N {
                if step.spare[stock] < deepest[stock] {
                    factors[usize::from(step.stage)][stock] = RISE;
                    deepest[stock] = step.spare[stock];
                }
            }
        }
        let most: Figures<N> = std::array::from_fn(|stock| self.worth[stock] * rates.of(stock).end);
        let mut later: Figures<N> = std::array::from_fn(|stock| self.worth[stock] * rates.of(stock).start);
        for ((prices, factors), weight) in self.by_stage.iter_mut().zip(&factors).zip(&self.weights).rev() {
            for stock in 0..N {
                let price = lesser(prices[stock] * factors[stock], most[stock] * weight);
                prices[stock] = if price > later[stock] { price } else { later[stock] };
            }
            later = *prices;
        }
    }

    pub fn worth_of_debts(&self, spare: &Figures<N>) -> f64 {
        spare.iter().zip(self.worth).map(|(&spare, worth)| (-spare).max(0.0) * worth).sum()
    }

    /// How far a plan is from a win.
    pub fn distance(&self, spare: &Figures<N>) -> f64 {
        let mut spare = spare.map(|amount| amount * OTHER_DEBT_WEIGHT);
        spare[HP] /= OTHER_DEBT_WEIGHT;
        self.worth_of_debts(&spare)
    }

    #[inline]
    pub fn charge(&self, bill: &mut Bill<N>, step: &Step<N>) {
        if !has_debt(&step.spare) {
            return;
        }
        let prices = &self.by_stage[usize::from(step.stage)];
        let mut charges = [0.0; N];
        for stock in 0..N {
            let deepest = lesser(bill.deepest[stock], step.spare[stock]);
            let interest = -lesser(step.spare[stock], 0.0) * self.interest[stock];
            charges[stock] = (bill.deepest[stock] - deepest + interest) * prices[stock];
            bill.deepest[stock] = deepest;
        }
        bill.total += charges.iter().sum::<f64>();
    }

    /// Enters a step in which the new plan has more of the stock than the old.
    #[inline]
    pub fn settle(&self, account: &mut Account, step: &Step<N>, surplus: f64) {
        let stock = account.stock;
        let (old, new) = (lesser(step.spare[stock], 0.0), lesser(step.spare[stock] + surplus, 0.0));
        if old + new == 0.0 {
            return;
        }
        let (old_deepest, new_deepest) = (lesser(account.old_deepest, old), lesser(account.new_deepest, new));
        let extra_loan = (account.new_deepest - new_deepest) - (account.old_deepest - old_deepest);
        let extra_interest = (old - new) * self.interest[stock];
        account.extra += (extra_loan + extra_interest) * self.by_stage[usize::from(step.stage)][stock];
        account.old_deepest = old_deepest;
        account.new_deepest = new_deepest;
    }

    /// Gives what is left of the surplus afterwards.
    pub fn settle_all(&self, account: &mut Account, trace: &Trace<N>, steps: Range<usize>, mut surplus: f64) -> f64 {
        let stock = account.stock;
        for index in steps.start / BLOCK..steps.end.div_ceil(BLOCK) {
            let block = &trace.blocks[index];
            let is_steady = stock != HP || block.keeps_hp;
            if is_steady && block.least_spare[stock] + lesser(surplus, 0.0) >= 0.0 {
                continue;
            }
            for step in &trace.steps[steps.start.max(index * BLOCK)..steps.end.min((index + 1) * BLOCK)] {
                if !is_steady {
                    surplus *= step.hp_factor;
                }
                self.settle(account, step, surplus);
            }
        }
        surplus
    }
}
