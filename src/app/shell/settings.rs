//! What the player has chosen, remembered in `settings.ron`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Phase;
use super::bindings::Bindings;
use super::controls::Control;
use super::notes::{Note, Toast};
use super::persisted::read_or_default;
use crate::platform::storage::{self, Stored};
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
    pub show_losses: bool,
    pub show_routes: bool,
    pub show_lamp: bool,
    /// Under chance, blow by blow.
    pub watch_fights: bool,
    pub seen_tips: BTreeSet<String>,
    pub bindings: Bindings<Control>,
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
            show_losses: true,
            show_routes: true,
            show_lamp: true,
            watch_fights: true,
            seen_tips: BTreeSet::new(),
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    /// Copies only the fields that have changed, so that another running copy's choices stay.
    fn take_changes(&mut self, before: &Self, after: &Self) {
        let [mut own, before, after] =
            [&*self, before, after].map(|settings| serde_json::to_value(settings).expect("plain data"));
        for (field, value) in after.as_object().into_iter().flatten().filter(|(field, value)| before[field] != **value)
        {
            own[field] = value.clone();
        }
        *self = serde_json::from_value(own).expect("the same fields");
    }
}

impl Stored for Settings {
    const VERSION: u32 = 2;
}

/// The data folder.
#[derive(Resource, Clone, Debug, Deref)]
pub struct Home(PathBuf);

#[derive(Resource, Clone, Debug)]
pub struct Preferences {
    pub settings: Settings,
    /// As they were at the last write that succeeded, and at the last that was tried.
    stored: Settings,
    tried: Settings,
    /// From `--lang`. It holds for this run, until the player picks a language.
    asked_language: Option<Language>,
    system_language: Language,
}

impl Preferences {
    pub fn new(settings: Settings, asked_language: Option<Language>) -> Self {
        Self {
            stored: settings.clone(),
            tried: settings.clone(),
            settings,
            asked_language,
            system_language: Language::of_system(),
        }
    }

    pub fn language(&self) -> Language {
        self.asked_language.or(self.settings.language).unwrap_or(self.system_language)
    }

    pub fn choose_language(&mut self, language: Language) {
        (self.asked_language, self.settings.language) = (None, Some(language));
    }
}

fn path(home: &Home) -> PathBuf {
    home.join("settings.ron")
}

/// Comes before all plugins, since the window's title and mode depend on it.
pub fn load(app: &mut App, home: PathBuf, asked_language: Option<Language>) {
    let (home, mut toast) = (Home(home), Toast::default());
    let settings = read_or_default(&path(&home), &mut toast);
    app.insert_resource(Preferences::new(settings, asked_language)).insert_resource(home).insert_resource(toast);
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, remember.run_if(resource_changed::<Preferences>).in_set(Phase::Present));
}

fn remember(mut preferences: ResMut<Preferences>, home: Res<Home>, mut toast: ResMut<Toast>) {
    let Preferences { settings, stored, tried, .. } = preferences.bypass_change_detection();
    if settings != tried {
        tried.clone_from(settings);
        match storage::update(&path(&home), |file: &mut Settings| file.take_changes(stored, settings)) {
            Ok(_) => stored.clone_from(settings),
            Err(error) => toast.show(Note::failure(error)),
        }
    }
}
