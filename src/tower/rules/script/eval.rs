//! Works out expressions. It reads the game and never changes it.

use std::cell::Cell;

use crate::tower::definition::{Expr, Field, KindId, Node, Operator, Pos, Tower, Value};
use crate::tower::rules::state::{State, Variable};

/// A bound on work, so that a stranger's tower cannot stall the game.
#[derive(Debug)]
pub(in crate::tower::rules) struct Fuel(Cell<usize>);

impl Fuel {
    pub fn for_move() -> Self {
        Self(Cell::new(10_000_000))
    }

    pub fn for_expression() -> Self {
        Self(Cell::new(100_000))
    }

    /// Gives whether there was enough.
    pub fn spend(&self, amount: usize) -> bool {
        self.0.set(self.0.get().saturating_sub(amount));
        !self.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.0.get() == 0
    }
}

#[derive(Clone, Copy)]
pub(in crate::tower::rules) struct Scope<'a> {
    pub tower: &'a Tower,
    pub state: &'a State,
    pub here: Pos,
    pub foe: Option<KindId>,
    pub base: f64,
    pub fuel: &'a Fuel,
}

/// The value of an expression outside any trigger.
pub fn evaluate(tower: &Tower, state: &State, here: Pos, expr: &Expr) -> Value {
    evaluate_node(tower, state, here, expr.root())
}

pub fn evaluate_node(tower: &Tower, state: &State, here: Pos, node: &Node) -> Value {
    Scope::new(tower, state, here, &Fuel::for_expression()).node(node)
}

impl<'a> Scope<'a> {
    pub fn new(tower: &'a Tower, state: &'a State, here: Pos, fuel: &'a Fuel) -> Self {
        Self { tower, state, here, foe: None, base: 0.0, fuel }
    }

    pub fn value(&self, expr: &Expr) -> Value {
        self.node(expr.root())
    }

    /// No condition at all holds.
    pub fn holds(&self, condition: Option<&Expr>) -> bool {
        condition.is_none_or(|condition| self.value(condition).is_true())
    }

    /// `None` unless it is a cell on the map.
    pub fn pos(&self, expr: &Expr) -> Option<Pos> {
        self.pos_of(self.value(expr))
    }

    pub fn pos_of(&self, value: Value) -> Option<Pos> {
        value.cell()?.pos().filter(|&pos| self.tower.contains(pos))
    }

    pub fn kind_value(&self, kind: Option<KindId>) -> Value {
        kind.map_or(Value::NONE, |kind| Value::Text(self.tower.groups().name_of(kind)))
    }

    /// The kind that a text names, or that stands on a cell.
    pub fn kind_of(&self, value: Value) -> Option<KindId> {
        match value.text() {
            Some(name) => self.tower.groups().kind_named(name),
            None => self.state.occupant(self.tower, self.pos_of(value)?),
        }
    }

    /// Once the fuel is gone, everything is `none`.
    pub fn node(&self, node: &Node) -> Value {
        if !self.fuel.spend(1) {
            return Value::NONE;
        }
        match node {
            Node::Constant(value) => *value,
            Node::Field(field) => self.field(*field),
            Node::Variable(name, index) => {
                self.state.variable(Variable::Named(*name, index.as_ref().map(|index| self.node(index))))
            }
            Node::Not(operand) => (!self.node(operand).is_true()).into(),
            Node::Negate(operand) => (-self.node(operand).number()).into(),
            Node::Binary(operator, operands) => self.binary(*operator, operands),
            Node::Conditional(parts) => {
                let [condition, if_true, if_false] = &**parts;
                self.node(if self.node(condition).is_true() { if_true } else { if_false })
            }
            Node::Call(function, arguments) => {
                let arguments: smallvec::SmallVec<[_; 3]> = arguments.iter().map(|node| self.node(node)).collect();
                self.call(*function, &arguments).unwrap_or(Value::NONE)
            }
        }
    }

    fn binary(&self, operator: Operator, [left, right]: &[Node; 2]) -> Value {
        let left = self.node(left);
        let right = || self.node(right);
        let number = left.number();
        match operator {
            Operator::Or if left.is_true() => left,
            Operator::And if !left.is_true() => left,
            Operator::Or | Operator::And => right(),
            Operator::Equal => (left == right()).into(),
            Operator::Unequal => (left != right()).into(),
            Operator::Less => (number < right().number()).into(),
            Operator::AtMost => (number <= right().number()).into(),
            Operator::Greater => (number > right().number()).into(),
            Operator::AtLeast => (number >= right().number()).into(),
            Operator::Add => (number + right().number()).into(),
            Operator::Subtract => (number - right().number()).into(),
            Operator::Multiply => (number * right().number()).into(),
            Operator::Divide => (number / right().number()).into(),
            Operator::Remainder => (number % right().number()).into(),
            Operator::Power => libm::pow(number, right().number()).into(),
        }
    }

    fn field(&self, field: Field) -> Value {
        let Self { tower, state, .. } = *self;
        match field {
            Field::Good(good) => (state.figure(good) as f64).into(),
            Field::Xp => (state.xp as f64).into(),
            Field::Status(status) => state.has_status(status).into(),
            Field::Hatred => state.variable(Variable::Hatred),
            Field::Factor(good) => state.variable(Variable::Factor(good)),
            Field::Facing => Value::Text(state.facing.word().into()),
            Field::Level => {
                self.fuel.spend(tower.levels().len());
                (state.level(tower) as f64).into()
            }
            Field::Floor => (state.pos.floor_number() as f64).into(),
            Field::FloorId => {
                let id = tower.floor_entry(state.pos.floor).and_then(|entry| entry.id.as_deref());
                id.map_or(Value::NONE, |id| Value::Text(id.into()))
            }
            Field::Ratio => (tower.ratio(state.pos.floor) as f64).into(),
            Field::Row => f64::from(state.pos.row).into(),
            Field::Col => f64::from(state.pos.col).into(),
            Field::Hero => state.pos.into(),
            Field::Here => self.here.into(),
            Field::Foe => self.kind_value(self.foe),
            Field::Base => self.base.into(),
        }
    }
}
