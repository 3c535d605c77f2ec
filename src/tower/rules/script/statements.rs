//! Runs the effects that an author wrote, one at a time.

use std::sync::Arc;

use super::agenda::{Frame, Role, Task};
use super::question::awaited;
use super::runner::Runner;
use super::words::Saying;
use crate::tower::definition::{Expr, Good, KindId, Pos, Script, Statement, Symbol, Value};
use crate::tower::rules::apply;
use crate::tower::rules::effect::{Effect, Fact};
use crate::tower::rules::hazard::Way;
use crate::tower::rules::status;

/// In fuel. Nobody reads more than a few thousand pages in one move.
const PAGE_FUEL: usize = 2000;

impl Runner<'_> {
    /// Begins a frame's next effect, or ends the frame.
    pub(super) fn run(&mut self, mut frame: Frame) {
        let script = frame.script.clone();
        let here = frame.here;
        if let Some(statement) = script.get(frame.next) {
            frame.next += 1;
            self.agenda.push(Task::Run(frame));
            self.execute(statement, here);
            return;
        }
        let again = match &mut frame.role {
            Role::While(condition) => self.scope(here).holds(Some(condition)).then_some(here),
            Role::At(cells) | Role::ForEach(cells) => cells.pop(),
            Role::Block | Role::Trigger(_) | Role::Routine | Role::Together => None,
        };
        if let Some(here) = again {
            self.agenda.push(Task::Run(Frame { next: 0, here, ..frame }));
        }
    }

    fn execute(&mut self, statement: &Statement, here: Pos) {
        let scope = self.scope(here);
        match statement {
            Statement::Give(target, amount) => self.add(target, scope.value(amount).number(), here),
            Statement::Take(target, amount) => self.add(target, -scope.value(amount).number(), here),
            Statement::Set(target, value) => self.assign(target, scope.value(value), here),
            Statement::Obtain(kind) => self.with_kind(*kind, |runner, kind| runner.obtain(kind, None)),
            Statement::Use(kind) => self.with_kind(*kind, Self::use_item),
            Statement::Equip(kind) => self.with_kind(*kind, Self::equip),
            Statement::Unequip(kind) => self.with_kind(*kind, Self::unequip),
            Statement::Afflict(new) => self.apply_all(status::afflict(self.tower, self.state, *new)),
            Statement::Cure(old) => self.apply_all(status::cure(self.tower, self.state, *old)),

            Statement::Put(kind, cells) => self.each_cell(cells, here, |runner, at| runner.put(*kind, at)),
            Statement::Close(kind, cells) => self.each_cell(cells, here, |runner, at| runner.close(*kind, at)),
            Statement::Remove(cells) => self.each_cell(cells, here, Self::remove),
            Statement::Open(cells) => self.each_cell(cells, here, Self::open),
            Statement::Hide(cells) => self.each_cell(cells, here, Self::hide),
            Statement::Show(cells) => self.each_cell(cells, here, |runner, at| runner.apply(Effect::Show(at))),
            Statement::Move { from, to } => self.move_thing(scope.pos(from), scope.pos(to)),
            Statement::SetGround(kinds, cells) => self.each_cell(cells, here, |runner, at| runner.lay(kinds, at)),

            Statement::MoveHero(cell) => self.with_cell(cell, here, Self::move_hero),
            Statement::Travel(cell) => self.with_cell(cell, here, Self::travel),
            Statement::Advance => self.advance(),
            Statement::Enter(cell) => self.with_cell(cell, here, |runner, at| runner.step_onto(at, Way::Step)),
            Statement::Touch(cell) => self.with_cell(cell, here, Self::touch),

            Statement::Fight(what) => self.force_fight(scope.value(what)),
            Statement::SetMonster { of, hp, atk, def, gold, xp, abilities } => {
                let figures = [hp, atk, def, gold, xp].map(|expr| expr.as_ref().map(|expr| scope.value(expr)));
                self.set_monster(scope.value(of), figures, abilities.as_deref());
            }

            Statement::Say { text, by, name } => self.say(scope.saying(*by, name, text)),
            Statement::Note(text) => self.show_page(Fact::Noted(scope.line(text).into())),
            Statement::Ask { choices, .. } if scope.listed(choices).is_empty() => {}
            Statement::Ask { .. } | Statement::AskNumber { .. } => self.agenda.push(Task::Wait),

            Statement::If { condition, then, otherwise } => {
                let body = if scope.holds(Some(condition)) { then } else { otherwise };
                self.enter(body, here, Role::Block);
            }
            Statement::Switch(branches) => {
                if let Some(branch) = branches.iter().find(|branch| scope.holds(branch.condition.as_ref())) {
                    self.enter(&branch.body, here, Role::Block);
                }
            }
            Statement::While { condition, body } => self.enter_loop(body, here, Role::While(condition.clone())),
            Statement::Break(loops) => self.leave_loops(*loops, false),
            Statement::Continue(loops) => self.leave_loops(*loops, true),
            Statement::Call(name) => {
                if let Some(body) = self.tower.routine(*name) {
                    self.enter(body, here, Role::Routine);
                }
            }
            Statement::Return => self.leave_routine(),
            Statement::Stop => self.stop(),
            Statement::At(cells, body) => {
                let cells = cells.iter().rev().filter_map(|cell| scope.pos(cell)).collect();
                self.enter_loop(body, here, Role::At(cells));
            }
            Statement::ForEach(group, body) => {
                let mut cells: Vec<_> = scope.cells_with(group.text(), here.floor).collect();
                cells.reverse();
                self.enter_loop(body, here, Role::ForEach(cells));
            }
            Statement::Together(body) => self.enter(body, here, Role::Together),

            Statement::Win(name) | Statement::Lose(name) => {
                let name = scope.line(name);
                apply::name_ending(self.state, Arc::new(name));
                let is_win = matches!(statement, Statement::Win(_));
                self.apply(if is_win { Effect::Win } else { Effect::Set(Good::Hp, 0) });
            }
        }
    }

    fn say(&mut self, saying: Saying) {
        self.fuel.spend(self.state.size());
        self.show_page(Fact::Said(Saying { setting: Some(self.state.clone()), ..saying }.into()));
    }

    fn show_page(&mut self, page: Fact) {
        self.fuel.spend(PAGE_FUEL);
        self.report(page);
    }

    fn with_kind(&mut self, symbol: Symbol, act: impl FnOnce(&mut Self, KindId)) {
        if let Some(kind) = self.tower.kind_id_of(symbol) {
            act(self, kind);
        }
    }

    fn with_cell(&mut self, cell: &Expr, here: Pos, act: impl FnOnce(&mut Self, Pos)) {
        if let Some(at) = self.scope(here).pos(cell) {
            act(self, at);
        }
    }

    /// The cells are all worked out before any changes.
    fn each_cell(&mut self, cells: &[Expr], here: Pos, mut act: impl FnMut(&mut Self, Pos)) {
        let cells: Vec<_> = cells.iter().filter_map(|cell| self.scope(here).pos(cell)).collect();
        for at in cells {
            act(self, at);
        }
    }

    fn enter(&mut self, body: &Script, here: Pos, role: Role) {
        self.agenda.push(Task::run(body, here, role));
    }

    /// A loop begins at its end, where it decides whether to run.
    fn enter_loop(&mut self, body: &Script, here: Pos, role: Role) {
        self.agenda.push(Task::Run(Frame { script: body.clone(), next: body.len(), here, role }));
    }

    /// It never leaves a routine or a trigger.
    fn leave_loops(&mut self, mut loops: u8, goes_on: bool) {
        while loops > 0
            && let Some(Task::Run(frame)) = self.agenda.last_mut()
            && !matches!(frame.role, Role::Routine | Role::Trigger(_))
        {
            if matches!(frame.role, Role::While(_) | Role::ForEach(_)) {
                loops -= 1;
            }
            if loops == 0 && goes_on {
                frame.next = frame.script.len();
            } else {
                self.agenda.pop();
            }
        }
    }

    fn leave_routine(&mut self) {
        while let Some(Task::Run(frame)) = self.agenda.pop() {
            if matches!(frame.role, Role::Routine | Role::Trigger(_)) {
                break;
            }
        }
    }

    /// Conditions that are waiting their turn are not yet under way.
    fn stop(&mut self) {
        let triggers = self.tower.triggers();
        self.agenda.retain(|task| {
            matches!(task.frame(), Some(&Frame { role: Role::Trigger(id), next: 0, .. }) if triggers.get(id).trigger.last)
        });
    }

    pub(super) fn choose(&mut self, index: u8) {
        let Some((Statement::Ask { choices, .. }, here)) = awaited(&self.agenda) else { return };
        let Some(body) = self.scope(here).listed(choices).get(usize::from(index)).map(|choice| choice.body.clone())
        else {
            return;
        };
        self.agenda.pop();
        self.enter(&body, here, Role::Block);
    }

    pub(super) fn answer(&mut self, number: u32) {
        let Some((Statement::AskNumber { into, .. }, here)) = awaited(&self.agenda) else { return };
        let target = into.clone();
        self.agenda.pop();
        self.store(target.expr().root(), Value::Number(number.into()), here);
    }
}
