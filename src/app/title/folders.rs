//! Browsing for a tower's folder.

use std::path::{Path, PathBuf};

use crate::app::editor::OpenInEditor;
use crate::app::play::session::{self, OpenFolder};
use crate::app::shell::art::Art;
use crate::app::shell::dialogs::browser::{self, Wanted};
use crate::app::shell::requests::Request;
use crate::app::shell::settings::Home;
use crate::text::Language;
use crate::tower::definition::is_tower_folder;
use crate::tower::draft::Document;
use crate::tr;

enum TowerFolder {
    ToPlay,
    ToEdit,
}

pub(super) fn browse_to_play() -> Request {
    Request::new(|world| {
        browser::open(TowerFolder::ToPlay, Document::towers_folder(world.resource::<Home>())).run(world)
    })
}

pub(super) fn browse_to_edit() -> Request {
    browser::open(TowerFolder::ToEdit, ".".into())
}

impl Wanted for TowerFolder {
    fn title(&self, language: Language) -> String {
        match self {
            Self::ToPlay => tr!(language, "open-tower"),
            Self::ToEdit => tr!(language, "open-folder"),
        }
    }

    fn advice(&self, language: Language) -> String {
        match self {
            Self::ToPlay => tr!(language, "open-tower-advice"),
            Self::ToEdit => tr!(language, "open-to-edit-advice"),
        }
    }

    fn icon(&self) -> Art {
        Art("app-icon")
    }

    fn accepts(&self, path: &Path) -> bool {
        match self {
            Self::ToPlay => is_tower_folder(path) || session::needs_import(path),
            Self::ToEdit => is_tower_folder(path),
        }
    }

    /// People often give a tower's `map` folder for the tower.
    fn accepts_typed(&self, folder: &Path) -> bool {
        self.accepts(folder) || folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case("map"))
    }

    fn choose(&self, path: PathBuf) -> Request {
        match self {
            Self::ToPlay => OpenFolder(path).into(),
            Self::ToEdit => OpenInEditor(path).into(),
        }
    }
}
