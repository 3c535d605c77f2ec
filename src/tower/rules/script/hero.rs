//! Effects on the hero: his figures, variables, items and equipment.

use super::runner::Runner;
use crate::tower::definition::{Assignable, Event, Field, Good, KindId, Loot, Node, Pos, Symbol, Value};
use crate::tower::rules::effect::{Effect, Effects, Fact, give_all};
use crate::tower::rules::state::Variable;
use crate::tower::rules::{inventory, levels};

impl Runner<'_> {
    pub(super) fn add(&mut self, target: &Assignable, amount: f64, here: Pos) {
        let before = self.scope(here).value(target.expr()).number();
        let amount = if amount.is_nan() { 0.0 } else { amount };
        self.assign(target, (before + amount).into(), here);
    }

    pub(super) fn assign(&mut self, target: &Assignable, value: Value, here: Pos) {
        self.store(target.expr().root(), value, here);
        self.interrupt();
    }

    /// For a name that is written outside an expression.
    pub(super) fn set_named(&mut self, name: Symbol, value: Value) {
        self.store(&Node::named(name), value, self.state.pos);
    }

    pub(super) fn store(&mut self, target: &Node, value: Value, here: Pos) {
        if let Node::Field(field) = *target {
            self.set_field(field, value);
        } else if let Node::Variable(name, index) = target {
            let index = index.as_ref().map(|index| self.scope(here).node(index));
            let is_count = index.is_none() && inventory::carried_kind(self.tower, *name).is_some();
            let value = if is_count { count(value) } else { value };
            self.set_variable(Variable::Named(*name, index), value);
        }
    }

    fn set_field(&mut self, field: Field, value: Value) {
        match field {
            Field::Good(good @ (Good::Atk | Good::Def | Good::Mdef | Good::Gold)) => {
                self.apply(Effect::Set(good, value.whole()));
            }
            Field::Good(good) => self.apply(Effect::Set(good, value.whole().max(0))),
            Field::Xp => {
                self.fuel.spend(self.tower.levels().len());
                self.apply_all(levels::set_xp(self.tower, self.state, value.whole().max(0).unsigned_abs()));
            }
            Field::Status(status) => self.set_variable(Variable::Status(status), value.is_true().into()),
            Field::Hatred => self.set_variable(Variable::Hatred, count(value)),
            Field::Factor(good) => self.apply(Effect::set_factor(good, value.number())),
            Field::Facing => {
                if let Some(direction) = value.direction() {
                    self.apply(Effect::Face(direction));
                }
            }
            Field::Level | Field::Floor | Field::FloorId | Field::Ratio | Field::Row | Field::Col => {}
            Field::Hero | Field::Here | Field::Foe | Field::Base => {}
        }
    }

    /// Takes whatever lies on a cell.
    pub(super) fn pick_up(&mut self, at: Pos) {
        let Some(kind) = self.state.occupant(self.tower, at) else { return };
        if self.tower.kind(kind).thing.loot().is_some() {
            self.remove(at);
            self.obtain(kind, Some(at));
        }
    }

    pub(super) fn obtain(&mut self, kind: KindId, at: Option<Pos>) {
        let Some(loot) = self.tower.loot_on(kind, self.state.pos.floor) else { return };
        self.report(Fact::Obtained { kind, at });
        let mut effects = Effects::new();
        give_all(&mut effects, loot.gives());
        self.apply_all(effects);
        match loot {
            Loot::Item(_) => {}
            Loot::Key(_) | Loot::Tool(_) => self.interrupt(),
            Loot::Carried => {
                self.apply(inventory::add(self.tower, self.state, kind, 1));
                self.interrupt();
            }
            Loot::Treasure => self.apply(Effect::Win),
        }
        match at {
            Some(at) => self.fire(Event::Pickup, at, &[kind]),
            None => self.fire_for_kind(Event::Pickup, kind),
        }
    }

    pub(super) fn use_item(&mut self, kind: KindId) {
        if inventory::check_use(self.tower, self.state, kind).is_err() {
            return;
        }
        self.fire(Event::Use, self.state.pos, &[kind]);
        if self.tower.kind(kind).carried.as_ref().is_some_and(|carried| !carried.kept) {
            self.apply(inventory::add(self.tower, self.state, kind, -1));
        }
    }

    pub(super) fn equip(&mut self, kind: KindId) {
        let Ok(slot) = inventory::slot_for(self.tower, self.state, kind) else { return };
        let old = self.state.worn(self.tower)[slot];
        if let Some(old) = old {
            self.apply_all(inventory::take_off(self.tower, self.state, old, slot));
        }
        self.apply_all(inventory::put_on(self.tower, self.state, kind, slot));
        self.interrupt();
        self.fire_for_kind(Event::Equip, kind);
        if let Some(old) = old {
            self.fire_for_kind(Event::Unequip, old);
        }
    }

    pub(super) fn unequip(&mut self, kind: KindId) {
        let Ok(slot) = inventory::slot_of(self.tower, self.state, kind) else { return };
        self.apply_all(inventory::take_off(self.tower, self.state, kind, slot));
        self.interrupt();
        self.fire_for_kind(Event::Unequip, kind);
    }
}

fn count(value: Value) -> Value {
    (value.whole().max(0) as f64).into()
}
