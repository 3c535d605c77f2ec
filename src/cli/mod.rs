//! Everything that runs without a window.

mod arguments;
mod autosave;
mod bag;
mod check;
mod coaching;
mod failure;
mod generate;
mod import;
mod manual;
mod replay;
mod screen;
mod solve;
mod story;
mod table;
mod term;

use std::io::{self, Write};

pub use arguments::{Arguments, Command, TerminalCommand, WindowCommand};
pub use failure::Failure;

use crate::text::Language;
use crate::tower::definition::Tower;

pub fn run(command: &TerminalCommand, language: Language) -> Result<(), Failure> {
    use TerminalCommand::*;
    let out = &mut anstream::stdout().lock();
    match command {
        Term { tower, seed } => term::play(Tower::open(tower)?, *seed, language, io::stdin().lock(), out)?,
        Solve(arguments) => solve::run(arguments, language, out)?,
        Generate(arguments) => generate::run(arguments, language, out)?,
        Import(arguments) => import::run(arguments, language, out)?,
        Completions { shell } => write!(out, "{}", arguments::completions(*shell, language))?,
        Check { tower } => check::summarise(&*Tower::open(tower)?, language, out)?,
        Replay { tower, file, json, seed } => replay::run(Tower::open(tower)?, file, *seed, *json, language, out)?,
    }
    Ok(())
}
