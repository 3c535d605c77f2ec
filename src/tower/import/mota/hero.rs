//! The hero as the game begins.

use super::events::{Tiles, item_counter, symbol};
use super::floors::Floor;
use super::json::{self, Limits};
use super::project::Project;
use super::terrain;
use crate::tower::definition::{
    Entry, Event, Expr, Fault, Figure, KeyColor, Manifest, Problem, Start, Statement, Symbol, Trigger,
};

/// Each with how many he has, apart from those that he wears.
fn carried(project: &Project) -> Vec<(&str, u64)> {
    let mut carried = Vec::new();
    for (_, class) in json::entries(&project.hero()["items"]) {
        for (id, count) in json::entries(class).filter(|&(id, _)| can_be_carried(project, id)) {
            carried.push((id, json::number_or(count, 0.0) as u64));
        }
    }
    carried.retain(|&(_, count)| count > 0);
    carried
}

fn worn(project: &Project) -> impl Iterator<Item = &str> {
    json::list(&project.hero()["equipment"]).iter().map(json::text).filter(|id| project.items[id]["cls"] == "equips")
}

fn can_be_carried(project: &Project, id: &str) -> bool {
    project.items[id].is_object() && project.items[id]["cls"] != "items"
}

pub fn put_items_to_use(project: &Project, tiles: &mut dyn Tiles) {
    for id in carried(project).into_iter().map(|(id, _)| id).chain(worn(project)) {
        tiles.by_id(id);
    }
}

/// The manifest must have its legend.
pub fn add(project: &Project, floors: &[Floor], manifest: &mut Manifest) -> Result<(), Fault> {
    let hero = project.hero();
    let mut limits = Limits::default();
    let mut start = placed(project, floors, &mut limits)?;
    start.hp = limits.figure(json::number_or(&hero["hp"], 0.0));
    start.atk = limits.figure_of(&hero["atk"]);
    start.def = limits.figure_of(&hero["def"]);
    start.gold = limits.figure_of(&hero["money"]);

    let mut set = |name: Symbol, figure: Figure| {
        if figure.0 > 0 {
            manifest.variables.insert(name, Expr::whole(figure.0 as i64));
        }
    };
    set(field("mdef"), limits.figure_of(&hero["mdef"]));
    set(field("xp"), limits.figure_of(&hero[project.experience_field()]));
    for (id, count) in carried(project) {
        let count = limits.figure(count as f64);
        match terrain::key_color(id) {
            Some(KeyColor::Yellow) => start.yellow_keys = count,
            Some(KeyColor::Blue) => start.blue_keys = count,
            Some(KeyColor::Red) => start.red_keys = count,
            None => set(item_counter(id), count),
        }
    }
    if let Some(direction) = json::direction(&hero["loc"]["direction"]) {
        let facing = format!("'{}'", direction.word()).parse().expect("a text");
        manifest.variables.insert(field("facing"), facing);
    }
    manifest.hero = start;
    limits.report("data.js: hero", &mut manifest.skipped);
    add_equipment(project, manifest);
    Ok(())
}

fn field(name: &str) -> Symbol {
    name.parse().expect("a name")
}

fn placed(project: &Project, floors: &[Floor], limits: &mut Limits) -> Result<Start, Fault> {
    let id = json::text(&project.data["firstData"]["floorId"]);
    let Some(index) = floors.iter().position(|floor| floor.file.id == id) else {
        return Err(Problem::NoFloorWithId(id.to_owned()).at(project.folder.place(&["data.js"])));
    };
    let mut coordinate = |axis: &str, count: u8| {
        let number = json::number_or(&project.hero()["loc"][axis], 0.0);
        Figure(limits.within(number, 0.0, f64::from(count - 1)) as u64)
    };
    let row = coordinate("y", floors[index].rows);
    let col = coordinate("x", floors[index].cols);
    Ok(Start { floor: Figure(index as u64 + 1), row, col, ..Start::default() })
}

/// His figures already count what he wears, so putting it on must not change them.
fn add_equipment(project: &Project, manifest: &mut Manifest) {
    let target = |name: &str| name.parse().expect("a figure");
    let mut body = Vec::new();
    for kind in worn(project).map(symbol) {
        let Some(Entry::Carried { slot: Some(_), bonus, percent, .. }) = manifest.legend.get(&kind) else { continue };
        body.push(Statement::Obtain(kind));
        body.push(Statement::Equip(kind));
        for (name, points) in [("atk", bonus.atk), ("def", bonus.def), ("mdef", bonus.mdef)] {
            if points != 0 {
                body.push(Statement::Take(target(name), Expr::whole(points.into())));
            }
        }
        for (name, share) in [("atk_factor", percent.atk), ("def_factor", percent.def), ("mdef_factor", percent.mdef)] {
            if share != 0 {
                body.push(Statement::Set(target(name), Expr::whole(1)));
            }
        }
    }
    if !body.is_empty() {
        let trigger = Trigger { on: Event::Start, priority: i32::MAX, body: body.into(), ..Trigger::default() };
        manifest.triggers.insert(0, trigger);
    }
}
