//! A plan with all that playing it gave, so that a change need be played only as far as it makes a difference.

use std::ops::Range;

use crate::tower::solver::model::{HP, Model, PlaceId, TaskId};

/// The amount of each stock.
pub type Figures<const N: usize> = [f64; N];

/// Steps are priced, and skipped if they have no debt, so many at a time.
pub const BLOCK: usize = 16;
/// 0 HP is death. Shares of HP leave fractions, which the rules round in the hero's favour.
pub const LEAST_HP: f64 = 0.5;
pub const AT_START: i32 = -1;
pub const NEVER: i32 = i32::MAX;
/// The zone that the hero begins in.
pub const HOME: PlaceId = 0;

/// In this order, so that what skipping it reads is together.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Step<const N: usize> {
    /// How much of any extra HP that he brought would be left.
    pub hp_factor: f64,
    /// What its probe did to HP.
    pub hp_change: f64,
    pub kind: StepKind,
    pub zone: PlaceId,
    /// How far he has come, by which its debts are priced.
    pub stage: u8,
    pub changes_strength: bool,
    /// What he has to spare of each stock at its lowest. Below 0 it is a debt.
    pub spare: Figures<N>,
    pub after: Figures<N>,
}

/// What a step would be for a hero of other strength, or who has made other purchases.
#[derive(Clone, Copy)]
pub enum StepKind {
    Same,
    /// The same, but for the HP that this probe takes.
    Fight(u32),
    Other,
}

/// When a place opened, and where it lies among the zones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Opening {
    pub time: i32,
    pub zone: PlaceId,
    /// These two are for a place that is its own zone.
    pub parent: PlaceId,
    pub depth: u32,
}

impl Opening {
    pub const CLOSED: Self = Self { time: NEVER, zone: HOME, parent: HOME, depth: 0 };
}

#[derive(Clone, Copy)]
pub struct Block<const N: usize> {
    pub least_spare: Figures<N>,
    /// The least in all earlier blocks, or 0.
    pub deepest_before: Figures<N>,
    /// Whether every step's HP factor is 1.
    pub keeps_hp: bool,
}

/// A stretch of a plan as it was played again, which the rest of the old plan can follow.
#[derive(Default)]
pub struct Stretch<const N: usize> {
    pub replaces: Range<usize>,
    pub plan: Vec<TaskId>,
    pub steps: Vec<Step<N>>,
    pub opened: Vec<(PlaceId, Opening)>,
}

impl<const N: usize> Stretch<N> {
    /// Notes the places of some old steps that are about to be added.
    pub fn shift_openings(&mut self, model: &Model, trace: &Trace<N>, steps: Range<usize>) {
        let shift = (self.replaces.start + self.plan.len()) as i32 - steps.start as i32;
        for index in steps {
            for &place in &model.task(trace.plan[index]).opens_in_all {
                let opening = trace.openings[place as usize];
                if opening.time == index as i32 {
                    self.opened.push((place, Opening { time: opening.time + shift, ..opening }));
                }
            }
        }
    }
}

#[derive(Clone)]
pub struct Trace<const N: usize> {
    pub plan: Vec<TaskId>,
    pub steps: Vec<Step<N>>,
    pub blocks: Vec<Block<N>>,
    pub first: Step<N>,
    /// By place.
    pub openings: Vec<Opening>,
    /// Where each task is in the plan, if it cannot be repeated.
    pub positions: Vec<i32>,
}

impl<const N: usize> Trace<N> {
    pub fn empty(model: &Model) -> Self {
        let mut after = [0.0; N];
        after[..model.stocks.count()].copy_from_slice(&model.stocks.first);
        let mut openings = vec![Opening::CLOSED; model.places.len()];
        for &place in &model.first_places {
            openings[place as usize].time = AT_START;
            for &(stock, amount) in &model.place(place).loot {
                after[stock] += amount;
            }
        }
        after[HP] = after[HP].min(model.max_hp.unwrap_or(f64::INFINITY));
        Self {
            plan: Vec::new(),
            steps: Vec::new(),
            blocks: Vec::new(),
            first: Step {
                spare: after,
                after,
                hp_factor: 1.0,
                hp_change: 0.0,
                kind: StepKind::Same,
                zone: HOME,
                stage: 0,
                changes_strength: false,
            },
            openings,
            positions: vec![NEVER; model.tasks.len()],
        }
    }

    /// The step that ends where another begins.
    #[inline]
    pub fn before(&self, index: usize) -> &Step<N> {
        if index == 0 { &self.first } else { &self.steps[index - 1] }
    }

    #[inline]
    pub fn opened_at(&self, place: PlaceId) -> i32 {
        self.openings[place as usize].time
    }

    /// What he ends with.
    pub fn last(&self) -> &Figures<N> {
        &self.before(self.steps.len()).after
    }

    pub fn final_hp(&self) -> f64 {
        self.last()[HP]
    }

    /// The deepest debt of each stock, as an amount to spare.
    pub fn least_spare(&self) -> Figures<N> {
        let Some(last) = self.blocks.last() else { return [0.0; N] };
        let mut least = last.deepest_before;
        lower(&mut least, &last.least_spare);
        least
    }

    /// With what the last step lacks.
    pub fn debts(&self) -> Figures<N> {
        let mut spare = self.least_spare();
        spare[HP] = lesser(spare[HP], self.final_hp() - LEAST_HP);
        spare
    }

    /// The deepest debts of the steps before one.
    #[inline]
    pub fn deepest_before(&self, index: usize) -> Figures<N> {
        let Some(block) = self.blocks.get(index / BLOCK) else { return self.least_spare() };
        let mut deepest = block.deepest_before;
        if has_debt(&block.least_spare) {
            for step in &self.steps[index / BLOCK * BLOCK..index] {
                lower(&mut deepest, &step.spare);
            }
        }
        deepest
    }

    pub fn has_debt(&self) -> bool {
        has_debt(&self.debts())
    }

    /// Puts a stretch in, and carries what it gained or lost through the rest of the plan.
    pub fn splice(&mut self, model: &Model, stretch: &Stretch<N>) {
        let Range { start, end } = stretch.replaces;
        let new_end = start + stretch.plan.len();
        let old_after = self.before(end).after;
        for &task in &self.plan[start..end] {
            self.positions[task as usize] = NEVER;
            for &place in &model.task(task).opens_in_all {
                let time = &mut self.openings[place as usize].time;
                if (start as i32..end as i32).contains(time) {
                    *time = NEVER;
                }
            }
        }
        if new_end != end {
            for opening in &mut self.openings {
                let is_later = (opening.time >= end as i32) & (opening.time != NEVER);
                opening.time += i32::from(is_later) * (new_end as i32 - end as i32);
            }
        }
        for &(place, opening) in &stretch.opened {
            self.openings[place as usize] = opening;
        }
        self.plan.splice(start..end, stretch.plan.iter().copied());
        self.steps.splice(start..end, stretch.steps.iter().copied());

        let moved_end = if new_end == end { end } else { self.plan.len() };
        for index in start..moved_end {
            self.positions[self.plan[index] as usize] = index as i32;
        }
        let new_after = self.before(new_end).after;
        for stock in (0..N).filter(|&stock| new_after[stock] != old_after[stock]) {
            self.carry(stock, new_after[stock] - old_after[stock], new_end);
        }
        let block = Block { least_spare: [0.0; N], deepest_before: [0.0; N], keeps_hp: true };
        self.blocks.resize(self.plan.len().div_ceil(BLOCK), block);
        for index in start / BLOCK..moved_end.div_ceil(BLOCK) {
            self.summarise(index);
        }
        let mut deepest = self.blocks.get(start / BLOCK).map_or([0.0; N], |block| block.deepest_before);
        for block in self.blocks.iter_mut().skip(start / BLOCK) {
            block.deepest_before = deepest;
            lower(&mut deepest, &block.least_spare);
        }
    }

    fn carry(&mut self, stock: usize, mut change: f64, from: usize) {
        let mut index = from;
        while index < self.steps.len() {
            let block = index / BLOCK;
            let end = ((block + 1) * BLOCK).min(self.steps.len());
            let mut least = f64::INFINITY;
            for step in &mut self.steps[index..end] {
                if stock == HP {
                    change *= step.hp_factor;
                }
                step.spare[stock] += change;
                step.after[stock] += change;
                least = lesser(least, step.spare[stock]);
            }
            // A block that the stretch reaches into is summarised afterwards.
            if let Some(block) = self.blocks.get_mut(block) {
                block.least_spare[stock] = least;
            }
            index = end;
        }
    }

    fn summarise(&mut self, index: usize) {
        let mut block = Block { least_spare: [f64::INFINITY; N], keeps_hp: true, ..self.blocks[index] };
        for step in self.steps[index * BLOCK..].iter().take(BLOCK) {
            lower(&mut block.least_spare, &step.spare);
            block.keeps_hp &= step.hp_factor == 1.0;
        }
        self.blocks[index] = block;
    }
}

/// `f64::min` takes care over NaN, which is never here, and so does not become one instruction.
#[inline]
pub fn lesser(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}

#[inline]
pub fn lower<const N: usize>(least: &mut Figures<N>, figures: &Figures<N>) {
    for (least, &figure) in least.iter_mut().zip(figures) {
        *least = lesser(*least, figure);
    }
}

#[inline]
pub fn has_debt<const N: usize>(spare: &Figures<N>) -> bool {
    let mut any = false;
    for &amount in spare {
        any |= amount < 0.0;
    }
    any
}

#[inline]
pub fn plus<const N: usize>(figures: &Figures<N>, more: &Figures<N>) -> Figures<N> {
    std::array::from_fn(|stock| figures[stock] + more[stock])
}
