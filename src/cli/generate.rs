//! `generate`: writes a new random tower.

use std::io::Write;
use std::path::Path;

use super::arguments::GenerateArguments;
use super::failure::Failure;
use crate::platform::storage::{self, StoreError, StoreProblem};
use crate::text::Language;
use crate::tower::definition::TowerFiles;
use crate::tower::draft;
use crate::tower::generator::{self, Generated, Parameters};
use crate::tr;

pub(super) fn run(arguments: &GenerateArguments, language: Language, out: &mut impl Write) -> Result<(), Failure> {
    let GenerateArguments { ref folder, seed, floors, difficulty } = *arguments;
    check_vacant(folder)?;
    let Generated { blueprint, route, slack } =
        generator::generate(Parameters { seed, floors, difficulty }, || false).expect("never cancelled");
    let manifest_text = Some(draft::manifest_text(&blueprint.manifest, None));
    // A tall tower takes seconds, in which something else may have come there.
    check_vacant(folder)?;
    draft::write(&storage::real_path(folder), &TowerFiles { blueprint, manifest_text })?;
    let message = tr!(language, "generated", path = folder, floors = usize::from(floors), hp = route.hp, slack = slack);
    writeln!(out, "{message}")?;
    Ok(())
}

fn check_vacant(folder: &Path) -> Result<(), StoreError> {
    if storage::is_vacant(folder) { Ok(()) } else { Err(StoreProblem::Occupied.at(folder)) }
}
