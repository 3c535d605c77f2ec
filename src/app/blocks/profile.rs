//! What Blockfall remembers, in `blockfall.ron`.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::controls::Control;
use crate::app::screen::Screen;
use crate::app::shell::bindings::Bindings;
use crate::app::shell::dialogs::rebinding::HasBindings;
use crate::app::shell::persisted::{self, Persisted};
use crate::app::shell::settings::Home;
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

impl HasBindings for Profile {
    type Control = Control;

    fn bindings(&self) -> &Bindings<Control> {
        &self.bindings
    }

    fn bindings_mut(&mut self) -> &mut Bindings<Control> {
        &mut self.bindings
    }
}

impl Profile {
    pub fn palette(&self) -> &Palette {
        match (self.theme, &self.imported) {
            (ThemeChoice::Imported, Some(theme)) => &theme.palette,
            (ThemeChoice::Light, _) => &Palette::LIGHT,
            (ThemeChoice::Dark, _) | (ThemeChoice::Imported, None) => &Palette::DARK,
        }
    }

    pub(super) fn import(&mut self, theme: Theme) {
        self.theme = ThemeChoice::Imported;
        self.imported = Some(theme);
    }

    fn next_theme(&mut self) {
        self.theme = match self.theme {
            ThemeChoice::Dark => ThemeChoice::Light,
            ThemeChoice::Light if self.imported.is_some() => ThemeChoice::Imported,
            ThemeChoice::Light | ThemeChoice::Imported => ThemeChoice::Dark,
        };
    }
}

#[derive(Event, Clone, Copy)]
pub struct NextTheme;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(persisted::plugin::<Profile>)
        .add_systems(OnEnter(Screen::Blocks), load)
        .add_systems(OnExit(Screen::Blocks), unload)
        .add_observer(next_theme.run_if(in_state(Screen::Blocks)));
}

fn load(mut commands: Commands, home: Res<Home>) {
    commands.insert_resource(Persisted::<Profile>::load(home.join("blockfall.ron")));
}

fn unload(mut commands: Commands) {
    commands.remove_resource::<Persisted<Profile>>();
}

fn next_theme(_: On<NextTheme>, mut profile: ResMut<Persisted<Profile>>) {
    profile.change(Profile::next_theme);
}
