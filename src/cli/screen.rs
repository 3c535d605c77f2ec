//! What the terminal shows after each move: the floor and the hero's figures.

use std::io::{self, Write};

use anstyle::Style;

use super::table::{coloured, glyph};
use crate::text::{Describe, Language};
use crate::tower::definition::{
    Direction, Good, Ink, Look, Part, Pos, Resources, Status, Template, Text, Thing, Tower,
};
use crate::tower::rules::{self, Harm, Movement, State};
use crate::tower::wording;
use crate::tr;

pub(super) const HERO: char = '勇';
pub(super) const HAZARD: char = '险';

pub(super) fn floor(tower: &Tower, state: &State, out: &mut impl Write) -> io::Result<()> {
    let floor = tower.floor(state.pos.floor);
    let mut text = String::new();
    for pos in floor.cells() {
        if pos == state.pos {
            let bold = Style::new().bold();
            text += &format!("{bold}{HERO}{bold:#}");
        } else if shows_hazard(tower, state, pos) {
            text += &coloured(HAZARD, Ink::Red);
        } else {
            text += &glyph(look_at(tower, state, pos));
        }
        if pos.col + 1 == floor.cols {
            text.push('\n');
        }
    }
    out.write_all(text.as_bytes())
}

/// What stands on a cell, or else the uppermost ground that has a glyph.
fn look_at(tower: &Tower, state: &State, at: Pos) -> Look {
    if state.thing_at(tower, at).looks_like_wall() {
        return Look::Wall;
    }
    let ground = state.ground_at(tower, at).iter().rev().copied();
    let mut looks = state.kind_id_at(tower, at).into_iter().chain(ground).map(|kind| tower.kind(kind).look);
    looks.find(|&look| look != Look::Floor).unwrap_or(Look::Floor)
}

/// Whether monsters threaten a cell that looks bare. Terrain has a glyph of its own, or else is a secret.
pub(super) fn shows_hazard(tower: &Tower, state: &State, at: Pos) -> bool {
    look_at(tower, state, at) == Look::Floor
        && rules::threats(tower, state, at).iter().any(|threat| !matches!(threat.harm, Harm::Terrain(_)))
}

pub(super) fn status(tower: &Tower, state: &State, language: Language, out: &mut impl Write) -> io::Result<()> {
    let mut lines = vec![figures(tower, state, language)];
    lines.extend(tower.floor_name(language, state.pos.floor));
    lines.extend(experience(tower, state, language));
    lines.extend(gauges(tower, state, language));
    for status in Status::ALL.into_iter().filter(|&status| state.has_status(status)) {
        let (name, rule) = wording::status(language, tower, status);
        lines.push(tr!(language, "met-item", name = name, gain = rule));
    }
    lines.extend(belongings(tower, state, language));
    let harmful_steps = harmful_steps(tower, state);
    if !harmful_steps.is_empty() {
        lines.push(tr!(language, "term-hazards", steps = wording::list(language, harmful_steps)));
    }
    if state.won {
        lines.push(tr!(language, "term-won", hp = state.hero.hp));
    }
    if state.is_defeated() {
        lines.push(tr!(language, "refused-defeated"));
    }
    lines.extend(wording::ending(language, state));
    writeln!(out, "{}", lines.join("\n"))
}

fn figures(tower: &Tower, state: &State, language: Language) -> String {
    let number = state.pos.floor_number();
    let floors = tower.floors().len();
    let label = wording::floor_label(tower, state.pos.floor);
    let place = if label == number.to_string() {
        tr!(language, "floor-of", floor = number, floors = floors)
    } else {
        tr!(language, "term-labelled-floor", label = label, floor = number, floors = floors)
    };
    let [atk, def, mdef] = [Good::Atk, Good::Def, Good::Mdef].map(|good| state.in_force(good).to_string());
    let gold = state.figure(Good::Gold).to_string();
    let hp = state.hero.hp;
    let figures = if state.in_force(Good::Mdef) == 0 {
        tr!(language, "term-figures", hp = hp, atk = atk, def = def, gold = gold)
    } else {
        tr!(language, "term-figures-with-mdef", hp = hp, atk = atk, def = def, mdef = mdef, gold = gold)
    };
    let [yellow, blue, red] = state.hero.keys.into_array();
    format!("{place}  {figures}  {}", tr!(language, "term-keys", yellow = yellow, blue = blue, red = red))
}

fn experience(tower: &Tower, state: &State, language: Language) -> Option<String> {
    let level = state.level(tower);
    let next = state.next_level(tower).map_or("–".into(), |xp| xp.to_string());
    if let Some(seed) = state.seed {
        Some(tr!(language, "term-fate", level = level, xp = state.xp, next = next, seed = seed))
    } else if !tower.levels().is_empty() {
        Some(tr!(language, "term-level", level = level, xp = state.xp, next = next))
    } else if state.xp > 0 {
        Some(tr!(language, "term-xp", xp = state.xp))
    } else {
        None
    }
}

/// The hatred, and the tower's own figures.
fn gauges(tower: &Tower, state: &State, language: Language) -> Option<String> {
    let words = |text: &Text| rules::fill_in(tower, state, state.pos, text).describe(language);
    let mut parts = Vec::new();
    if state.hatred() > 0 && tower.ability_reach().has_hatred {
        parts.push(format!("{} {}", tr!(language, "ability-hatred"), state.hatred()));
    }
    for gauge in &tower.manifest().gauges {
        if gauge.shown.as_ref().is_none_or(|shown| rules::evaluate(tower, state, state.pos, shown).is_true()) {
            let value = Text::of(Template::new(vec![Part::Value(gauge.value.clone())]));
            parts.push(format!("{} {}", words(&gauge.name), words(&value)));
        }
    }
    (!parts.is_empty()).then(|| parts.join("  "))
}

fn belongings(tower: &Tower, state: &State, language: Language) -> Vec<String> {
    let mut carried = Vec::new();
    let tools = Resources { tools: state.hero.tools, ..Resources::default() };
    if !tools.is_nothing() {
        carried.push(wording::amounts(language, tools));
    }
    for (kind, count) in super::bag::listed(tower, state) {
        carried.push(super::bag::counted_name(tower, kind, count, language));
    }
    let worn: Vec<_> =
        state.worn(tower).into_iter().flatten().map(|kind| tower.kind(kind).describe(language)).collect();
    let mut lines = Vec::new();
    if !carried.is_empty() {
        lines.push(tr!(language, "term-bag", tools = wording::list(language, carried)));
    }
    if !worn.is_empty() {
        lines.push(tr!(language, "term-worn", items = wording::list(language, worn)));
    }
    lines
}

/// What each next step would cost, apart from its fight.
fn harmful_steps(tower: &Tower, state: &State) -> Vec<String> {
    let mut steps = Vec::new();
    for direction in Direction::ALL {
        let Some(at) = tower.beside(state.pos, direction) else { continue };
        if !may_step_onto(tower, state.thing_at(tower, at)) || !rules::can_pass(tower, state, state.pos, direction) {
            continue;
        }
        let hazard = Movement::plan(tower, state, at, state.hero.hp).hazard;
        if hazard > 0 {
            steps.push(format!("{} {}", direction.letter(), wording::loss(hazard)));
        }
    }
    steps
}

fn may_step_onto(tower: &Tower, thing: &Thing) -> bool {
    let never_gives_way = thing.looks_like_wall() || thing.terrain().is_some() || tower.options().stay_put;
    !thing.is_solid() || !never_gives_way
}
