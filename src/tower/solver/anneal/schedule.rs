//! How the temperature and the prices of debts change during a cooling.

use std::ops::Range;

use crate::tower::solver::model::HP;

/// One gold that is borrowed can be worth a whole purchase, so towards the end prices may rise this much further.
const FINAL_RISE: f64 = 1000.0;
const FINAL_RISE_BEGINS: f64 = 0.88;
/// How cold it is when spare gold has come to count for nothing.
const GOLD_FADES: f64 = 0.8;
/// The rest of a plan cannot repay what a window borrows, so its prices begin this far along.
const WINDOW_RATES: f64 = 0.4;
/// From here on, the rest of the plan may adapt to what the window has become.
const WINDOW_ENDS: f64 = 0.85;

/// No one schedule suits every tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heat {
    /// It explores by borrowing keys and gold almost free.
    Low,
    Medium,
    /// Hot enough to give up one long detour for another. It leaves nothing of the plan that it begins with.
    High,
}

/// A figure at the hottest and at the coldest.
type Span = [f64; 2];

struct Schedule {
    /// In multiples of the HP that a typical task is worth.
    temperature: Span,
    /// The least and the most that a debt may cost, in multiples of its stock's worth.
    hp_rates: [Span; 2],
    other_rates: [Span; 2],
    /// At the hottest. Without it a great gift of gold is worth nothing until many purchases have been added.
    worth_of_gold: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Cooling {
    /// In steps played.
    pub work: u64,
    pub heat: Heat,
    /// How far along the way from the hottest to the coldest it begins, from 0 to 1.
    pub begins: f64,
    /// How much it favours buying ATK over DEF, in temperatures for each purchase. So that fades as it cools.
    pub lean: f64,
    /// How many times dearer than usual all debts are.
    pub strictness: f64,
    /// The steps that it heats, if not the whole plan.
    pub window: Option<Window>,
    /// Whether purchases are made as soon as the hero can pay.
    pub buys_at_once: bool,
    pub stops_at_win: bool,
    /// Whether HP may be borrowed cheaply, so that nothing else is.
    pub lends_hp: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub start: usize,
    pub length: usize,
}

/// What a debt may cost, in multiples of its stock's worth.
pub struct Rates {
    of_hp: Range<f64>,
    of_others: Range<f64>,
}

impl Heat {
    fn schedule(self) -> Schedule {
        match self {
            Self::Low => Schedule {
                temperature: [0.25, 0.01],
                hp_rates: [[2.0, 2.2], [3.1, 180.0]],
                other_rates: [[0.3, 1.9], [1.8, 300.0]],
                worth_of_gold: 0.0,
            },
            Self::Medium => Schedule {
                temperature: [3.0, 0.032],
                hp_rates: [[1.2, 2.0], [4.0, 150.0]],
                other_rates: [[1.2, 2.0], [4.0, 150.0]],
                worth_of_gold: 0.0,
            },
            Self::High => Schedule {
                temperature: [40.0, 0.1],
                hp_rates: [[0.6, 3.5], [1.0, 120.0]],
                other_rates: [[0.3, 11.0], [10.0, 1300.0]],
                worth_of_gold: 1.0,
            },
        }
    }
}

impl Window {
    pub fn contains(self, step: usize) -> bool {
        (self.start..self.start + self.length).contains(&step)
    }
}

impl Rates {
    pub fn of(&self, stock: usize) -> &Range<f64> {
        if stock == HP { &self.of_hp } else { &self.of_others }
    }
}

impl Cooling {
    pub const NONE: Self = Self {
        work: 0,
        heat: Heat::Medium,
        begins: 0.0,
        lean: 0.0,
        strictness: 1.0,
        window: None,
        buys_at_once: false,
        stops_at_win: false,
        lends_hp: false,
    };

    pub fn temperature(&self, progress: f64) -> f64 {
        self.along(self.heat.schedule().temperature, progress)
    }

    /// Of what is left over at the end. At 1, all the tower's gold is worth all its HP.
    pub fn worth_of_gold(&self, progress: f64) -> f64 {
        self.heat.schedule().worth_of_gold * (1.0 - self.coldness(progress) / GOLD_FADES).max(0.0)
    }

    pub fn window_at(&self, progress: f64) -> Option<Window> {
        self.window.filter(|_| progress < WINDOW_ENDS)
    }

    pub fn rates(&self, mut progress: f64) -> Rates {
        if self.window.is_some() {
            progress = WINDOW_RATES + (1.0 - WINDOW_RATES) * progress;
        }
        let Schedule { hp_rates, other_rates, .. } = self.heat.schedule();
        let [least, most] = hp_rates.map(|span| self.strictness * self.along(span, progress));
        let [least_other, most_other] = other_rates.map(|span| self.strictness * self.along(span, progress));
        let lateness = (self.coldness(progress) - FINAL_RISE_BEGINS).max(0.0) / (1.0 - FINAL_RISE_BEGINS);
        let final_rise = libm::pow(FINAL_RISE, lateness);
        Rates {
            of_hp: least..if self.lends_hp { least } else { most * final_rise },
            of_others: least_other..most_other * final_rise,
        }
    }

    fn along(&self, [hottest, coldest]: Span, progress: f64) -> f64 {
        hottest * libm::pow(coldest / hottest, self.coldness(progress))
    }

    fn coldness(&self, progress: f64) -> f64 {
        self.begins + (1.0 - self.begins) * progress
    }
}
