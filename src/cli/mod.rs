//! Everything that runs without a window.

mod autosave;
mod call;
mod check;
mod generate;
mod replay;
mod screen;
mod solve;
mod term;

use std::io::{self, Write};
use std::process::ExitCode;

pub use call::{Call, Command, TerminalCommand, WindowCommand};

use crate::platform::storage::StoreError;
use crate::text::{Describe, Language};
use crate::tower::definition::{Fault, Tower};
use crate::tr;

#[derive(Debug)]
pub enum Failure {
    BadInput(Fault),
    Store(StoreError),
    Io(io::Error),
    NoWindowBuilt,
    WindowFailed,
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::BadInput(fault)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Failure {
    pub fn report(self, language: Language) -> ExitCode {
        let message = match self {
            // Whoever was reading has seen enough.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Io(error) => error.to_string(),
            Self::BadInput(fault) => fault.describe(language),
            Self::Store(error) => error.describe(language),
            Self::NoWindowBuilt => tr!(language, "no-window-built"),
            Self::WindowFailed => tr!(language, "window-failed"),
        };
        let _ = writeln!(io::stderr(), "magic-tower: {message}");
        ExitCode::FAILURE
    }
}

pub fn run(command: &TerminalCommand, language: Language) -> Result<(), Failure> {
    use TerminalCommand::*;
    let open = Tower::open;
    let out = &mut anstream::stdout().lock();
    match command {
        Term { tower, seed } => Ok(term::play(open(tower)?, *seed, language, io::stdin().lock(), out)?),
        Solve(call) => Ok(solve::run(&*open(&call.tower)?, call, language, out)?),
        Generate(call) => generate::run(call, language, out),
        Completions { shell } => Ok(write!(out, "{}", call::completions(*shell, language))?),
        Check { tower } => Ok(check::summarise(&*open(tower)?, language, out)?),
        Replay { tower, file, json, seed } => replay::run(open(tower)?, file, *seed, *json, language, out),
    }
}
