//! Commands marked `async`. The original goes on while they run, and here each ends first. That matters only if a
//! later command uses what one has not yet changed, and then it is listed.

use serde_json::Value;

use super::effects::any;
use super::gap::Gap;
use super::steps::{Step, steps};
use super::translator::{Events, Origin, elements, visit_commands};
use crate::tower::definition::{self, Expr, Field, Function, Node, Statement};

/// A column and a row.
type Point = (i64, i64);

/// The engine's usual times, in milliseconds.
const BLOCK_MOVE_TIME: f64 = 500.0;
const HERO_STEP_TIME: f64 = 100.0;
const DOOR_TIME: f64 = 160.0;
/// The oldest are forgotten beyond this, so that a long list takes no more than linear time.
const MAX_UNFINISHED: usize = 200;

#[derive(Clone, Debug)]
pub(super) struct Unfinished {
    place: String,
    change: LateChange,
    /// In milliseconds.
    time_left: f64,
}

/// What the original does only when the command ends.
#[derive(Clone, Debug)]
enum LateChange {
    HeroMoves,
    /// `None` is a cell that is known only in play.
    CellsChange(Vec<Option<Point>>),
    DoorEventRuns,
}

impl Events<'_> {
    /// Lists those that this command does not wait for, and adds it to them if it is `async`.
    pub(super) fn list_overlaps(&mut self, unfinished: &mut Vec<Unfinished>, command: &Value, effects: &[Statement]) {
        if !unfinished.is_empty() && waits_for_all(command) {
            unfinished.clear();
        }
        for earlier in unfinished.iter() {
            if any(effects, &|effect| self.depends_on(effect, &earlier.change)) {
                self.list_inexact(earlier.place.clone(), &Gap::Overlap);
            }
        }
        let time = duration(command);
        if command["async"] != true {
            for earlier in unfinished.iter_mut() {
                earlier.time_left -= time;
            }
            unfinished.retain(|earlier| earlier.time_left > 0.0);
        } else if let Some(change) = self.late_change(command, effects).filter(|_| time > 0.0) {
            unfinished.push(Unfinished { place: self.scope.place.clone(), change, time_left: time });
        }
        unfinished.drain(..unfinished.len().saturating_sub(MAX_UNFINISHED));
    }

    fn late_change(&self, command: &Value, effects: &[Statement]) -> Option<LateChange> {
        let kind = command["type"].as_str()?;
        if matches!(kind, "moveHero" | "jumpHero") {
            return Some(LateChange::HeroMoves);
        }
        if kind == "openDoor" {
            let floor = self.source.floors[self.scope.floor?].json;
            let key = format!("{},{}", command["loc"][0], command["loc"][1]);
            let has_event = !elements(&floor["afterOpenDoor"][key]).is_empty();
            return if has_event { Some(LateChange::DoorEventRuns) } else { None };
        }
        // What moves or fades away has left its cell at once.
        let mut points = Vec::new();
        for effect in effects {
            if let Statement::Move { to, .. } = effect {
                points.push(self.point_of(to.root()));
            } else if let Statement::Show(cells) | Statement::Put(_, cells) | Statement::Close(_, cells) = effect {
                points.extend(cells.iter().map(|cell| self.point_of(cell.root())));
            }
        }
        if points.is_empty() { None } else { Some(LateChange::CellsChange(points)) }
    }

    /// Apart from the effects within it.
    fn depends_on(&self, effect: &Statement, change: &LateChange) -> bool {
        let could_do_anything = matches!(
            effect,
            Statement::Call(_) | Statement::Travel(_) | Statement::Advance | Statement::Touch(_) | Statement::Use(_)
        );
        let exprs = effect.parts().exprs;
        could_do_anything
            || match change {
                LateChange::HeroMoves => matches!(effect, Statement::MoveHero(_)) || has_node(&exprs, reads_hero_place),
                LateChange::CellsChange(points) => has_node(&exprs, |node| self.could_name(node, points)),
                LateChange::DoorEventRuns => !exprs.is_empty(),
            }
    }

    fn could_name(&self, node: &Node, points: &[Option<Point>]) -> bool {
        if !matches!(node, Node::Field(Field::Here) | Node::Call(Function::At, _)) {
            return matches!(node, Node::Call(Function::Count | Function::Find, _));
        }
        let named = self.point_of(node);
        named.is_none() || points.contains(&None) || points.contains(&named)
    }

    fn point_of(&self, node: &Node) -> Option<Point> {
        if let (Node::Field(Field::Here), Origin::At { x, y }) = (node, self.scope.origin) {
            return Some((x.into(), y.into()));
        }
        let Node::Call(Function::At, arguments) = node else { return None };
        let [.., Node::Constant(y), Node::Constant(x)] = &arguments[..] else { return None };
        let whole = |value: &definition::Value| value.number() as i64;
        Some((whole(x), whole(y)))
    }
}

pub fn reads_hero_place(node: &Node) -> bool {
    matches!(
        node,
        Node::Field(Field::Hero | Field::Row | Field::Col | Field::Facing)
            | Node::Call(Function::Ahead | Function::Near, _)
    )
}

fn has_node(exprs: &[&Expr], test: impl Fn(&Node) -> bool) -> bool {
    let mut is_found = false;
    for expr in exprs {
        expr.root().visit(&mut |node| is_found |= test(node));
    }
    is_found
}

fn waits_for_all(command: &Value) -> bool {
    let mut waits = false;
    visit_commands(command, &mut |kind, _| waits |= matches!(kind, "waitAsync" | "stopAsync"));
    waits
}

/// In milliseconds. A replay does not wait for speech.
fn duration(command: &Value) -> f64 {
    let time = command["time"].as_f64().filter(|&time| time > 0.0);
    let step_count = || steps(&command["steps"]).map(Step::length).sum::<i64>() as f64;
    match command["type"].as_str().unwrap_or_default() {
        "move" => time.unwrap_or(BLOCK_MOVE_TIME) * step_count(),
        "moveHero" => time.unwrap_or(HERO_STEP_TIME) * step_count(),
        "jump" | "jumpHero" => time.unwrap_or(BLOCK_MOVE_TIME),
        "openDoor" | "closeDoor" => DOOR_TIME,
        _ => time.unwrap_or_default(),
    }
}
