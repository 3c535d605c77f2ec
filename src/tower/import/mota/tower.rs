//! Puts the parts of an import together.

use std::path::Path;

use super::catalogue::Catalogue;
use super::events::{
    self, Events, FloorEvents, Source, SourceFloor, Tile, Tiles, TowerEvents, engine, plain_text, symbol,
};
use super::fixes::Fixes;
use super::floors::{self, Floor};
use super::legend::Legend;
use super::project::Project;
use super::{conditions, flight, hero, items, json, options, pictures};
use crate::tower::definition::{Blueprint, Entry, Fault, Manifest, Origin, Skipped, StandardGroup, Symbol};

pub fn translate(path: &Path, fixes: Option<&Path>) -> Result<Blueprint, Fault> {
    let project = &Project::read(path)?;
    let fixes = fixes.map(Fixes::read).transpose()?.unwrap_or_default();
    let floors = floors::measured(project)?;
    let mut catalogue = first_kinds(project, &floors, &fixes);

    let mut events = Events::new(source(project, &fixes), &mut catalogue);
    events.tower();
    let floor_events: Vec<_> = (0..floors.len()).map(|index| events.floor(index)).collect();
    let mut legend = Legend::of_tiles_in_use(project, &mut events);
    let mut tower_events = events.finish();

    let mut blueprint = laid_out(&floors, floor_events, &mut catalogue, &mut legend);
    if legend.entries.contains_key(&symbol("fly")) {
        for (&number, entry) in &mut blueprint.manifest.floors {
            flight::add(project, &legend.entries, &tower_events.variables, number, entry);
        }
    }
    pictures::add(project, &legend.pictures, &mut blueprint)?;
    let manifest = &mut blueprint.manifest;
    manifest.name = Some(plain_text(json::text(&project.data["firstData"]["title"])));
    manifest.legend = legend.entries;
    manifest.triggers = legend.triggers;
    manifest.skipped = legend.skipped;
    add_stairs(project, &catalogue.used, manifest);
    if manifest.legend.values().any(|entry| matches!(entry, Entry::Carried { slot: Some(_), .. })) {
        manifest.slots = items::slots(project);
    }

    let unused_fixes = std::mem::take(&mut tower_events.unused_fixes);
    add_events(project, &catalogue.used, tower_events, manifest);
    hero::add(project, &floors, manifest)?;
    conditions::report(project, manifest);
    manifest.skipped.extend(events::changed_code(&project.functions, &project.plugins));
    manifest.skipped.extend(project.files_with_code.iter().map(|file| events::added_code(file)));
    manifest.skipped.extend(changed_engine(project));
    manifest.skipped.sort_by(|one, other| (&one.place, &one.what.en).cmp(&(&other.place, &other.what.en)));
    manifest.skipped.dedup();
    fixes.apply(manifest, &unused_fixes)?;
    Ok(blueprint)
}

/// A file that the game lacks is taken to be stock.
fn changed_engine(project: &Project) -> Vec<Skipped> {
    let Some(game) = project.folder.game() else { return Vec::new() };
    let mut skipped = Vec::new();
    for name in engine::LIBRARIES {
        match game.script(&["libs", &format!("{name}.js")]) {
            Ok(Some(file)) => skipped.extend(engine::changed_library(name, Some(&file.text))),
            Ok(None) => {}
            Err(_) => skipped.extend(engine::changed_library(name, None)),
        }
    }
    let main = game.script(&["main.js"]).ok().flatten().map(|file| file.text);
    skipped.extend(engine::changed_main(main.as_deref()));
    if game.has(&["libs", engine::LIBRARY_BUNDLE]) && main.as_deref().is_some_and(engine::loads_bundle) {
        skipped.push(engine::unknown_bundle());
    }
    if let Ok(Some(page)) = game.script(&["index.html"]) {
        skipped.extend(engine::added_scripts(&page.text));
    }
    skipped
}

/// Those that the maps, the hero and the fixes name. Events and items then name more.
fn first_kinds<'a>(project: &'a Project, floors: &[Floor], fixes: &Fixes) -> Catalogue<'a> {
    let mut catalogue = Catalogue::new(project);
    for floor in floors {
        floor.put_tiles_to_use(&mut catalogue);
    }
    hero::put_items_to_use(project, &mut catalogue);
    for id in fixes.words().into_iter().chain(flight::STAIRS) {
        catalogue.by_id(id);
    }
    catalogue
}

fn source<'a>(project: &'a Project, fixes: &'a Fixes) -> Source<'a> {
    Source {
        data: &project.data,
        items: &project.items,
        enemies: &project.enemies,
        maps: &project.tiles,
        functions: &project.functions,
        common_events: &project.common_events,
        floors: project.floors.iter().map(|floor| SourceFloor { id: &floor.id, json: &floor.json }).collect(),
        fixes: fixes.scripts(),
    }
}

/// A blueprint that has only its floors.
fn laid_out(floors: &[Floor], events: Vec<FloorEvents>, catalogue: &mut Catalogue, legend: &mut Legend) -> Blueprint {
    let mut blueprint = Blueprint::new(Manifest::default(), Vec::new());
    for ((floor, events), number) in floors.iter().zip(events).zip(1..) {
        blueprint.floors.push(floor.rows_of_kinds(&events.markers, catalogue, legend));
        blueprint.manifest.floors.insert(number, floor.entry(events, catalogue, legend));
    }
    for (&kind, extra) in &catalogue.extras {
        legend.add_extra(kind, extra);
    }
    blueprint
}

fn add_stairs(project: &Project, used: &[Tile], manifest: &mut Manifest) {
    let ids = flight::takeoff_tiles(project);
    let stairs = used.iter().filter(|tile| ids.contains(&tile.id.as_str())).map(|tile| tile.kind);
    manifest.groups.insert(Symbol::Name(StandardGroup::Stairs.name()), stairs.collect());
}

fn add_events(project: &Project, used: &[Tile], events: TowerEvents, manifest: &mut Manifest) {
    manifest.legend.extend(events.legend);
    manifest.triggers.extend(events.triggers);
    manifest.groups.extend(events.groups);
    manifest.skipped.extend(events.skipped);
    manifest.routines = events.routines;
    manifest.variables = events.variables;
    manifest.gauges = events.gauges;
    options::add(project, manifest);
    manifest.options.max_hp = events.max_hp;
    manifest.options.formulas = events.formulas;
    manifest.origin = Some(origin(project, used, events.difficulties, manifest));
}

fn origin(project: &Project, used: &[Tile], difficulties: Vec<String>, manifest: &Manifest) -> Origin {
    let first_data = &project.data["firstData"];
    let mut origin = Origin {
        name: json::text(&first_data["name"]).to_owned(),
        version: json::text(&first_data["version"]).to_owned(),
        difficulties,
        ..Origin::default()
    };
    for tile in used.iter().filter(|tile| matches!(manifest.legend.get(&tile.kind), Some(Entry::Carried { .. }))) {
        if tile.number != 0 {
            origin.items.insert(tile.number.to_string(), tile.kind);
        }
        if tile.kind.to_string() != tile.id {
            origin.items.insert(tile.id.clone(), tile.kind);
        }
    }
    for id in json::list(&first_data["shops"]).iter().map(|shop| json::text(&shop["id"])) {
        if manifest.legend.contains_key(&events::shop_kind(id)) {
            origin.shops.insert(id.to_owned(), events::shop_kind(id));
        }
    }
    origin
}
