//! Reads the command line and dispatches.

use std::process::ExitCode;

use magic_tower::cli::{self, Call, Failure};

fn main() -> ExitCode {
    let call = Call::read();
    let outcome = match &call.command {
        Some(command) => cli::run(command, call.language()),
        None => open_window(&call),
    };
    outcome.map_or_else(|failure| failure.report(call.language()), |()| ExitCode::SUCCESS)
}

#[cfg(feature = "gui")]
fn open_window(call: &Call) -> Result<(), Failure> {
    let tower = call.tower.as_deref().map(magic_tower::tower::definition::Tower::open).transpose()?;
    magic_tower::app::run(tower, call.lang).then_some(()).ok_or(Failure::WindowFailed)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: &Call) -> Result<(), Failure> {
    Err(Failure::NoWindowBuilt)
}
