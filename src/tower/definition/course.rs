//! `player.txt` and `data.txt`, which the Java-A-2019 course's folders have in place of `tower.ron`.

use std::collections::{BTreeMap, BTreeSet};

use super::sources::TextFile;
use super::{Entry, Fault, Figure, Look, Monster, Place, Problem, Start, Symbol, Thing};
use crate::text::is_garbled;

const PLAYER_KEYS: &str = "blood, atk, def, money, yellow_key_number, blue_key_number, red_key_number, floor, x, y";
const MONSTER_FIELDS: usize = 9;

/// A trimmed part of a line, with where it begins.
struct Field<'a> {
    text: &'a str,
    place: Place,
}

impl Field<'_> {
    fn figure<const MIN: u64>(&self) -> Result<Figure<MIN>, Fault> {
        Figure::parse(self.text).map_err(|problem| self.fault(problem))
    }

    fn fault(&self, problem: Problem) -> Fault {
        let problem = if is_garbled(self.text) { Problem::NotUnicode } else { problem };
        problem.at(self.place.clone())
    }

    /// A line that did not split into its fields may have a full-width separator.
    fn split_fault(&self, separator: char, lookalike: char, otherwise: Problem) -> Fault {
        if self.text.contains(lookalike) {
            return self.fault(Problem::WrongSign { found: lookalike, expected: separator });
        }
        self.fault(otherwise)
    }
}

/// The fields of each line that is not blank.
fn records(file: &TextFile, separator: char) -> impl Iterator<Item = Vec<Field<'_>>> {
    file.text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()).map(move |(line, number)| {
        let mut column = 1;
        let fields = line.split(separator).map(|text| {
            let indent = text.chars().take_while(|letter| letter.is_whitespace()).count();
            let place = Place::at(&file.name, number, column + indent);
            column += text.chars().count() + 1;
            Field { text: text.trim(), place }
        });
        fields.take(MONSTER_FIELDS + 1).collect()
    })
}

/// The hero, and where his row is given.
pub(super) fn player(file: &TextFile) -> Result<(Start, Place), Fault> {
    let mut place = Place::file(&file.name);
    let mut start = Start::default();
    let mut seen = BTreeSet::new();
    for record in records(file, '=').filter(|record| !record[0].text.starts_with('#')) {
        let [key, value] = record.as_slice() else {
            return Err(record[0].split_fault('=', '＝', Problem::NotKeyAndValue));
        };
        if !seen.insert(key.text) {
            return Err(key.fault(Problem::GivenTwice(key.text.to_owned())));
        }
        match key.text {
            "blood" => start.hp = value.figure()?,
            "atk" => start.atk = value.figure()?,
            "def" => start.def = value.figure()?,
            "money" => start.gold = value.figure()?,
            "yellow_key_number" => start.yellow_keys = value.figure()?,
            "blue_key_number" => start.blue_keys = value.figure()?,
            "red_key_number" => start.red_keys = value.figure()?,
            "floor" => start.floor = Figure(value.figure::<0>()?.0 + 1),
            "x" => {
                start.row = value.figure()?;
                place = key.place.clone();
            }
            "y" => start.col = value.figure()?,
            name => return Err(key.fault(Problem::UnknownField { found: name.into(), expected: PLAYER_KEYS.into() })),
        }
    }
    Ok((start, place))
}

pub(super) fn monsters(file: &TextFile) -> Result<BTreeMap<Symbol, Entry>, Fault> {
    let mut legend = BTreeMap::new();
    for record in records(file, '-') {
        let letter = record[0].text.parse::<char>().ok().filter(|_| !is_garbled(record[0].text));
        let standard = letter.and_then(Look::of_letter).and_then(Look::standard_thing);
        let is_standard_monster = matches!(standard, Some(Thing::Monster(_)));
        if let Some(letter) = letter
            && let Ok(fields) = record.as_slice().try_into()
        {
            let entry = monster_entry(fields, is_standard_monster)?;
            if legend.insert(letter.into(), entry).is_some() {
                return Err(record[0].fault(Problem::GivenTwice(letter.into())));
            }
        } else if is_standard_monster || record.len() >= MONSTER_FIELDS || has_full_width_fields(&record) {
            // Skipping such a line would silently play with the standard figures.
            let culprit = record.iter().find(|field| field.text.contains('－')).unwrap_or(&record[0]);
            return Err(culprit.split_fault('-', '－', Problem::NotAMonsterLine));
        }
    }
    Ok(legend)
}

/// A standard monster keeps its own name, which is translated.
fn monster_entry(fields: &[Field; MONSTER_FIELDS], is_standard: bool) -> Result<Entry, Fault> {
    let [_letter, name, _class, _glyph, _colour, hp, atk, def, gold] = fields;
    let mut entry = Entry::monster(&Monster {
        hp: hp.figure::<1>()?.0,
        atk: atk.figure::<0>()?.0,
        def: def.figure::<0>()?.0,
        gold: gold.figure::<0>()?.0,
        ..Monster::default()
    });
    if !is_standard && let Some(labels) = entry.labels() {
        if is_garbled(name.text) {
            return Err(name.fault(Problem::NotUnicode));
        }
        *labels.name = Some(name.text.to_owned());
    }
    Ok(entry)
}

fn has_full_width_fields(record: &[Field]) -> bool {
    record.iter().map(|field| field.text.split('－').count()).sum::<usize>() == MONSTER_FIELDS
}

/// The course's own program keeps a `Player.txt` of bare numbers, which is not this file.
pub(super) fn is_bare_numbers(text: &str) -> bool {
    text.split_whitespace().all(|word| word.parse::<i64>().is_ok())
}
