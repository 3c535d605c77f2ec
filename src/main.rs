//! Reads the command line and dispatches.

use std::process::ExitCode;

use magic_tower::cli::{self, Arguments, Command, Failure, WindowCommand};

fn main() -> ExitCode {
    let arguments = Arguments::read();
    let outcome = match &arguments.command {
        Some(Command::Terminal(command)) => cli::run(command, arguments.language()),
        Some(Command::Window(command)) => open_window(Some(command), &arguments),
        None => open_window(None, &arguments),
    };
    outcome.map_or_else(|failure| failure.report(arguments.language()), |()| ExitCode::SUCCESS)
}

#[cfg(feature = "gui")]
fn open_window(command: Option<&WindowCommand>, arguments: &Arguments) -> Result<(), Failure> {
    use magic_tower::app::tower::{SessionCommand, editor::EditCommand};
    use magic_tower::app::{Opening, shell::Screen};
    use magic_tower::tower::{definition::Tower, draft::Document};

    let opening = match (command, &arguments.tower, &arguments.theme) {
        (Some(WindowCommand::Edit { folder }), ..) => Opening::Tower(
            EditCommand::Begin(Document::open(folder, &magic_tower::platform::storage::home())?.into()).into(),
        ),
        (Some(WindowCommand::Blocks), ..) => Opening::Screen(Screen::Blocks),
        (Some(WindowCommand::Garden), ..) => Opening::Screen(Screen::Garden),
        (_, Some(tower), _) => Opening::Tower(SessionCommand::Resume(Tower::open(tower)?).into()),
        (.., Some(theme)) => Opening::Theme(theme.clone()),
        _ => Opening::Screen(Screen::Title),
    };
    magic_tower::app::run(opening, arguments.lang).then_some(()).ok_or(Failure::WindowFailed)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Option<&WindowCommand>, _: &Arguments) -> Result<(), Failure> {
    Err(Failure::NoWindowBuilt)
}
