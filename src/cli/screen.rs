//! What the terminal shows: the floor, the hero's figures, the manual and the legend.

use std::io::{self, Write};

use anstyle::Style;

use super::table::{self, Row, coloured, glyph};
use crate::text::{Describe, Language};
use crate::tower::definition::{Direction, Ink, Look, Resources, Thing, Tower};
use crate::tower::history::{Game, route};
use crate::tower::insight::{self, Pack};
use crate::tower::rules::{self, Action, FightContext, Movement, Purchase, Speech, State, Talk};
use crate::tower::wording;
use crate::tr;

const HERO: char = '勇';
const HAZARD: char = '险';

pub(super) fn floor(tower: &Tower, state: &State, out: &mut impl Write) -> io::Result<()> {
    let floor = tower.floor(state.pos.floor);
    let mut text = String::new();
    for pos in floor.cells() {
        if pos == state.pos {
            let bold = Style::new().bold();
            text += &format!("{bold}{HERO}{bold:#}");
        } else if *state.thing_at(tower, pos) == Thing::Floor && !rules::threats(tower, state, pos).is_empty() {
            text += &coloured(HAZARD, Ink::Red);
        } else {
            text += &glyph(state.kind_at(tower, pos).map_or(Look::Floor, |kind| kind.look));
        }
        if pos.col + 1 == floor.cols {
            text.push('\n');
        }
    }
    out.write_all(text.as_bytes())
}

pub(super) fn status(tower: &Tower, state: &State, language: Language, out: &mut impl Write) -> io::Result<()> {
    let Resources { hp, atk, def, gold, keys, tools, .. } = state.hero;
    let [yellow, blue, red] = keys.into_array();
    let place = tr!(language, "floor-of", floor = state.pos.floor_number(), floors = tower.floors().len());
    let figures = tr!(language, "term-figures", hp = hp, atk = atk, def = def, gold = gold);
    writeln!(out, "{place}  {figures}  {}", tr!(language, "term-keys", yellow = yellow, blue = blue, red = red))?;
    let bag = Resources { tools, ..Resources::default() };
    if let Some(name) = tower.floor_name(language, state.pos.floor) {
        writeln!(out, "{name}")?;
    }
    if let Some(seed) = state.seed {
        let level = state.level(tower);
        let next = state.next_level(tower).map_or("–".into(), |xp| xp.to_string());
        writeln!(out, "{}", tr!(language, "term-fate", level = level, xp = state.xp, next = next, seed = seed))?;
    }
    if !bag.is_nothing() {
        writeln!(out, "{}", tr!(language, "term-bag", tools = wording::amounts(language, bag)))?;
    }
    let harmful_steps = harmful_steps(tower, state);
    if !harmful_steps.is_empty() {
        writeln!(out, "{}", tr!(language, "term-hazards", steps = wording::list(language, harmful_steps)))?;
    }
    if state.won {
        writeln!(out, "{}", tr!(language, "term-won", hp = hp))?;
    }
    if state.is_defeated() {
        writeln!(out, "{}", tr!(language, "refused-defeated"))?;
    }
    Ok(())
}

/// What each next step would cost, apart from its fight.
fn harmful_steps(tower: &Tower, state: &State) -> Vec<String> {
    let mut steps = Vec::new();
    for direction in Direction::ALL {
        let Some(at) = tower.beside(state.pos, direction) else { continue };
        if *state.thing_at(tower, at) == Thing::Wall {
            continue;
        }
        let hazard = Movement::plan(tower, state, at, state.hero.hp).hazard;
        if hazard > 0 {
            steps.push(format!("{} {}", direction.letter(), wording::loss(hazard)));
        }
    }
    steps
}

pub(super) fn speech(tower: &Tower, speech: Speech, language: Language) -> Vec<String> {
    let name = tower.kind(speech.speaker).describe(language);
    speech
        .lines(tower)
        .iter()
        .map(|line| tr!(language, "met-item", name = name, gain = line.describe(language)))
        .collect()
}

/// What someone says when he is moved against, and the command for each of his wares.
pub(super) fn greeting(tower: &Tower, state: &State, talk: &Talk, language: Language) -> Vec<String> {
    let Talk { at, kind, direction, .. } = *talk;
    let mut lines = match Speech::of(tower, kind) {
        Some(words) => speech(tower, words, language),
        None => Vec::new(),
    };
    for offer in Purchase::offers(tower, state, at) {
        let command = route::command_for(Action::Buy(direction, offer.ware));
        lines.push(format!("  {command}  {}", wording::offer(language, &offer)));
    }
    if lines.is_empty() {
        lines.push(wording::nothing_more(language, tower, talk));
    }
    lines
}

/// The latest fight, blow by blow.
pub(super) fn last_fight(game: &Game, language: Language, out: &mut impl Write) -> io::Result<()> {
    let Some(fight) = game.last_fight() else { return writeln!(out, "{}", tr!(language, "no-fight-yet")) };
    let name = game.tower().kind(fight.kind).describe(language);
    let heading = vec![String::new(), tr!(language, "term-damage"), tr!(language, "term-you"), name];
    let mut rows = vec![Row::plain(heading)];
    for blow in fight.blows {
        let mut cells = vec![blow.kind.describe(language)];
        cells.extend([blow.damage, blow.hero_hp, blow.monster_hp].map(|figure| figure.to_string()));
        rows.push(Row::plain(cells));
    }
    table::write(&rows, 1, out)
}

pub(super) fn manual(tower: &Tower, state: &State, language: Language, out: &mut impl Write) -> io::Result<()> {
    let mut heading = vec![
        tr!(language, "term-monster"),
        tr!(language, "unit-hp"),
        tr!(language, "unit-atk"),
        tr!(language, "unit-def"),
        tr!(language, "gold"),
        if tower.has_chance() { tr!(language, "mean-loss") } else { tr!(language, "loss") },
    ];
    if tower.has_chance() {
        heading.push(tr!(language, "death-chance"));
    }
    let mut rows = vec![Row::plain(heading)];
    let mut notes = Vec::new();
    for Pack { kind, monster, .. } in insight::packs(tower, state, tower.cells()) {
        let loss = match rules::expected_fight(tower, FightContext::new(&state.hero, monster)) {
            Some(fight) => fight.loss.to_string(),
            None => tr!(language, "cannot-hurt"),
        };
        let kind = tower.kind(kind);
        let name = if monster.wins {
            tr!(language, "term-final-monster", name = kind.describe(language))
        } else {
            kind.describe(language)
        };
        let mut cells = vec![name];
        cells.extend([monster.hp, monster.atk, monster.def, monster.gold].map(|figure| figure.to_string()));
        cells.push(loss);
        for (name, rule) in wording::traits(language, monster) {
            notes.push(Row::new(kind.look, vec![tr!(language, "met-item", name = name, gain = rule)]));
        }
        if tower.has_chance() {
            match rules::odds(FightContext::new(&state.hero, monster)) {
                Some(odds) => {
                    cells.push(wording::death_chance(&odds));
                    notes.push(Row::new(kind.look, vec![wording::sample(language, monster, &odds.sample)]));
                }
                None => cells.push(String::new()),
            }
        }
        rows.push(Row::new(kind.look, cells));
    }
    table::write(&rows, 1, out)?;
    table::write(&notes, 1, out)
}

pub(super) fn legend(tower: &Tower, language: Language, out: &mut impl Write) -> io::Result<()> {
    let kinds = tower.kinds().iter().filter(|kind| !matches!(kind.thing, Thing::Floor | Thing::Monster(_)));
    let mut rows = Vec::new();
    for kind in kinds {
        let effect = wording::effect(language, &kind.thing).unwrap_or_default();
        rows.push(Row::new(kind.look, vec![kind.describe(language), effect]));
    }
    writeln!(out, "{HERO}  {}", tr!(language, "term-you"))?;
    let start = State::new(tower);
    if tower.cells().any(|at| !rules::threats(tower, &start, at).is_empty()) {
        writeln!(out, "{}  {}", coloured(HAZARD, Ink::Red), tr!(language, "hazard"))?;
    }
    table::write(&rows, 2, out)
}
