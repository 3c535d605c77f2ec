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
    use magic_tower::app::blocks::OfferTheme;
    use magic_tower::app::editor::EditDocument;
    use magic_tower::app::play::session::{self, ImportProject, OpenTower};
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
        None if let Some(folder) = arguments.tower.clone().filter(|folder| session::needs_import(folder)) => {
            Some(ImportProject(folder).into())
        }
        None if let Some(tower) = &arguments.tower => Some(OpenTower(Tower::open(tower)?).into()),
        None => arguments.theme.clone().map(|theme| OfferTheme(theme).into()),
    };
    if magic_tower::app::run(opening, arguments.lang) { Ok(()) } else { Err(Failure::WindowFailed) }
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Option<&WindowCommand>, _: &Arguments) -> Result<(), Failure> {
    Err(Failure::NoWindowBuilt)
}
