//! The functions that expressions can call.

use ustr::Ustr;

use super::eval::Scope;
use crate::tower::definition::{Cell, Function, Pos, Value};
use crate::tower::rules::state::Variable;
use crate::tower::rules::{Fight, FightContext, LAST_ROUND, dash, forecast, is_fatal};

impl Scope<'_> {
    /// `None` where the arguments name nothing. The parser has checked how many there are.
    pub(super) fn call(&self, function: Function, arguments: &[Value]) -> Option<Value> {
        let Self { tower, state, .. } = *self;
        let first = arguments[0];
        let second = arguments.get(1).copied();
        let numbers = arguments.iter().map(|value| value.number());
        Some(match function {
            Function::Min => numbers.reduce(f64::min)?.into(),
            Function::Max => numbers.reduce(f64::max)?.into(),
            Function::Abs => first.number().abs().into(),
            Function::Sqrt => first.number().sqrt().into(),
            Function::Round => (first.number() + 0.5).floor().into(),
            Function::RoundDown => first.number().floor().into(),
            Function::RoundUp => first.number().ceil().into(),
            Function::Truncate => first.number().trunc().into(),

            Function::At => Value::Cell(self.cell_at(arguments)?),
            Function::Ahead => {
                let (down, right) = state.facing.offset();
                let steps = coordinate(first);
                let ahead = Cell::from(state.pos).offset(steps * i32::from(down), steps * i32::from(right));
                Value::Cell(ahead)
            }
            Function::Offset => Value::Cell(first.cell()?.offset(coordinate(second?), coordinate(arguments[2]))),
            Function::FloorOf => f64::from(first.cell()?.floor + 1).into(),
            Function::RowOf => f64::from(first.cell()?.row).into(),
            Function::ColOf => f64::from(first.cell()?.col).into(),
            Function::OnMap => self.pos_of(first).is_some().into(),

            Function::Rows => f64::from(tower.floor(self.floor(first)?).rows).into(),
            Function::Cols => f64::from(tower.floor(self.floor(first)?).cols).into(),
            Function::FloorNumber => f64::from(self.floor(first)? + 1).into(),
            Function::Visited => state.visited.contains(self.floor(first)?).into(),
            Function::LeftAt => state.variable(Variable::LeftAt(self.floor(first)?)),

            Function::Thing => self.kind_value(state.occupant(tower, self.pos_of(first)?)),
            Function::HiddenThing => self.kind_value(state.hidden_at(self.pos_of(first)?)),
            Function::Is => {
                let kind = self.kind_of(first);
                let exists = kind.is_some() || self.pos_of(first).is_some();
                (exists && tower.groups().has(second?.text()?, kind)).into()
            }
            Function::Count => (self.cells_with(first.text()?, self.floor_or_here(second)?).count() as f64).into(),
            Function::Find => self.cells_with(first.text()?, self.floor_or_here(second)?).next()?.into(),
            Function::Near => self.is_near(state.pos, first.text()?).into(),
            Function::Reaches => self.reaches(first.text()?).into(),

            Function::Wears => state.worn(tower).contains(&Some(self.kind_of(first)?)).into(),
            Function::Worn => self.kind_value(*state.worn(tower).get(usize::try_from(first.whole() - 1).ok()?)?),
            Function::Monster => (self.monster_figure(first, second?.text()?)? as f64).into(),
            Function::Damage => {
                let fight = self.fight_with(first)?;
                (fight.loss as f64 - fight.healing as f64).into()
            }
            Function::CanBeat => (!is_fatal(self.fight_with(first)?.loss, state.hero.hp)).into(),
        })
    }

    fn cell_at(&self, arguments: &[Value]) -> Option<Cell> {
        let (floor, row, col) = match *arguments {
            [floor, row, col] => (self.floor(floor)?, row, col),
            _ => (self.here.floor, arguments[0], arguments[1]),
        };
        Some(Cell { floor: floor.into(), row: coordinate(row), col: coordinate(col) })
    }

    /// By its id, or by its number from 1.
    fn floor(&self, value: Value) -> Option<u16> {
        match value.text() {
            Some(id) => self.tower.floor_with_id(id),
            None => u16::try_from(value.whole() - 1).ok().filter(|floor| self.tower.all_floors().contains(floor)),
        }
    }

    fn floor_or_here(&self, value: Option<Value>) -> Option<u16> {
        value.map_or(Some(self.here.floor), |value| self.floor(value))
    }

    fn has(&self, at: Pos, group: Ustr) -> bool {
        self.tower.groups().has(group, self.state.occupant(self.tower, at))
    }

    /// Row by row.
    pub(super) fn cells_with(&self, group: Ustr, floor: u16) -> impl Iterator<Item = Pos> {
        let floor = self.tower.floor(floor);
        self.fuel.spend(floor.cell_count());
        floor.cells().filter(move |&at| self.has(at, group))
    }

    fn is_near(&self, at: Pos, group: Ustr) -> bool {
        self.has(at, group) || self.tower.neighbours(at).any(|beside| self.has(beside, group))
    }

    fn reaches(&self, group: Ustr) -> bool {
        self.fuel.spend(self.tower.floor(self.state.pos.floor).cell_count() * self.hazard_fuel())
            && dash::cells_in_reach(self.tower, self.state).into_iter().any(|at| self.is_near(at, group))
    }

    pub(super) fn context_of(&self, what: Value) -> Option<FightContext<'_>> {
        FightContext::of(self.tower, self.state, self.kind_of(what)?, self.pos_of(what))
    }

    fn monster_figure(&self, what: Value, figure: Ustr) -> Option<u64> {
        let monster = self.context_of(what)?.monster;
        match figure.as_str() {
            "hp" => Some(monster.hp),
            "atk" => Some(monster.atk),
            "def" => Some(monster.def),
            "gold" => Some(monster.gold),
            "xp" => Some(monster.xp),
            _ => None,
        }
    }

    fn fight_with(&self, what: Value) -> Option<Fight> {
        let context = self.context_of(what)?;
        self.fuel.spend(self.fight_fuel());
        forecast(context)
    }

    /// The monster and each of its supporters look for auras all over the floor, and work out the formulas.
    pub(super) fn fight_fuel(&self) -> usize {
        const MOST_FIGHTERS: usize = 9;
        let rounds = if self.tower.has_chance() { LAST_ROUND as usize } else { 0 };
        let each = self.tower.floor(self.state.pos.floor).cell_count() + self.tower.options_cost();
        MOST_FIGHTERS * (each + rounds) + self.tower.levels().len()
    }

    /// A cell's hazards come from all the cells within reach, and the hero may be immune to each.
    pub(super) fn hazard_fuel(&self) -> usize {
        let side = 2 * usize::from(self.tower.ability_reach().range) + 1;
        let within_reach = self.tower.floor(self.state.pos.floor).cell_count().min(side * side);
        within_reach + self.tower.options_cost()
    }
}

/// Anything beyond a few floors' width is as far off the map.
fn coordinate(value: Value) -> i32 {
    value.whole().clamp(i16::MIN.into(), i16::MAX.into()) as i32
}
