//! Reads the command line and dispatches.

use std::process::ExitCode;

use magic_tower::cli::{self, Call, Command, Failure, WindowCommand};

fn main() -> ExitCode {
    let call = Call::read();
    let outcome = match &call.command {
        Some(Command::Terminal(command)) => cli::run(command, call.language()),
        Some(Command::Window(command)) => open_window(Some(command), &call),
        None => open_window(None, &call),
    };
    outcome.map_or_else(|failure| failure.report(call.language()), |()| ExitCode::SUCCESS)
}

#[cfg(feature = "gui")]
fn open_window(command: Option<&WindowCommand>, call: &Call) -> Result<(), Failure> {
    use magic_tower::app::tower::{SessionCommand, editor::EditCommand};
    use magic_tower::app::{Opening, shell::Screen};
    use magic_tower::tower::{definition::Tower, draft::Document};

    let opening = match (command, &call.tower, &call.theme) {
        (Some(WindowCommand::Edit { folder }), ..) => Opening::Tower(
            EditCommand::Begin(Document::open(folder, &magic_tower::platform::storage::home())?.into()).into(),
        ),
        (Some(WindowCommand::Blocks), ..) => Opening::Screen(Screen::Blocks),
        (Some(WindowCommand::Garden), ..) => Opening::Screen(Screen::Garden),
        (_, Some(tower), _) => Opening::Tower(SessionCommand::Resume(Tower::open(tower)?).into()),
        (.., Some(theme)) => Opening::Theme(theme.clone()),
        _ => Opening::Screen(Screen::Title),
    };
    magic_tower::app::run(opening, call.lang).then_some(()).ok_or(Failure::WindowFailed)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Option<&WindowCommand>, _: &Call) -> Result<(), Failure> {
    Err(Failure::NoWindowBuilt)
}
