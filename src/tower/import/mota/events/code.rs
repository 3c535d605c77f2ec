//! JavaScript statements as effects. Loops over known data are unrolled, and the script's own functions inlined.

use serde_json::Value;

use super::effects::{Effects, either, refresh, repeat, set, set_number, together, when};
use super::gap::{Gap, Translated};
use super::js::{Function, Js, Stmt, count_bindings, is_cosmetic, visit};
use super::term::Term;
use super::translator::{Events, Local};
use super::values::assign;

#[derive(Default)]
pub(super) struct Code {
    pub now: Effects,
    /// What the lists of commands that it inserts do, once it has ended.
    pub later: Effects,
}

impl Code {
    pub(super) fn effects(self) -> Effects {
        [together(self.now), self.later].concat()
    }
}

impl Events<'_> {
    /// What cannot be translated of it is listed.
    pub(super) fn code(&mut self, source: &str, locals: Vec<Local>) -> Code {
        let code = self.in_script(source, locals, |events, body| Ok(events.code_of(body)));
        self.or_list(code).unwrap_or_default()
    }

    /// Within the frame of this script.
    pub(super) fn code_of(&mut self, script: &[Stmt]) -> Code {
        if is_cosmetic(script, script) {
            return Code::default();
        }
        let now = self.function_body(script);
        // Each list is put in front of those before it.
        let mut later: Effects = std::mem::take(&mut self.frame.inserted).into_iter().rev().flatten().collect();
        if self.frame.refreshes {
            later.insert(0, refresh());
        }
        Code { now, later }
    }

    fn function_body(&mut self, body: &[Stmt]) -> Effects {
        for statement in body {
            if let Stmt::Declare(name, Js::Function(function)) = statement {
                self.frame.locals.push(Local::new(name, Term::Function(function.clone())));
            }
        }
        self.run(&body.iter().collect::<Vec<_>>())
    }

    /// As far as the first `return` or `continue`.
    fn run(&mut self, body: &[&Stmt]) -> Effects {
        let mut effects = Vec::new();
        for (index, &statement) in body.iter().enumerate() {
            let rest = if statement.jumps() { &body[index + 1..] } else { &[] };
            let takes_rest = matches!(statement, Stmt::If(..) | Stmt::Return(_) | Stmt::Continue) && statement.jumps();
            match self.take_step().and_then(|()| self.deeper(|events| events.statement(statement, rest))) {
                Ok(translated) => effects.extend(translated),
                Err(gap) => self.leave_out(statement, rest, &gap),
            }
            if takes_rest {
                break;
            }
        }
        effects
    }

    /// `rest` is what it could jump over.
    fn leave_out(&mut self, statement: &Stmt, rest: &[&Stmt], gap: &Gap) {
        let script = self.frame.script.clone();
        let is_harmless = |statement: &Stmt| is_cosmetic(std::slice::from_ref(statement), &script);
        let could_skip_rest = statement.returns() || matches!(statement, Stmt::If(..));
        let skips_nothing = !could_skip_rest || rest.iter().all(|statement| is_harmless(statement));
        if *gap == Gap::TooLarge || !is_harmless(statement) || !skips_nothing {
            self.list(gap);
        }
        for name in changed_names(statement, &script) {
            // It stays unknown for the rest of the script, whichever branch this is.
            for local in self.frame.locals.iter_mut().filter(|local| local.name == name) {
                local.value = Err(gap.clone());
            }
            self.frame.locals.push(Local { name, value: Err(gap.clone()), variable: None });
        }
    }

    /// A statement that jumps takes the `rest` of its list into its branches.
    fn statement(&mut self, statement: &Stmt, rest: &[&Stmt]) -> Translated<Effects> {
        match statement {
            Stmt::Expr(js) | Stmt::Return(js) => self.perform(js),
            Stmt::Continue => Ok(Vec::new()),
            Stmt::Declare(name, value) => {
                let value = self.term(value)?;
                self.declare(name, value)
            }
            Stmt::If(test, then, otherwise) => {
                let test = self.truth_of(test)?;
                let [then, otherwise] =
                    [then, otherwise].map(|branch| branch.iter().chain(rest.iter().copied()).collect());
                self.branch_on(&test, then, otherwise)
            }
            Stmt::While(test, body) if !statement.jumps() => {
                let condition = self.truth_of(test)?.condition()?;
                let gaps = self.gap_count;
                let inserted = self.frame.inserted.len();
                let body = self.in_branch(&body.iter().collect::<Vec<_>>());
                let is_unknown = self.truth_of(test).is_err();
                if self.gap_count > gaps || self.frame.inserted.len() > inserted || is_unknown {
                    self.frame.inserted.truncate(inserted);
                    return Err(Gap::script("for"));
                }
                Ok(vec![repeat(&condition, body)?])
            }
            Stmt::ForEach { name, over, keys, body } if !statement.returns() && !statement.breaks() => {
                let mut effects = Vec::new();
                for value in entries(&self.term(over)?, *keys).ok_or_else(|| Gap::Script(over.path()))? {
                    self.take_step()?;
                    self.frame.locals.push(Local::new(name, Term::Constant(value)));
                    effects.extend(self.run(&body.iter().collect::<Vec<_>>()));
                }
                Ok(effects)
            }
            Stmt::While(..) | Stmt::ForEach { .. } | Stmt::Break => Err(Gap::script("for")),
            Stmt::Other(_) => Err(Gap::script("switch, try")),
        }
    }

    fn branch_on(&mut self, test: &Term, then: Vec<&Stmt>, otherwise: Vec<&Stmt>) -> Translated<Effects> {
        if let Some(is_true) = test.truth() {
            return Ok(self.run(if is_true { &then } else { &otherwise }));
        }
        let then = self.in_branch(&then);
        let otherwise = self.in_branch(&otherwise);
        either(&test.condition()?, then, otherwise)
    }

    fn in_branch(&mut self, body: &[&Stmt]) -> Effects {
        self.frame.branches += 1;
        let effects = self.with_own_locals(|events| events.run(body));
        self.frame.branches -= 1;
        effects
    }

    /// What could change is kept in a variable, as it is now.
    fn declare(&mut self, name: &str, value: Term) -> Translated<Effects> {
        let is_assigned = self.frame.bindings.get(name).is_some_and(|&count| count > 1);
        let formula = match &value {
            Term::Formula(formula) | Term::Block(_, formula) => Some(formula.clone()),
            Term::Constant(_) if is_assigned => value.formula().ok(),
            _ => None,
        };
        let Some(formula) = formula else {
            self.frame.locals.push(Local::new(name, value));
            return Ok(Vec::new());
        };
        let earlier = self.local(name).filter(|_| self.frame.branches > 0).and_then(|local| local.variable.clone());
        let variable = earlier.unwrap_or_else(|| self.fresh_variable("local"));
        let kept = match value {
            Term::Block(part, _) => Term::Block(part, variable.clone()),
            _ => variable.clone().into(),
        };
        self.frame.locals.push(Local { variable: Some(variable.clone()), ..Local::new(name, kept) });
        Ok(vec![set(&variable, &formula)?])
    }

    /// An expression whose value is not used.
    fn perform(&mut self, js: &Js) -> Translated<Effects> {
        match js {
            Js::Assign(operator, operands) => {
                let value = self.term(&operands[1])?;
                self.assign_to(&operands[0], operator, &value)
            }
            Js::Call(callee, arguments) => self.perform_call(callee, arguments),
            Js::Unary("delete", operand) => self.assign_to(operand, "=", &Term::NULL),
            Js::Binary("&&", operands) => {
                let test = self.truth_of(&operands[0])?;
                self.branch_on(&test, vec![&Stmt::Expr(operands[1].clone())], Vec::new())
            }
            Js::Conditional(parts) => {
                let test = self.truth_of(&parts[0])?;
                self.branch_on(&test, vec![&Stmt::Expr(parts[1].clone())], vec![&Stmt::Expr(parts[2].clone())])
            }
            other => self.term(other).map(|_| Vec::new()),
        }
    }

    fn assign_to(&mut self, target: &Js, operator: &str, value: &Term) -> Translated<Effects> {
        let unknown = || Gap::Script(target.path());
        if let Js::Name(name) = target {
            let local = self.local(name).ok_or_else(unknown)?;
            let is_plain = matches!(local.value, Ok(Term::Formula(_)));
            return assign(local.variable.as_ref().filter(|_| is_plain).ok_or_else(unknown)?, operator, value);
        }
        let Js::Member(object, key) = target else { return Err(unknown()) };
        let object = self.term(object)?;
        let key = self.term(key)?;
        let key = key.as_str().ok_or_else(unknown)?;
        match &object {
            Term::Engine(path) => match path.as_str() {
                "core.status.hero" | "core.status.hero.loc" => self.set_status(key, operator, value),
                "core.status.hero.flags" => self.set_flag(key, operator, value),
                "core.status" if key == "hard" => assign(&self.term(target)?.formula()?, operator, value),
                "core.values" => self.set_global_value(key, operator, value),
                path if path.starts_with("core.status.hero.items.") => self.set_item(key, operator, value),
                _ => Err(unknown()),
            },
            Term::Enemy(id) => self.set_enemy(id.as_str().ok_or_else(unknown)?, key, operator, value),
            _ => Err(unknown()),
        }
    }

    fn perform_call(&mut self, callee: &Js, arguments: &[Js]) -> Translated<Effects> {
        let unknown = || Gap::Script(callee.path());
        if let (Js::Member(list, method), [Js::Function(function)]) = (callee, arguments)
            && **method == Js::Literal("forEach".into())
        {
            let mut effects = Vec::new();
            for (index, value) in entries(&self.term(list)?, false).ok_or_else(unknown)?.into_iter().enumerate() {
                effects.extend(self.perform_inline(function, vec![Term::Constant(value), Term::constant(index)])?);
            }
            return Ok(effects);
        }
        match self.term(callee)? {
            Term::Function(function) => {
                let arguments = self.terms(arguments)?;
                self.perform_inline(&function, arguments)
            }
            Term::Engine(path) => self.write_call(&path, arguments)?.ok_or_else(unknown),
            _ => Err(unknown()),
        }
    }

    fn perform_inline(&mut self, function: &Function, arguments: Vec<Term>) -> Translated<Effects> {
        self.take_step()?;
        self.with_own_locals(|events| {
            let mut effects = Vec::new();
            let mut arguments = arguments.into_iter();
            for name in &function.parameters {
                effects.extend(events.declare(name, arguments.next().unwrap_or(Term::NULL))?);
            }
            effects.extend(events.function_body(&function.body));
            Ok(effects)
        })
    }

    /// Has `commands` run after the script. Within a branch, that gives the effect that asks for them.
    pub(super) fn insert_later(&mut self, commands: Effects) -> Translated<Effects> {
        if self.frame.branches == 0 || commands.is_empty() {
            self.frame.inserted.push(commands);
            return Ok(Vec::new());
        }
        let is_wanted = self.fresh_variable("inserted");
        self.frame.inserted.push(when(&is_wanted, [vec![set_number(&is_wanted, 0)?], commands].concat())?);
        Ok(vec![set_number(&is_wanted, 1)?])
    }
}

/// The locals that a statement that is left out might have changed, directly or through a function of the script.
fn changed_names(statement: &Stmt, script: &[Stmt]) -> Vec<String> {
    let statement = std::slice::from_ref(statement);
    let mut names: Vec<_> = count_bindings(statement).into_keys().collect();
    let mut called = Vec::new();
    visit(statement, &mut |_| {}, &mut |js| match js {
        Js::Call(callee, _) if matches!(**callee, Js::Name(_)) => called.push(callee.path()),
        // As in `list.push(…)` or `list[0] = …`.
        Js::Call(changed, _) => names.extend(local_root(changed)),
        Js::Assign(_, operands) => names.extend(local_root(&operands[0])),
        _ => {}
    });
    let mut note_function = |statement: &Stmt| {
        if let Stmt::Declare(name, Js::Function(function)) = statement
            && called.contains(name)
        {
            names.extend(count_bindings(&function.body).into_keys());
        }
    };
    visit(script, &mut note_function, &mut |_| {});
    names
}

fn local_root(js: &Js) -> Option<String> {
    let path = js.path();
    let (root, _) = path.split_once('.')?;
    if ["core", "hero", "flags", "Math"].contains(&root) { None } else { Some(root.to_owned()) }
}

/// The keys or the values of known data.
fn entries(data: &Term, keys: bool) -> Option<Vec<Value>> {
    match (data, keys) {
        (Term::Constant(Value::Array(list)), true) => Some((0..list.len()).map(Value::from).collect()),
        (Term::Constant(Value::Array(list)), false) => Some(list.clone()),
        (Term::Constant(Value::Object(fields)), true) => Some(fields.keys().map(|key| key.as_str().into()).collect()),
        _ => None,
    }
}
