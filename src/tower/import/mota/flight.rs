//! From which floors the hero can fly, and where he lands.

use std::collections::BTreeMap;

use super::events::{self, symbol};
use super::json;
use super::project::{Project, Version};
use crate::tower::definition::{Entry, Expr, FloorEntry, Symbol};

pub const STAIRS: [&str; 2] = ["upFloor", "downFloor"];
const ARROW_PORTALS: [&str; 4] = ["leftPortal", "rightPortal", "upPortal", "downPortal"];
const ROUND_PORTALS: [&str; 2] = ["portal", "starPortal"];

/// The tiles beside which a flight can begin, where it must begin at stairs.
pub fn takeoff_tiles(project: &Project) -> Vec<&'static str> {
    let mut ids = STAIRS.to_vec();
    if project.version >= Version::From27 {
        ids.extend(ARROW_PORTALS);
        ids.extend(ROUND_PORTALS);
    } else if project.has_flag("flyRecordPosition") {
        ids.extend(ARROW_PORTALS);
    }
    ids
}

/// `number` counts from 1.
pub fn add(
    project: &Project,
    legend: &BTreeMap<Symbol, Entry>,
    variables: &BTreeMap<Symbol, Expr>,
    number: usize,
    entry: &mut FloorEntry,
) {
    let floor = &project.floors[number - 1];
    // The condition on which a switch of the floor is on, or `None` if it always is.
    let condition = |switch: &str| {
        let is_on = json::is_true(&floor.json[switch]);
        let flipped = events::flipped_switch(&floor.id, switch);
        if variables.contains_key(&flipped) {
            Some(if is_on { format!("not {flipped}") } else { flipped.to_string() })
        } else if is_on {
            None
        } else {
            Some("false".to_owned())
        }
    };
    let takeoff = condition(if project.version >= Version::From27 { "canFlyFrom" } else { "canFlyTo" });
    entry.takeoff = takeoff.and_then(|text| text.parse().ok());
    let cell = landing(project, legend, number);
    entry.landing = match condition("canFlyTo").as_deref() {
        None => cell.parse().ok(),
        Some("false") => Some(Expr::bool(false)),
        Some(is_open) => format!("{is_open} ? ({cell}) : none").parse().ok(),
    };
}

fn landing(project: &Project, legend: &BTreeMap<Symbol, Entry>, number: usize) -> String {
    let floor = &project.floors[number - 1].json;
    if json::list(&floor["flyPoint"]).len() == 2 {
        return events::stair_cell(number, floor, "flyPoint", None);
    }
    let [up, down] = STAIRS.map(|stair| {
        events::stair_cell(number, floor, stair, Some(symbol(stair)).filter(|kind| legend.contains_key(kind)))
    });
    let comes_from_below = if json::is_true(&floor["underGround"]) { "<" } else { "<=" };
    let at_stairs = format!("floor {comes_from_below} {number} ? {down} : {up}");
    if project.has_flag("flyRecordPosition") { format!("left_at({number}) or ({at_stairs})") } else { at_stairs }
}
