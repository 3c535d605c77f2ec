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
    use magic_tower::app::blocks::OfferTheme;
    use magic_tower::app::editor::EditDocument;
    use magic_tower::app::play::session::OpenTower;
    use magic_tower::app::screen::Screen;
    use magic_tower::app::shell::requests::Request;
    use magic_tower::platform::storage;
    use magic_tower::tower::definition::Tower;
    use magic_tower::tower::draft::Document;

    let opening = match command {
        Some(WindowCommand::Edit { folder }) => {
            Some(EditDocument(Document::open(folder, &storage::home())?.into()).into())
        }
        Some(WindowCommand::Blocks) => Some(Request::set_state(Screen::Blocks)),
        Some(WindowCommand::Garden) => Some(Request::set_state(Screen::Garden)),
        None if let Some(tower) = &call.tower => Some(OpenTower(Tower::open(tower)?).into()),
        None => call.theme.clone().map(|theme| OfferTheme(theme).into()),
    };
    if magic_tower::app::run(opening, call.lang) { Ok(()) } else { Err(Failure::WindowFailed) }
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Option<&WindowCommand>, _: &Call) -> Result<(), Failure> {
    Err(Failure::NoWindowBuilt)
}
