//! Effects on the map.

use super::agenda::Task;
use super::runner::Runner;
use crate::tower::definition::{Event, Good, Node, Pos, Symbol, Thing};
use crate::tower::rules::door::Unlock;
use crate::tower::rules::effect::{Effect, Fact};
use crate::tower::rules::hazard::Way;
use crate::tower::rules::{apply, boxes};

impl Runner<'_> {
    /// A change where the hero can see it is a moment for conditions.
    fn notice(&mut self, at: Pos) {
        if at.floor == self.state.pos.floor {
            self.interrupt();
        }
    }

    /// Taking a monster away looks over its floor for gates to open.
    fn change(&mut self, at: Pos, effect: Effect) {
        if self.state.monster_at(self.tower, at).is_some() {
            self.fuel.spend(self.tower.floor(at.floor).cell_count());
        }
        self.apply(effect);
    }

    pub(super) fn put(&mut self, symbol: Symbol, at: Pos) {
        let Some(kind) = self.tower.kind_id_of(symbol) else { return };
        let is_hidden = self.state.hidden_at(at).is_some();
        self.change(at, Effect::Put(at, kind));
        if !is_hidden {
            self.notice(at);
        }
    }

    pub(super) fn close(&mut self, symbol: Symbol, at: Pos) {
        if self.state.occupant(self.tower, at).is_none() {
            self.apply(Effect::Remove(at));
            self.put(symbol, at);
        }
    }

    pub(super) fn remove(&mut self, at: Pos) {
        if self.state.occupant(self.tower, at).or(self.state.hidden_at(at)).is_some() {
            self.change(at, Effect::Remove(at));
            self.notice(at);
        }
    }

    pub(super) fn hide(&mut self, at: Pos) {
        if self.state.occupant(self.tower, at).is_some() {
            self.change(at, Effect::Hide(at));
            self.notice(at);
        }
    }

    pub(super) fn open(&mut self, at: Pos) {
        let Some(kind) = self.state.occupant(self.tower, at) else { return };
        self.change(at, Effect::Remove(at));
        self.report(Fact::Opened { at, kind });
        self.fire(Event::Door, at, &[kind]);
        self.notice(at);
    }

    /// With nowhere to go, it is gone.
    pub(super) fn move_thing(&mut self, from: Option<Pos>, to: Option<Pos>) {
        let Some(from) = from.filter(|&from| self.state.occupant(self.tower, from).is_some()) else { return };
        match to {
            Some(to) => {
                self.change(from, Effect::MoveThing { from, to });
                self.notice(to);
            }
            None => self.remove(from),
        }
    }

    pub(super) fn lay(&mut self, symbols: &[Symbol], at: Pos) {
        let kinds: Vec<_> = symbols.iter().filter_map(|&symbol| self.tower.kind_id_of(symbol)).collect();
        self.fuel.spend(kinds.len());
        if kinds != self.state.ground_at(self.tower, at) {
            apply::set_ground(self.tower, self.state, at, kinds);
            self.report(Fact::GroundChanged(at));
        }
    }

    pub(super) fn unlock(&mut self, unlock: Unlock) {
        let at = unlock.movement.at;
        if let Some(color) = unlock.color {
            self.apply(Effect::Take(Good::Key(color), 1));
        }
        if let Thing::Lock(lock) = &self.tower.kind(unlock.kind).thing {
            for (&name, &amount) in &lock.takes {
                let held = self.scope(at).node(&Node::named(name)).number();
                self.set_named(name, (held - amount as f64).into());
            }
        }
        if unlock.movement.way == Way::Step {
            self.step_onto(at, Way::Step);
        }
        self.open(at);
    }

    pub(super) fn push_box(&mut self, at: Pos) {
        let Ok(effects) = boxes::push(self.tower, self.state, at, self.state.facing) else { return };
        self.apply_all(effects);
        let conditions = self.interruptions();
        self.push_in_order(conditions);
        self.agenda.push(Task::Advance);
    }
}
