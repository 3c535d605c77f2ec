//! Looks for the prices that make the bound lowest. Any prices give a true bound, so nothing here can break a proof.

use super::STAGES;
use super::relaxed_game::{GOODS, Goods, HP, KEYS, POINTS};

const QUICKEN: f32 = 1.02;
const SLACKEN: f32 = 0.97;
/// The weight of the latest surplus in the direction taken.
const RESPONSIVENESS: f32 = 0.3;

/// Subgradient descent with momentum, for games that end in one stage.
#[derive(Clone)]
pub struct Descent {
    pub prices: Goods,
    pub best_prices: Goods,
    pub best: f32,
    last: usize,
    drift: Goods,
    /// The usual size of each good's surplus, against which its steps are measured.
    scale: [f32; GOODS],
    stride: f32,
    rounds: u32,
}

impl Descent {
    pub fn new(mut prices: Goods, last: usize, stride: f32) -> Self {
        settle(&mut prices, last);
        Self {
            prices,
            best_prices: prices,
            best: f32::INFINITY,
            last,
            drift: [[0.0; STAGES]; GOODS],
            scale: [0.0; GOODS],
            stride,
            rounds: 0,
        }
    }

    /// Takes in the bound and the surplus at the present prices, and moves them. `units` are typical prices.
    pub fn step(&mut self, bound: f32, surplus: &Goods, units: &[f32; GOODS]) {
        if bound < self.best {
            (self.best, self.best_prices) = (bound, self.prices);
            self.stride = (self.stride * QUICKEN).min(1.0);
        } else {
            self.stride *= SLACKEN;
        }
        self.rounds += 1;
        let memory = (self.rounds as f32).recip();
        let stages = self.last + 1;
        for good in 0..GOODS {
            let free = if good < KEYS { self.last } else { stages };
            let size = surplus[good][..free].iter().map(|amount| amount.abs().min(1e12)).sum::<f32>() / stages as f32;
            self.scale[good] += (size - self.scale[good]) * memory.max(0.1);
            let rate = self.stride / (self.scale[good] + 1e-3);
            for (stage, amount) in surplus[good][..free].iter().enumerate() {
                let drift = &mut self.drift[good][stage];
                *drift += (amount.clamp(-1e12, 1e12) - *drift) * memory.max(RESPONSIVENESS);
                let price = &mut self.prices[good][stage];
                let reach = if good == HP {
                    *price * units[HP]
                } else {
                    self.best_prices[good][stage] * 0.7 + units[good] * 0.3
                };
                *price -= (*drift * rate).clamp(-1.0, 1.0) * reach;
            }
        }
        settle(&mut self.prices, self.last);
    }
}

/// Makes prices lawful: never rising, never negative, and at the end HP is worth 1 and points nothing.
fn settle(prices: &mut Goods, last: usize) {
    const DEAREST: f32 = 1e12;
    for (good, prices) in prices.iter_mut().enumerate() {
        let (free, least) = match good {
            POINTS => (last, 0.0),
            HP => (last, 1.0),
            _ => (last + 1, 0.0),
        };
        level(&mut prices[..free]);
        let mut ceiling = if good == HP { 1e3 } else { DEAREST };
        for price in &mut prices[..free] {
            ceiling = price.min(ceiling).max(least);
            *price = ceiling;
        }
        prices[free..].fill(least);
    }
}

/// The nearest falling sequence, by pooling neighbours that rise.
fn level(values: &mut [f32]) {
    let (mut pools, mut count) = ([(0.0, 0_usize); STAGES], 0);
    for &value in values.iter() {
        let (mut sum, mut size) = (value, 1);
        while count > 0 && pools[count - 1].0 * (size as f32) < sum * pools[count - 1].1 as f32 {
            count -= 1;
            (sum, size) = (sum + pools[count].0, size + pools[count].1);
        }
        pools[count] = (sum, size);
        count += 1;
    }
    let mut rest = values;
    for &(sum, size) in &pools[..count] {
        rest.split_off_mut(..size).expect("the pools cover the values").fill(sum / size as f32);
    }
}
