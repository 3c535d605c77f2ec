//! A first plan, which always does what is cheapest now. It does far too much, but in about the right order, and
//! annealing can drop a task more easily than it can move a whole zone.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::hero::Hero;
use super::prices::Prices;
use super::seed::Seed;
use super::trace::{Figures, HOME, has_debt, lesser};
use crate::tower::solver::model::{HP, Model, TaskId, VICTORY};

/// In a vast tower only so many of the tasks within reach are compared.
const MOST_COMPARED: usize = 200;
/// A task that rules out more than this is a point of no return, and comes last.
const MANY_RULED_OUT: usize = 30;
const MOST_PURCHASES: usize = 2000;
/// Each cost is multiplied by a random figure up to this, so that no two plans are alike.
const NOISE: f64 = 1.5;
const LOAN_DEARNESS: f64 = 1.8;

pub struct Greedy<'a, 'm, const N: usize> {
    pub model: &'m Model,
    pub hero: &'a mut Hero<'m, N>,
    pub prices: &'a Prices<N>,
    pub random: &'a mut Pcg64Mcg,
}

impl<const N: usize> Greedy<'_, '_, N> {
    pub fn plan(mut self, mut figures: Figures<N>, banned: &[TaskId], should_stop: &dyn Fn() -> bool) -> Vec<TaskId> {
        let model = self.model;
        let mut seed = Seed::new(model, banned);
        let mut is_listed = vec![false; model.tasks.len()];
        let mut within_reach = Vec::new();
        let mut opened = model.first_places.clone();
        let mut purchases = 0;
        while seed.len() % 64 != 63 || !should_stop() {
            for &id in opened.iter().flat_map(|&place| &model.place(place).dependants) {
                let task = model.task(id);
                let wins = task.opens_in_all.contains(&VICTORY);
                if !task.is_tool_use
                    && !wins
                    && seed.is_in_reach(id)
                    && !std::mem::replace(&mut is_listed[id as usize], true)
                {
                    within_reach.push(id);
                }
            }
            let Some(index) = self.cheapest(&within_reach, &figures) else { break };
            let id = within_reach[index];
            purchases += usize::from(model.task(id).is_repeatable);
            if !model.task(id).is_repeatable || purchases > MOST_PURCHASES {
                within_reach.swap_remove(index);
            }
            let length = seed.len();
            opened = seed.take_if_in_reach(id);
            if seed.len() == length {
                within_reach.retain(|&other| other != id);
                continue;
            }
            self.pay(id, &figures);
            for &place in &opened {
                self.hero.take_loot(place);
            }
            figures = self.hero.figures;
        }
        seed.finish()
    }

    fn cheapest(&mut self, tasks: &[TaskId], figures: &Figures<N>) -> Option<usize> {
        let mut cheapest = None;
        let mut least_cost = f64::INFINITY;
        let first = self.random.random_range(0..=tasks.len().saturating_sub(MOST_COMPARED));
        for (index, &id) in tasks.iter().enumerate().skip(first).take(MOST_COMPARED) {
            let cost = self.cost(id, figures) * self.random.random_range(1.0..NOISE);
            if cost < least_cost {
                cheapest = Some(index);
                least_cost = cost;
            }
        }
        cheapest
    }

    fn cost(&mut self, id: TaskId, figures: &Figures<N>) -> f64 {
        let task = self.model.task(id);
        self.hero.resume(figures);
        let rules_out_much = task.opens.iter().any(|&place| self.model.place(place).ruled_out.len() > MANY_RULED_OUT);
        if self.hero.is_sold_out(&task.toll) {
            return f64::INFINITY;
        }
        if rules_out_much {
            return f64::MAX / 4.0;
        }
        let spare = self.pay(id, figures);
        let mut loans: Figures<N> =
            std::array::from_fn(|stock| lesser(spare[stock] - lesser(figures[stock], 0.0), 0.0));
        let loss = figures[HP] - lesser(self.hero.figures[HP], figures[HP]);
        loans[HP] = 0.0;
        // Strength pays for the rest of the game, and anything else can be bought when it is known to be needed.
        let strength = self.model.stocks.strength();
        let is_stronger = strength.into_iter().any(|stock| self.hero.figures[stock] > figures[stock]);
        if task.is_repeatable && (has_debt(&loans) || !is_stronger || loss > 0.0) {
            return f64::INFINITY;
        }
        1.0 + loss + LOAN_DEARNESS * self.prices.worth_of_debts(&loans)
    }

    /// Gives what he had to spare.
    fn pay(&mut self, id: TaskId, figures: &Figures<N>) -> Figures<N> {
        self.hero.resume(figures);
        self.hero.begin_step();
        for &part in [id].iter().chain(&self.model.task(id).then) {
            if !self.hero.is_sold_out(&self.model.task(part).toll) {
                self.hero.pay(part);
            }
        }
        self.hero.end_step(HOME, self.model.task(id)).spare
    }
}
