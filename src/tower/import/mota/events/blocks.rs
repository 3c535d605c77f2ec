//! Commands that change the map and its monsters.

use serde_json::Value;

use super::effects::{Effects, either, set, when};
use super::formula::Formula;
use super::gap::{Gap, Translated};
use super::names::own;
use super::readers::monster_figure;
use super::spots::{Spot, cells, tile_at};
use super::steps::{Step, steps};
use super::term::{Term, to_text};
use super::translator::{Events, elements, text_of};
use crate::tower::definition::{Statement, Symbol};

/// The tables whose entries belong to the block on a cell.
const BLOCK_TABLES: [&str; 2] = ["events", "changeFloor"];
const COSMETIC_ENEMY_FIELDS: [&str; 3] = ["name", "displayIdInBook", "description"];
/// The routine that opens the door on `here` for its keys.
pub(super) const OPEN_WITH_KEYS: &str = "open_with_keys";

/// The group of the kinds for which [`has_aftermath`] holds.
pub(super) const WITH_AFTERMATH: &str = "with_aftermath";

/// Whether an enemy has an event for when it is beaten, or a tile one for when it is opened.
pub(super) fn has_aftermath(json: &Value) -> bool {
    [&json["afterBattle"], &json["doorInfo"]["afterOpenDoor"]].into_iter().any(|event| !elements(event).is_empty())
}

impl Events<'_> {
    pub(super) fn change_map(&mut self, kind: &str, command: &Value) -> Translated<Effects> {
        let loc = &command[if kind == "jump" { "from" } else { "loc" }];
        match kind {
            "show" | "hide" | "setBlock" => {
                let spots = self.locations(command)?;
                let removes = command["remove"] == true || self.is_old;
                match kind {
                    "show" => self.show(&spots),
                    "hide" => self.hide(&spots, removes),
                    _ => self.set_blocks(&command["number"], &spots),
                }
            }
            "openDoor" => {
                let Some(spot) = self.location(loc, &self.floor_of(command)?)? else { return Ok(Vec::new()) };
                self.open_door(command, &spot)
            }
            _ => {
                let Some(spot) = self.location(loc, &self.hero_floor())? else { return Ok(Vec::new()) };
                if kind == "closeDoor" {
                    self.close_door(&command["id"], &spot)
                } else {
                    self.move_block(command, &spot)
                }
            }
        }
    }

    pub(super) fn show(&mut self, spots: &[Spot]) -> Translated<Effects> {
        let mut effects = vec![Statement::Show(cells(spots)?)];
        // Before version 2.7, whatever was taken off a cell with an event was only hidden.
        for spot in spots.iter().filter(|_| self.is_old).collect::<Vec<_>>() {
            if let (&[floor], Some(point)) = (&self.floors_with_entry(spot, &BLOCK_TABLES)[..], spot.point) {
                let tile = self.tiles.by_number(tile_at(&self.source.floors[floor].json["map"], point));
                let kind = tile.map_or_else(|| self.tiles.marker(), |tile| tile.kind);
                effects.extend(self.on_floor(spot, floor, vec![Statement::Close(kind, vec![spot.cell.expr()?])])?);
            }
        }
        Ok(effects)
    }

    /// `effects`, if the spot turns out to be on this floor.
    fn on_floor(&self, spot: &Spot, floor: usize, effects: Effects) -> Translated<Effects> {
        if spot.floor.is_some() {
            return Ok(effects);
        }
        when(&Formula::call("floor_of", &[&spot.cell]).join("==", &Formula::floor(floor)), effects)
    }

    pub(super) fn hide(&mut self, spots: &[Spot], removes: bool) -> Translated<Effects> {
        let is_kept = |spot: &&Spot| {
            let may_have_event = spot.point.is_none() || !self.floors_with_entry(spot, &BLOCK_TABLES).is_empty();
            !removes || (self.is_old && may_have_event)
        };
        let (hidden, removed): (Vec<&Spot>, Vec<&Spot>) = spots.iter().partition(is_kept);
        let mut effects = Vec::new();
        if !hidden.is_empty() {
            effects.push(Statement::Hide(cells(hidden)?));
        }
        if !removed.is_empty() {
            effects.push(Statement::Remove(cells(removed)?));
        }
        Ok(effects)
    }

    /// From a number or an id. The engine takes what it does not know for bare floor.
    fn kind_of_tile(&mut self, tile: &Value) -> Translated<Option<Symbol>> {
        let name = to_text(tile);
        let found = match name.parse() {
            Ok(number) => self.tiles.by_number(number),
            Err(_) if name.chars().all(Symbol::allows) => self.tiles.by_id(&name),
            Err(_) => return Err(Gap::Expression(name)),
        };
        Ok(found.map(|tile| tile.kind))
    }

    pub(super) fn set_blocks(&mut self, tile: &Value, spots: &[Spot]) -> Translated<Effects> {
        if let Some(kind) = self.kind_of_tile(tile)? {
            self.supplied.insert(kind);
            return Ok(vec![Statement::Put(kind, cells(spots)?)]);
        }
        // On a cell with an event, tile 0 is an invisible block.
        let mut effects = Vec::new();
        for spot in spots {
            let cell = vec![spot.cell.expr()?];
            let mut clearing = vec![Statement::Remove(cell.clone())];
            for floor in self.floors_with_entry(spot, &BLOCK_TABLES) {
                let marking = vec![Statement::Put(self.tiles.marker(), cell.clone())];
                let is_there = Formula::call("floor_of", &[&spot.cell]).join("==", &Formula::floor(floor));
                clearing = if spot.floor.is_some() { marking } else { either(&is_there, marking, clearing)? };
            }
            effects.extend(clearing);
        }
        Ok(effects)
    }

    fn move_block(&mut self, command: &Value, from: &Spot) -> Translated<Effects> {
        if command["keep"] != true {
            return when(&from.cell.thing(), self.hide(std::slice::from_ref(from), true)?);
        }
        let to = if command["type"] == "move" {
            let mut offset = (0, 0);
            for step in steps(&command["steps"]) {
                let Step::Toward { down, right, .. } = step else {
                    return Err(Gap::Command("move forward".to_owned()));
                };
                offset = (offset.0 + down, offset.1 + right);
            }
            match from.point {
                Some((x, y)) => {
                    self.hero_spot(
                        &Term::constant(x.saturating_add(offset.1)),
                        &Term::constant(y.saturating_add(offset.0)),
                    )?
                    .cell
                }
                None => from.offset(&Term::constant(offset.0), &Term::constant(offset.1))?,
            }
        } else if command["dxy"].is_array() {
            let [right, down] = self.coordinates(&command["dxy"])?;
            from.offset(&down, &right)?
        } else {
            self.location(&command["to"], &self.hero_floor())?.map_or(from.cell.clone(), |to| to.cell)
        };
        Ok(vec![Statement::Move { from: from.cell.expr()?, to: to.expr()? }])
    }

    fn open_door(&mut self, command: &Value, spot: &Spot) -> Translated<Effects> {
        let cell = vec![spot.cell.expr()?];
        let is_openable = spot.cell.is(self.group("openable"));
        let mut opening = self.follow_event(spot, "afterOpenDoor")?;
        if command["needKey"] == true {
            self.output.routines.entry(own(OPEN_WITH_KEYS)).or_default();
            opening.push(Statement::At(cell, vec![Statement::Call(own(OPEN_WITH_KEYS))].into()));
        } else {
            opening.push(Statement::Open(cell));
        }
        let opening = when(&is_openable, opening)?;
        // On another floor than the hero's, the engine only removes the block.
        if self.floor_of(command)? == self.hero_floor() {
            return Ok(opening);
        }
        let is_near = Formula::call("floor_of", &[&spot.cell]).join("==", &Formula::atom("floor"));
        either(&is_near, opening, self.hide(std::slice::from_ref(spot), true)?)
    }

    /// If the spot or what stands there has an event in this table, the engine takes it for the cell of all that follows.
    pub(super) fn follow_event(&mut self, spot: &Spot, table: &str) -> Translated<Effects> {
        if let (Some(floor), Some(key)) = (spot.floor.or(self.scope.floor), spot.key())
            && !elements(&self.source.floors[floor].json[table][key]).is_empty()
        {
            return self.follow(spot);
        }
        let kinds = if table == "afterBattle" { self.source.enemies } else { self.source.maps };
        if !kinds.as_object().is_some_and(|kinds| kinds.values().any(has_aftermath)) {
            return Ok(Vec::new());
        }
        when(&spot.cell.is(self.group(WITH_AFTERMATH)), self.follow(spot)?)
    }

    pub(super) fn follow(&mut self, spot: &Spot) -> Translated<Effects> {
        self.scope.has_moved = true;
        self.scope.hero_may_be_away = true;
        Ok(vec![set(&self.moved_cell(), &spot.cell)?])
    }

    fn close_door(&mut self, id: &Value, spot: &Spot) -> Translated<Effects> {
        match id.as_str().and_then(|id| self.tiles.by_id(id)) {
            Some(tile) if self.is_openable(&tile) => Ok(vec![Statement::Close(tile.kind, vec![spot.cell.expr()?])]),
            _ => Ok(Vec::new()),
        }
    }

    /// The layers under and over the map.
    pub(super) fn change_ground(&mut self, kind: &str, command: &Value) -> Translated<Effects> {
        let changed_layer = if text_of(&command["name"]).is_some_and(|name| name.starts_with("fg")) { 1 } else { 0 };
        let mut effects = Vec::new();
        for spot in self.locations(command)? {
            let (Some(floor), Some(point), Some(key)) = (spot.floor.or(self.scope.floor), spot.point, spot.key())
            else {
                return Err(Gap::Command(kind.to_owned()));
            };
            let json = self.source.floors[floor].json;
            if ["cannotMove", "cannotMoveIn"].iter().any(|table| !elements(&json[table][&key]).is_empty()) {
                return Err(Gap::Command(kind.to_owned()));
            }
            let mut layers = ["bgmap", "fgmap"].map(|layer| tile_at(&json[layer], point));
            match kind {
                "hideBgFgMap" => layers[changed_layer] = 0,
                "setBgFgBlock" => layers[changed_layer] = self.number_of_tile(&command["number"]),
                _ => {}
            }
            let kinds = [self.tiles.ground(layers[0], false), self.tiles.ground(layers[1], true)];
            effects.push(Statement::SetGround(kinds.into_iter().flatten().collect(), vec![spot.cell.expr()?]));
        }
        Ok(effects)
    }

    fn number_of_tile(&mut self, tile: &Value) -> u64 {
        let name = to_text(tile);
        name.parse().unwrap_or_else(|_| self.tiles.by_id(&name).map_or(0, |tile| tile.number))
    }

    pub(super) fn set_enemy(&mut self, id: &str, field: &str, operator: &str, value: &Term) -> Translated<Effects> {
        if self.source.enemies[id].is_null() {
            return Ok(Vec::new());
        }
        let kind = self.kind_named(id)?;
        if let ("special", "=", Term::Constant(special)) = (field, operator, value) {
            let abilities = self.tiles.abilities(id, special).ok_or_else(|| Gap::Setting(format!("{id}.special")))?;
            let abilities = Some(abilities);
            let of = kind.expr()?;
            return Ok(vec![Statement::SetMonster {
                of,
                hp: None,
                atk: None,
                def: None,
                gold: None,
                xp: None,
                abilities,
            }]);
        }
        set_figure(&kind, field, operator, value)
    }

    pub(super) fn set_enemy_on_point(&mut self, command: &Value, operator: &str) -> Translated<Effects> {
        let value = self.evaluate(&command["value"])?;
        let mut effects = Vec::new();
        for spot in self.locations(command)? {
            effects.extend(set_figure(&spot.cell, command["name"].as_str().unwrap_or_default(), operator, &value)?);
        }
        Ok(effects)
    }
}

/// Of a kind, or of the monster on a cell.
fn set_figure(what: &Formula, field: &str, operator: &str, value: &Term) -> Translated<Effects> {
    if COSMETIC_ENEMY_FIELDS.contains(&field) {
        return Ok(Vec::new());
    }
    let figure = monster_figure(field).ok_or_else(|| Gap::Setting(format!("enemy.{field}")))?;
    let present = Term::from(Formula::call("monster", &[what, &Formula::text(figure)]));
    let updated = present.updated(operator, value)?.numeric()?.expr()?;
    let [hp, atk, def, gold, xp] =
        ["hp", "atk", "def", "gold", "xp"].map(|name| (name == figure).then(|| updated.clone()));
    Ok(vec![Statement::SetMonster { of: what.expr()?, hp, atk, def, gold, xp, abilities: None }])
}
