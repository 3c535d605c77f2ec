//! Simulated annealing over orders. It finds routes, and proves nothing.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::order::{Order, Turn};
use super::player::{Outcome, Player};
use super::puzzle::{Footing, Puzzle, Step, Toll, VICTORY};
use super::scoreboard::Scoreboard;
use crate::tower::definition::Tool;

const MOST_PURCHASES: u64 = 20_000;
const LONGEST_BLOCK: usize = 8;
const COLDEST: f64 = 0.01;
/// What each borrowed HP costs an order, in final HP.
const DEBT_PRICE: f64 = 3.0;

pub struct Annealer<'a> {
    puzzle: &'a Puzzle,
    scoreboard: &'a Scoreboard<'a>,
    player: Player<'a>,
    pub random: Pcg64Mcg,
    most_purchases: usize,
    /// A typical change in HP, which sets the temperature.
    scale: f64,
    distance: Vec<u32>,
}

impl<'a> Annealer<'a> {
    pub fn new(puzzle: &'a Puzzle, scoreboard: &'a Scoreboard<'a>, seed: u64) -> Self {
        let ceiling = puzzle.ceiling().hero;
        let most_purchases = puzzle.shops.iter().map(|shop| (ceiling.gold / shop.price).min(MOST_PURCHASES)).max();
        Self {
            puzzle,
            scoreboard,
            player: Player::new(puzzle),
            random: Pcg64Mcg::seed_from_u64(seed),
            most_purchases: most_purchases.unwrap_or(0) as usize,
            scale: ceiling.hp as f64 / (puzzle.gates.len() + 1) as f64,
            distance: distances(puzzle),
        }
    }

    /// An order that prefers these steps.
    fn order_of(&mut self, plan: &[Step]) -> Order {
        let mut order = Order::default();
        let mut is_listed = vec![false; self.puzzle.gates.len()];
        let gates = || self.puzzle.gates.iter().enumerate();
        // What costs nothing once it is possible comes first, since a real route does not mention it.
        let forced: Vec<_> = plan.iter().filter(|step| matches!(step, Step::Force(_))).collect();
        let free =
            gates().filter(|&(index, gate)| gate.footing != Footing::Blocked && !forced.contains(&&Step::Force(index)));
        let (free, rest) = (free.map(|(index, _)| Step::Clear(index)), gates().map(|(index, _)| Step::Clear(index)));
        for step in free.chain(plan.iter().copied()).chain(rest) {
            match step {
                Step::Clear(gate) | Step::Force(gate) if std::mem::replace(&mut is_listed[gate], true) => {}
                Step::Clear(gate) => order.gates.push(Turn::new(gate, false)),
                Step::Force(gate) => order.gates.push(Turn::new(gate, true)),
                Step::Buy(shop) => order.purchases.push(shop as u32),
            }
        }
        order
            .purchases
            .resize_with(self.most_purchases, || self.random.random_range(0..self.puzzle.shops.len() as u32));
        order
    }

    /// One cooling, of `effort` changes for each gate, from a plan or from scratch. Gives the last plan and its score.
    pub fn cool(&mut self, start: &[Step], effort: usize, heat: f64) -> (f64, Vec<Step>) {
        let (mut order, mut trial) = (self.order_of(start), Order::default());
        let mut current = self.player.play(&order);
        let mut score = self.judge(&order, &current);
        self.player.adopt(&mut order);
        let changes = effort * order.gates.len();
        let changes_a_check = (2048 / order.gates.len()).max(1);
        let mut temperature = 0.0;
        for change in 0..changes {
            if change % changes_a_check == 0 {
                if self.scoreboard.should_stop() {
                    break;
                }
                temperature = self.scale * heat * (COLDEST / heat).powf(change as f64 / changes as f64);
            }
            trial.copy_from(&order);
            self.disturb(&mut trial, &current);
            let outcome =
                if trial.purchases == order.purchases { self.player.replay(&trial) } else { self.player.play(&trial) };
            let judged = self.judge(&trial, &outcome);
            if judged >= score + temperature * self.random.random::<f64>().ln() {
                (current, score) = (outcome, judged);
                std::mem::swap(&mut order, &mut trial);
                self.player.adopt(&mut order);
            }
        }
        let o = self.player.play(&order);
        if std::env::var_os("ATRACE").is_some() {
            eprintln!(
                "{:.2?} effort {effort} heat {heat:.2} gates {} rooms {} {o:?}",
                self.scoreboard.elapsed(),
                order.gates.len(),
                self.puzzle.rooms.len()
            );
        }
        (score, self.player.plan(&order))
    }

    /// Scores the last play, and reports it if it is the best win yet.
    fn judge(&self, order: &Order, outcome: &Outcome) -> f64 {
        if !outcome.reached_goal {
            let cleared = self.player.cleared();
            let nearest = cleared.iter().map(|turn| self.distance[turn.gate()]).min().unwrap_or(u32::MAX);
            return self.scale * (cleared.len() as f64 / 8.0 - 4.0 * f64::from(nearest) - 1e10);
        }
        if outcome.debt == 0 && outcome.hp > self.scoreboard.best_hp() {
            self.scoreboard.offer(outcome.hp, self.player.plan(order));
        }
        outcome.hp as f64 - outcome.debt as f64 * DEBT_PRICE
    }

    fn disturb(&mut self, order: &mut Order, current: &Outcome) {
        let (count, played) = (order.gates.len(), current.gates_cleared.max(1));
        let from = self.random.random_range(0..count);
        let to = match self.random.random_range(0..3) {
            0 if from < played => {
                (from + self.random.random_range(0..=2 * LONGEST_BLOCK)).saturating_sub(LONGEST_BLOCK).min(count - 1)
            }
            _ if from < played => self.random.random_range(0..(played + 4).min(count)),
            _ => self.random.random_range(0..played),
        };
        match self.random.random_range(0..16) {
            1 if self.puzzle.riches.tools[Tool::Bomb] > 0 => self.move_bomb(&mut order.gates[..played]),
            0 if self.puzzle.shops.len() > 1 && !order.purchases.is_empty() => {
                self.change_purchases(&mut order.purchases, current.purchases_made)
            }
            0..5 if played < count => {
                let (to, wanted) = (self.random.random_range(0..played), self.random.random_range(played..count));
                let pulled = self.pull(&mut order.gates[to..=wanted]);
                for turn in order.gates[to..to + pulled].iter_mut().filter(|turn| self.is_hazard(**turn)) {
                    *turn = Turn::new(turn.gate(), true);
                }
                self.spare_key(&mut order.gates, to..to + pulled, played);
            }
            5 if self.is_hazard(order.gates[from]) => {
                order.gates[from] = Turn::new(order.gates[from].gate(), !order.gates[from].is_forced());
            }
            0..7 => order.gates.swap(from, to),
            7..13 => shift(&mut order.gates, from, to, 1),
            _ => shift(&mut order.gates, from, to, self.random.random_range(2..=LONGEST_BLOCK)),
        }
    }

    fn is_hazard(&self, turn: Turn) -> bool {
        let gate = &self.puzzle.gates[turn.gate()];
        gate.footing == Footing::Open && !gate.threats.is_empty()
    }

    /// Bombs some monster, and may spare another to have the bomb for it.
    fn move_bomb(&mut self, played: &mut [Turn]) {
        let is_monster = |turn: &Turn| matches!(self.puzzle.toll(turn.gate()), Toll::Monster(_));
        let bombed: Vec<_> =
            (0..played.len()).filter(|&index| played[index].is_forced() && is_monster(&played[index])).collect();
        let (spared, target) = (self.random.random_range(0..=bombed.len()), self.random.random_range(0..played.len()));
        if let Some(&index) = bombed.get(spared) {
            played[index] = Turn::new(played[index].gate(), false);
        }
        played[target] = Turn::new(played[target].gate(), true);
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

    /// Brings the last gate to the front, together with those on the way to it.
    fn pull(&self, gates: &mut [Turn]) -> usize {
        let (mut wanted, mut pulled) = (gates.last().map(|turn| turn.gate() as u32), 0);
        for _ in 0..LONGEST_BLOCK {
            let Some(index) = gates[pulled..].iter().rposition(|turn| Some(turn.gate() as u32) == wanted) else {
                break;
            };
            gates[..=pulled + index].rotate_right(1);
            (wanted, pulled) = (self.player.opener[gates[0].gate()], pulled + 1);
        }
        pulled
    }

    /// Gives up another door for one that has been added.
    fn spare_key(&mut self, gates: &mut [Turn], added: std::ops::Range<usize>, played: usize) {
        let is_door = |turn: &&Turn| matches!(self.puzzle.toll(turn.gate()), Toll::Door(_) | Toll::Price(_));
        let Some(&door) = gates[added.clone()].iter().rfind(is_door) else { return };
        let toll = self.puzzle.gates[door.gate()].toll;
        let rivals = || {
            (0..played).filter(|index| !added.contains(index) && self.puzzle.gates[gates[*index].gate()].toll == toll)
        };
        if let Some(rival) = rivals().nth(self.random.random_range(0..=rivals().count())) {
            gates[rival..].rotate_left(1);
        }
    }
}

/// Moves a block of gates that begins at `from`.
fn shift(gates: &mut [Turn], from: usize, to: usize, block: usize) {
    if from < to {
        gates[from..=to].rotate_left(block.min(to - from));
    } else {
        let end = (from + block).min(gates.len());
        gates[to..end].rotate_right(end - from);
    }
}

/// For each gate, how many more stand between it and the goal.
fn distances(puzzle: &Puzzle) -> Vec<u32> {
    let mut entrances = vec![Vec::new(); puzzle.rooms.len()];
    let mut approaches = vec![Vec::new(); puzzle.gates.len()];
    puzzle
        .gates
        .iter()
        .enumerate()
        .for_each(|(index, gate)| gate.rooms.iter().for_each(|&room| entrances[room].push(index)));
    puzzle
        .rooms
        .iter()
        .enumerate()
        .for_each(|(index, room)| room.gates.iter().for_each(|&gate| approaches[gate].push(index)));
    let mut distance = vec![puzzle.gates.len() as u32; puzzle.gates.len()];
    let mut waiting = std::collections::VecDeque::from([(VICTORY, 0)]);
    while let Some((room, steps)) = waiting.pop_front() {
        for gate in std::mem::take(&mut entrances[room]) {
            distance[gate] = distance[gate].min(steps);
            waiting.extend(std::mem::take(&mut approaches[gate]).into_iter().map(|room| (room, steps + 1)));
        }
    }
    distance
}
