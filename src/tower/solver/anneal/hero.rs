//! The figures of a model's hero, as he pays tolls and takes loot.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::prices::stage;
use super::trace::{Figures, LEAST_HP, Step, StepKind, Trace, lesser, lower, plus};
use crate::tower::definition::Tower;
use crate::tower::rules::{Harm, State, hazard};
use crate::tower::solver::model::{
    ATK, Cost, GOLD, HP, HpAndGold, Model, PlaceId, Probe, Task, TaskId, Toll, VICTORY, XP,
};

const MOST_HP: f64 = 1.8e19;
const AMPLE_HP: u64 = 1 << 36;
const MOST_CACHED_COSTS: usize = 1 << 17;

#[derive(Clone, Copy)]
struct Change<const N: usize> {
    amounts: Figures<N>,
    changes_strength: bool,
}

pub struct Hero<'a, const N: usize> {
    tower: &'a Tower,
    model: &'a Model,
    pub figures: Figures<N>,
    /// In the step that is under way.
    spare: Figures<N>,
    hp_factor: f64,
    hp_change: f64,
    has_changed_strength: bool,
    /// A hash of his strength, if that has not changed since.
    strength: Option<u64>,
    /// By the hash of a probe and a strength.
    costs: Vec<(u64, Cost)>,
    /// By a probe and the hash of his charms.
    charmed: FxHashMap<(u32, u64), Arc<State>>,
    /// 1 for the stocks on which fights and prices depend, and for those on which any step may.
    decisive: Figures<N>,
    fateful: Figures<N>,
    /// Each different change once, and the index of each task's and each place's.
    changes: Vec<Change<N>>,
    tolls: Vec<Option<u32>>,
    loot: Vec<Option<u32>>,
}

impl<const N: usize> Change<N> {
    fn new(model: &Model, changes: impl IntoIterator<Item = (usize, f64)>) -> Self {
        let mut amounts = [0.0; N];
        for (stock, amount) in changes {
            amounts[stock] += amount;
        }
        Self { amounts, changes_strength: amounts[model.stocks.strength()].iter().any(|&amount| amount != 0.0) }
    }
}

impl<'a, const N: usize> Hero<'a, N> {
    pub fn new(tower: &'a Tower, model: &'a Model) -> Self {
        let mut changes = Vec::new();
        let mut indexes = FxHashMap::default();
        let mut index_of = |list: &[(usize, f64)]| {
            let change = Change::new(model, list.iter().copied());
            let index = *indexes.entry(change.amounts.map(f64::to_bits)).or_insert_with(|| {
                changes.push(change);
                changes.len() as u32 - 1
            });
            Some(index).filter(|_| !list.is_empty())
        };
        let tolls = model.tasks.iter().map(|task| index_of(&task.toll.changes)).collect();
        let loot = model.places.iter().map(|place| index_of(&place.loot)).collect();
        let mut fateful = [0.0; N];
        fateful[model.stocks.charm_stocks()].fill(1.0);
        fateful[XP] = f64::from(model.stocks.levels.is_some());
        fateful[HP] = f64::from(model.max_hp.is_some());
        let mut decisive = fateful;
        decisive[model.stocks.strength()].fill(1.0);
        for series in model.tasks.iter().filter_map(|task| task.toll.series.as_ref()) {
            decisive[series.counter] = 1.0;
        }
        Self {
            tower,
            model,
            figures: [0.0; N],
            spare: [0.0; N],
            hp_factor: 1.0,
            hp_change: 0.0,
            has_changed_strength: false,
            strength: None,
            costs: vec![(0, Cost::NOTHING); cache_length(tower, model)],
            charmed: FxHashMap::default(),
            decisive,
            fateful,
            changes,
            tolls,
            loot,
        }
    }

    /// Whether a hero with this much more would pay other tolls.
    #[inline]
    pub fn is_decisive(&self, surplus: &Figures<N>) -> bool {
        overlaps(surplus, &self.decisive)
    }

    /// Goes through steps of the old plan with a surplus, for as long as only the losses of their fights change.
    /// `visit` gets each with the surplus of HP after it. Gives the step that it stopped at, and the last surplus.
    #[inline]
    pub fn reprice(
        &mut self,
        trace: &Trace<N>,
        steps: Range<usize>,
        surplus: Figures<N>,
        mut visit: impl FnMut(&Step<N>, f64),
    ) -> (usize, f64) {
        let mut hp = surplus[HP];
        if overlaps(&surplus, &self.fateful) {
            return (steps.start, hp);
        }
        self.resume(&plus(&trace.before(steps.start).after, &surplus));
        for (step, index) in trace.steps[steps.clone()].iter().zip(steps.start..) {
            let saved = match step.kind {
                StepKind::Same => 0.0,
                StepKind::Fight(probe) => match self.cost(probe) {
                    cost if cost.lack > 0.0 => return (index, hp),
                    cost => cost.changes[HP] - step.hp_change,
                },
                StepKind::Other => return (index, hp),
            };
            hp = hp * step.hp_factor + saved;
            visit(step, hp);
            if step.changes_strength {
                self.resume(&plus(&step.after, &surplus));
            }
        }
        (steps.end, hp)
    }

    /// Adds steps of the old plan to a list, as they would be with a surplus.
    pub fn carry(&mut self, trace: &Trace<N>, steps: Range<usize>, surplus: Figures<N>, list: &mut Vec<Step<N>>) {
        let mut last_hp = surplus[HP];
        let mut add = |step: &Step<N>, hp: f64| {
            let more = std::array::from_fn(|stock| if stock == HP { hp } else { surplus[stock] });
            let after = plus(&step.after, &more);
            let hp_change = step.hp_change + hp - std::mem::replace(&mut last_hp, hp) * step.hp_factor;
            list.push(Step { spare: plus(&step.spare, &more), after, hp_change, stage: stage(&after), ..*step });
        };
        if self.is_decisive(&surplus) {
            self.reprice(trace, steps, surplus, add);
            return;
        }
        let mut hp = surplus[HP];
        for step in &trace.steps[steps] {
            hp *= step.hp_factor;
            add(step, hp);
        }
    }

    pub fn surcharge(&mut self, task: TaskId, extra: HpAndGold) {
        let changes = self.model.task(task).toll.changes.iter().copied();
        let change = Change::new(self.model, changes.chain([(HP, -extra.hp), (GOLD, -extra.gold)]));
        let toll = &mut self.tolls[task as usize];
        if toll.is_none_or(|index| self.changes[index as usize].amounts != change.amounts) {
            *toll = Some(self.changes.len() as u32);
            self.changes.push(change);
        }
    }

    #[inline]
    pub fn resume(&mut self, figures: &Figures<N>) {
        self.figures = *figures;
        self.strength = None;
    }

    #[inline]
    pub fn begin_step(&mut self) {
        self.spare = [f64::INFINITY; N];
        self.hp_factor = 1.0;
        self.hp_change = 0.0;
        self.has_changed_strength = false;
    }

    #[inline]
    pub fn end_step(&mut self, zone: PlaceId, task: &Task) -> Step<N> {
        let mut spare = self.spare;
        // What the last step lacks is already lacking in the final HP, and a price on it would only cool the search.
        spare[HP] = if task.opens_in_all.first() == Some(&VICTORY) { MOST_HP } else { spare[HP] - LEAST_HP };
        let is_plain = task.then.is_empty() && task.toll.series.is_none() && spare[ATK] >= 0.0;
        let kind = match task.toll.probe {
            None if is_plain => StepKind::Same,
            Some(probe) if is_plain && matches!(self.model.probes[probe as usize], Probe::Fight { .. }) => {
                StepKind::Fight(probe)
            }
            Some(_) | None => StepKind::Other,
        };
        Step {
            hp_factor: self.hp_factor,
            hp_change: self.hp_change,
            kind,
            zone,
            stage: stage(&self.figures),
            changes_strength: self.has_changed_strength,
            spare,
            after: self.figures,
        }
    }

    #[inline]
    pub fn is_sold_out(&self, toll: &Toll) -> bool {
        toll.series.as_ref().is_some_and(|series| self.figures[series.counter] as usize >= series.steps.len())
    }

    #[inline(always)]
    pub fn pay(&mut self, task: TaskId) {
        let toll = &self.model.task(task).toll;
        for &(stock, amount) in &toll.requires {
            self.spare[stock] = lesser(self.spare[stock], self.figures[stock] - amount);
        }
        if let Some(probe) = toll.probe {
            self.pay_probe(probe);
        }
        if let Some(series) = &toll.series {
            let price = series.steps[self.figures[series.counter] as usize].iter().copied();
            self.add(Change::new(self.model, price.chain([(series.counter, 1.0)])));
        }
        if let Some(index) = self.tolls[task as usize] {
            self.add(self.changes[index as usize]);
        }
        if self.model.stocks.levels.is_some() {
            self.gain_levels();
        }
        lower(&mut self.spare, &self.figures);
    }

    #[inline(always)]
    pub fn take_loot(&mut self, place: PlaceId) {
        if let Some(index) = self.loot[place as usize] {
            self.add(self.changes[index as usize]);
        }
    }

    #[inline(always)]
    fn add(&mut self, change: Change<N>) {
        self.figures = plus(&self.figures, &change.amounts);
        if change.changes_strength {
            self.has_changed_strength = true;
            self.strength = None;
        }
        if let Some(limit) = self.model.max_hp {
            self.figures[HP] = lesser(self.figures[HP], limit);
        }
    }

    #[inline(always)]
    fn cost(&mut self, probe: u32) -> &Cost {
        let model = self.model;
        let strength = *self.strength.get_or_insert_with(|| hash(&self.figures[model.stocks.strength()]));
        let key = mix(strength, u64::from(probe) + 1);
        let slot = (key >> 32) as usize & (self.costs.len() - 1);
        if self.costs[slot].0 != key {
            self.costs[slot] = (key, self.ask_the_rules(probe));
        }
        &self.costs[slot].1
    }

    #[inline(always)]
    fn pay_probe(&mut self, probe: u32) {
        let cost = *self.cost(probe);
        if cost.hp_factor != 1.0 {
            self.figures[HP] = lesser(self.figures[HP] * cost.hp_factor, MOST_HP);
            self.hp_factor *= cost.hp_factor;
        }
        if cost.lack > 0.0 {
            self.spare[ATK] = lesser(self.spare[ATK], -cost.lack);
        }
        self.hp_change = cost.changes[HP];
        let amounts = std::array::from_fn(|stock| cost.changes.get(stock).copied().unwrap_or(0.0));
        self.add(Change { amounts, changes_strength: cost.changes[ATK..].iter().any(|&change| change != 0.0) });
    }

    #[inline(never)]
    fn ask_the_rules(&mut self, id: u32) -> Cost {
        let Self { tower, model, figures, .. } = self;
        let probe = &model.probes[id as usize];
        let charms = hash(&figures[model.stocks.charm_stocks()]);
        let state = self.charmed.entry((id, charms)).or_insert_with(|| probe.charmed(tower, &model.stocks, figures));
        probe.cost(tower, state, figures)
    }

    fn gain_levels(&mut self) {
        let Some((counter, levels)) = &self.model.stocks.levels else { return };
        while let Some(level) = levels.get(self.figures[*counter] as usize)
            && level.xp <= self.figures[XP]
        {
            self.add(Change::new(self.model, level.gains.iter().copied().chain([(*counter, 1.0)])));
        }
    }

    /// Steps onto a cell with these harms.
    pub fn suffer(&mut self, harms: &[Harm]) {
        let hp = self.figures[HP];
        let [fixed, of_ample, of_twice] =
            [0, AMPLE_HP, 2 * AMPLE_HP].map(|hp| hazard(hp, harms.iter().copied()) as f64);
        // Without the rules' rounding, which edits would otherwise learn to exploit.
        let share = (of_twice - of_ample) / AMPLE_HP as f64;
        let loss = fixed.max(of_ample - share * (AMPLE_HP as f64 - hp));
        if loss > fixed {
            self.hp_factor *= 1.0 - share;
        }
        self.figures[HP] = hp - loss;
        self.spare[HP] = lesser(self.spare[HP], self.figures[HP]);
    }
}

fn cache_length(tower: &Tower, model: &Model) -> usize {
    // A basic tower's fights are quick to work out, so there a cache is worth having only while it is small.
    let most = if tower.is_basic() { MOST_CACHED_COSTS / 8 } else { MOST_CACHED_COSTS };
    (model.tasks.len() * 32).next_power_of_two().min(most)
}

pub fn cache_bytes(tower: &Tower, model: &Model) -> usize {
    cache_length(tower, model) * size_of::<(u64, Cost)>()
}

#[inline]
pub fn mix(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word) * 0x9E37_79B9_7F4A_7C15;
    (product >> 64) as u64 ^ product as u64
}

#[inline]
fn hash(figures: &[f64]) -> u64 {
    let mut hash = 0x243F_6A88_85A3_08D3;
    for figure in figures {
        hash = mix(hash, figure.to_bits());
    }
    hash
}

#[inline]
fn overlaps<const N: usize>(figures: &Figures<N>, mask: &Figures<N>) -> bool {
    let mut overlaps = false;
    for (figure, weight) in figures.iter().zip(mask) {
        overlaps |= figure * weight != 0.0;
    }
    overlaps
}
