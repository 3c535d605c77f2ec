//! The parts of a model.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::probe::Probe;
use super::stocks::Stocks;
use crate::tower::definition::Pos;
use crate::tower::rules::{Harm, Intent};
use crate::tower::solver::errand::Errand;

pub type PlaceId = u32;
pub type TaskId = u32;
pub type Places = SmallVec<[PlaceId; 4]>;
/// Amounts, each by the index of its stock.
pub type Changes = SmallVec<[(usize, f64); 2]>;

/// Open from the start. Whatever can be done anywhere is done from here.
pub const ANYWHERE: PlaceId = 0;
/// What every task that wins opens.
pub const VICTORY: PlaceId = 1;

/// The stocks in which a walk is compared with its plan.
#[derive(Clone, Copy, Debug, Default)]
pub struct HpAndGold {
    pub hp: f64,
    pub gold: f64,
}

/// A room of free cells, one cell that a task clears, or just the fact that a task is done. It never closes again.
#[derive(Clone, Debug, Default)]
pub struct Place {
    pub loot: Changes,
    pub pickups: Vec<Pos>,
    /// The tasks that drink the potions which he may leave in it for later.
    pub potions: Vec<TaskId>,
    /// Where he can fly to, once he has been there. He then need not come by the way that he first did.
    pub landings: Vec<Pos>,
    pub threats: Vec<Threat>,
    /// Whether a threat ends when it opens.
    pub ends_threat: bool,
    pub openers: Vec<TaskId>,
    /// The tasks that are done from it or need it.
    pub dependants: Vec<TaskId>,
    /// The tasks that cannot be done once it is open.
    pub ruled_out: Vec<TaskId>,
    /// Every task that mentions it.
    pub users: Vec<TaskId>,
    pub has_repeatable_user: bool,
}

#[derive(Clone, Debug)]
pub struct Threat {
    pub harm: Harm,
    /// It lasts until one of these opens.
    pub until: Places,
    /// The stock of the charm that wards it off.
    pub ward: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Task {
    /// One of these must be open,
    pub from: Places,
    /// and all of these,
    pub needs: Places,
    /// but none of these.
    pub unless: Places,
    pub opens: Places,
    /// With those of the tasks in `then`.
    pub opens_in_all: Places,
    /// The threatened cell that it enters.
    pub hazard: Option<PlaceId>,
    pub toll: Toll,
    /// What the hero must do at once, since this shuts him in or leads where he cannot come again.
    pub then: Vec<TaskId>,
    pub is_repeatable: bool,
    /// Whether it is one of the many possible uses of a tool.
    pub is_tool_use: bool,
    /// Whether it is worth doing although no plan is the better for it: it costs nothing, and lets him fly or
    /// clears his way.
    pub is_convenient: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Toll {
    pub changes: Changes,
    /// An index into [`Model::probes`], for the part that depends on the hero's strength.
    pub probe: Option<u32>,
    /// What he must have, and keeps.
    pub requires: Vec<(usize, f64)>,
    pub series: Option<Box<Series>>,
}

/// The changes of a purchase whose price rises or that runs out.
#[derive(Clone, Debug)]
pub struct Series {
    /// The stock that counts the purchases.
    pub counter: usize,
    pub steps: Vec<Changes>,
}

#[derive(Clone)]
pub struct Model {
    pub stocks: Stocks,
    pub places: Vec<Place>,
    /// In the order in which the scout found them.
    pub tasks: Vec<Task>,
    /// By task. One that only picks up loot has none.
    pub errands: Vec<Option<Errand>>,
    pub probes: Vec<Probe>,
    /// The places that are open from the start.
    pub first_places: Vec<PlaceId>,
    pub has_hazards: bool,
    pub max_hp: Option<f64>,
    /// The task that each decision of a real route stands for.
    pub by_intent: FxHashMap<Intent, Vec<TaskId>>,
}

impl Model {
    #[inline]
    pub fn task(&self, id: TaskId) -> &Task {
        &self.tasks[id as usize]
    }

    #[inline]
    pub fn place(&self, id: PlaceId) -> &Place {
        &self.places[id as usize]
    }

    pub fn task_ids(&self) -> std::ops::Range<TaskId> {
        0..self.tasks.len() as TaskId
    }

    /// Those that a decision of a real route may stand for, in the order in which they can be done.
    pub fn tasks_for(&self, intent: Intent) -> &[TaskId] {
        let anywhere = if let Intent::UseItem(kind, _) = intent { Intent::UseItem(kind, None) } else { intent };
        self.by_intent.get(&intent).or_else(|| self.by_intent.get(&anywhere)).map_or(&[], Vec::as_slice)
    }

    pub fn has_goal(&self) -> bool {
        !self.place(VICTORY).openers.is_empty()
    }

    /// What a task changes, if it is the first purchase of its series.
    pub fn first_changes(&self, id: TaskId) -> &Changes {
        let toll = &self.task(id).toll;
        toll.series.as_ref().map_or(&toll.changes, |series| &series.steps[0])
    }
}
