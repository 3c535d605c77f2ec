//! What a mota-js project's events, expressions and scripts become.

mod commands;
mod expressions;
mod inexact;
mod scripts;
mod tower;

use magic_tower::tower::definition::Pos;
use magic_tower::tower::import::Imported;
use magic_tower::tower::rules::State;
use serde_json::{Value, json};

use crate::support::mota::{DOOR, IMP, Project, SELLER, WALL};

/// The hero faces someone whose event this is. Below them are a door, a monster and a wall.
fn talk(commands: Value) -> Project {
    let mut project = Project::new(json!([[0, SELLER, 0, 0], [0, DOOR, IMP, WALL]]));
    project.floors[0]["events"] = json!({ "1,0": commands });
    project
}

/// As version 2.6 has it.
fn old(mut project: Project) -> Project {
    let hero = project.hero().as_object_mut().unwrap();
    hero.remove("exp");
    hero.insert("experience".to_owned(), 0.into());
    project
}

fn set(name: &str, operator: &str, value: &str) -> Value {
    json!({ "type": "setValue", "name": name, "operator": operator, "value": value })
}

/// Puts a digit after those of the hero's gold, so that it shows what ran in what order.
fn mark(digit: u8) -> Value {
    set("status:money", "=", &format!("status:money * 10 + {digit}"))
}

fn script(body: &str) -> Value {
    json!({ "type": "function", "function": format!("function () {{ {body} }}") })
}

fn places(imported: &Imported) -> Vec<&str> {
    imported.skipped().iter().map(|skipped| skipped.place.as_str()).collect()
}

fn end_of_partial(project: &Project, route: &str) -> State {
    let played = project.play(route);
    assert!(played.derailment.is_none(), "{route}");
    played.game.state().clone()
}

/// Nothing in the project may be skipped.
fn end_of(project: &Project, route: &str) -> State {
    assert_eq!(project.import().skipped(), []);
    end_of_partial(project, route)
}

fn gold(project: &Project, route: &str) -> u64 {
    end_of(project, route).hero.gold
}

/// The names of what stands on the first floor, row by row, with `.` for nothing.
fn map(project: &Project, route: &str) -> String {
    let played = project.play(route);
    let tower = played.game.tower();
    let name = |at: Pos| {
        played.game.state().occupant(tower, at).map_or(".".to_owned(), |id| tower.kind(id).symbol.to_string())
    };
    tower.floor(0).cells().map(name).collect::<Vec<_>>().join(" ")
}
