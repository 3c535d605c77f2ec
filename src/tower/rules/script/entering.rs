//! Stepping onto a cell, and coming to a floor.

use super::agenda::Task;
use super::runner::Runner;
use super::triggers::would_fire;
use crate::tower::definition::{Ability, Event, Good, HarmFirst, Pos, Thing, Value};
use crate::tower::rules::action::Refusal;
use crate::tower::rules::door::Unlock;
use crate::tower::rules::effect::{Effect, Fact};
use crate::tower::rules::encounter::Encounter;
use crate::tower::rules::flight::lands_where_he_left;
use crate::tower::rules::hazard::{self, Harm, Way};
use crate::tower::rules::plan::plan_move;
use crate::tower::rules::speech::greetings;
use crate::tower::rules::stairs::{Climb, portal};
use crate::tower::rules::state::Variable;
use crate::tower::rules::{status, terrain};

impl Runner<'_> {
    /// The hero moves at once, and the rest goes on the agenda, the last thing first.
    pub(super) fn step_onto(&mut self, at: Pos, way: Way) {
        let from = self.state.pos;
        self.apply(Effect::MoveHero(at));
        self.apply(Effect::Take(Good::Hp, status::poison_per_step(self.tower, self.state)));
        let conditions = self.interruptions();
        let is_interrupted = self.is_consequence || !conditions.is_empty();
        let is_harm_first = match self.tower.options().harm_first {
            HarmFirst::Never => false,
            HarmFirst::OnTriggers => is_interrupted || self.tower.triggers().names_cell(Event::Pickup, at),
            HarmFirst::Always => true,
        };

        let is_carried_off = way != Way::Cross && portal(self.tower, self.state, at).is_some();
        if terrain::slides(self.tower, self.state, at) && !is_carried_off {
            self.agenda.push(Task::Advance);
        }
        if way != Way::Cross {
            self.agenda.push(Task::TakePortal { at, is_interrupted });
        }
        self.agenda.push(Task::Settle(at));
        if is_harm_first {
            self.agenda.push(Task::PickUp(at));
            self.push_in_order(conditions);
            self.agenda.push(Task::Suffer(at));
        } else {
            self.push_in_order(conditions);
            self.agenda.push(Task::Suffer(at));
            self.agenda.push(Task::PickUp(at));
        }
        self.fire(Event::Leave, from, &self.state.kinds_at(self.tower, from));
    }

    pub(super) fn dash(&mut self, to: Pos, steps: u16) {
        let poison = status::poison_per_step(self.tower, self.state) * u64::from(steps);
        self.apply(Effect::MoveHero(to));
        self.apply(Effect::Take(Good::Hp, poison));
    }

    /// A cell's hazards, and what the monsters around it then do.
    pub(super) fn suffer(&mut self, at: Pos) {
        if self.state.pos != at {
            return;
        }
        self.fuel.spend(self.scope(at).hazard_fuel());
        let threats = hazard::threats(self.tower, self.state, at);
        let loss = hazard::hazard(self.state.hero.hp, threats.iter().map(|threat| threat.harm));
        if loss > 0 {
            self.report(Fact::Harmed { at, loss });
            self.apply(Effect::Take(Good::Hp, loss));
        }
        let mut captors = Vec::new();
        let mut retreats = Vec::new();
        for threat in threats {
            let source = threat.sources[0];
            if threat.harm == Harm::Capture {
                captors.extend(self.state.occupant(self.tower, source).map(|kind| (source, kind)));
            } else if matches!(threat.harm, Harm::Repulse(_)) {
                retreats.extend(hazard::retreat(self.tower, self.state, at, source).map(|to| (source, to)));
            }
        }
        if !captors.is_empty() {
            self.agenda.push(Task::Capture(captors));
        }
        if !retreats.is_empty() {
            self.agenda.push(Task::Retreat(retreats));
        }
    }

    pub(super) fn retreat(&mut self, moves: &[(Pos, Pos)]) {
        for &(from, to) in moves {
            self.move_thing(Some(from), Some(to));
        }
    }

    /// What a cell's terrain and triggers do to a hero who has stepped onto it.
    pub(super) fn settle(&mut self, at: Pos) {
        for affliction in terrain::afflictions(self.tower, self.state, at) {
            self.apply_all(status::afflict(self.tower, self.state, affliction));
            self.interrupt();
        }
        self.fire(Event::Step, at, &self.state.kinds_at(self.tower, at));
    }

    pub(super) fn take_portal(&mut self, at: Pos, is_interrupted: bool) {
        if self.state.pos == at {
            self.pass_through(at, is_interrupted);
        }
    }

    fn pass_through(&mut self, at: Pos, may_interrupt: bool) {
        let Some(portal) = portal(self.tower, self.state, at) else { return };
        let Some(to) = self.scope(at).pos(&portal.to) else { return };
        self.note_departure();
        if let Some(direction) = portal.facing {
            self.apply(Effect::Face(direction));
        }
        self.arrive(to, may_interrupt);
    }

    pub(super) fn climb(&mut self, climb: Climb) {
        if portal(self.tower, self.state, climb.at).is_some() {
            self.step_onto(climb.at, Way::Step);
        } else {
            self.apply(Effect::Take(Good::Hp, status::poison_per_step(self.tower, self.state)));
            let from = self.state.pos;
            self.travel(climb.to);
            self.fire(Event::Leave, from, &self.state.kinds_at(self.tower, from));
        }
    }

    pub(super) fn move_hero(&mut self, to: Pos) {
        if to.floor == self.state.pos.floor { self.apply(Effect::MoveHero(to)) } else { self.travel(to) }
    }

    /// Where he lands on the cell from which he left, he faces as he did then.
    pub(super) fn fly(&mut self, to: Pos) {
        if to.floor != self.state.pos.floor {
            self.note_departure();
        }
        if self.state.variable(Variable::LeftAt(to.floor)) == to.into()
            && let Some(direction) = self.state.variable(Variable::LeftFacing(to.floor)).direction()
            && lands_where_he_left(self.tower, to.floor)
        {
            self.apply(Effect::Face(direction));
        }
        self.arrive(to, false);
    }

    pub(super) fn travel(&mut self, to: Pos) {
        self.note_departure();
        self.arrive(to, true);
    }

    fn note_departure(&mut self) {
        let from = self.state.pos;
        self.set_variable(Variable::LeftAt(from.floor), from.into());
        self.set_variable(Variable::LeftFacing(from.floor), Value::Text(self.state.facing.word().into()));
    }

    fn arrive(&mut self, to: Pos, may_interrupt: bool) {
        let is_first_visit = !self.state.visited.contains(to.floor);
        self.apply(Effect::MoveHero(to));
        self.respawn(to.floor);
        if is_first_visit {
            for speech in greetings(self.tower, self.state, to.floor) {
                self.apply(Effect::Speak(speech));
            }
        }
        if may_interrupt {
            self.interrupt();
        }
        self.fire(Event::Arrive, to, &[]);
    }

    fn respawn(&mut self, floor: u16) {
        let hidden: Vec<_> = self.state.hidden_on(floor).collect();
        self.fuel.spend(hidden.len());
        for (at, kind) in hidden {
            let monster = self.state.monster_of(self.tower, kind, None);
            if monster.is_some_and(|monster| monster.abilities.contains(&Ability::Respawn)) {
                self.apply(Effect::Show(at));
            }
        }
    }

    /// A move that the hero has no say in, so he fights even a monster that will kill him.
    pub(super) fn advance(&mut self) {
        self.fuel.spend(self.scope(self.state.pos).fight_fuel());
        match plan_move(self.tower, self.state, self.state.facing, self.sight) {
            Ok(Encounter::Talk(_) | Encounter::Shop(_)) => {}
            Ok(encounter) => self.meet(&encounter),
            Err(Refusal::TooWeak { at, .. } | Refusal::CannotHurt { at, .. } | Refusal::Fatal { at, .. }) => {
                self.attack(at);
            }
            Err(_) => {}
        }
    }

    pub(super) fn touch(&mut self, at: Pos) {
        let kind = self.state.occupant(self.tower, at);
        if would_fire(self.tower, self.state, self.sight, Event::Bump, at, kind) {
            self.fire(Event::Bump, at, kind.as_slice());
            return;
        }
        match self.state.thing_at(self.tower, at) {
            Thing::Monster(_) => self.challenge(at),
            Thing::Loot(_) => self.pick_up(at),
            Thing::Box(_) => self.push_box(at),
            Thing::Door(_) | Thing::Lock(_) => {
                if let Some(Ok(mut unlock)) = kind.map(|kind| Unlock::plan(self.tower, self.state, at, kind)) {
                    unlock.movement.way = Way::Stay;
                    self.unlock(unlock);
                }
            }
            Thing::Floor | Thing::StairsUp | Thing::StairsDown | Thing::Terrain(_) => {
                self.pass_through(at, true);
                self.settle(at);
            }
            Thing::Wall | Thing::Gate(_) => {}
            Thing::Shop(_) | Thing::Sage(_) | Thing::Trader(_) | Thing::Merchant(_) => {}
        }
    }
}
