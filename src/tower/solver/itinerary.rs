//! Walks the plans of a model in the real game.

use super::Route;
use super::anneal::Plan;
use super::errand::alter;
use super::model::{Model, PlaceId, TaskId};
use super::walker::{Stop, Walk, Walker};
use crate::tower::definition::{Good, Tower};
use crate::tower::rules::{Action, Effect, State};

/// With so much more, a walk cannot fail for want of HP.
pub const AMPLE_HP: u64 = 1 << 40;

/// The game that a model was learned from.
pub struct Setting<'a> {
    pub tower: &'a Tower,
    pub from: &'a State,
    /// The answers to a question that was open, and the game after them.
    pub opening: Vec<Action>,
    pub state: State,
    pub model: Model,
}

pub struct Itinerary<'a> {
    setting: &'a Setting<'a>,
    pub stops: Vec<Stop>,
    /// For each stop, the step of the plan that it belongs to. The first only gathers loot.
    pub steps: Vec<Option<usize>>,
}

impl<'a> Itinerary<'a> {
    pub fn new(setting: &'a Setting<'a>, plan: &Plan) -> Self {
        let model = &setting.model;
        let mut is_open = vec![false; model.places.len()];
        let first = open(model, &model.first_places, &mut is_open);
        let mut itinerary = Self { setting, stops: vec![first], steps: vec![None] };
        let convenient: Vec<_> = model.task_ids().filter(|&id| model.task(id).is_convenient).collect();
        for (step, &leader) in plan.tasks.iter().enumerate() {
            for &id in &convenient {
                let task = model.task(id);
                let is_open_now = |&place: &PlaceId| is_open[place as usize];
                if task.from.iter().any(is_open_now) && task.needs.iter().all(is_open_now) {
                    itinerary.add(id, step, &mut is_open);
                }
            }
            for &id in [leader].iter().chain(&model.task(leader).then) {
                itinerary.add(id, step, &mut is_open);
            }
        }
        itinerary
    }

    fn add(&mut self, id: TaskId, step: usize, is_open: &mut [bool]) {
        let model = &self.setting.model;
        let task = model.task(id);
        if !task.unless.iter().any(|&place| is_open[place as usize]) {
            self.stops.push(Stop { errand: model.errands[id as usize].clone(), ..open(model, &task.opens, is_open) });
            self.steps.push(Some(step));
        }
    }

    pub fn walk(&self, extra_hp: u64, gives_up: &dyn Fn() -> bool) -> Option<Walk> {
        let Setting { tower, state, .. } = self.setting;
        let mut state = state.clone();
        alter(tower, &mut state, Effect::Give(Good::Hp, extra_hp));
        Walker::new(tower, &state).walk(&self.stops, gives_up)
    }

    pub fn route(&self, walk: &Walk) -> Option<Route> {
        let Setting { tower, from, opening, .. } = self.setting;
        if !walk.state.won {
            return None;
        }
        Route::replay(tower, from, [&opening[..], &walk.moves].concat())
    }
}

/// What there is to do in those that were not yet open.
fn open(model: &Model, places: &[PlaceId], is_open: &mut [bool]) -> Stop {
    let mut stop = Stop::default();
    for &place in places {
        if !std::mem::replace(&mut is_open[place as usize], true) {
            stop.pickups.extend(&model.place(place).pickups);
            stop.landings.extend(&model.place(place).landings);
        }
    }
    stop
}
