//! `check`: opening a tower has validated it, so this only tries its opening, and says what was found.

use std::io::Write;

use super::failure::Failure;
use crate::text::Language;
use crate::tower::definition::{Thing, Tower};
use crate::tower::rules;
use crate::tr;

pub(super) fn summarise(tower: &Tower, language: Language, out: &mut impl Write) -> Result<(), Failure> {
    if rules::begin(tower, |_| {}).is_err() {
        return Err(Failure::EndlessOpening);
    }
    let monsters = tower.cells().filter(|&pos| matches!(tower.initial_kind_at(pos).thing, Thing::Monster(_))).count();
    let name = tower.name(language);
    let floors = tower.floors().len();
    writeln!(out, "{}", tr!(language, "check-passed", name = name, floors = floors, monsters = monsters))?;
    if tower.is_approximate() {
        writeln!(out, "{}", tr!(language, "check-approximate", count = tower.manifest().skipped.len()))?;
    }
    Ok(())
}
