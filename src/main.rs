//! Reads the command line and dispatches.

use std::process::ExitCode;

use magic_tower::cli::{self, Call, Command, Failure};

fn main() -> ExitCode {
    let call = Call::read();
    let outcome = match &call.command {
        None | Some(Command::Edit { .. }) => open_window(&call),
        Some(command) => cli::run(command, call.language()),
    };
    outcome.map_or_else(|failure| failure.report(call.language()), |()| ExitCode::SUCCESS)
}

#[cfg(feature = "gui")]
fn open_window(call: &Call) -> Result<(), Failure> {
    use magic_tower::app::tower::{SessionCommand, editor::EditCommand};
    use magic_tower::tower::{definition::Tower, draft::Document};

    let first = match (&call.command, &call.tower) {
        (Some(Command::Edit { folder }), _) => {
            Some(EditCommand::Begin(Document::open(folder, &magic_tower::store::home())?.into()).into())
        }
        (_, Some(tower)) => Some(SessionCommand::Resume(Tower::open(tower)?).into()),
        (_, None) => None,
    };
    magic_tower::app::run(first, call.lang).then_some(()).ok_or(Failure::WindowFailed)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: &Call) -> Result<(), Failure> {
    Err(Failure::NoWindowBuilt)
}
