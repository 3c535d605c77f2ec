//! An upper bound on the HP with which a position can be won: a Lagrangian relaxation, explained in docs/solver.md.

mod relaxed_game;
mod stages;
mod subgradient;
pub mod tree;

use std::array::from_fn;

use relaxed_game::{GOLD, GOODS, Goods, HP, KEYS, POINTS, RelaxedGame, greater, lesser};
use stages::Stages;
use subgradient::Descent;
use tree::DominatorTree;

use super::puzzle::{Ceiling, Puzzle, Toll, points};
use crate::tower::definition::{Gain, Resources};

const STAGES: usize = 16;
/// The cost of what cannot be done. It is finite so that a share of none of it is nothing.
const NEVER: f32 = 1e28;
/// Allowed for rounding, as a share of the size of all the terms, for each term added.
const ROUNDING: f32 = f32::EPSILON;

/// The first change in the prices, as a share of them: from a guess, and from prices that suited a neighbour.
const COLD_STRIDE: f32 = 0.4;
const WARM_STRIDE: f32 = 0.1;

/// One figure for each stage.
type Lanes = [f32; STAGES];

pub struct Relaxation<'a> {
    puzzle: &'a Puzzle,
    pub tree: DominatorTree,
    ceiling: Ceiling,
    grain: u64,
    loot: Vec<Vec<(usize, f32)>>,
    /// Gold counts as the most that any shop gives for it.
    points_per_gold: f32,
    hp_per_gold: f32,
}

/// Bounds every position with the ATK and DEF that it was made for, in a few additions.
/// Each lane is for the games that end in one stage.
pub struct Table {
    worth: Vec<Lanes>,
    constant: Lanes,
    /// The price of HP, of gold and of each key, now.
    purse: [Lanes; 5],
    prices: Box<[Goods; STAGES]>,
}

impl Table {
    /// `roots` are the nodes that are not yet reached, though their parents are.
    #[inline]
    pub fn by_last_stage(&self, hero: &Resources, roots: &[usize]) -> Estimate {
        let [yellow, blue, red] = hero.keys.into_array();
        let mut sum = self.constant;
        for (prices, amount) in self.purse.iter().zip([hero.hp, hero.gold, yellow, blue, red]) {
            sum = from_fn(|lane| sum[lane] + prices[lane] * amount as f32);
        }
        for &node in roots {
            sum.iter_mut().zip(&self.worth[node]).for_each(|(sum, worth)| *sum += worth);
        }
        Estimate(sum)
    }

    pub fn bytes(&self) -> usize {
        size_of::<Lanes>() * self.worth.len() + size_of::<Self>() + size_of_val(&*self.prices)
    }
}

#[derive(Clone, Copy)]
pub struct Estimate(Lanes);

impl Estimate {
    pub const UNKNOWN: Self = Self([f32::INFINITY; STAGES]);

    /// Two tables for the same ATK and DEF are both true, lane by lane.
    #[inline]
    pub fn tighter(self, other: Self) -> Self {
        Self(from_fn(|lane| lesser(self.0[lane], other.0[lane])))
    }

    #[inline]
    pub fn bound(self) -> f32 {
        // Four at a time, which the processor does in one instruction.
        let quarters: [f32; 4] = from_fn(|lane| {
            greater(greater(self.0[lane], self.0[lane + 4]), greater(self.0[lane + 8], self.0[lane + 12]))
        });
        greater(greater(quarters[0], quarters[1]), greater(quarters[2], quarters[3]))
    }
}

/// A position for which a table is to be as tight as possible.
pub struct Sample<'a> {
    pub hero: &'a Resources,
    pub is_reached: &'a dyn Fn(usize) -> bool,
}

impl<'a> Relaxation<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let gains = puzzle.rooms.iter().flat_map(|room| [room.loot.atk, room.loot.def]);
        let gains = gains.chain(puzzle.shops.iter().flat_map(|shop| [shop.gain.atk, shop.gain.def]));
        let best_rate = |figure: fn(Gain) -> u64| {
            puzzle.shops.iter().map(|shop| figure(shop.gain) as f32 / shop.price as f32).fold(0.0, f32::max)
        };
        Self {
            puzzle,
            tree: DominatorTree::new(puzzle),
            ceiling: puzzle.ceiling(),
            grain: gains.fold(0, common_divisor).max(1),
            loot: puzzle.rooms.iter().map(|room| relaxed_game::goods_in(&room.loot)).collect(),
            points_per_gold: best_rate(|gain| gain.atk + gain.def),
            hp_per_gold: best_rate(|gain| gain.hp),
        }
    }

    fn gold_price(&self, prices: &Goods, stage: usize) -> f32 {
        prices[POINTS][stage] * self.points_per_gold + prices[HP][stage] * self.hp_per_gold + prices[GOLD][stage]
    }

    fn purse(&self, prices: &Goods) -> [f32; 5] {
        [prices[HP][0], self.gold_price(prices, 0), prices[KEYS][0], prices[KEYS + 1][0], prices[KEYS + 2][0]]
    }

    /// Spends `rounds` of descent, each on the last stage whose bound is highest, starting from another table's prices.
    pub fn table(&self, sample: &Sample, start: Option<&Table>, rounds: usize) -> Table {
        let stages = Stages::new(self.puzzle, &self.ceiling, self.grain, sample.hero);
        let mut relaxed_game = RelaxedGame::new(self, &stages);
        let ahead: Vec<_> = self.tree.order.iter().copied().filter(|&node| !(sample.is_reached)(node)).collect();
        let is_root = |node: usize| (sample.is_reached)(self.tree.parent[node]);
        let roots: Vec<_> = ahead.iter().copied().filter(|&node| is_root(node)).collect();
        let [yellow, blue, red] = sample.hero.keys.into_array();
        let purse = [sample.hero.hp, sample.hero.gold, yellow, blue, red];

        let units = self.typical_prices(sample.hero);
        let first_guess = from_fn(|good| [if good == HP { 1.0 } else { units[good] }; STAGES]);
        let descent = |last| match start {
            Some(table) => Descent::new(table.prices[last], last, WARM_STRIDE),
            None => Descent::new(first_guess, last, COLD_STRIDE),
        };
        let mut descents: Vec<_> = (0..stages.count).map(descent).collect();
        for _ in 0..stages.count + rounds {
            let (last, descent) =
                descents.iter_mut().enumerate().max_by(|(_, a), (_, b)| a.best.total_cmp(&b.best)).expect("a stage");
            if descent.best < 0.0 {
                break;
            }
            relaxed_game.clear(&descent.prices, last, &ahead);
            let held: f32 =
                self.purse(&descent.prices).iter().zip(purse).map(|(price, amount)| price * amount as f32).sum();
            let bound = relaxed_game.constant(&descent.prices, last)
                + held
                + roots.iter().map(|&node| relaxed_game.worth(node)).sum::<f32>();
            descent.step(bound, &relaxed_game.surplus(last, &ahead, is_root, sample.hero), &units);
        }

        let mut table = Table {
            worth: vec![[0.0; STAGES]; self.tree.node_count()],
            constant: [-NEVER; STAGES],
            purse: [[0.0; STAGES]; 5],
            prices: Box::new([first_guess; STAGES]),
        };
        for (last, Descent { best_prices: prices, .. }) in descents.iter().enumerate() {
            relaxed_game.clear(prices, last, &self.tree.order[1..]);
            self.tree.order[1..].iter().for_each(|&node| table.worth[node][last] = relaxed_game.worth(node));
            table.purse.iter_mut().zip(self.purse(prices)).for_each(|(lanes, price)| lanes[last] = price);
            table.constant[last] = relaxed_game.constant(prices, last) + self.rounding(prices);
            table.prices[last] = *prices;
        }
        table
    }

    /// No sum that matters is larger than the worth of everything in the tower at the first stage's prices.
    fn rounding(&self, prices: &Goods) -> f32 {
        let Resources { hp, gold, keys, .. } = self.ceiling.hero;
        let amounts = [hp, gold].into_iter().chain(keys.into_values());
        let everything: f32 = self.purse(prices).iter().zip(amounts).map(|(price, amount)| price * amount as f32).sum();
        let gained = (self.ceiling.points - points(&self.puzzle.hero)) as f32;
        (everything + prices[POINTS][0] * gained) * ROUNDING * (self.tree.node_count() + 4 * STAGES) as f32
    }

    fn typical_prices(&self, hero: &Resources) -> [f32; GOODS] {
        let potions = (self.ceiling.hero.hp - self.puzzle.hero.hp).max(hero.hp) as f32;
        let key = potions / (self.puzzle.barriers.len() as f32 / 3.0 + 1.0);
        let point = potions / 2.0 / ((self.ceiling.points - points(&self.puzzle.hero)) as f32 + 1.0);
        // With nothing to buy but from shops, gold has no price of its own.
        let has_prices = self.puzzle.tolls.iter().any(|toll| matches!(toll, Toll::Price(_)));
        let gold = if has_prices { potions / 10.0 / (self.ceiling.hero.gold as f32 + 1.0) } else { 0.0 };
        [point, 0.3, key, key, key, gold]
    }
}

fn common_divisor(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { common_divisor(other, one % other) }
}
