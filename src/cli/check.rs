//! `check`: opening a tower has validated it, so this only says what was found.

use std::io::{self, Write};

use crate::text::Language;
use crate::tower::definition::{Thing, Tower};
use crate::tr;

pub(super) fn summarise(tower: &Tower, language: Language, out: &mut impl Write) -> io::Result<()> {
    let monsters = tower.cells().filter(|&pos| matches!(tower.initial_kind_at(pos).thing, Thing::Monster(_))).count();
    let name = tower.name(language);
    let floors = tower.floors().len();
    writeln!(out, "{}", tr!(language, "check-passed", name = name, floors = floors, monsters = monsters))
}
