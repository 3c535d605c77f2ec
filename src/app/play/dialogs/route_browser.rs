//! Choosing a route to import.

use std::path::{Path, PathBuf};

use crate::app::play::replay::ImportRoute;
use crate::app::shell::art::Art;
use crate::app::shell::dialogs::browser::{self, Wanted};
use crate::app::shell::requests::Request;
use crate::app::shell::settings::Home;
use crate::platform::storage;
use crate::text::Language;
use crate::tower::history::h5route;
use crate::tower::history::route;
use crate::tr;

struct RouteFile;

pub(super) fn open() -> Request {
    Request::new(|world| browser::open(RouteFile, route::folder(world.resource::<Home>())).run(world))
}

impl Wanted for RouteFile {
    fn title(&self, language: Language) -> String {
        tr!(language, "import-route")
    }

    fn advice(&self, language: Language) -> String {
        tr!(language, "import-route-advice")
    }

    fn icon(&self) -> Art {
        Art::HERO
    }

    fn accepts(&self, path: &Path) -> bool {
        storage::has_extension(path, "txt") || storage::has_extension(path, h5route::EXTENSION)
    }

    fn choose(&self, path: PathBuf) -> Request {
        ImportRoute(path).into()
    }
}
