//! A floor's tables of events.

use serde_json::Value;

use super::effects::{Effects, step_over};
use super::formula::fixed;
use super::gap::Gap;
use super::js::is_cosmetic;
use super::names::symbol;
use super::source::{FloorEvents, Role, SourceFloor, Tile};
use super::spots::tile_at;
use super::translator::{Events, Origin, Scope, text_of};
use crate::tower::definition::{Direction, Event, Portal, Statement, Trigger};

const CELL_TABLES: [(&str, Event); 4] = [
    ("beforeBattle", Event::BeforeFight),
    ("afterBattle", Event::Fight),
    ("afterGetItem", Event::Pickup),
    ("afterOpenDoor", Event::Door),
];

/// One entry of a table.
struct Entry<'a> {
    x: u8,
    y: u8,
    json: &'a Value,
    scope: Scope,
}

impl Entry<'_> {
    fn cell(&self) -> (u8, u8) {
        (self.y, self.x)
    }

    fn trigger(&self, on: Event, body: Effects) -> Trigger {
        Trigger { on, at: vec![self.cell()], body: body.into(), ..Trigger::default() }
    }

    /// Some entries are a list, and some have one as their `data`.
    fn commands(&self) -> &Value {
        if self.json.is_object() && self.json.get("type").is_none() { &self.json["data"] } else { self.json }
    }
}

impl<'a> Events<'a> {
    pub fn floor(&mut self, index: usize) -> FloorEvents {
        let floor = self.source.floors[index];
        let mut events = FloorEvents::default();
        for (field, once) in [("firstArrive", true), ("eachArrive", false)] {
            let body = self.event(floor_scope(floor, index, field, Origin::Nowhere), &floor.json[field]);
            if !body.is_empty() {
                events.triggers.push(Trigger { on: Event::Arrive, once, body: body.into(), ..Trigger::default() });
            }
        }
        if let Some(script) = text_of(&floor.json["parallelDo"]) {
            self.in_scope(floor_scope(floor, index, "parallelDo", Origin::Nowhere), |events| events.each_frame(script));
        }
        self.block_events(index, &mut events);
        for (table, on) in CELL_TABLES {
            for entry in self.entries(index, table) {
                let body = self.event(entry.scope.clone(), entry.commands());
                if !body.is_empty() {
                    events.triggers.push(entry.trigger(on, body));
                }
            }
        }
        for entry in self.entries(index, "autoEvent") {
            events.triggers.extend(self.automatic_events(&entry));
        }
        events
    }

    fn each_frame(&mut self, script: &str) -> Effects {
        let only_draws = self.in_script(script, Vec::new(), |_, body| Ok(is_cosmetic(body, body)));
        if only_draws != Ok(true) {
            self.list(&Gap::EachFrame);
        }
        Vec::new()
    }

    /// Those on the map, column by column.
    fn entries(&self, index: usize, table: &str) -> Vec<Entry<'a>> {
        let floor = self.source.floors[index];
        let mut entries = Vec::new();
        for (key, json) in floor.json[table].as_object().into_iter().flatten() {
            let Some((Ok(x), Ok(y))) = key.split_once(',').map(|(x, y)| (x.parse::<u8>(), y.parse::<u8>())) else {
                continue;
            };
            if !json.is_null() && u64::from(x) < floor.width() && u64::from(y) < floor.height() {
                let scope = floor_scope(floor, index, &format!("{table}[{key}]"), Origin::At { x, y });
                entries.push(Entry { x, y, json, scope });
            }
        }
        entries.sort_by_key(|entry| (entry.x, entry.y));
        entries
    }

    /// `events` and `changeFloor`, which belong to whatever block stands on their cell.
    fn block_events(&mut self, index: usize, events: &mut FloorEvents) {
        let changes = self.entries(index, "changeFloor");
        for entry in self.entries(index, "events") {
            if entry.json["enable"] == false {
                events.hidden.push(entry.cell());
            }
            if changes.iter().all(|change| change.cell() != entry.cell()) {
                self.tile_under(index, &entry, events);
                let body = self.event(entry.scope.clone(), entry.commands());
                events.triggers.extend(self.block_triggers(index, &entry, entry.json["trigger"] == "action", body));
            }
        }
        for entry in changes {
            let tile = self.tile_under(index, &entry, events);
            let direction = text_of(&entry.json["direction"]);
            let facing = Direction::ALL.into_iter().find(|facing| direction == Some(facing.word()));
            let is_passable = tile.is_some_and(|tile| tile.role == Role::Scenery && !tile.solid);
            let body = self.in_scope(entry.scope.clone(), |events| {
                let effects = events.move_hero("changeFloor", entry.json);
                events.or_list(effects).unwrap_or_default()
            });
            match &body[..] {
                [.., Statement::Travel(to)] if is_passable && body.len() == 1 + usize::from(facing.is_some()) => {
                    let crossable = self.is_crossable(entry.json);
                    events.portals.push(Portal { at: entry.cell(), to: to.clone(), facing, crossable });
                }
                _ => events.triggers.extend(self.block_triggers(index, &entry, true, body)),
            }
        }
    }

    /// Bare floor gets a marker.
    fn tile_under(&mut self, index: usize, entry: &Entry, events: &mut FloorEvents) -> Option<Tile> {
        let tile =
            self.tiles.by_number(tile_at(&self.source.floors[index].json["map"], (entry.x.into(), entry.y.into())));
        if tile.is_none() {
            events.markers.push(entry.cell());
        }
        tile
    }

    fn is_crossable(&self, change: &Value) -> bool {
        let name = if self.source.data["flags"].get("ignoreChangeFloor").is_some() {
            "ignoreChangeFloor"
        } else {
            "portalWithoutTrigger"
        };
        change[name].as_bool().unwrap_or(self.source.data["flags"][name] == true)
    }

    /// A monster, an item or a door does its own work, unless the event `overrides` that.
    fn block_triggers(&mut self, index: usize, entry: &Entry, overrides: bool, mut body: Effects) -> Vec<Trigger> {
        let no_pass = entry.json["noPass"].as_bool();
        if let Some(trigger) = text_of(&entry.json["trigger"]).filter(|name| !matches!(*name, "action" | "null")) {
            self.scope = entry.scope.clone();
            self.list(&Gap::TileTrigger(trigger.to_owned()));
            return Vec::new();
        }
        if entry.json["trigger"] == "null" {
            body.clear();
        }
        if body.is_empty() && no_pass.is_none() && !overrides {
            return Vec::new();
        }
        if body.len() > 1 || body.iter().any(|effect| !effect.scripts().is_empty()) {
            let name = symbol(&format!("event_{}_{}_{}", self.source.floors[index].id, entry.x, entry.y));
            self.output.routines.insert(name, body.into());
            body = vec![Statement::Call(name)];
        }
        let applies = if overrides { "thing(here)" } else { "is(here, 'scenery')" };
        let trigger = |on, test: &str, body| Trigger {
            condition: Some(fixed(&format!("{applies}{test}"))),
            ..entry.trigger(on, body)
        };
        let entering = [vec![Statement::Enter(fixed("here"))], body.clone()].concat();
        let mut triggers = match no_pass {
            Some(true) => return vec![trigger(Event::Bump, "", body)],
            Some(false) => vec![trigger(Event::Bump, " and is(here, 'solid')", entering)],
            None => vec![trigger(Event::Bump, " and is(here, 'solid')", body.clone())],
        };
        if overrides {
            let over_item = entry.trigger(Event::Bump, [step_over(), body.clone()].concat());
            triggers.push(Trigger { condition: Some(fixed("is(here, 'item')")), ..over_item });
        }
        if !body.is_empty() {
            let is_passable = fixed("is(here, 'scenery') and not is(here, 'solid')");
            triggers.push(Trigger { condition: Some(is_passable), ..entry.trigger(Event::Step, body) });
        }
        triggers
    }

    fn automatic_events(&mut self, entry: &Entry) -> Vec<Trigger> {
        let mut pages: Vec<(&String, &Value)> = entry.json.as_object().into_iter().flatten().collect();
        pages.sort_by_key(|(page, _)| page.parse::<u64>().ok());
        let mut triggers = Vec::new();
        for (page, json) in pages {
            if text_of(&json["condition"]).is_none() || json["data"].is_null() {
                continue;
            }
            let anywhere = json["currentFloor"] != true;
            let scope = Scope {
                place: format!("{}[{page}]", entry.scope.place),
                hero_may_be_away: anywhere,
                is_anchored: true,
                is_routine: true,
                ..entry.scope.clone()
            };
            self.scope = scope.clone();
            let condition = self.optional_condition(&json["condition"]);
            let Some(condition) = self.or_list(condition) else { continue };
            let gaps = self.gap_count;
            let body = self.event(scope, &json["data"]);
            // What is left out could be what makes the condition false again.
            let once = json["multiExecute"] != true || self.gap_count > gaps;
            let priority = json["priority"].as_f64().unwrap_or_default() as i32;
            let last = json["delayExecute"] == true;
            if !body.is_empty() {
                triggers.push(Trigger {
                    condition,
                    once,
                    anywhere,
                    last,
                    priority,
                    ..entry.trigger(Event::Condition, body)
                });
            }
        }
        triggers
    }
}

fn floor_scope(floor: SourceFloor, index: usize, part: &str, origin: Origin) -> Scope {
    Scope { floor: Some(index), ..Scope::new(format!("floors/{}.js: {part}", floor.id), origin) }
}
