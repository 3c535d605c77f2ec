//! Turns a mota-js project into an ordinary tower. docs/importing.md describes the result.

mod folder;
pub mod mota;

use std::path::Path;

pub use folder::{check_replaceable, write};
pub use mota::is_project;

use crate::tower::definition::{Blueprint, Fault, Place, Skipped, Tower};

/// A tower that is known to be valid.
pub struct Imported {
    pub blueprint: Blueprint,
}

impl Imported {
    /// What affects play and was not translated.
    pub fn skipped(&self) -> &[Skipped] {
        &self.blueprint.manifest.skipped
    }
}

/// `project` is the `project` folder, or the one above it. Without `fixes`, its own are taken. Nothing is written.
pub fn import(project: &Path, fixes: Option<&Path>) -> Result<Imported, Fault> {
    let own_fixes = if fixes.is_none() { mota::own_fixes(project)? } else { None };
    let fixes = fixes.or(own_fixes.as_deref());
    let blueprint = mota::translate(project, fixes)?;
    if let Err(fault) = Tower::from_blueprint(blueprint.clone()) {
        // The fault's own place is in files that do not exist yet.
        let source = fixes.unwrap_or(project);
        return Err(fault.problem.at(Place::file(source.display())));
    }
    Ok(Imported { blueprint })
}
