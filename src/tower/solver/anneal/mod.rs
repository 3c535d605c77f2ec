//! Simulated annealing over the plans of a model. It finds routes, and proves nothing.
//!
//! Every stock may go into debt, at a price. Only the map's connections are hard. Its functions come from `libm`,
//! which gives the same bits on every platform, as the generator needs.

mod edit;
mod greedy;
mod hero;
mod marks;
mod prices;
mod queue;
mod schedule;
pub mod seed;
mod trace;
mod trial;
mod zones;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::model::{ATK, DEF, GOLD, HP, HpAndGold, MOST_STOCKS, Model, Probe, TaskId};
use crate::tower::definition::Tower;
use edit::Editor;
use greedy::Greedy;
use prices::Prices;
pub use schedule::{Cooling, Heat, Window};
use trace::{Figures, Trace, has_debt};
use trial::Trial;

/// Fewer stocks make each step quicker, so the annealer comes in three sizes.
const FEW_STOCKS: usize = 12;
const MORE_STOCKS: usize = 24;
/// The prices are adapted so many times in one cooling.
const EPOCHS: u64 = 400;
/// In steps.
const WORK_BETWEEN_CHECKS: u64 = 10_000;
/// For each step of the plan.
const WORK_BETWEEN_REFRESHES: u64 = 40;
const WORK_OF_AN_EDIT: u64 = 4;
/// Of the temperature, for an edit that repays a debt outside the window.
const HEAT_OUTSIDE: f64 = 0.3;
/// The first purchases steer all the rest, so plans that make them in another order count as different.
const ORDERED_PURCHASES: u64 = 6;
/// So little that any other debt is worse.
const WORTH_OF_LENT_HP: f64 = 1e-6;

#[derive(Clone, Debug)]
pub struct Plan {
    pub tasks: Vec<TaskId>,
    /// After each task, as the model has it.
    pub after: Vec<HpAndGold>,
    /// At the end. Once it has been walked, no more than it really wins with.
    pub hp: f64,
    /// How far its deepest debts put it from a win, in HP. With none, it wins.
    pub debt: f64,
    /// The step at which it is first in debt, or else the last.
    pub first_debt: usize,
    pub owes_only_hp: bool,
    /// A hash of the tasks that spend anything but HP, in any order but that of the first purchases.
    pub spending: u64,
    /// Of the cooling that found it.
    pub heat: Heat,
    pub lean: f64,
}

impl Plan {
    pub fn is_better_than(&self, other: &Self) -> bool {
        self.debt < other.debt || (self.debt == other.debt && self.hp > other.hp)
    }
}

pub trait Anneal {
    fn first_plan(&mut self, banned: &[TaskId], should_stop: &dyn Fn() -> bool) -> Vec<TaskId>;
    /// Begins a cooling. Gives whether the tasks lead to a win, if debts are allowed.
    fn begin(&mut self, tasks: &[TaskId], cooling: Cooling) -> bool;
    /// Goes on for a millisecond or so, from at least some way along. Gives whether there is more to do.
    fn advance(&mut self, least_progress: f64) -> bool;
    /// In steps played, over all coolings.
    fn work(&self) -> u64;
    /// Ends the cooling, and gives the best plan that it passed through.
    fn best(&mut self) -> Option<Plan>;
    /// Makes a task cost this much more than the model says, from the next cooling on.
    fn surcharge(&mut self, task: TaskId, extra: HpAndGold);
    /// Leaves out these tasks, and no others, from the next cooling on.
    fn ban(&mut self, tasks: &[TaskId]);
}

/// About how much an annealer and its walks take.
pub fn bytes(tower: &Tower, model: &Model) -> usize {
    hero::cache_bytes(tower, model) + 1500 * model.tasks.len() + 32 * tower.cell_count()
}

pub fn annealer<'a>(tower: &'a Tower, model: &'a Model, seed: u64) -> Box<dyn Anneal + 'a> {
    if model.stocks.count() <= FEW_STOCKS {
        Box::new(Annealer::<FEW_STOCKS>::new(tower, model, seed))
    } else if model.stocks.count() <= MORE_STOCKS {
        Box::new(Annealer::<MORE_STOCKS>::new(tower, model, seed))
    } else {
        Box::new(Annealer::<MOST_STOCKS>::new(tower, model, seed))
    }
}

struct Annealer<'a, const N: usize> {
    model: &'a Model,
    editor: Editor<'a>,
    trial: Trial<'a, N>,
    prices: Prices<N>,
    /// The HP that a typical task is worth, which sets the temperature.
    scale: f64,
    /// All the tower's HP for all its gold.
    hp_for_gold: f64,
    /// The most of each stock that one purchase gives. It is infinite for what is not sold.
    bought_at_once: Figures<N>,
    cooling: Cooling,
    trace: Trace<N>,
    /// The trial's work when the cooling began.
    first_work: u64,
    refreshed_at: u64,
    epoch: u64,
    best_tasks: Vec<TaskId>,
    best_hp: f64,
    least_debt: f64,
}

impl<'a, const N: usize> Annealer<'a, N> {
    fn new(tower: &'a Tower, model: &'a Model, seed: u64) -> Self {
        let supply = supply(tower, model);
        let tasks = model.tasks.iter().filter(|task| !task.is_tool_use).count();
        let scale = supply[HP] / (tasks + 1) as f64;
        Self {
            model,
            editor: Editor::new(model, Pcg64Mcg::seed_from_u64(seed)),
            trial: Trial::new(tower, model),
            prices: Prices::new(model, &supply),
            scale,
            hp_for_gold: supply[HP] / supply[GOLD].max(1.0),
            bought_at_once: std::array::from_fn(|stock| most_sold(model, stock).unwrap_or(f64::INFINITY)),
            cooling: Cooling::NONE,
            trace: Trace::empty(model),
            first_work: 0,
            refreshed_at: 0,
            epoch: 0,
            best_tasks: Vec::new(),
            best_hp: 0.0,
            least_debt: f64::INFINITY,
        }
    }

    fn keep_if_best(&mut self) {
        if !self.is_best() {
            return;
        }
        if !self.trace.has_debt() {
            self.refresh();
        }
        if self.is_best() {
            self.best_tasks.clone_from(&self.trace.plan);
            self.best_hp = self.trace.final_hp();
            self.least_debt = self.debt_of(&self.trace);
        }
    }

    fn is_best(&self) -> bool {
        let has_more_hp = self.trace.final_hp() > self.best_hp;
        if self.least_debt == 0.0 {
            return has_more_hp && !self.trace.has_debt();
        }
        let debt = self.debt_of(&self.trace);
        debt < self.least_debt || (debt == self.least_debt && has_more_hp)
    }

    /// A debt is not shared with a pincer, and HP stops at its limit. Skipping knows neither, so there it drifts.
    fn refresh(&mut self) {
        if (self.model.has_hazards || self.model.max_hp.is_some())
            && let Some(trace) = self.trial.trace_of(&self.trace.plan, &self.prices)
        {
            self.trace = trace;
        }
    }

    fn debt_of(&self, trace: &Trace<N>) -> f64 {
        let mut spare = trace.debts();
        if self.cooling.lends_hp {
            spare[HP] *= WORTH_OF_LENT_HP;
        }
        self.prices.distance(&spare)
    }

    /// What the cooling's lean makes of the last edit, in temperatures.
    fn favour(&self) -> f64 {
        let before = self.trace.last();
        let purchases = |stock: usize| (self.trial.hero.figures[stock] - before[stock]) / self.bought_at_once[stock];
        self.cooling.lean * (purchases(ATK) - purchases(DEF))
    }

    fn try_an_edit(&mut self, mut temperature: f64, worth_of_gold: f64) {
        self.trial.work += WORK_OF_AN_EDIT;
        if !self.editor.propose(&self.trace) {
            return;
        }
        let Some(gain) = self.trial.gain(&self.trace, &self.prices, &self.editor.edit) else { return };
        if !self.editor.is_in_window() {
            temperature *= HEAT_OUTSIDE;
        }
        let more_gold = self.trial.hero.figures[GOLD].max(0.0) - self.trace.last()[GOLD].max(0.0);
        let luck = -f64::from(libm::logf(self.editor.random.random()));
        let leeway = temperature * (luck + self.favour() - self.trial.clutter(&self.trace));
        if gain + more_gold * worth_of_gold + leeway >= 0.0 {
            self.trial.keep(&mut self.trace);
            self.keep_if_best();
        }
    }
}

impl<const N: usize> Anneal for Annealer<'_, N> {
    fn first_plan(&mut self, banned: &[TaskId], should_stop: &dyn Fn() -> bool) -> Vec<TaskId> {
        let Self { model, trial, prices, editor, trace, .. } = self;
        let greedy = Greedy { model, hero: &mut trial.hero, prices, random: &mut editor.random };
        greedy.plan(trace.first.after, banned, should_stop)
    }

    fn begin(&mut self, tasks: &[TaskId], cooling: Cooling) -> bool {
        self.cooling = cooling;
        self.trial.queue.set_used(cooling.buys_at_once);
        self.prices.reset(&cooling.rates(0.0));
        let Some(trace) = self.trial.trace_of(tasks, &self.prices) else { return false };
        self.trace = trace;
        self.first_work = self.trial.work;
        self.epoch = 0;
        self.least_debt = f64::INFINITY;
        self.keep_if_best();
        true
    }

    fn advance(&mut self, least_progress: f64) -> bool {
        let Cooling { work, stops_at_win, .. } = self.cooling;
        let done = self.trial.work - self.first_work;
        if done >= work || least_progress >= 1.0 || (stops_at_win && self.least_debt == 0.0) {
            return false;
        }
        let progress = least_progress.max(done as f64 / work as f64);
        if self.trial.work > self.refreshed_at + WORK_BETWEEN_REFRESHES * self.trace.plan.len() as u64 {
            self.refreshed_at = self.trial.work;
            self.refresh();
        }
        while (self.epoch as f64) < progress * EPOCHS as f64 {
            self.epoch += 1;
            self.prices.adapt(&self.trace, &self.cooling.rates(progress));
        }
        let temperature = self.scale * self.cooling.temperature(progress);
        let worth_of_gold = self.hp_for_gold * self.cooling.worth_of_gold(progress);
        self.editor.window = self.cooling.window_at(progress);
        let pause_at = self.trial.work + WORK_BETWEEN_CHECKS.min(work / EPOCHS + 1);
        while self.trial.work < pause_at {
            self.try_an_edit(temperature, worth_of_gold);
        }
        true
    }

    fn work(&self) -> u64 {
        self.trial.work
    }

    fn best(&mut self) -> Option<Plan> {
        self.trial.queue.set_used(false);
        let trace = self.trial.trace_of(&self.best_tasks, &self.prices)?;
        Some(Plan {
            after: trace.steps.iter().map(|step| HpAndGold { hp: step.after[HP], gold: step.after[GOLD] }).collect(),
            hp: trace.final_hp(),
            debt: self.prices.distance(&trace.debts()),
            first_debt: trace.steps.iter().position(|step| has_debt(&step.spare)).unwrap_or(trace.steps.len() - 1),
            owes_only_hp: trace.least_spare()[HP + 1..].iter().all(|&spare| spare >= 0.0),
            spending: spending(self.model, &trace.plan),
            heat: self.cooling.heat,
            lean: self.cooling.lean,
            tasks: trace.plan,
        })
    }

    fn surcharge(&mut self, task: TaskId, extra: HpAndGold) {
        self.trial.hero.surcharge(task, extra);
    }

    fn ban(&mut self, tasks: &[TaskId]) {
        self.trial.is_banned.fill(false);
        for &task in tasks {
            self.trial.is_banned[task as usize] = true;
        }
    }
}

fn spending(model: &Model, tasks: &[TaskId]) -> u64 {
    let spends =
        |&&task: &&TaskId| model.first_changes(task).iter().any(|&(stock, amount)| stock != HP && amount < 0.0);
    let mut sum = 0_u64;
    let mut purchases = 0;
    for &task in tasks.iter().filter(spends) {
        let mut rank = 0;
        if model.task(task).is_repeatable && purchases < ORDERED_PURCHASES {
            purchases += 1;
            rank = purchases;
        }
        sum = sum.wrapping_add(hero::mix(u64::from(task) + (rank << 32), 0x243F_6A88_85A3_08D3));
    }
    sum
}

fn most_sold(model: &Model, stock: usize) -> Option<f64> {
    let purchases = model.task_ids().filter(|&id| model.task(id).is_repeatable);
    let gains =
        purchases.flat_map(|id| model.first_changes(id)).filter(|&&(other, amount)| other == stock && amount > 0.0);
    gains.map(|&(_, amount)| amount).reduce(f64::max)
}

/// How much of each stock the hero has or can find, with each seller counted once.
fn supply<const N: usize>(tower: &Tower, model: &Model) -> Figures<N> {
    let mut supply = [0.0; N];
    supply[..model.stocks.count()].copy_from_slice(&model.stocks.first);
    let loot = model.places.iter().flat_map(|place| &place.loot);
    let gifts = model.task_ids().filter(|&id| !model.task(id).is_tool_use).flat_map(|id| model.first_changes(id));
    for &(stock, amount) in loot.chain(gifts) {
        supply[stock] += amount.max(0.0);
    }
    let bounty =
        |probe: &Probe| probe.cost(tower, &probe.charmed(tower, &model.stocks, &supply), &supply).changes[GOLD];
    let bounties: Vec<_> = model.probes.iter().map(bounty).collect();
    for probe in model.tasks.iter().filter_map(|task| task.toll.probe) {
        supply[GOLD] += bounties[probe as usize].max(0.0);
    }
    supply
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tower::rules::State;
    use crate::tower::solver::{model, reading::Reading};
    use crate::tower::test_towers as towers;

    #[test]
    fn a_plan_edited_in_place_is_what_playing_it_afresh_gives() {
        for seed in 0..8 {
            let tower = if seed < 2 { towers::classic() } else { towers::rooms(seed, 3, true) };
            let state = State::new(&tower);
            let model = model::learn(&tower, &state, &Reading::of(&tower, &state), usize::MAX, &|| false).unwrap();
            let mut annealer = Annealer::<MORE_STOCKS>::new(&tower, &model, seed);
            let mut afresh = Trial::new(&tower, &model);
            let first = annealer.first_plan(&[], &|| false);
            assert!(annealer.begin(&first, Cooling { work: 100_000, buys_at_once: seed % 2 == 0, ..Cooling::NONE }));
            while annealer.advance(0.0) {
                let edited = &annealer.trace;
                let played = afresh.trace_of(&edited.plan, &annealer.prices).unwrap();
                assert_eq!((&edited.plan, edited.debts()), (&played.plan, played.debts()), "seed {seed}");
                assert!(edited.steps.iter().zip(&played.steps).all(|(one, other)| one.after == other.after));
                assert!(edited.openings == played.openings, "seed {seed}");
            }
            assert_ne!(annealer.trace.plan, first);
        }
    }
}
