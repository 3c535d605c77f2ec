//! The relaxed game at given prices. Nothing need be owned before it is used, but everything is paid for, so each
//! subtree can choose its own best stage, or to be left alone, without regard to the others.

use std::array::from_fn;

use super::super::puzzle::{Toll, VICTORY, points};
use super::stages::Stages;
use super::{Lanes, NEVER, Relaxation, STAGES};
use crate::tower::definition::Resources;

pub const POINTS: usize = 0;
pub const HP: usize = 1;
pub const KEYS: usize = 2;
/// Its price is on top of what the shops give for it.
pub const GOLD: usize = KEYS + 3;
pub const GOODS: usize = GOLD + 1;

/// For each good and stage, a price in final HP, or an amount. Prices never rise from one stage to the next.
pub type Goods = [Lanes; GOODS];

pub struct RelaxedGame<'a> {
    relaxation: &'a Relaxation<'a>,
    stages: &'a Stages,
    /// By toll.
    cost: Vec<Lanes>,
    /// By node: the worth of its subtree if it is reached in each stage, and if it may be from each stage on.
    worth_at: Vec<Lanes>,
    worth_from: Vec<Lanes>,
    chosen: Vec<Option<usize>>,
}

impl<'a> RelaxedGame<'a> {
    pub fn new(relaxation: &'a Relaxation<'a>, stages: &'a Stages) -> Self {
        let by_node = vec![[0.0; STAGES]; relaxation.tree.node_count()];
        let cost = vec![[0.0; STAGES]; relaxation.puzzle.tolls.len()];
        Self {
            relaxation,
            stages,
            cost,
            chosen: vec![None; by_node.len()],
            worth_at: by_node.clone(),
            worth_from: by_node,
        }
    }

    /// What a subtree adds when it may be entered at once.
    pub fn worth(&self, node: usize) -> f32 {
        self.worth_from[node][0]
    }

    /// The part of the bound that does not depend on the position.
    pub fn constant(&self, prices: &Goods, last: usize) -> f32 {
        1.0 - prices[HP][0] - (0..last).map(|stage| prices[POINTS][stage] * self.stages.length[stage]).sum::<f32>()
    }

    /// Values `nodes`, given parents first, for games that end in stage `last`.
    pub fn clear(&mut self, prices: &Goods, last: usize, nodes: &[usize]) {
        let Relaxation { puzzle, tree, .. } = self.relaxation;
        let gold_price: Lanes = from_fn(|stage| self.relaxation.gold_price(prices, stage));
        for ((toll, loss), cost) in puzzle.tolls.iter().zip(&self.stages.least_loss).zip(&mut self.cost) {
            *cost = match *toll {
                Toll::Door(color) => prices[KEYS + color as usize],
                Toll::Price(price) => from_fn(|stage| {
                    let keys = price.keys.values().zip(KEYS..).map(|(&keys, good)| prices[good][stage] * keys as f32);
                    prices[HP][stage] * loss[stage] + gold_price[stage] * price.gold as f32 + keys.sum::<f32>()
                }),
                Toll::Monster(_) | Toll::Free => {
                    from_fn(|stage| prices[HP][stage] * loss[stage] - gold_price[stage] * toll.gold() as f32)
                }
            };
        }
        nodes.iter().for_each(|&node| self.worth_at[node] = [0.0; STAGES]);
        for &node in nodes.iter().rev() {
            let mut worth = self.worth_at[node];
            if let Some(barrier) = node.checked_sub(tree.room_count) {
                let (cost, share) = (&self.cost[puzzle.barriers[barrier].toll], tree.own_share[barrier]);
                add(&mut worth, |stage| -lesser(cost[stage], cost[stage] * share));
            } else {
                for &(good, amount) in &self.relaxation.loot[node] {
                    let price = if good == GOLD { &gold_price } else { &prices[good] };
                    add(&mut worth, |stage| price[stage] * amount);
                }
                if !tree.opens_with_parent(node) {
                    let cheapest = tree.entrances[node].iter().fold([NEVER; STAGES], |cheapest, &(toll, share)| {
                        from_fn(|stage| lesser(cheapest[stage], self.cost[toll][stage] * share))
                    });
                    add(&mut worth, |stage| -greater(cheapest[stage], 0.0));
                }
                if node == VICTORY {
                    worth[..last].fill(-NEVER);
                }
            }
            self.worth_at[node] = worth;
            if !tree.opens_with_parent(node) {
                let mut best = if tree.required[node] { -NEVER } else { 0.0 };
                for stage in (0..=last).rev() {
                    best = greater(best, worth[stage]);
                    worth[stage] = best;
                }
            }
            self.worth_from[node] = worth;
            add(&mut self.worth_at[tree.parent[node]], |stage| worth[stage]);
        }
    }

    /// What the best choices leave over of each good in each stage: the slope of the bound in the prices.
    pub fn surplus(
        &mut self,
        last: usize,
        nodes: &[usize],
        is_root: impl Fn(usize) -> bool,
        hero: &Resources,
    ) -> Goods {
        let Relaxation { puzzle, tree, .. } = self.relaxation;
        let mut surplus: Goods = [[0.0; STAGES]; GOODS];
        for &node in nodes {
            let earliest = if is_root(node) { Some(0) } else { self.chosen[tree.parent[node]] };
            self.chosen[node] = earliest.and_then(|earliest| match self.worth_from[node][earliest] {
                _ if tree.opens_with_parent(node) => Some(earliest),
                best if best > 0.0 || tree.required[node] => {
                    (earliest..=last).find(|&stage| self.worth_at[node][stage] >= best)
                }
                _ => None,
            });
            let Some(stage) = self.chosen[node] else { continue };
            let paid = if let Some(barrier) = node.checked_sub(tree.room_count) {
                let toll = puzzle.barriers[barrier].toll;
                Some((toll, if self.cost[toll][stage] < 0.0 { 1.0 } else { tree.own_share[barrier] }))
            } else {
                self.relaxation.loot[node].iter().for_each(|&(good, amount)| surplus[good][stage] += amount);
                let cost = |&(toll, share): &(usize, f32)| self.cost[toll][stage] * share;
                tree.entrances[node]
                    .iter()
                    .copied()
                    .min_by(|a, b| cost(a).total_cmp(&cost(b)))
                    .filter(|entrance| cost(entrance) >= 0.0)
            };
            match paid.map(|(toll, share)| (&puzzle.tolls[toll], toll, share)) {
                Some((&Toll::Door(color), _, share)) => surplus[KEYS + color as usize][stage] -= share,
                Some((Toll::Monster(monster), toll, share)) => {
                    surplus[HP][stage] -= share * self.stages.least_loss[toll][stage];
                    surplus[GOLD][stage] += share * monster.gold as f32;
                }
                Some((Toll::Price(price), _, share)) => {
                    for (good, amount) in goods_in(price) {
                        surplus[good][stage] -= share * amount;
                    }
                }
                Some((Toll::Free, ..)) | None => {}
            }
        }
        surplus[GOLD][0] += hero.gold as f32;
        let gold = surplus[GOLD];
        surplus[HP][0] += hero.hp as f32 - 1.0;
        hero.keys.values().zip(KEYS..).for_each(|(&keys, good)| surplus[good][0] += keys as f32);
        add(&mut surplus[POINTS], |stage| gold[stage] * self.relaxation.points_per_gold - self.stages.length[stage]);
        add(&mut surplus[HP], |stage| gold[stage] * self.relaxation.hp_per_gold);
        surplus
    }
}

/// The goods in a room's loot.
pub fn goods_in(loot: &Resources) -> Vec<(usize, f32)> {
    let amounts = [points(loot), loot.hp].into_iter().chain(loot.keys.into_values()).chain([loot.gold]);
    amounts.enumerate().filter(|&(_, amount)| amount > 0).map(|(good, amount)| (good, amount as f32)).collect()
}

#[inline]
fn add(lanes: &mut Lanes, term: impl Fn(usize) -> f32) {
    lanes.iter_mut().enumerate().for_each(|(stage, lane)| *lane += term(stage));
}

/// `f32::min` and `max` take care over NaN, which is never here, and so do not become one instruction.
#[inline]
pub fn lesser(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

#[inline]
pub fn greater(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}
