//! JavaScript expressions, with JavaScript's meaning.

use std::rc::Rc;

use serde_json::Value;

use super::formula::Formula;
use super::gap::{Gap, Translated};
use super::js::{Function, Js, Program, Stmt, count_bindings, is_cosmetic};
use super::shorthand;
use super::term::{BlockPart, Term, are_equal};
use super::translator::{Events, Frame, Local};
use crate::tower::definition::Expr;

impl Events<'_> {
    /// A field of a command: a text is an expression, and anything else is itself.
    pub(super) fn evaluate(&mut self, json: &Value) -> Translated<Term> {
        self.evaluate_with(json, Vec::new())
    }

    pub(super) fn evaluate_with(&mut self, json: &Value, locals: Vec<Local>) -> Translated<Term> {
        let Some(text) = json.as_str() else { return Ok(Term::Constant(json.clone())) };
        let term = self.value_of_script(&shorthand::expand(text), locals);
        term.map_err(|_| Gap::Expression(text.to_owned()))
    }

    pub(super) fn condition(&mut self, json: &Value) -> Translated<Formula> {
        self.evaluate(json)?.condition().map_err(|_| Gap::Expression(super::term::to_text(json)))
    }

    /// `None` for a condition that is left blank.
    pub(super) fn optional_condition(&mut self, json: &Value) -> Translated<Option<Expr>> {
        if json.is_null() || json == "" { Ok(None) } else { self.condition(json)?.expr().map(Some) }
    }

    /// What `eval` would give.
    pub(super) fn value_of_script(&mut self, source: &str, locals: Vec<Local>) -> Translated<Term> {
        self.in_script(source, locals, |events, body| events.value_of(&body.iter().collect::<Vec<_>>(), true))
    }

    pub(super) fn in_script<T>(
        &mut self,
        source: &str,
        locals: Vec<Local>,
        work: impl FnOnce(&mut Self, &[Stmt]) -> Translated<T>,
    ) -> Translated<T> {
        let body = Program::parse(source).map_err(|_| Gap::Unparsed)?.body;
        self.in_frame(body.into(), locals, work)
    }

    pub(super) fn in_frame<T>(
        &mut self,
        script: Rc<[Stmt]>,
        locals: Vec<Local>,
        work: impl FnOnce(&mut Self, &[Stmt]) -> Translated<T>,
    ) -> Translated<T> {
        // A script within a script shares its allowance of steps.
        let steps = if self.frame.script.is_empty() { 0 } else { self.frame.steps };
        let frame =
            Frame { bindings: count_bindings(&script), script: script.clone(), locals, steps, ..Frame::default() };
        let outer = std::mem::replace(&mut self.frame, frame);
        let result = work(self, &script);
        self.frame = Frame { steps: self.frame.steps, ..outer };
        result
    }

    /// What statements that change nothing return. In a script, that may be the value of the last.
    fn value_of(&mut self, body: &[&Stmt], is_script: bool) -> Translated<Term> {
        for (index, &statement) in body.iter().enumerate() {
            self.take_step()?;
            let rest = &body[index + 1..];
            match statement {
                Stmt::Return(value) => return self.term(value),
                Stmt::Expr(value) if is_script && rest.is_empty() => return self.term(value),
                Stmt::Declare(name, value) => self.bind(name, value),
                Stmt::Expr(Js::Assign("=", operands)) => match &**operands {
                    [Js::Name(name), value] if self.local(name).is_some() => self.bind(name, value),
                    [target, _] => return Err(Gap::Script(target.path())),
                },
                Stmt::If(test, then, otherwise) => {
                    let test = self.truth_of(test)?;
                    return self.select(&test, |events, is_true| {
                        let branch = if is_true { then } else { otherwise };
                        let body: Vec<_> = branch.iter().chain(rest.iter().copied()).collect();
                        events.with_own_locals(|events| events.deeper(|events| events.value_of(&body, is_script)))
                    });
                }
                Stmt::Expr(Js::Call(..)) if is_cosmetic(std::slice::from_ref(statement), &self.frame.script) => {}
                Stmt::Expr(Js::Call(callee, _)) => return Err(Gap::Script(callee.path())),
                _ => return Err(Gap::script("for")),
            }
        }
        Ok(Term::NULL)
    }

    fn bind(&mut self, name: &str, value: &Js) {
        let value = self.term(value);
        self.frame.locals.push(Local { name: name.to_owned(), value, variable: None });
    }

    pub(super) fn local(&self, name: &str) -> Option<&Local> {
        self.frame.locals.iter().rfind(|local| local.name == name)
    }

    /// Forgets the locals that `work` declares.
    pub(super) fn with_own_locals<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let count = self.frame.locals.len();
        let result = work(self);
        self.frame.locals.truncate(count);
        result
    }

    /// What `branch` gives for `true` or for `false`, as `test` decides.
    fn select(&mut self, test: &Term, mut branch: impl FnMut(&mut Self, bool) -> Translated<Term>) -> Translated<Term> {
        if let Some(is_true) = test.truth() {
            return branch(self, is_true);
        }
        let test = test.condition()?;
        let if_true = branch(self, true)?;
        let if_false = branch(self, false)?;
        Ok(test.choose(&if_true.formula()?, &if_false.formula()?).into())
    }

    /// Where only the truth of the value matters.
    pub(super) fn truth_of(&mut self, js: &Js) -> Translated<Term> {
        let term = match js {
            Js::Binary(operator @ ("&&" | "||"), operands) => {
                self.deeper(|events| events.logical(operator, operands, Self::truth_of))?
            }
            other => self.term(other)?,
        };
        match term.truth() {
            Some(is_true) => Ok(Term::constant(is_true)),
            None => Ok(term.condition()?.into()),
        }
    }

    pub(super) fn terms(&mut self, list: &[Js]) -> Translated<Vec<Term>> {
        list.iter().map(|js| self.term(js)).collect()
    }

    pub(super) fn term(&mut self, js: &Js) -> Translated<Term> {
        self.take_step()?;
        self.deeper(|events| match js {
            Js::Literal(value) => Ok(Term::Constant(value.clone())),
            Js::Name(name) => events.name(name),
            Js::Member(object, key) => {
                let object = events.term(object)?;
                let key = events.term(key)?;
                events.member(&object, &key)?.ok_or_else(|| Gap::Script(js.path()))
            }
            Js::Call(callee, arguments) => events.call(callee, arguments),
            Js::Array(elements) => {
                let values = elements.iter().map(|element| events.constant(element));
                values.collect::<Translated<_>>().map(Term::Constant)
            }
            Js::Object(fields) => {
                let values = fields.iter().map(|(key, value)| Ok((key.clone(), events.constant(value)?)));
                values.collect::<Translated<_>>().map(Term::Constant)
            }
            Js::Function(function) => Ok(Term::Function(function.clone())),
            Js::Unary(operator, operand) => events.unary(operator, operand),
            Js::Binary(operator @ ("&&" | "||"), operands) => events.logical(operator, operands, Self::term),
            Js::Binary(operator @ ("&" | "|"), operands) if operands.iter().all(Js::is_boolean) => {
                events.logical(&operator.repeat(2), operands, Self::term)
            }
            Js::Binary(operator, operands) => {
                let left = events.term(&operands[0])?;
                let right = events.term(&operands[1])?;
                events.binary(operator, &left, &right)
            }
            Js::Conditional(parts) => {
                let test = events.truth_of(&parts[0])?;
                events.select(&test, |events, is_true| events.term(&parts[if is_true { 1 } else { 2 }]))
            }
            Js::Assign(_, operands) => Err(Gap::Script(operands[0].path())),
            Js::Other => Err(Gap::script("…")),
        })
    }

    fn constant(&mut self, js: &Js) -> Translated<Value> {
        // Data that is built of other data could double with each line.
        match self.term(js)? {
            Term::Constant(value) if matches!(js, Js::Array(_) | Js::Object(_)) => Ok(value),
            Term::Constant(value) if !value.is_array() && !value.is_object() => Ok(value),
            _ => Err(Gap::script("[…]")),
        }
    }

    fn name(&mut self, name: &str) -> Translated<Term> {
        if let Some(local) = self.local(name) {
            return local.value.clone();
        }
        Ok(match name {
            "hero" => Term::Engine("core.status.hero".to_owned()),
            "flags" => Term::Engine("core.status.hero.flags".to_owned()),
            // The engine defines these, misspellings and all.
            "on" | "ture" => Term::constant(true),
            "off" | "flase" => Term::constant(false),
            _ => Term::Engine(name.to_owned()),
        })
    }

    fn unary(&mut self, operator: &str, operand: &Js) -> Translated<Term> {
        match (operator, operand) {
            ("!", _) => self.truth_of(operand)?.not(),
            ("-", _) => match self.term(operand)? {
                constant @ Term::Constant(_) => Term::constant(0).arithmetic("-", &constant),
                other => Ok(other.formula()?.negate().into()),
            },
            ("+", _) => self.term(operand)?.arithmetic("*", &Term::constant(1)),
            ("~", Js::Unary("~", operand)) => Term::apply("truncate", &[self.term(operand)?]),
            _ => Err(Gap::script(operator)),
        }
    }

    fn logical(
        &mut self,
        operator: &str,
        [left, right]: &[Js; 2],
        read: fn(&mut Self, &Js) -> Translated<Term>,
    ) -> Translated<Term> {
        let is_or = operator == "||";
        let left = read(self, left)?;
        match left.truth() {
            Some(is_true) if is_true == is_or => Ok(left),
            Some(_) => read(self, right),
            // As in `(core.floors[id] || {}).width`.
            None if is_or && matches!(left, Term::Floor(_) | Term::Enemy(_)) => Ok(left),
            None => {
                let left = if is_or { left.formula()? } else { left.condition()? };
                Ok(left.join(if is_or { "or" } else { "and" }, &read(self, right)?.formula()?).into())
            }
        }
    }

    fn binary(&mut self, operator: &str, left: &Term, right: &Term) -> Translated<Term> {
        match operator {
            "+" | "-" | "*" | "/" | "%" | "**" => left.arithmetic(operator, right),
            "<" | "<=" | ">" | ">=" => left.compare(operator, right),
            "==" | "===" | "!=" | "!==" => self.equality(operator, left, right),
            "|" if right.as_i64() == Some(0) => Term::apply("truncate", std::slice::from_ref(left)),
            _ => Err(Gap::script(operator)),
        }
    }

    pub(super) fn equality(&mut self, operator: &str, left: &Term, right: &Term) -> Translated<Term> {
        let wants_equal = operator.starts_with('=');
        let sign = if wants_equal { "==" } else { "!=" };
        match (left, right) {
            (Term::Constant(left), Term::Constant(right)) => {
                Ok(Term::constant(are_equal(left, right, operator.len() == 3) == wants_equal))
            }
            (Term::Constant(_), _) => self.equality(operator, right, left),
            (Term::Block(part, kind), Term::Constant(value)) if !value.is_null() => {
                let matches = self.block_is(*part, kind, value)?;
                if wants_equal { Ok(matches) } else { matches.not() }
            }
            (_, Term::Constant(Value::Null)) => {
                let tested = left.condition()?;
                self.note_test_of_flag(&tested);
                Ok(tested.join(sign, &right.formula()?).into())
            }
            _ => Ok(left.formula()?.join(sign, &right.formula()?).into()),
        }
    }

    fn block_is(&mut self, part: BlockPart, kind: &Formula, value: &Value) -> Translated<Term> {
        let wanted = match (part, value) {
            (BlockPart::Class, Value::String(class)) => return Ok(kind.is(self.group(&format!("cls_{class}"))).into()),
            (BlockPart::Id, Value::String(id)) if id == "none" => Some(self.tiles.marker()),
            (BlockPart::Id, Value::String(id)) => self.tiles.by_id(id).map(|tile| tile.kind),
            (BlockPart::Number, number) if number == 0 => Some(self.tiles.marker()),
            (BlockPart::Number, Value::Number(number)) => {
                number.as_u64().and_then(|number| self.tiles.by_number(number)).map(|tile| tile.kind)
            }
            _ => return Err(Gap::script("core.getBlock")),
        };
        Ok(wanted.map_or(Term::constant(false), |wanted| kind.join("==", &Formula::kind(wanted)).into()))
    }

    fn call(&mut self, callee: &Js, arguments: &[Js]) -> Translated<Term> {
        let unknown = || Gap::Script(callee.path());
        let arguments = self.terms(arguments)?;
        if let Js::Member(object, method) = callee
            && let Js::Literal(Value::String(method)) = &**method
            && let object = self.term(object)?
            && let Some(result) = self.method(&object, method, &arguments)?
        {
            return Ok(result);
        }
        match self.term(callee)? {
            Term::Function(function) => self.inline(&function, arguments),
            Term::Engine(path) => self.read_call(&path, &arguments)?.ok_or_else(unknown),
            _ => Err(unknown()),
        }
    }

    fn inline(&mut self, function: &Function, arguments: Vec<Term>) -> Translated<Term> {
        self.with_own_locals(|events| {
            let mut arguments = arguments.into_iter();
            for name in &function.parameters {
                events.frame.locals.push(Local::new(name, arguments.next().unwrap_or(Term::NULL)));
            }
            events.value_of(&function.body.iter().collect::<Vec<_>>(), false)
        })
    }
}
