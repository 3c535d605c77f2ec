//! What the terminal shows: the floor, the hero's figures, the manual and the legend.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::text::{Describe, Language};
use crate::tower::definition::{Direction, Ink, Kind, Look, Resources, Thing, Tower};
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
            text += &inked(HAZARD, Ink::Red);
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
    let Resources { hp, atk, def, gold, keys, tools } = state.hero;
    let [yellow, blue, red] = keys.into_array();
    let place = tr!(language, "floor-of", floor = state.pos.floor_number(), floors = tower.floors().len());
    let figures = tr!(language, "term-figures", hp = hp, atk = atk, def = def, gold = gold);
    writeln!(out, "{place}  {figures}  {}", tr!(language, "term-keys", yellow = yellow, blue = blue, red = red))?;
    let bag = Resources { tools, ..Resources::default() };
    let next = state.next_level(tower).map_or("–".into(), |xp| xp.to_string());
    let further = [
        tower.floor_name(language, state.pos.floor),
        state.seed.map(|seed| {
            tr!(language, "term-fate", level = state.level(tower), xp = state.xp, next = next, seed = seed)
        }),
        (!bag.is_nothing()).then(|| tr!(language, "term-bag", tools = wording::amounts(language, bag))),
        hazards(tower, state, language),
        state.won.then(|| tr!(language, "term-won", hp = hp)),
        state.is_defeated().then(|| tr!(language, "refused-defeated")),
    ];
    further.into_iter().flatten().try_for_each(|line| writeln!(out, "{line}"))
}

/// What each next step would cost, apart from its fight.
fn hazards(tower: &Tower, state: &State, language: Language) -> Option<String> {
    let cost = |direction: Direction| {
        let at = tower.beside(state.pos, direction).filter(|&at| *state.thing_at(tower, at) != Thing::Wall)?;
        let hazard = Some(Movement::plan(tower, state, at, state.hero.hp).hazard).filter(|&hazard| hazard > 0)?;
        Some(format!("{} {}", direction.letter(), wording::loss(hazard)))
    };
    let steps = wording::list(language, Direction::ALL.into_iter().filter_map(cost));
    (!steps.is_empty()).then(|| tr!(language, "term-hazards", steps = steps))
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
    let mut lines = Speech::of(tower, kind).map_or_else(Vec::new, |words| speech(tower, words, language));
    for offer in Purchase::offers(tower, state, at) {
        lines.push(format!(
            "  {}  {}",
            route::command_for(Action::Buy(direction, offer.ware)),
            wording::offer(language, &offer)
        ));
    }
    if lines.is_empty() {
        lines.push(wording::nothing_more(language, tower, talk));
    }
    lines
}

/// The latest fight, blow by blow.
pub(super) fn last_fight(game: &Game, language: Language, out: &mut impl Write) -> io::Result<()> {
    let Some(bout) = game.last_fight() else { return writeln!(out, "{}", tr!(language, "no-fight-yet")) };
    let name = game.tower().kind(bout.kind).describe(language);
    let mut rows = vec![(None, vec![String::new(), tr!(language, "term-damage"), tr!(language, "term-you"), name])];
    for blow in bout.blows {
        let figures = [blow.damage, blow.hero_hp, blow.monster_hp].map(|figure| figure.to_string());
        rows.push((None, [blow.kind.describe(language)].into_iter().chain(figures).collect()));
    }
    table(&rows, 1, out)
}

pub(super) fn manual(tower: &Tower, state: &State, language: Language, out: &mut impl Write) -> io::Result<()> {
    let heading = [
        tr!(language, "term-monster"),
        tr!(language, "unit-hp"),
        tr!(language, "unit-atk"),
        tr!(language, "unit-def"),
        tr!(language, "gold"),
        if tower.has_chance() { tr!(language, "mean-loss") } else { tr!(language, "loss") },
    ];
    let risk = tower.has_chance().then(|| tr!(language, "death-chance"));
    let (mut rows, mut notes) = (vec![(None, heading.into_iter().chain(risk).collect())], Vec::new());
    for Pack { kind, monster, .. } in insight::packs(tower, state, tower.cells()) {
        let loss = match rules::expected_fight(tower, FightContext::new(&state.hero, monster)) {
            Some(fight) => fight.loss.to_string(),
            None => tr!(language, "cannot-hurt"),
        };
        let figures = [monster.hp, monster.atk, monster.def, monster.gold].map(|figure| figure.to_string());
        let kind = tower.kind(kind);
        let name = if monster.wins {
            tr!(language, "term-final-monster", name = kind.describe(language))
        } else {
            kind.describe(language)
        };
        let odds = tower.has_chance().then(|| rules::odds(FightContext::new(&state.hero, monster)));
        let risk = odds.map(|odds| odds.as_ref().map_or_else(String::new, wording::death_chance));
        rows.push((Some(kind.look), [name].into_iter().chain(figures).chain([loss]).chain(risk).collect()));

        let traits = wording::traits(language, monster).into_iter();
        let traits = traits.map(|(name, rule)| tr!(language, "met-item", name = name, gain = rule));
        let sample = odds.flatten().map(|odds| wording::sample(language, monster, &odds.sample));
        notes.extend(traits.chain(sample).map(|note| (Some(kind.look), vec![note])));
    }
    table(&rows, 1, out)?;
    table(&notes, 1, out)
}

pub(super) fn legend(tower: &Tower, language: Language, out: &mut impl Write) -> io::Result<()> {
    let kinds = tower.kinds().iter().filter(|kind| !matches!(kind.thing, Thing::Floor | Thing::Monster(_)));
    let row = |kind: &Kind| {
        (Some(kind.look), vec![kind.describe(language), wording::effect(language, &kind.thing).unwrap_or_default()])
    };
    writeln!(out, "{HERO}  {}", tr!(language, "term-you"))?;
    let start = State::new(tower);
    if tower.cells().any(|at| !rules::threats(tower, &start, at).is_empty()) {
        writeln!(out, "{}  {}", inked(HAZARD, Ink::Red), tr!(language, "hazard"))?;
    }
    table(&kinds.map(row).collect::<Vec<_>>(), 2, out)
}

/// Rows that begin with a glyph. The first `text_columns` are set left and the rest right.
fn table(rows: &[(Option<Look>, Vec<String>)], text_columns: usize, out: &mut impl Write) -> io::Result<()> {
    let columns = rows.first().map_or(0, |row| row.1.len());
    let widths: Vec<_> =
        (0..columns).map(|column| rows.iter().map(|row| row.1[column].width()).max().unwrap_or(0)).collect();
    for (look, cells) in rows {
        let mut line = glyph(look.unwrap_or(Look::Floor));
        for (column, cell) in cells.iter().enumerate() {
            let padding = " ".repeat(widths[column] - cell.width());
            line += &if column < text_columns { format!("  {cell}{padding}") } else { format!("  {padding}{cell}") };
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

fn glyph(look: Look) -> String {
    let (glyph, ink) = look.glyph();
    inked(glyph, ink)
}

fn inked(glyph: char, ink: Ink) -> String {
    let color = match ink {
        Ink::Plain => return glyph.into(),
        Ink::Red => AnsiColor::Red,
        Ink::Green => AnsiColor::Green,
        Ink::Yellow => AnsiColor::Yellow,
        Ink::Blue => AnsiColor::Blue,
        Ink::Magenta => AnsiColor::Magenta,
    };
    let style = color.on_default();
    format!("{style}{glyph}{style:#}")
}
