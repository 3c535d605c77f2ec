//! Carries out a move in a tower that has more than the basics, with all that it sets off.

use super::agenda::Task;
use super::eval::{Fuel, Scope};
use super::triggers::Sight;
use crate::tower::definition::{Event, Good, Node, Pos, Tower, Value};
use crate::tower::rules::action::Refusal;
use crate::tower::rules::apply::{self, apply};
use crate::tower::rules::deed::{Act, Deed};
use crate::tower::rules::effect::{Effect, Effects, Fact};
use crate::tower::rules::encounter::Encounter;
use crate::tower::rules::hazard::Way;
use crate::tower::rules::state::{State, Variable};

const MAX_TASKS: usize = 1000;
const MAX_VARIABLES: usize = 20_000;
/// In fuel. It bounds what the window has to show for one move.
const FACT_FUEL: usize = 50;

pub(in crate::tower::rules) struct Runner<'a> {
    pub(super) tower: &'a Tower,
    pub(super) state: &'a mut State,
    pub(super) sight: Sight,
    pub(super) fuel: Fuel,
    /// The next task is the last.
    pub(super) agenda: Vec<Task>,
    /// Whether what happens now is the work of an effect or a slide, and no longer of the action itself.
    pub(super) is_consequence: bool,
    on_fact: &'a mut dyn FnMut(Fact),
}

impl<'a> Runner<'a> {
    pub fn new(tower: &'a Tower, state: &'a mut State, sight: Sight, on_fact: &'a mut dyn FnMut(Fact)) -> Self {
        let agenda = apply::take_agenda(state);
        Self { tower, state, sight, fuel: Fuel::for_move(), agenda, is_consequence: false, on_fact }
    }

    /// Sets a new game up, and runs its opening triggers. On failure the state is unfit for use.
    pub fn begin(mut self) -> Result<(), Refusal> {
        let manifest = self.tower.manifest();
        for (floor, entry) in manifest.floor_entries() {
            for &(row, col) in &entry.hidden {
                let at = Pos { floor, row, col };
                if self.tower.contains(at) {
                    apply(self.tower, self.state, Effect::Hide(at), &mut |_| {});
                }
            }
        }
        let mut variables: Vec<_> = manifest.variables.iter().collect();
        // Plain values come first, so that formulas can read them.
        variables.sort_by_key(|(_, value)| !matches!(value.root(), Node::Constant(_)));
        for (&name, value) in variables {
            self.set_named(name, self.scope(self.state.pos).value(value));
        }
        self.fire(Event::Arrive, self.state.pos, &[]);
        self.fire(Event::Start, self.state.pos, &[]);
        self.finish()
    }

    /// On failure the state is unfit for use.
    pub fn resolve(mut self, encounter: &Encounter) -> Result<(), Refusal> {
        if matches!(encounter, Encounter::Seed(_) | Encounter::Talk(_)) {
            self.apply_all(encounter.effects(self.tower, self.state));
            apply::keep_agenda(self.state, self.agenda);
            return Ok(());
        }
        if let Some(direction) = encounter.facing(self.state.pos) {
            self.apply(Effect::Face(direction));
        }
        self.meet(encounter);
        self.finish()
    }

    pub(super) fn meet(&mut self, encounter: &Encounter) {
        match *encounter {
            Encounter::Movement(movement) => match movement.way {
                Way::Step | Way::Cross | Way::Stay => self.step_onto(movement.at, movement.way),
                Way::Dash { steps } => self.dash(movement.at, steps),
            },
            Encounter::Pickup(pickup) if pickup.movement.way == Way::Stay => self.pick_up(pickup.movement.at),
            Encounter::Pickup(pickup) => self.step_onto(pickup.movement.at, Way::Step),
            Encounter::Stairs(climb) => self.climb(climb),
            Encounter::Combat(combat) => self.attack(combat.movement.at),
            Encounter::Door(unlock) => self.unlock(unlock),
            Encounter::Act(act) => self.act(act),
            Encounter::Shop(_) | Encounter::Tool(_) | Encounter::Talk(_) | Encounter::Seed(_) => {
                self.apply_all(encounter.effects(self.tower, self.state));
                self.interrupt();
            }
        }
    }

    fn act(&mut self, Act { at, kind, deed }: Act) {
        match (deed, kind) {
            (Deed::Bump, _) => self.fire(Event::Bump, at, kind.as_slice()),
            (Deed::Challenge, _) => self.challenge(at),
            (Deed::Push, _) => self.push_box(at),
            (Deed::Fly, _) => self.fly(at),
            (Deed::Choose(index), _) => self.choose(index),
            (Deed::Answer(number), _) => self.answer(number),
            (Deed::Use(_), Some(item)) => self.use_item(item),
            (Deed::Equip, Some(item)) => self.equip(item),
            (Deed::Unequip, Some(item)) => self.unequip(item),
            (Deed::Turn(_), _) | (Deed::Use(_) | Deed::Equip | Deed::Unequip, None) => {}
        }
    }

    /// Works through the agenda, until it is empty or a question needs its answer.
    fn finish(mut self) -> Result<(), Refusal> {
        loop {
            self.limit_hp();
            let is_too_large = self.agenda.len() > MAX_TASKS || self.state.variables.len() > MAX_VARIABLES;
            if is_too_large || !self.fuel.spend(1) {
                return Err(Refusal::Runaway);
            }
            if self.state.is_over() {
                return Ok(());
            }
            if self.agenda.is_empty() && !self.tower.options().interrupting_conditions {
                let tasks = self.test_conditions();
                self.push_in_order(tasks);
            }
            match self.agenda.last() {
                None if self.fuel.is_empty() => return Err(Refusal::Runaway),
                None => return Ok(()),
                Some(Task::Wait) => {
                    apply::keep_agenda(self.state, self.agenda);
                    return Ok(());
                }
                Some(_) => self.do_next_task(),
            }
        }
    }

    fn do_next_task(&mut self) {
        self.is_consequence = true;
        let Some(task) = self.agenda.pop() else { return };
        match task {
            Task::Run(frame) => self.run(frame),
            Task::Wait => {}
            Task::PickUp(at) => self.pick_up(at),
            Task::Suffer(at) => self.suffer(at),
            Task::Settle(at) => self.settle(at),
            Task::TakePortal { at, is_interrupted } => self.take_portal(at, is_interrupted),
            Task::Advance => self.advance(),
            Task::Attack(at) => self.attack(at),
            Task::Retreat(moves) => self.retreat(&moves),
            Task::Capture(captors) => self.capture(&captors),
            Task::Fight { kind, at } => self.fight(kind, at, false),
        }
    }

    fn limit_hp(&mut self) {
        let Some(expr) = &self.tower.options().max_hp else { return };
        let limit = self.scope(self.state.pos).value(expr).whole().max(1);
        if self.state.figure(Good::Hp) > limit {
            self.apply(Effect::Set(Good::Hp, limit));
        }
    }

    pub(super) fn scope(&self, here: Pos) -> Scope<'_> {
        Scope::new(self.tower, self.state, here, &self.fuel)
    }

    pub(super) fn push_in_order(&mut self, tasks: Vec<Task>) {
        self.agenda.extend(tasks.into_iter().rev());
    }

    /// Nothing happens once the game is over, or the move has run away.
    pub(super) fn apply(&mut self, effect: Effect) {
        if self.state.is_over() || self.fuel.is_empty() {
            return;
        }
        let Self { tower, state, fuel, on_fact, .. } = self;
        apply(tower, state, effect, &mut |fact| {
            fuel.spend(FACT_FUEL);
            on_fact(fact);
        });
    }

    pub(super) fn apply_all(&mut self, effects: Effects) {
        for effect in effects {
            self.apply(effect);
        }
    }

    pub(super) fn set_variable(&mut self, variable: Variable, value: Value) {
        self.apply(Effect::SetVariable(variable, value));
    }

    pub(super) fn report(&mut self, fact: Fact) {
        if self.fuel.spend(FACT_FUEL) {
            (self.on_fact)(fact);
        }
    }
}
