//! What items do when they are picked up, used or worn.

use serde_json::Value;

use super::code::Code;
use super::effects::{Effects, any, together};
use super::formula::{Formula, fixed, whole_constant};
use super::gap::{Gap, Translated};
use super::hero::unequip_branch;
use super::names::item_counter;
use super::source::{ItemScripts, PlainGain};
use super::stock::{self, Recipe, STOCK, StockTool};
use super::term::Term;
use super::translator::{Events, Local, Origin, Scope, elements, text_of};
use crate::tower::definition::{
    Event, Expr, Field, Good, MAX_FIGURE, Node, Operator, Power, Statement, Symbol, Trigger,
};

#[derive(Clone, Copy)]
struct Item<'a> {
    id: &'a str,
    json: &'a Value,
    kind: Symbol,
}

impl Item<'_> {
    fn scope(&self, field: &str) -> Scope {
        Scope::new(format!("items.js: {}.{field}", self.id), Origin::Nowhere)
    }

    fn script(&self, field: &str) -> &str {
        self.json[field].as_str().unwrap_or_default()
    }

    fn trigger(&self, on: Event, body: Effects) -> Trigger {
        Trigger { on, of: Some(self.kind), body: body.into(), ..Trigger::default() }
    }
}

impl Events<'_> {
    pub fn item(&mut self, id: &str) -> ItemScripts {
        let Some(tile) = self.tiles.by_id(id) else { return ItemScripts::default() };
        let item = Item { id, json: &self.source.items[id], kind: tile.kind };
        if item.json["cls"] == "constants" && item_counter(id) == item.kind {
            self.constants.insert(item.kind, self.copies(id, tile.number));
        }
        match item.json["cls"].as_str() {
            Some("items") => ItemScripts { gain: self.pickup(item), ..ItemScripts::default() },
            Some("equips") => {
                self.equipment(item);
                ItemScripts::default()
            }
            _ if id == "fly" => {
                self.in_scope(item.scope("canUseItemEffect"), |events| events.flight(item));
                ItemScripts { powers: vec![Power::Flight], ..ItemScripts::default() }
            }
            _ => self.tool(item),
        }
    }

    /// The hero can hold only one of each, so a second that he picks up is taken away.
    pub(super) fn limit_constants(&mut self) -> Translated<()> {
        for (&kind, &copies) in &self.constants {
            if copies > 1 || self.supplied.contains(&kind) {
                let body = vec![Statement::Take(Formula::atom(kind).target()?, Expr::whole(1))].into();
                let condition = Some(fixed(&format!("{kind} > 1")));
                let trigger = Trigger { on: Event::Pickup, of: Some(kind), known: true, ..Trigger::default() };
                self.output.triggers.push(Trigger { condition, priority: 1, body, ..trigger });
            }
        }
        Ok(())
    }

    /// Of a constant: on the maps, and with the hero at the start.
    fn copies(&self, id: &str, number: u64) -> usize {
        let rows = self.source.floors.iter().flat_map(|floor| elements(&floor.json["map"]));
        let on_maps = rows.flat_map(elements).filter(|&tile| number != 0 && *tile == number).count();
        on_maps + usize::from(self.first_data()["hero"]["items"]["constants"].get(id).is_some())
    }

    fn item_locals(&mut self, item: Item) -> Vec<Local> {
        vec![Local::new("itemId", Term::constant(item.id)), Local::new("ratio", self.ratio())]
    }

    /// One of its scripts.
    fn item_code(&mut self, item: Item, field: &str) -> Code {
        let mut later = Vec::new();
        let now = self.in_scope(item.scope(field), |events| {
            let locals = events.item_locals(item);
            let code = events.code(item.script(field), locals);
            later = code.later;
            code.now
        });
        Code { now, later }
    }

    fn pickup(&mut self, item: Item) -> Option<PlainGain> {
        let Code { now, later } = self.item_code(item, "itemEffect");
        let later = [self.event(item.scope("useItemEvent"), &item.json["useItemEvent"]), later].concat();
        let gain = plain_gain(&now);
        if gain.is_none() {
            let known = !any(&now, &|effect| matches!(effect, Statement::Ask { .. }));
            self.output.triggers.push(Trigger { known, priority: 1, ..item.trigger(Event::Pickup, together(now)) });
        }
        // The cell's own event is put in front of these.
        if !later.is_empty() {
            self.output.triggers.push(Trigger { priority: -1, ..item.trigger(Event::Pickup, later) });
        }
        gain
    }

    fn equipment(&mut self, item: Item) {
        self.equipment.extend(unequip_branch(item.kind));
        self.in_scope(item.scope("canUseItemEffect"), |events| {
            let is_free = text_of(&item.json["canUseItemEffect"]).is_none()
                || events.use_condition(item).is_ok_and(|condition| condition.as_str() == "true");
            if !is_free {
                events.list(&Gap::EquipCondition);
            }
            Vec::new()
        });
        for (field, on) in [("equipEvent", Event::Equip), ("unequipEvent", Event::Unequip)] {
            let body = self.event(item.scope(field), &item.json["equip"][field]);
            if !body.is_empty() {
                self.output.triggers.push(item.trigger(on, body));
            }
        }
    }

    fn flight(&mut self, item: Item) -> Effects {
        let condition = item.script("canUseItemEffect");
        if !condition.is_empty() && !stock::is_among(&STOCK.flight, condition) {
            self.list(&Gap::Expression(condition.to_owned()));
        }
        Vec::new()
    }

    fn use_condition(&mut self, item: Item) -> Translated<Formula> {
        let locals = self.item_locals(item);
        self.value_of_script(item.script("canUseItemEffect"), locals)?.condition()
    }

    fn tool(&mut self, item: Item) -> ItemScripts {
        let effect = item.script("useItemEffect");
        let is_fixed = self.source.fixes.0.contains_key(&item.scope("useItemEffect").place);
        let stock = STOCK.tool(effect, item.script("canUseItemEffect")).filter(|_| !is_fixed);
        let recipe = stock.map(|(tool, _)| self.recipe(tool));

        self.scope = item.scope("canUseItemEffect");
        let condition = match (stock, &recipe) {
            (Some((_, true)), Some(recipe)) => Ok(Formula::whole(&recipe.condition)),
            (Some((tool, false)), Some(recipe)) if tool.refunds => {
                self.use_condition(item).map(|own| own.join("and", &Formula::whole(&recipe.condition)))
            }
            _ => self.use_condition(item),
        };
        let condition = condition.and_then(|condition| condition.expr());
        let Some(condition) = self.or_list(condition).filter(|condition| *condition != Expr::bool(false)) else {
            return ItemScripts::default();
        };

        let code = match &recipe {
            Some(recipe) => Code { now: Vec::new(), later: recipe.body.to_vec() },
            None => self.item_code(item, "useItemEffect"),
        };
        let event = self.event(item.scope("useItemEvent"), &item.json["useItemEvent"]);
        let body = [together(code.now), event, code.later].concat();
        if !body.is_empty() || item.json["cls"] == "tools" {
            let condition = Some(condition).filter(|condition| *condition != Expr::bool(true));
            self.output.triggers.push(Trigger { condition, ..item.trigger(Event::Use, body) });
        }
        let looks_ahead = [effect, item.script("canUseItemEffect")].iter().any(|script| script.contains("core.nextX"));
        ItemScripts {
            aimed: recipe.as_ref().map_or(looks_ahead && !is_fixed, |recipe| recipe.aimed),
            is_stock: stock.is_some_and(|(tool, is_whole)| is_whole && self.recipe_name(tool) != "around"),
            ..ItemScripts::default()
        }
    }

    fn recipe_name<'t>(&self, tool: &'t StockTool) -> &'t str {
        if tool.around.as_ref().is_some_and(|switch| self.is_enabled(switch)) { "around" } else { &tool.recipe }
    }

    fn recipe(&mut self, tool: &StockTool) -> Recipe {
        if let Some(target) = &tool.target {
            self.group(target);
        }
        stock::recipe(self.recipe_name(tool), tool.target.as_deref())
    }
}

/// If they only add to the hero's figures, all times the ratio or none.
fn plain_gain(effects: &[Statement]) -> Option<PlainGain> {
    let mut gain = PlainGain::default();
    for (index, effect) in effects.iter().enumerate() {
        let Statement::Give(target, amount) = effect else { return None };
        let (amount, scaled) = match amount.root() {
            Node::Binary(Operator::Multiply, factors) => match &**factors {
                [amount, Node::Field(Field::Ratio)] | [Node::Field(Field::Ratio), amount] => (amount, true),
                _ => return None,
            },
            amount => (amount, false),
        };
        if index > 0 && scaled != gain.scaled {
            return None;
        }
        gain.scaled = scaled;
        let figure = match target.expr().root() {
            Node::Field(Field::Good(Good::Hp)) => &mut gain.hp,
            Node::Field(Field::Good(Good::Atk)) => &mut gain.atk,
            Node::Field(Field::Good(Good::Def)) => &mut gain.def,
            Node::Field(Field::Good(Good::Mdef)) => &mut gain.mdef,
            _ => return None,
        };
        *figure = Some(*figure + u64::from(whole_constant(amount)?)).filter(|&sum| sum <= MAX_FIGURE)?;
    }
    Some(gain)
}
