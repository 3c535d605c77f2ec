//! The cells that commands and scripts name.

use serde_json::Value;

use super::formula::Formula;
use super::gap::{Gap, Translated};
use super::readers::argument;
use super::term::Term;
use super::translator::{Events, Origin, text_of};
use crate::tower::definition::Expr;

/// A cell, with as much of it as is known at import.
#[derive(Clone, Debug)]
pub(super) struct Spot {
    pub cell: Formula,
    /// Its floor's index.
    pub floor: Option<usize>,
    /// Its column and row.
    pub point: Option<(i64, i64)>,
}

impl Spot {
    /// Its key in a floor's tables.
    pub(super) fn key(&self) -> Option<String> {
        self.point.map(|(x, y)| format!("{x},{y}"))
    }

    pub(super) fn offset(&self, down: &Term, right: &Term) -> Translated<Formula> {
        Ok(Formula::call("offset", &[&self.cell, &down.formula()?, &right.formula()?]))
    }
}

pub(super) fn cells<'a>(spots: impl IntoIterator<Item = &'a Spot>) -> Translated<Vec<Expr>> {
    spots.into_iter().map(|spot| spot.cell.expr()).collect()
}

/// The number of the tile in a grid such as a floor's `map`.
pub(super) fn tile_at(grid: &Value, (x, y): (i64, i64)) -> u64 {
    let (Ok(x), Ok(y)) = (usize::try_from(x), usize::try_from(y)) else { return 0 };
    grid[y][x].as_u64().unwrap_or(0)
}

/// Which floor a cell is on.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum OnFloor {
    /// That of `here`.
    Own,
    /// By its number.
    Numbered(Term),
}

impl Events<'_> {
    pub(super) fn hero_floor(&self) -> OnFloor {
        if self.scope.hero_may_be_away { OnFloor::Numbered(Term::named("floor")) } else { OnFloor::Own }
    }

    /// The floor that a command acts on.
    pub(super) fn floor_of(&self, command: &Value) -> Translated<OnFloor> {
        match text_of(&command["floorId"]) {
            Some(id) => Ok(OnFloor::Numbered(Term::constant(self.floor_index(id)? + 1))),
            None if self.scope.is_anchored => Ok(OnFloor::Own),
            None => Ok(self.hero_floor()),
        }
    }

    pub(super) fn spot(&self, floor: &OnFloor, x: &Term, y: &Term) -> Translated<Spot> {
        let point = x.as_i64().zip(y.as_i64());
        let [x, y] = [x.numeric()?, y.numeric()?];
        Ok(match floor {
            OnFloor::Own => Spot { cell: Formula::call("at", &[&y, &x]), floor: self.scope.floor, point },
            OnFloor::Numbered(number) => {
                let floor = number.as_i64().map(|number| number as usize - 1);
                Spot { cell: Formula::call("at", &[&number.formula()?, &y, &x]), floor, point }
            }
        })
    }

    pub(super) fn hero_spot(&self, x: &Term, y: &Term) -> Translated<Spot> {
        self.spot(&self.hero_floor(), x, y)
    }

    /// From the arguments `x, y, floorId`.
    pub(super) fn spot_in_script(&mut self, arguments: &[Term]) -> Translated<Spot> {
        let floor = match argument(arguments, 2) {
            &Term::NULL => self.hero_floor(),
            id => OnFloor::Numbered(self.floor_number(id)?),
        };
        self.spot(&floor, argument(arguments, 0), argument(arguments, 1))
    }

    /// The event's own cell.
    pub(super) fn own_spot(&mut self) -> Translated<Spot> {
        self.own_spot_on(&self.floor_of(&Value::Null)?)
    }

    fn own_spot_on(&mut self, floor: &OnFloor) -> Translated<Spot> {
        let here = if self.scope.has_moved { self.moved_cell() } else { Formula::atom("here") };
        let point = match self.scope.origin {
            Origin::At { x, y } if !self.scope.has_moved => Some((x.into(), y.into())),
            Origin::At { .. } | Origin::Here | Origin::Nowhere => None,
        };
        if *floor == OnFloor::Own {
            return Ok(Spot { cell: here, floor: self.scope.floor, point });
        }
        match point {
            Some((x, y)) => self.spot(floor, &Term::constant(x), &Term::constant(y)),
            None => {
                self.spot(floor, &Formula::call("col_of", &[&here]).into(), &Formula::call("row_of", &[&here]).into())
            }
        }
    }

    /// A `loc`, or else the event's own cell, if it has one.
    pub(super) fn location(&mut self, loc: &Value, floor: &OnFloor) -> Translated<Option<Spot>> {
        if !loc.is_null() {
            let [x, y] = self.coordinates(loc)?;
            return self.spot(floor, &x, &y).map(Some);
        }
        let has_cell = self.scope.origin != Origin::Nowhere || self.scope.has_moved;
        if has_cell { self.own_spot_on(floor).map(Some) } else { Ok(None) }
    }

    pub(super) fn coordinates(&mut self, loc: &Value) -> Translated<[Term; 2]> {
        let Some([x, y, ..]) = loc.as_array().map(Vec::as_slice) else { return Err(Gap::Expression(loc.to_string())) };
        Ok([self.evaluate(x)?, self.evaluate(y)?])
    }

    /// A command's `loc`, which may be a list of cells.
    pub(super) fn locations(&mut self, command: &Value) -> Translated<Vec<Spot>> {
        let floor = self.floor_of(command)?;
        let loc = &command["loc"];
        let locs = match loc.as_array() {
            Some(list) if list.first().is_none_or(Value::is_array) => list.as_slice(),
            _ => std::slice::from_ref(loc),
        };
        let mut spots = Vec::new();
        for loc in locs {
            spots.extend(self.location(loc, &floor)?);
        }
        Ok(spots)
    }

    /// The indexes of the floors on which it could be, and whose `table` has an entry for it.
    pub(super) fn floors_with_entry(&self, spot: &Spot, tables: &[&str]) -> Vec<usize> {
        let Some(key) = spot.key() else { return Vec::new() };
        let mut floors: Vec<_> = spot.floor.map_or(0..self.source.floors.len(), |floor| floor..floor + 1).collect();
        floors.retain(|&floor| tables.iter().any(|table| !self.source.floors[floor].json[table][&key].is_null()));
        floors
    }
}
