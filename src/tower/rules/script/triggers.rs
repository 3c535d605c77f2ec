//! Which triggers fire, and when conditions are tested.

use super::agenda::{Role, Task};
use super::eval::{Fuel, Scope};
use super::runner::Runner;
use crate::tower::definition::{Event, KindId, Pos, Tower, TriggerId};
use crate::tower::rules::effect::Fact;
use crate::tower::rules::state::{State, Variable};

/// How much of the tower the rules take into account.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tower::rules) enum Sight {
    Everything,
    /// Only what the player can know: no secret locks, and only `known` triggers.
    Known,
}

pub(in crate::tower::rules) fn would_fire(
    tower: &Tower,
    state: &State,
    sight: Sight,
    event: Event,
    at: Pos,
    kind: Option<KindId>,
) -> bool {
    let fuel = Fuel::for_move();
    !Scope::new(tower, state, at, &fuel).firing(sight, event, kind.as_slice()).is_empty()
}

/// Whether moving onto a cell would fire a trigger for that cell or its kinds. One for every step, such as one that
/// counts them, is no reason to avoid it.
pub(in crate::tower::rules) fn has_own_trigger(tower: &Tower, state: &State, sight: Sight, at: Pos) -> bool {
    let fuel = Fuel::for_expression();
    let scope = Scope::new(tower, state, at, &fuel);
    let kinds = state.kinds_at(tower, at);
    let is_own = |id| {
        let trigger = &tower.triggers().get(id).trigger;
        let is_plain_loot = trigger.on == Event::Pickup && trigger.body.only_gives();
        (!trigger.at.is_empty() || trigger.of.is_some()) && !is_plain_loot
    };
    let fires = |event| scope.firing(sight, event, &kinds).into_iter().any(is_own);
    let has_loot = state.thing_at(tower, at).loot().is_some();
    fires(Event::Step) || fires(Event::Leave) || fires(Event::Bump) || (has_loot && fires(Event::Pickup))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Conditions {
    AsTheyAre,
    /// For a move that is made later, or from elsewhere.
    Ignored,
}

/// Whether an event on a cell would fire a trigger, secret or not. One for every step or bump is left out.
pub fn has_trigger(tower: &Tower, state: &State, event: Event, at: Pos, conditions: Conditions) -> bool {
    if !tower.triggers().has_any(event) {
        return false;
    }
    let fuel = Fuel::for_expression();
    let scope = Scope::new(tower, state, at, &fuel);
    let kinds =
        if event == Event::Bump { state.occupant(tower, at).into_iter().collect() } else { state.kinds_at(tower, at) };
    scope.candidates(Sight::Everything, event, &kinds).into_iter().any(|id| {
        let trigger = &tower.triggers().get(id).trigger;
        let is_own = matches!(event, Event::Arrive | Event::Pickup) || !trigger.at.is_empty() || trigger.of.is_some();
        let is_spent = trigger.once && scope.has_fired(id);
        is_own && !is_spent && (conditions == Conditions::Ignored || scope.holds(trigger.condition.as_ref()))
    })
}

/// Like [`has_own_trigger`], for the triggers that are no secret.
pub fn has_known_trigger(tower: &Tower, state: &State, at: Pos) -> bool {
    has_own_trigger(tower, state, Sight::Known, at)
}

impl Scope<'_> {
    /// The triggers that an event on `here` fires, in order.
    pub(in crate::tower::rules) fn firing(&self, sight: Sight, event: Event, kinds: &[KindId]) -> Vec<TriggerId> {
        let mut firing = self.candidates(sight, event, kinds);
        firing.retain(|&id| {
            let trigger = &self.tower.triggers().get(id).trigger;
            !(trigger.once && self.has_fired(id)) && self.holds(trigger.condition.as_ref())
        });
        firing
    }

    fn candidates(&self, sight: Sight, event: Event, kinds: &[KindId]) -> Vec<TriggerId> {
        let triggers = self.tower.triggers();
        let matching = triggers.matching(self.tower.groups(), event, self.here, kinds);
        self.fuel.spend(matching.len());
        matching.into_iter().filter(|&id| sight == Sight::Everything || triggers.get(id).trigger.known).collect()
    }

    fn has_fired(&self, id: TriggerId) -> bool {
        self.state.variable(Variable::Fired(id)).is_true()
    }
}

impl Runner<'_> {
    /// Puts the effects of an event's triggers on top of the agenda.
    pub(super) fn fire(&mut self, event: Event, at: Pos, kinds: &[KindId]) {
        let firing = self.scope(at).firing(self.sight, event, kinds);
        self.begin_triggers(firing, at);
    }

    /// For an event with no cell of its own. `here` is the hero's, but triggers that name that cell stay quiet.
    pub(super) fn fire_for_kind(&mut self, event: Event, kind: KindId) {
        let here = self.state.pos;
        let mut firing = self.scope(here).firing(self.sight, event, &[kind]);
        firing.retain(|&id| self.tower.triggers().get(id).trigger.at.is_empty());
        self.begin_triggers(firing, here);
    }

    fn begin_triggers(&mut self, ids: Vec<TriggerId>, here: Pos) {
        let tasks = ids.into_iter().map(|id| self.begin_trigger(id, here)).collect();
        self.push_in_order(tasks);
    }

    fn begin_trigger(&mut self, id: TriggerId, here: Pos) -> Task {
        let trigger = &self.tower.triggers().get(id).trigger;
        if trigger.once {
            self.set_variable(Variable::Fired(id), true.into());
        }
        if !trigger.known {
            self.report(Fact::Triggered);
        }
        Task::run(&trigger.body, here, Role::Trigger(id))
    }

    /// Under `interrupting_conditions`, puts those that hold on top of the agenda.
    pub(super) fn interrupt(&mut self) {
        let tasks = self.interruptions();
        self.push_in_order(tasks);
    }

    pub(super) fn interruptions(&mut self) -> Vec<Task> {
        if !self.tower.options().interrupting_conditions {
            return Vec::new();
        }
        self.fuel.spend(self.agenda.len());
        let mut frames = self.agenda.iter().filter_map(Task::frame);
        if frames.any(|frame| frame.role == Role::Together) { Vec::new() } else { self.test_conditions() }
    }

    /// The effects of the conditions that fire now, in order. Those that wait go to the bottom of the agenda.
    pub(super) fn test_conditions(&mut self) -> Vec<Task> {
        let mut tasks = Vec::new();
        for id in self.scope(self.state.pos).candidates(self.sight, Event::Condition, &[]) {
            let placed = self.tower.triggers().get(id);
            let here = placed.cells().next().unwrap_or(self.state.pos);
            if !self.is_due(id, here) {
                continue;
            }
            let task = self.begin_trigger(id, here);
            if placed.trigger.last {
                self.agenda.insert(0, task);
            } else {
                tasks.push(task);
            }
        }
        tasks
    }

    fn is_due(&mut self, id: TriggerId, here: Pos) -> bool {
        let trigger = &self.tower.triggers().get(id).trigger;
        let has_fired = self.scope(here).has_fired(id);
        if trigger.once && has_fired {
            return false;
        }
        let holds = self.scope(here).holds(trigger.condition.as_ref());
        if self.tower.options().interrupting_conditions {
            return holds && !self.agenda.iter().filter_map(Task::frame).any(|frame| frame.role == Role::Trigger(id));
        }
        // It must be false again before it fires again.
        self.set_variable(Variable::Fired(id), holds.into());
        holds && !has_fired
    }
}
