//! What the terminal shows: the floor, the hero's figures, the manual and the legend.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::text::{Describe, Language};
use crate::tower::definition::{Hero, Ink, Look, Thing, Tower};
use crate::tower::insight::{self, Pack};
use crate::tower::rules::{State, forecast};
use crate::tower::wording;
use crate::tr;

const HERO: char = '勇';

pub(super) fn floor(tower: &Tower, state: &State, out: &mut impl Write) -> io::Result<()> {
    let floor = tower.floor(state.pos.floor);
    let mut text = String::new();
    for pos in floor.cells() {
        if pos == state.pos {
            let bold = Style::new().bold();
            text += &format!("{bold}{HERO}{bold:#}");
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
    let Hero { hp, atk, def, gold, keys } = state.hero;
    let [yellow, blue, red] = keys.into_array();
    let place = tr!(language, "floor-of", floor = state.pos.floor_number(), floors = tower.floors().len());
    let figures = tr!(language, "term-figures", hp = hp, atk = atk, def = def, gold = gold);
    writeln!(out, "{place}  {figures}  {}", tr!(language, "term-keys", yellow = yellow, blue = blue, red = red))?;
    if state.won {
        writeln!(out, "{}", tr!(language, "term-won", hp = hp))?;
    }
    Ok(())
}

pub(super) fn manual(tower: &Tower, state: &State, language: Language, out: &mut impl Write) -> io::Result<()> {
    let heading = [
        tr!(language, "term-monster"),
        tr!(language, "unit-hp"),
        tr!(language, "unit-atk"),
        tr!(language, "unit-def"),
        tr!(language, "gold"),
        tr!(language, "loss"),
    ];
    let mut rows = vec![(None, heading.to_vec())];
    for Pack { kind, monster, .. } in insight::packs(tower, state, tower.cells()) {
        let loss = match forecast(&state.hero, &monster) {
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
        rows.push((Some(kind.look), [name].into_iter().chain(figures).chain([loss]).collect()));
    }
    table(&rows, 1, out)
}

pub(super) fn legend(tower: &Tower, language: Language, out: &mut impl Write) -> io::Result<()> {
    let kinds = tower.kinds().iter().filter(|kind| !matches!(kind.thing, Thing::Floor | Thing::Monster(_)));
    let row = |kind: &crate::tower::definition::Kind| {
        (Some(kind.look), vec![kind.describe(language), wording::effect(language, kind.thing).unwrap_or_default()])
    };
    writeln!(out, "{HERO}  {}", tr!(language, "term-you"))?;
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
