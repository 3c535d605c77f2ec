//! Commands that branch, loop and call.

use serde_json::Value;

use super::effects::{Effects, any, either, give_one, repeat, set, set_number, together, when};
use super::formula::Formula;
use super::gap::{Gap, Translated};
use super::names::{own, symbol};
use super::term::Term;
use super::translator::{Events, Origin, Routine, Scope, elements, text_of, visit_commands};
use super::values::assign;
use crate::tower::definition::{Branch, Statement};

struct Case {
    condition: Formula,
    body: Effects,
    falls_through: bool,
}

impl<'a> Events<'a> {
    pub(super) fn branch(&mut self, command: &Value) -> Translated<Effects> {
        let condition = self.condition(&command["condition"])?;
        if let Ok(is_true) = condition.as_str().parse() {
            return Ok(self.inner(command, if is_true { "true" } else { "false" }));
        }
        let then = self.inner(command, "true");
        let otherwise = self.inner(command, "false");
        either(&condition, then, otherwise)
    }

    pub(super) fn switch_on(&mut self, command: &Value) -> Translated<Effects> {
        let key = self.evaluate(&command["condition"])?;
        let mut cases = Vec::new();
        for (index, case) in elements(&command["caseList"]).iter().enumerate() {
            if case["_disabled"] == true {
                continue;
            }
            let value = if case["case"] == "default" { None } else { Some(self.evaluate(&case["case"])?) };
            let condition = match value {
                Some(value) => self.equality("==", &key, &value)?.condition()?,
                None => Formula::atom(true),
            };
            let body = self.within(&format!(".caseList[{index}]"), |events| events.inner(case, "action"));
            cases.push(Case { condition, body, falls_through: case["nobreak"] == true });
        }
        if cases.iter().all(|case| case.body.is_empty()) {
            return Ok(Vec::new());
        }
        if cases.iter().any(|case| case.falls_through) {
            return self.several_cases(cases);
        }
        let mut branches = Vec::new();
        for case in cases {
            let condition = if case.condition.as_str() == "true" { None } else { Some(case.condition.expr()?) };
            branches.push(Branch { condition, body: case.body.into() });
        }
        Ok(vec![Statement::Switch(branches)])
    }

    /// The engine picks all the cases that will run before it runs any.
    fn several_cases(&mut self, cases: Vec<Case>) -> Translated<Effects> {
        let is_done = self.fresh_variable("done");
        let mut picking = vec![set_number(&is_done, 0)?];
        let mut running = Vec::new();
        for case in cases {
            let is_picked = self.fresh_variable("case");
            picking.push(set(&is_picked, &is_done.not().join("and", &case.condition))?);
            if !case.falls_through {
                picking.push(set(&is_done, &is_done.join("or", &is_picked))?);
            }
            running.extend(when(&is_picked, case.body)?);
        }
        Ok([together(picking), running].concat())
    }

    pub(super) fn conditional_loop(&mut self, command: &Value, runs_once: bool) -> Translated<Effects> {
        self.expect_travel(command);
        let condition = self.condition(&command["condition"]);
        let condition = if runs_once { self.or_list(condition).unwrap_or(Formula::atom(false)) } else { condition? };
        let body = self.loop_body(command);
        if !runs_once {
            return Ok(vec![repeat(&condition, body)?]);
        }
        let is_first = self.fresh_variable("first_pass");
        let body = [vec![set_number(&is_first, 0)?], body].concat();
        Ok(vec![set_number(&is_first, 1)?, repeat(&is_first.join("or", &condition), body)?])
    }

    /// If some of it is left out, that could be what ends the loop. So it runs once, unless the player can leave.
    fn loop_body(&mut self, command: &Value) -> Effects {
        let gaps = self.gap_count;
        self.scope.loops += 1;
        let mut body = self.inner(command, "data");
        self.scope.loops -= 1;
        let asks = any(&body, &|effect| matches!(effect, Statement::Ask { .. }));
        let has_exit =
            any(&body, &|effect| matches!(effect, Statement::Break(_) | Statement::Return | Statement::Stop));
        if self.gap_count > gaps && !(asks && has_exit) {
            body.push(Statement::Break(1));
        }
        body
    }

    pub(super) fn counted_loop(&mut self, command: &Value, is_over_list: bool) -> Translated<Effects> {
        let name = command["name"].as_str().unwrap_or_default();
        if !name.starts_with("temp:") {
            return Err(Gap::Setting(name.to_owned()));
        }
        self.expect_travel(command);
        if is_over_list {
            return self.loop_over(name, command);
        }
        let step = self.evaluate(&command["step"])?;
        let before_first = self.evaluate(&command["from"])?.arithmetic("-", &step)?;
        let start = together(self.set_value(name, "=", &before_first)?);
        let counter = self.evaluate(&command["name"])?;
        // Times the step, the distance that is left is never negative until the end, whichever way it counts.
        let left = self.evaluate(&command["to"])?.arithmetic("-", &counter.arithmetic("+", &step)?)?;
        let goes_on = left.arithmetic("*", &step)?.compare(">=", &Term::constant(0))?;
        let body = self.loop_body(command);
        if body.is_empty() {
            return Ok(Vec::new());
        }
        let body = [together(assign(&counter.formula()?, "+=", &step)?), body].concat();
        Ok([start, vec![repeat(&goes_on.formula()?, body)?]].concat())
    }

    fn loop_over(&mut self, name: &str, command: &Value) -> Translated<Effects> {
        let index = self.fresh_variable("index");
        let list = elements(&command["list"]);
        let mut branches = Vec::new();
        for (place, value) in list.iter().enumerate() {
            let condition = Some(index.join("==", &Formula::atom(place)).expr()?);
            branches
                .push(Branch { condition, body: self.set_value(name, "=", &Term::Constant(value.clone()))?.into() });
        }
        let body = [together(vec![Statement::Switch(branches), give_one(&index)?]), self.loop_body(command)].concat();
        Ok(vec![set_number(&index, 0)?, repeat(&index.join("<", &Formula::atom(list.len())), body)?])
    }

    pub(super) fn leave_loop(&mut self, kind: &str, command: &Value) -> Translated<Effects> {
        let count = u8::try_from(command["n"].as_u64().unwrap_or(1).max(1)).unwrap_or(u8::MAX);
        let loops = self.scope.loops;
        if count <= loops {
            return Ok(vec![if kind == "break" { Statement::Break(count) } else { Statement::Continue(count) }]);
        }
        // To the engine, a common or automatic event is one more loop, and so was every event before version 2.7.
        if self.scope.is_routine || self.is_old {
            if count > loops + 1 {
                self.list(&Gap::Command(format!("{kind} {count}")));
            }
            return Ok(vec![Statement::Return]);
        }
        Ok(if loops == 0 { Vec::new() } else { vec![Statement::Break(loops)] })
    }

    /// Begins a cell's event again, if it is still there.
    pub(super) fn revisit(&mut self) -> Translated<Effects> {
        if !self.is_old {
            return Err(Gap::Command("revisit".to_owned()));
        }
        if self.scope.origin == Origin::Nowhere {
            return Ok(Vec::new());
        }
        let cell = self.own_spot()?.cell;
        let again = if self.scope.can_revisit && !self.scope.has_moved {
            vec![Statement::Continue(self.scope.loops + 1)]
        } else {
            vec![Statement::Touch(cell.expr()?), Statement::Stop]
        };
        when(&cell.is(own("scenery")), again)
    }

    pub(super) fn insert(&mut self, command: &Value) -> Translated<Effects> {
        let name = text_of(&command["name"]);
        let routine = match name {
            Some(name) => self.common_event(name),
            None => self.event_of_cell(command)?,
        };
        let Some(routine) = routine else { return Ok(Vec::new()) };
        let mut effects = Vec::new();
        for (index, value) in elements(&command["args"]).iter().enumerate() {
            if !value.is_null() {
                effects.extend(self.set_flag(&format!("arg{}", index + 1), "=", &Term::Constant(value.clone()))?);
            }
        }
        // A condition must not come between these and the routine that reads them.
        let mut effects = together(effects);
        // Since version 2.7, a common event is a loop of its own. Other lists can leave their caller's.
        let shares_loops = name.is_none() || self.is_old;
        if shares_loops && self.scope.loops > 0 && !self.scope.is_inlined && has_loop_exit(routine.commands) {
            return Ok([effects, self.inline_list(routine)].concat());
        }
        let call = Statement::Call(self.require(routine));
        if self.scope.has_moved {
            effects.push(Statement::At(vec![self.moved_cell().expr()?], vec![call].into()));
        } else {
            effects.push(call);
        }
        Ok(effects)
    }

    fn inline_list(&mut self, routine: Routine) -> Effects {
        let place = std::mem::replace(&mut self.scope.place, routine.scope.place);
        self.scope.is_inlined = true;
        let effects = self.commands(routine.commands);
        self.scope.is_inlined = false;
        self.scope.place = place;
        effects
    }

    fn event_of_cell(&mut self, command: &Value) -> Translated<Option<Routine<'a>>> {
        let floor = self.floor_of(command)?;
        let Some(spot) = self.location(&command["loc"], &floor)? else { return Ok(None) };
        let (Some(index), Some(key)) = (spot.floor.or(self.scope.floor), spot.key()) else {
            return Err(Gap::Command("insert".to_owned()));
        };
        let floor = self.source.floors[index];
        let table = text_of(&command["which"]).unwrap_or("events");
        let entry = &floor.json[table][&key];
        if entry.is_null() {
            return Ok(None);
        }
        let place = format!("floors/{}.js: {table}[{key}]", floor.id);
        let scope = Scope { floor: Some(index), ..Scope::new(place, Origin::Here) };
        let name = symbol(&format!("inserted_{}_{table}_{}", floor.id, key.replace(',', "_")));
        Ok(Some(Routine { name, scope, commands: entry.get("data").unwrap_or(entry) }))
    }
}

fn has_loop_exit(commands: &Value) -> bool {
    let mut has = false;
    visit_commands(commands, &mut |kind, _| has |= matches!(kind, "break" | "continue"));
    has
}
