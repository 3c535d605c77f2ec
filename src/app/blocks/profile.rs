//! What Blockfall remembers, in `blockfall.ron`.

use serde::{Deserialize, Serialize};

use super::controls::Control;
use crate::app::shell::bindings::Bindings;
use crate::blocks::theme::{Palette, Theme};
use crate::blocks::{Handling, Records};
use crate::platform::storage::Stored;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThemeChoice {
    #[default]
    Dark,
    Light,
    Imported,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub records: Records,
    pub theme: ThemeChoice,
    pub imported: Option<Theme>,
    pub shows_status: bool,
    pub hides_ghost: bool,
    pub handling: Handling,
    pub bindings: Bindings<Control>,
}

impl Stored for Profile {
    const VERSION: u32 = 1;
}

impl Profile {
    pub fn palette(&self) -> &Palette {
        match (self.theme, &self.imported) {
            (ThemeChoice::Imported, Some(theme)) => &theme.palette,
            (ThemeChoice::Light, _) => &Palette::LIGHT,
            _ => &Palette::DARK,
        }
    }

    pub(super) fn next_theme(&mut self) {
        self.theme = match self.theme {
            ThemeChoice::Dark => ThemeChoice::Light,
            ThemeChoice::Light if self.imported.is_some() => ThemeChoice::Imported,
            _ => ThemeChoice::Dark,
        };
    }
}
