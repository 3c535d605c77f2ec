//! `import`: writes a tower from a mota-js project.

use std::io::Write;

use serde::Serialize;

use super::arguments::ImportArguments;
use super::failure::Failure;
use crate::text::{Describe, Language, printable};
use crate::tower::import;
use crate::tr;

#[derive(Serialize)]
struct Report {
    floors: usize,
    skipped: Vec<SkippedPart>,
}

#[derive(Serialize)]
struct SkippedPart {
    #[serde(rename = "where")]
    place: String,
    what: String,
}

pub(super) fn run(arguments: &ImportArguments, language: Language, out: &mut impl Write) -> Result<(), Failure> {
    let ImportArguments { project, folder, fixes, json } = arguments;
    import::check_replaceable(folder)?;
    let imported = import::import(project, fixes.as_deref())?;
    import::write(folder, &imported)?;

    let floors = imported.blueprint.floors.len();
    let mut skipped = Vec::new();
    for part in imported.skipped() {
        skipped.push(SkippedPart { place: printable(&part.place), what: part.what.describe(language) });
    }
    if *json {
        writeln!(out, "{}", serde_json::to_string(&Report { floors, skipped }).expect("plain data"))?;
        return Ok(());
    }
    for SkippedPart { place, what } in &skipped {
        writeln!(out, "{}", tr!(language, "fault", place = place, problem = what))?;
    }
    writeln!(out, "{}", tr!(language, "import-written", path = folder, floors = floors, skipped = skipped.len()))?;
    Ok(())
}
