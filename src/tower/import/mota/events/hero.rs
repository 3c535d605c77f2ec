//! Commands that move the hero or make him act.

use serde_json::{Value, json};

use super::effects::{Effects, set, when};
use super::formula::{Formula, fixed};
use super::gap::{Gap, Translated};
use super::names::{own, symbol};
use super::source::SourceFloor;
use super::spots::OnFloor;
use super::steps::{Step, steps};
use super::term::{Term, to_number};
use super::translator::{Events, text_of};
use crate::tower::definition::{Branch, Statement, Symbol};

const CLOCKWISE: [&str; 4] = ["up", "right", "down", "left"];
/// The routine that takes off what is worn in the slot of this variable's number.
pub(super) const UNEQUIP_SLOT: &str = "unequip_slot";

/// Where a change of floor to `stair` ends: the floor's own point for it, the first such stairs, or where the hero is.
pub fn stair_cell(floor_number: usize, floor: &Value, stair: &str, kind: Option<Symbol>) -> String {
    let number = Formula::atom(floor_number);
    stair_point(&number, &floor[stair]).unwrap_or_else(|| first_stairs(&number, kind)).to_string()
}

fn stair_point(floor: &Formula, point: &Value) -> Option<Formula> {
    let [x, y] = [point[0].as_u64()?, point[1].as_u64()?].map(Formula::atom);
    Some(Formula::call("at", &[floor, &y, &x]))
}

fn first_stairs(floor: &Formula, kind: Option<Symbol>) -> Formula {
    let in_place = Formula::call("at", &[floor, &Formula::atom("row"), &Formula::atom("col")]);
    match kind {
        Some(kind) => Formula::call("find", &[&Formula::kind(kind), floor]).join("or", &in_place),
        None => in_place,
    }
}

impl Events<'_> {
    pub(super) fn move_hero(&mut self, kind: &str, command: &Value) -> Translated<Effects> {
        if kind == "moveHero" {
            return walk(&command["steps"]);
        }
        // He has turned by the time that he arrives.
        let mut effects = turn(&command["direction"])?;
        if kind == "changeFloor" {
            effects.push(Statement::Travel(self.destination(command)?.expr()?));
        } else if command["dxy"].is_array() {
            let [right, down] = self.coordinates(&command["dxy"])?;
            let cell = Formula::call("offset", &[&Formula::atom("hero"), &down.formula()?, &right.formula()?]);
            effects.push(Statement::MoveHero(cell.expr()?));
        } else if !command["loc"].is_null() {
            let [x, y] = self.coordinates(&command["loc"])?;
            effects.push(Statement::MoveHero(self.landing(&self.hero_floor(), &x, &y)?.expr()?));
        }
        Ok(effects)
    }

    /// Wherever the opening took the hero, he arrives at his start. `Stop` drops the arrival that was waiting.
    pub(super) fn leave_opening(&mut self) -> Translated<Effects> {
        let first_data = self.first_data();
        let start = &first_data["hero"]["loc"];
        let loc = [start["x"].clone(), start["y"].clone()];
        let change = json!({ "floorId": first_data["floorId"], "loc": loc, "direction": start["direction"] });
        Ok([self.move_hero("changeFloor", &change)?, vec![Statement::Stop]].concat())
    }

    /// Of a `changeFloor` command, or of an entry in that table.
    pub(super) fn destination(&mut self, change: &Value) -> Translated<Formula> {
        let floor = self.floor_changed_to(text_of(&change["floorId"]).unwrap_or(":now"))?;
        let mirrored =
            ["cols(floor) - 1 - col", "rows(floor) - 1 - row"].map(|text| Formula::whole(&fixed(text)).into());
        let [mut x, mut y] = ["col", "row"].map(Term::named);
        match text_of(&change["stair"]) {
            None if change["loc"].is_array() => [x, y] = self.coordinates(&change["loc"])?,
            None | Some(":now") => {}
            Some(":symmetry") => [x, y] = mirrored,
            Some(":symmetry_x") => [x, _] = mirrored,
            Some(":symmetry_y") => [_, y] = mirrored,
            Some(stair) => return self.stairs_on(&floor, stair),
        }
        self.landing(&OnFloor::Numbered(floor), &x, &y)
    }

    /// The cell on which the hero is set down. For one that is known to be off the map, it is the nearest.
    pub(super) fn landing(&mut self, floor: &OnFloor, x: &Term, y: &Term) -> Translated<Formula> {
        let spot = self.spot(floor, x, y)?;
        let floors = &self.source.floors;
        let candidates = spot.floor.map_or(&floors[..], |index| &floors[index..=index]);
        let width = candidates.iter().map(SourceFloor::width).max().unwrap_or_default();
        let height = candidates.iter().map(SourceFloor::height).max().unwrap_or_default();
        let nearest = [nearest_below(x, width), nearest_below(y, height)];
        if nearest.iter().all(Option::is_none) {
            return Ok(spot.cell);
        }
        self.list_inexact(self.scope.place.clone(), &Gap::OffMap);
        let [near_x, near_y] = &nearest;
        Ok(self.spot(floor, near_x.as_ref().unwrap_or(x), near_y.as_ref().unwrap_or(y))?.cell)
    }

    /// Its number.
    fn floor_changed_to(&mut self, id: &str) -> Translated<Term> {
        let now = match self.scope.floor.filter(|_| !self.scope.hero_may_be_away) {
            Some(index) => Term::constant(index + 1),
            None => Term::named("floor"),
        };
        let one = Term::constant(1);
        match id {
            ":now" => Ok(now),
            ":before" => Term::apply("max", &[now.arithmetic("-", &one)?, one]),
            ":next" => Term::apply("min", &[now.arithmetic("+", &one)?, Term::constant(self.source.floors.len())]),
            _ => Ok(Term::constant(self.floor_index(id)? + 1)),
        }
    }

    fn stairs_on(&mut self, floor: &Term, stair: &str) -> Translated<Formula> {
        let kind = self.tiles.by_id(stair).map(|tile| tile.kind);
        let number = floor.formula()?;
        let stairs = first_stairs(&number, kind);
        if let Some(known) = floor.as_i64() {
            return Ok(stair_point(&number, &self.source.floors[known as usize - 1].json[stair]).unwrap_or(stairs));
        }
        // The floors' own points are put in a variable at the start.
        let points = symbol(&format!("point_{stair}"));
        if !self.output.variables.contains_key(&points) {
            self.variable(points, &Value::Null);
            for (index, floor) in self.source.floors.iter().enumerate() {
                if let Some(point) = stair_point(&Formula::floor(index), &floor.json[stair]) {
                    self.preparation.push(set(&Formula::atom(format_args!("{points}[{}]", index + 1)), &point)?);
                }
            }
        }
        Ok(Formula::atom(format_args!("{points}[{number}]")).join("or", &stairs))
    }

    pub(super) fn battle(&mut self, command: &Value) -> Translated<Effects> {
        if let Some(id) = text_of(&command["id"]) {
            return Ok(vec![Statement::Fight(self.kind_named(id)?.expr()?)]);
        }
        let floor = self.floor_of(command)?;
        let Some(spot) = self.location(&command["loc"], &floor)? else { return Ok(Vec::new()) };
        let mut is_there = spot.cell.is(own("monster"));
        if floor != self.hero_floor() {
            is_there =
                is_there.join("and", &Formula::call("floor_of", &[&spot.cell]).join("==", &Formula::atom("floor")));
        }
        when(&is_there, [self.follow_event(&spot, "afterBattle")?, vec![Statement::Fight(spot.cell.expr()?)]].concat())
    }

    /// The `trigger` command.
    pub(super) fn touch(&mut self, command: &Value) -> Translated<Effects> {
        let Some(spot) = self.location(&command["loc"], &self.hero_floor())? else { return Ok(Vec::new()) };
        let touch = Statement::Touch(spot.cell.expr()?);
        // Before version 2.7, the other cell's event took the place of this one.
        if self.is_old && command["keep"] != true {
            return when(&spot.cell.thing(), vec![touch, Statement::Stop]);
        }
        when(&spot.cell.thing(), [self.follow(&spot)?, vec![touch]].concat())
    }

    pub(super) fn use_item(&mut self, kind: &str, id: &str) -> Translated<Effects> {
        let class = self.source.items[id]["cls"].as_str().ok_or_else(|| Gap::Missing(id.to_owned()))?;
        let Some(tile) = self.tiles.by_id(id) else { return Ok(Vec::new()) };
        Ok(match (kind, class) {
            ("loadEquip", "equips") => vec![Statement::Equip(tile.kind)],
            ("useItem", "tools" | "constants") => vec![Statement::Use(tile.kind)],
            _ => Vec::new(),
        })
    }

    pub(super) fn unload_equip(&mut self, position: &Value) -> Translated<Effects> {
        let slot = Term::constant(to_number(position) + 1.0);
        self.output.routines.entry(own(UNEQUIP_SLOT)).or_default();
        let variable = self.variable(own(UNEQUIP_SLOT), &Value::Null);
        Ok(vec![set(&variable, &slot.numeric()?)?, Statement::Call(own(UNEQUIP_SLOT))])
    }
}

/// `None` unless the coordinate is known to be negative, or `size` or more.
fn nearest_below(coordinate: &Term, size: u64) -> Option<Term> {
    let known = coordinate.as_i64()?;
    let nearest = known.min(size as i64 - 1).max(0);
    if nearest == known { None } else { Some(Term::constant(nearest)) }
}

/// The branch of [`UNEQUIP_SLOT`] for one kind.
pub(super) fn unequip_branch(kind: Symbol) -> Translated<Branch> {
    let is_worn = Formula::call("worn", &[&Formula::atom(UNEQUIP_SLOT)]).join("==", &Formula::kind(kind));
    Ok(Branch { condition: Some(is_worn.expr()?), body: vec![Statement::Unequip(kind)].into() })
}

/// Nothing on the way stops him or acts on him, not even the map's edge, so he goes to the end at once.
fn walk(list: &Value) -> Translated<Effects> {
    let mut effects = Vec::new();
    let mut facing = None;
    let mut down = 0;
    let mut right = 0;
    for step in steps(list) {
        match (step, facing) {
            (Step::Toward { down: rows, right: cols, facing: turned }, _) => {
                down += rows;
                right += cols;
                facing = Some(turned);
            }
            (Step::Forward(count), None) => effects.push(Statement::MoveHero(fixed(&format!("ahead({count})")))),
            (Step::Forward(count), Some("up")) => down -= count,
            (Step::Forward(count), Some("down")) => down += count,
            (Step::Forward(count), Some("left")) => right -= count,
            (Step::Forward(count), Some(_)) => right += count,
        }
    }
    if let Some(facing) = facing {
        effects.extend(turn(&facing.into())?);
        effects.push(Statement::MoveHero(fixed(&format!("offset(hero, {down}, {right})"))));
    }
    Ok(effects)
}

pub(super) fn turn(direction: &Value) -> Translated<Effects> {
    let facing = Formula::atom("facing");
    let quarters = match direction.as_str() {
        Some(name) if CLOCKWISE.contains(&name) => return Ok(vec![set(&facing, &Formula::text(name))?]),
        Some(":right") => 1,
        Some(":back" | ":backhero") => 2,
        Some(":left") => 3,
        _ => return Ok(Vec::new()),
    };
    let turned = |index: usize| Formula::text(CLOCKWISE[(index + quarters) % 4]);
    let mut value = turned(3);
    for index in (0..3).rev() {
        value = facing.join("==", &Formula::text(CLOCKWISE[index])).choose(&turned(index), &value);
    }
    Ok(vec![set(&facing, &value)?])
}
