//! `generate`: writes a new random tower.

use std::io::Write;

use super::Failure;
use super::call::GenerateCall;
use crate::platform::storage::{self, StoreProblem};
use crate::text::Language;
use crate::tower::definition::Bundle;
use crate::tower::draft;
use crate::tower::generator::{self, Generated, Wish};
use crate::tr;

pub(super) fn run(call: &GenerateCall, language: Language, out: &mut impl Write) -> Result<(), Failure> {
    let GenerateCall { ref folder, seed, floors, difficulty } = *call;
    let vacant = || if storage::is_vacant(folder) { Ok(()) } else { Err(StoreProblem::Occupied.at(folder)) };
    vacant()?;
    let Generated { blueprint, route, slack } =
        generator::generate(Wish { seed, floors, difficulty }, || false).expect("never given up");
    let manifest_text = Some(draft::manifest_text(&blueprint.manifest, None));
    // A tall tower takes seconds, in which something else may have come there.
    vacant()?;
    draft::write(&storage::real_path(folder), &Bundle { blueprint, manifest_text })?;
    Ok(writeln!(
        out,
        "{}",
        tr!(language, "generated", path = folder, floors = usize::from(floors), hp = route.hp, slack = slack)
    )?)
}
