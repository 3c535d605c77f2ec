//! Giving a symbol a picture from a file.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::state::Editor;
use crate::app::screen::Screen;
use crate::app::shell::art::Art;
use crate::app::shell::dialogs::browser::{self, Browser, Wanted};
use crate::app::shell::dialogs::{messages, stack};
use crate::app::shell::requests::Request;
use crate::platform::storage::has_extension;
use crate::text::Language;
use crate::tower::definition::Symbol;
use crate::tr;

#[derive(Event, Clone)]
pub struct ImportPicture {
    pub symbol: Symbol,
    pub file: PathBuf,
}

struct PictureFor(Symbol);

pub fn browse(symbol: Symbol) -> Request {
    browser::open(PictureFor(symbol), ".".into())
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(import.run_if(in_state(Screen::Editor)));
}

fn import(import: On<ImportPicture>, mut commands: Commands, mut editor: ResMut<Editor>) {
    match editor.document.importing(import.symbol, &import.file) {
        Ok(edit) => {
            editor.edit(edit);
            commands.queue(stack::close::<Browser>());
        }
        Err(error) => commands.queue(messages::explain(error)),
    }
}

impl Wanted for PictureFor {
    fn title(&self, language: Language) -> String {
        tr!(language, "choose-picture")
    }

    fn advice(&self, language: Language) -> String {
        tr!(language, "choose-picture-advice")
    }

    fn icon(&self) -> Art {
        Art::STAR
    }

    fn accepts(&self, path: &Path) -> bool {
        has_extension(path, "svg") || has_extension(path, "png")
    }

    fn accepts_typed(&self, _: &Path) -> bool {
        false
    }

    fn choose(&self, file: PathBuf) -> Request {
        ImportPicture { symbol: self.0, file }.into()
    }
}
