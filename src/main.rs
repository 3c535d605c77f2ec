//! Reads the command line and dispatches.

use std::process::ExitCode;

use magic_tower::cli::{self, Call, Command, Failure};

fn main() -> ExitCode {
    let call = Call::read();
    let outcome = match &call.command {
        None | Some(Command::Edit { .. } | Command::Blocks | Command::Garden) => open_window(&call),
        Some(command) => cli::run(command, call.language()),
    };
    outcome.map_or_else(|failure| failure.report(call.language()), |()| ExitCode::SUCCESS)
}

#[cfg(feature = "gui")]
fn open_window(call: &Call) -> Result<(), Failure> {
    use magic_tower::app::tower::{SessionCommand, editor::EditCommand};
    use magic_tower::app::{Opening, shell::Screen};
    use magic_tower::tower::{definition::Tower, draft::Document};

    let opening = match (&call.command, &call.tower, &call.theme) {
        (Some(Command::Edit { folder }), ..) => {
            Opening::Tower(EditCommand::Begin(Document::open(folder, &magic_tower::store::home())?.into()).into())
        }
        (Some(Command::Blocks), ..) => Opening::Screen(Screen::Blocks),
        (Some(Command::Garden), ..) => Opening::Screen(Screen::Garden),
        (_, Some(tower), _) => Opening::Tower(SessionCommand::Resume(Tower::open(tower)?).into()),
        (.., Some(theme)) => Opening::Theme(theme.clone()),
        _ => Opening::Screen(Screen::Title),
    };
    magic_tower::app::run(opening, call.lang).then_some(()).ok_or(Failure::WindowFailed)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: &Call) -> Result<(), Failure> {
    Err(Failure::NoWindowBuilt)
}
