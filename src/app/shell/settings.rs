//! The settings that all the games share, in `settings.ron`.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::notes::Toast;
use super::persisted::Persisted;
use super::schedule::Phase;
use crate::platform::environment;
use crate::platform::storage::Stored;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub music_percent: u16,
    pub effects_percent: u16,
    pub scale_percent: u16,
    pub full_screen: bool,
    pub reduced_motion: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            music_percent: 40,
            effects_percent: 70,
            scale_percent: 100,
            full_screen: false,
            reduced_motion: false,
        }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 3;
}

/// The data folder.
#[derive(Resource, Clone, Debug, Deref)]
pub struct Home(PathBuf);

#[derive(Resource)]
pub struct Preferences {
    pub settings: Persisted<Settings>,
    /// From `--lang`. It holds for this run, until the player picks a language.
    asked_language: Option<Language>,
    system_language: Language,
}

impl Preferences {
    pub fn language(&self) -> Language {
        self.asked_language.or(self.settings.language).unwrap_or(self.system_language)
    }

    pub fn choose_language(&mut self, language: Language) {
        self.asked_language = None;
        self.settings.change(move |settings| settings.language = Some(language));
    }
}

pub fn path(home: &Path) -> PathBuf {
    home.join("settings.ron")
}

/// Comes before all plugins, since the window's title and mode depend on it.
pub fn load(app: &mut App, home: PathBuf, asked_language: Option<Language>) {
    let settings = Persisted::load(path(&home));
    app.insert_resource(Preferences { settings, asked_language, system_language: environment::language() })
        .insert_resource(Home(home));
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, report.run_if(resource_changed::<Preferences>).in_set(Phase::Present));
}

fn report(mut preferences: ResMut<Preferences>, mut toast: ResMut<Toast>) {
    preferences.bypass_change_detection().settings.report(&mut toast);
}
