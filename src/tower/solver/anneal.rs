//! Simulated annealing over orders. It finds routes, and proves nothing.
//!
//! Its functions come from `libm`, which gives the same bits on every platform, as the generator needs.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::order::{Order, Turn};
use super::player::{Outcome, Player};
use super::puzzle::{Footing, Puzzle, Step, VICTORY};
use super::scoreboard::Scoreboard;
use super::shuffle::Shuffler;

const MOST_PURCHASES: u64 = 20_000;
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
            scale: ceiling.hp as f64 / (puzzle.barriers.len() + 1) as f64,
            distance: distances(puzzle),
        }
    }

    /// An order that prefers these steps.
    fn order_of(&mut self, plan: &[Step]) -> Order {
        let mut order = Order::default();
        let mut is_listed = vec![false; self.puzzle.barriers.len()];
        let barriers = || self.puzzle.barriers.iter().enumerate();
        // What costs nothing once it is possible comes first, since a real route does not mention it.
        let forced: Vec<_> = plan.iter().filter(|step| matches!(step, Step::Force(_))).collect();
        let free = barriers()
            .filter(|&(index, barrier)| barrier.footing != Footing::Blocked && !forced.contains(&&Step::Force(index)));
        let (free, rest) = (free.map(|(index, _)| Step::Clear(index)), barriers().map(|(index, _)| Step::Clear(index)));
        for step in free.chain(plan.iter().copied()).chain(rest) {
            match step {
                Step::Clear(barrier) | Step::Force(barrier) if std::mem::replace(&mut is_listed[barrier], true) => {}
                Step::Clear(barrier) => order.barriers.push(Turn::new(barrier, false)),
                Step::Force(barrier) => order.barriers.push(Turn::new(barrier, true)),
                Step::Buy(shop) => order.purchases.push(shop as u32),
            }
        }
        order
            .purchases
            .resize_with(self.most_purchases, || self.random.random_range(0..self.puzzle.shops.len() as u32));
        order
    }

    /// One cooling, of `effort` changes for each barrier, from a plan or from scratch.
    /// Gives the last plan and its score.
    pub fn cool(&mut self, start: &[Step], effort: usize, heat: f64) -> (f64, Vec<Step>) {
        let (mut order, mut trial) = (self.order_of(start), Order::default());
        let mut current = self.player.play(&order);
        let mut score = self.judge(&order, &current);
        self.player.adopt(&mut order);
        let changes = effort * order.barriers.len();
        let changes_a_check = (2048 / order.barriers.len()).max(1);
        let mut temperature = 0.0;
        for change in 0..changes {
            if change % changes_a_check == 0 {
                if self.scoreboard.should_stop() {
                    break;
                }
                temperature = self.scale * heat * libm::pow(COLDEST / heat, change as f64 / changes as f64);
            }
            trial.copy_from(&order);
            Shuffler { puzzle: self.puzzle, player: &self.player, random: &mut self.random }
                .disturb(&mut trial, &current);
            let outcome =
                if trial.purchases == order.purchases { self.player.replay(&trial) } else { self.player.play(&trial) };
            let judged = self.judge(&trial, &outcome);
            if judged >= score + temperature * libm::log(self.random.random()) {
                (current, score) = (outcome, judged);
                std::mem::swap(&mut order, &mut trial);
                self.player.adopt(&mut order);
            }
        }
        self.player.play(&order);
        (score, self.player.plan(&order))
    }

    /// Scores the last play, and reports it if it is the best win yet.
    fn judge(&self, order: &Order, outcome: &Outcome) -> f64 {
        if !outcome.reached_goal {
            let cleared = self.player.cleared();
            let nearest = cleared.iter().map(|turn| self.distance[turn.barrier()]).min().unwrap_or(u32::MAX);
            return self.scale * (cleared.len() as f64 / 8.0 - 4.0 * f64::from(nearest) - 1e10);
        }
        if outcome.debt == 0 && outcome.hp > self.scoreboard.best_hp() {
            self.scoreboard.offer(outcome.hp, self.player.plan(order));
        }
        outcome.hp as f64 - outcome.debt as f64 * DEBT_PRICE
    }
}

/// For each barrier, how many more stand between it and the goal.
fn distances(puzzle: &Puzzle) -> Vec<u32> {
    let mut entrances = vec![Vec::new(); puzzle.rooms.len()];
    let mut approaches = vec![Vec::new(); puzzle.barriers.len()];
    puzzle
        .barriers
        .iter()
        .enumerate()
        .for_each(|(index, barrier)| barrier.rooms.iter().for_each(|&room| entrances[room].push(index)));
    puzzle
        .rooms
        .iter()
        .enumerate()
        .for_each(|(index, room)| room.barriers.iter().for_each(|&barrier| approaches[barrier].push(index)));
    let mut distance = vec![puzzle.barriers.len() as u32; puzzle.barriers.len()];
    let mut waiting = std::collections::VecDeque::from([(VICTORY, 0)]);
    while let Some((room, steps)) = waiting.pop_front() {
        for barrier in std::mem::take(&mut entrances[room]) {
            distance[barrier] = distance[barrier].min(steps);
            waiting.extend(std::mem::take(&mut approaches[barrier]).into_iter().map(|room| (room, steps + 1)));
        }
    }
    distance
}
