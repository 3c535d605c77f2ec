//! The scripts and events of tiles and enemies, and the groups that they belong to.

use serde_json::{Value, json};

use super::blocks::{WITH_AFTERMATH, has_aftermath};
use super::effects::{Effects, step_over};
use super::formula::{Formula, fixed};
use super::gap::{Gap, Translated};
use super::names::{item_counter, symbol};
use super::source::{Role, Tile};
use super::speech::{Speech, in_both_languages};
use super::stock::{self, STOCK};
use super::term::{Term, is_truthy};
use super::translator::{Events, Local, Origin, Scope, elements, text_of};
use crate::tower::definition::{Branch, Choice, Event, Expr, Statement, Symbol, Trigger};
use crate::tr;

/// The importer makes kinds that do what these do.
const STOCK_TRIGGERS: [&str; 10] =
    ["null", "action", "battle", "getItem", "openDoor", "changeFloor", "pushBox", "ski", "passNet", "changeLight"];
/// The common event that spends the points that an enemy gives.
const POINTS_EVENT: &str = "加点事件";
const SUPPORT: u64 = 26;
const OLD_BREAKABLE_WALLS: [&str; 3] = ["yellowWall", "whiteWall", "blueWall"];

impl Events<'_> {
    /// For each kind in use, items and monsters too.
    pub fn tile(&mut self, tile: &Tile) {
        let json = &self.source.maps[tile.number.to_string()];
        self.join_groups(tile, json);
        if self.is_openable(tile)
            && let Ok(Some(branch)) = self.keyed_door(tile, json)
        {
            self.keyed_doors.push(branch);
        }
        let scope = |field: &str| Scope::new(format!("maps.js: {}.{field}", tile.number), Origin::Here);
        let after_opening = self.event(scope("afterOpenDoor"), &json["doorInfo"]["afterOpenDoor"]);
        self.add_trigger(Event::Door, tile.kind, after_opening);

        let mut body = Vec::new();
        if let Some(script) = text_of(&json["script"]).filter(|script| !stock::is_among(&STOCK.nets, script)) {
            let locals =
                vec![Local::new("x", Term::named("col_of(here)")), Local::new("y", Term::named("row_of(here)"))];
            body = self.in_scope(scope("script"), |events| events.code(script, locals).effects());
        }
        let has_event = is_truthy(&json["event"]);
        if tile.role != Role::Scenery && !has_event && !body.is_empty() {
            return self.script_of_thing(tile, body);
        }
        body.extend(self.event(scope("event"), &json["event"]));
        if let Some(name) = text_of(&json["trigger"]).filter(|name| !STOCK_TRIGGERS.contains(name) && !has_event) {
            body.extend(self.in_scope(scope("trigger"), |events| {
                events.list(&Gap::TileTrigger(name.to_owned()));
                Vec::new()
            }));
        }
        // Even an empty event takes the place of what a door, an item or a monster does.
        if !body.is_empty() || (has_event && tile.role != Role::Scenery) {
            self.script_of_scenery(tile, body);
        }
    }

    fn script_of_scenery(&mut self, tile: &Tile, mut body: Effects) {
        if tile.role == Role::Item {
            body = [step_over(), body].concat();
        }
        let on = if tile.solid || tile.role != Role::Scenery { Event::Bump } else { Event::Step };
        // On the background or the foreground, a tile has no script.
        let condition = Formula::atom("here").thing().join("==", &Formula::kind(tile.kind)).expr().ok();
        let trigger =
            Trigger { on, of: Some(tile.kind), condition, priority: 1, body: body.into(), ..Trigger::default() };
        self.output.triggers.push(trigger);
    }

    /// The script runs, and then the thing does its own work.
    fn script_of_thing(&mut self, tile: &Tile, body: Effects) {
        match tile.role {
            Role::Item => self.add_trigger(Event::Pickup, tile.kind, body),
            Role::Monster => self.add_trigger(Event::BeforeFight, tile.kind, body),
            Role::Scenery | Role::Door | Role::Box => {
                self.scope = Scope::new(format!("maps.js: {}.script", tile.number), Origin::Here);
                self.list(&Gap::TileTrigger("script".to_owned()));
            }
        }
    }

    fn add_trigger(&mut self, on: Event, kind: Symbol, body: Effects) {
        if !body.is_empty() {
            self.output.triggers.push(Trigger { on, of: Some(kind), body: body.into(), ..Trigger::default() });
        }
    }

    pub(super) fn is_openable(&self, tile: &Tile) -> bool {
        let is_old_door = tile.id.ends_with("Door") || tile.id.ends_with("Wall");
        self.source.maps[tile.number.to_string()]["doorInfo"].is_object() || (self.is_old && is_old_door)
    }

    /// Groups that nothing asks for are dropped at the end.
    fn join_groups(&mut self, tile: &Tile, json: &Value) {
        let is_old_wall = self.is_old && OLD_BREAKABLE_WALLS.contains(&tile.id.as_str());
        let class = format!("cls_{}", tile.cls);
        let groups = [
            (class.as_str(), true),
            ("openable", self.is_openable(tile)),
            ("breakable", json["canBreak"] == true || is_old_wall),
            ("bombable", tile.role == Role::Monster && self.source.enemies[&tile.id]["notBomb"] != true),
            (WITH_AFTERMATH, has_aftermath(json) || has_aftermath(&self.source.enemies[&tile.id])),
            ("meltable", tile.id == "lava"),
            ("frozen", tile.id == "ice"),
            ("yellow_doors", tile.id == "yellowDoor"),
        ];
        for (group, is_member) in groups {
            if is_member {
                self.members.entry(symbol(group)).or_default().push(tile.kind);
            }
        }
    }

    /// `None` for a door whose key the project lacks.
    fn keyed_door(&mut self, tile: &Tile, json: &Value) -> Translated<Option<Branch>> {
        let old_keys = match tile.id.strip_suffix("Door") {
            Some(color) if json["doorInfo"].is_null() => json!({ format!("{color}Key"): 1 }),
            _ => Value::Null,
        };
        let mut condition = Formula::atom("here").is(tile.kind);
        let mut body = Vec::new();
        for (key, count) in json["doorInfo"]["keys"].as_object().or(old_keys.as_object()).into_iter().flatten() {
            let id = key.trim_end_matches(":o");
            let count = Term::Constant(count.clone()).numeric()?;
            let Term::Formula(_) = self.item_count(id) else { return Ok(None) };
            let held = Formula::atom(item_counter(id));
            condition = condition.join("and", &held.join(">=", &count));
            if id == key {
                body.push(Statement::Take(held.target()?, count.expr()?));
            }
        }
        let body = [body, vec![Statement::Open(vec![fixed("here")])]].concat();
        Ok(Some(Branch { condition: Some(condition.expr()?), body: body.into() }))
    }

    pub fn enemy(&mut self, id: &str) {
        let Some(tile) = self.tiles.by_id(id) else { return };
        let json = &self.source.enemies[id];
        let scope = |field: &str| Scope::new(format!("enemys.js: {id}.{field}"), Origin::Here);
        if let Some(points) = json["point"].as_i64().filter(|&points| points > 0 && self.is_enabled("enableAddPoint")) {
            let body = self.in_scope(scope("point"), |events| {
                if elements(&json["special"]).iter().any(|special| special == SUPPORT) {
                    events.list(&Gap::SupportersPoints);
                }
                let effects = events.spend_points(points);
                events.or_list(effects).unwrap_or_default()
            });
            let trigger = Trigger { on: Event::Fight, of: Some(tile.kind), body: body.into(), ..Trigger::default() };
            self.output.triggers.push(Trigger { priority: 1, ..trigger });
        }
        for (field, on) in [("beforeBattle", Event::BeforeFight), ("afterBattle", Event::Fight)] {
            let body = self.event(scope(field), &json[field]);
            self.add_trigger(on, tile.kind, body);
        }
    }

    /// Before there were common events, the stock script offered these three.
    fn spend_points(&mut self, points: i64) -> Translated<Effects> {
        if !self.source.common_events.is_null() {
            return self.insert(&json!({ "name": POINTS_EVENT, "args": [points] }));
        }
        let mut choices = Vec::new();
        for (figure, each) in [("atk", 1), ("def", 2), ("hp", 200)] {
            let total = points.saturating_mul(each);
            let text = in_both_languages(|language| match figure {
                "atk" => tr!(language, "imported-add-atk", amount = total.to_string()),
                "def" => tr!(language, "imported-add-def", amount = total.to_string()),
                _ => tr!(language, "imported-add-hp", amount = total.to_string()),
            });
            let body = vec![Statement::Give(Formula::atom(figure).target()?, Expr::whole(total))].into();
            choices.push(Choice { text, body, ..Choice::default() });
        }
        Ok(vec![Speech::default().ask(choices)?])
    }
}
