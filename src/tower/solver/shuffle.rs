//! The small random changes that annealing tries on an order.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::order::{Order, Turn};
use super::player::{Outcome, Player};
use super::puzzle::{Footing, Puzzle, Toll};
use super::tools::MONSTER_REMOVER;

const LONGEST_BLOCK: usize = 8;

pub struct Shuffler<'a> {
    pub puzzle: &'a Puzzle,
    /// It has adopted the order that is being changed.
    pub player: &'a Player<'a>,
    pub random: &'a mut Pcg64Mcg,
}

impl Shuffler<'_> {
    pub fn disturb(&mut self, order: &mut Order, current: &Outcome) {
        let (count, played) = (order.barriers.len(), current.barriers_cleared.max(1));
        let among = if self.random.random_bool(0.6) { played } else { count };
        let from = self.random.random_range(0..among);
        let to = self.destination(&order.barriers, from, played);
        match self.random.random_range(0..16) {
            1 if self.puzzle.riches.tools[MONSTER_REMOVER] > 0 => self.move_bomb(&mut order.barriers[..played]),
            0 if self.puzzle.shops.len() > 1 && !order.purchases.is_empty() => {
                self.change_purchases(&mut order.purchases, current.purchases_made)
            }
            0..5 if played < count => {
                let wanted = self.random.random_range(played..count);
                let to = self.destination(&order.barriers, wanted, played);
                let pulled = self.pull(&mut order.barriers[to..=wanted]);
                for turn in order.barriers[to..to + pulled].iter_mut().filter(|turn| self.is_hazard(**turn)) {
                    *turn = Turn::new(turn.barrier(), true);
                }
                self.spare_key(&mut order.barriers, to..to + pulled, played);
            }
            5 if self.is_hazard(order.barriers[from]) => {
                order.barriers[from] = Turn::new(order.barriers[from].barrier(), !order.barriers[from].is_forced());
            }
            0..7 => order.barriers.swap(from, to),
            7..13 => shift(&mut order.barriers, from, to, 1),
            _ => shift(&mut order.barriers, from, to, self.random.random_range(2..=LONGEST_BLOCK)),
        }
    }

    /// Somewhere to move a barrier to. In a long game few places are worth trying, and those are mostly near it.
    fn destination(&mut self, barriers: &[Turn], from: usize, played: usize) -> usize {
        let earliest = self.player.reached_at(barriers[from].barrier()).unwrap_or(0).min(played - 1).min(from);
        let to = match self.random.random_range(0..20) {
            0..10 if from >= played => self.random.random_range(0..played),
            _ if from >= played => earliest + self.distance(played - 1 - earliest),
            0..3 => (from + self.random.random_range(0..=2 * LONGEST_BLOCK)).saturating_sub(LONGEST_BLOCK),
            3..10 => self.random.random_range(0..played + 4),
            10 => played,
            11..15 if earliest < from => from - 1 - self.distance(from - 1 - earliest),
            _ => from + 1 + self.distance(played - from),
        };
        to.min(barriers.len() - 1)
    }

    /// Up to `most`, with each order of magnitude as likely as the next.
    fn distance(&mut self, most: usize) -> usize {
        (libm::powf(most as f32 + 2.0, self.random.random()) as usize - 1).min(most)
    }

    fn is_hazard(&self, turn: Turn) -> bool {
        let barrier = &self.puzzle.barriers[turn.barrier()];
        barrier.footing == Footing::Open && !barrier.threats.is_empty()
    }

    /// Bombs some monster, and may spare another to have the bomb for it.
    fn move_bomb(&mut self, played: &mut [Turn]) {
        let is_monster = |turn: &Turn| matches!(self.puzzle.toll(turn.barrier()), Toll::Monster(_));
        let bombed: Vec<_> =
            (0..played.len()).filter(|&index| played[index].is_forced() && is_monster(&played[index])).collect();
        let (spared, target) = (self.random.random_range(0..=bombed.len()), self.random.random_range(0..played.len()));
        if let Some(&index) = bombed.get(spared) {
            played[index] = Turn::new(played[index].barrier(), false);
        }
        played[target] = Turn::new(played[target].barrier(), true);
    }

    fn change_purchases(&mut self, purchases: &mut [u32], made: usize) {
        let [one, other] = [(); 2].map(|()| self.random.random_range(0..purchases.len().min(made + 1)));
        if purchases[one] == purchases[other] || self.random.random_bool(0.5) {
            let shops = self.puzzle.shops.len() as u32;
            purchases[one] = (purchases[one] + self.random.random_range(1..shops)) % shops;
        } else {
            purchases.swap(one, other);
        }
    }

    /// Brings the last barrier to the front, together with those on the way to it.
    fn pull(&self, barriers: &mut [Turn]) -> usize {
        let (mut wanted, mut pulled) = (barriers.last().map(|turn| turn.barrier() as u32), 0);
        for _ in 0..LONGEST_BLOCK {
            let Some(index) = barriers[pulled..].iter().rposition(|turn| Some(turn.barrier() as u32) == wanted) else {
                break;
            };
            barriers[..=pulled + index].rotate_right(1);
            (wanted, pulled) = (self.player.opener[barriers[0].barrier()], pulled + 1);
        }
        pulled
    }

    /// Gives up another door for one that has been added.
    fn spare_key(&mut self, barriers: &mut [Turn], added: std::ops::Range<usize>, played: usize) {
        let is_door = |turn: &&Turn| matches!(self.puzzle.toll(turn.barrier()), Toll::Door(_) | Toll::Price(_));
        let Some(&door) = barriers[added.clone()].iter().rfind(is_door) else { return };
        let toll = self.puzzle.barriers[door.barrier()].toll;
        let rivals = || {
            (0..played)
                .filter(|index| !added.contains(index) && self.puzzle.barriers[barriers[*index].barrier()].toll == toll)
        };
        if let Some(rival) = rivals().nth(self.random.random_range(0..=rivals().count())) {
            barriers[rival..].rotate_left(1);
        }
    }
}

/// Moves a block of barriers that begins at `from`.
fn shift(barriers: &mut [Turn], from: usize, to: usize, block: usize) {
    if from < to {
        barriers[from..=to].rotate_left(block.min(to - from));
    } else {
        let end = (from + block).min(barriers.len());
        barriers[to..end].rotate_right(end - from);
    }
}
