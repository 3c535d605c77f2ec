//! What the hero carries and where he can fly, each with its command.

use std::io::{self, Write};

use super::table::{self, Row};
use crate::text::{Describe, Language};
use crate::tower::definition::{Direction, KindId, Look, Loot, Thing, Tool, Tower};
use crate::tower::history::route;
use crate::tower::rules::{self, Action, Refusal, State};
use crate::tower::wording;
use crate::tr;

/// The carried kinds that the player is told of, with how many he has.
pub(super) fn listed(tower: &Tower, state: &State) -> Vec<(KindId, u64)> {
    let mut items = state.inventory(tower);
    items.retain(|&(kind, _)| tower.kind(kind).carried.as_ref().is_some_and(|carried| !carried.unlisted));
    items
}

pub(super) fn counted_name(tower: &Tower, kind: KindId, count: u64, language: Language) -> String {
    let name = tower.kind(kind).describe(language);
    if count == 1 { name } else { tr!(language, "amount-of", name = name, count = count) }
}

pub(super) fn inventory(tower: &Tower, state: &State, language: Language, out: &mut impl Write) -> io::Result<()> {
    let item_row = |kind: KindId, name: String, action: Option<Action>| {
        let command = action.map(route::command_for).unwrap_or_default();
        let effect = wording::effect_of(language, tower, state, kind, state.pos.floor).unwrap_or_default();
        Row::new(tower.kind(kind).look, vec![name, command, effect])
    };
    let mut rows = Vec::new();
    for tool in Tool::all().filter(|&tool| state.hero.tools[tool] > 0) {
        rows.push(tool_row(tool, state.hero.tools[tool], language));
    }
    for (kind, count) in listed(tower, state) {
        rows.push(item_row(kind, counted_name(tower, kind, count, language), action_with(tower, state, kind)));
    }
    for kind in state.worn(tower).into_iter().flatten() {
        let name = tr!(language, "term-worn-item", name = tower.kind(kind).describe(language));
        rows.push(item_row(kind, name, Some(Action::Unequip(tower.kind(kind).symbol))));
    }
    if rows.is_empty() {
        return writeln!(out, "{}", tr!(language, "term-empty-bag"));
    }
    table::write(&rows, 3, out)
}

fn tool_row(tool: Tool, count: u64, language: Language) -> Row {
    let name = tr!(language, "amount-of", name = Look::Tool(tool).describe(language), count = count);
    let command = route::command_for(Action::Use(tool, tool.is_aimed().then_some(Direction::Up)));
    let effect = wording::effect(language, &Thing::Loot(Loot::Tool(tool))).unwrap_or_default();
    Row::new(Look::Tool(tool), vec![name, command, effect])
}

fn action_with(tower: &Tower, state: &State, id: KindId) -> Option<Action> {
    let kind = tower.kind(id);
    let carried = kind.carried.as_ref()?;
    if carried.slot.is_some() {
        Some(Action::Equip(kind.symbol))
    } else if rules::has_use(tower, state, id) {
        Some(Action::UseItem(kind.symbol, carried.aimed.then_some(state.facing)))
    } else {
        None
    }
}

pub(super) fn flights(tower: &Tower, state: &State, language: Language, out: &mut impl Write) -> io::Result<()> {
    let mut rows = Vec::new();
    let mut refusal = Refusal::NoLanding;
    for floor in state.visited.iter() {
        if let Err(reason) = rules::flight_to(tower, state, floor) {
            refusal = reason;
            continue;
        }
        let label = tr!(language, "floor-number", floor = wording::floor_label(tower, floor));
        let name = tower.floor_name(language, floor).unwrap_or_default();
        rows.push(Row::plain(vec![route::command_for(Action::Fly(floor)), label, name]));
    }
    if rows.is_empty() {
        return writeln!(out, "{}", wording::refusal(language, tower, refusal));
    }
    table::write(&rows, 3, out)
}
