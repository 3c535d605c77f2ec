//! The tower's own settings and keys, in `play.ron`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::controls::Control;
use crate::app::shell::bindings::{Bindings, Key, Keys};
use crate::app::shell::dialogs::rebinding::{self, HasBindings};
use crate::app::shell::input::{Inputs, MenuAction};
use crate::app::shell::notes::{Note, Toast};
use crate::app::shell::persisted::{self, Persisted};
use crate::app::shell::schedule::React;
use crate::app::shell::settings::{self, Home};
use crate::platform::storage::{self, Stored};
use crate::text::Language;
use crate::tower::records::Medal;
use crate::tr;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// Up to version 2 it was a switch.
    #[serde(alias = "show_lamp", deserialize_with = "coaching_or_switch")]
    pub coach: Coaching,
    pub aim: PlayerAim,
    pub show_losses: bool,
    pub show_criticals: bool,
    pub show_values: bool,
    pub show_routes: bool,
    /// Whether Collect also beats the monsters that cost nothing.
    pub clear_monsters: bool,
    /// Under chance, blow by blow.
    pub watch_fights: bool,
    pub seen_tips: BTreeSet<String>,
    pub bindings: Bindings<Control>,
}

/// It is stored as text, since RON gives no bare name where a switch could stand too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, Serialize)]
#[serde(into = "&str")]
pub enum Coaching {
    Off,
    Lamp,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum PlayerAim {
    Par,
    Gold,
    Silver,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            coach: Coaching::Full,
            aim: PlayerAim::Gold,
            show_losses: true,
            show_criticals: false,
            show_values: false,
            show_routes: true,
            clear_monsters: false,
            watch_fights: true,
            seen_tips: BTreeSet::new(),
            bindings: Bindings::default(),
        }
    }
}

impl Coaching {
    fn of_switch(is_on: bool) -> Self {
        if is_on { Self::Full } else { Self::Off }
    }
}

fn coaching_or_switch<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Coaching, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "\"Off\", \"Lamp\" or \"Full\"")]
    enum Either {
        Switch(bool),
        Name(String),
    }
    match Either::deserialize(deserializer)? {
        Either::Switch(is_on) => Ok(Coaching::of_switch(is_on)),
        Either::Name(name) => name.parse().map_err(|_| de::Error::unknown_variant(&name, &["Off", "Lamp", "Full"])),
    }
}

impl PlayerAim {
    pub fn least_hp(self, par: u64) -> u64 {
        match self {
            Self::Par => par,
            Self::Gold => Medal::Gold.least_hp(par),
            Self::Silver => Medal::Silver.least_hp(par),
        }
    }

    pub fn name(self, language: Language) -> String {
        match self {
            Self::Par => tr!(language, "aim-par"),
            Self::Gold => tr!(language, "aim-gold"),
            Self::Silver => tr!(language, "aim-silver"),
        }
    }
}

impl Stored for Profile {
    const VERSION: u32 = 3;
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

pub(super) fn plugin(app: &mut App) {
    let home = app.world().resource::<Home>().clone();
    let profile = load(&home, &mut app.world_mut().resource_mut::<Toast>());
    app.insert_resource(profile)
        .add_plugins((persisted::plugin::<Profile>, rebinding::plugin::<Profile>))
        .add_systems(React, share_keys_with_menus.run_if(resource_changed::<Persisted<Profile>>));
}

/// The keys that move the hero steer every menu too.
fn share_keys_with_menus(profile: Res<Persisted<Profile>>, mut inputs: ResMut<Inputs>) {
    let shared = [
        (Control::Up, MenuAction::Steer(egui::Vec2::UP)),
        (Control::Left, MenuAction::Steer(egui::Vec2::LEFT)),
        (Control::Down, MenuAction::Steer(egui::Vec2::DOWN)),
        (Control::Right, MenuAction::Steer(egui::Vec2::RIGHT)),
        (Control::FullScreen, MenuAction::FullScreen),
    ];
    inputs.menu_keys.clear();
    for (control, action) in shared {
        for key in profile.bindings.keys(control).into_iter().flatten() {
            inputs.menu_keys.push((key, action));
            let with_shift = Key { shift: true, ..key };
            if profile.bindings.control(with_shift) == Some(control) {
                inputs.menu_keys.push((with_shift, action));
            }
        }
    }
}

/// Up to version 2, `settings.ron` held these too. They are copied out before anything can write that file anew.
fn load(home: &Path, toast: &mut Toast) -> Persisted<Profile> {
    let path = home.join("play.ron");
    let is_first_use = !storage::exists(&path);
    let mut profile = Persisted::<Profile>::load(path);
    if !is_first_use {
        return profile;
    }
    match storage::read::<OldSettings>(&settings::path(home)) {
        Ok(Some(old)) => {
            let migrated = old.into_profile();
            profile.change(move |profile| profile.clone_from(&migrated));
        }
        // The shell may read its own part without a fault, and would then write over the rest.
        Err(error) if error.is_damage() => {
            let kept = storage::keep_copy(&error.path);
            toast.show(Note::failure(kept.err().unwrap_or(error)));
            profile.change(|_| {});
        }
        // Version 3 is newer than this, and the shell reports any other failure.
        Ok(None) | Err(_) => {}
    }
    profile
}

/// The tower's part of versions 1 and 2 of `settings.ron`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct OldSettings {
    show_losses: Option<bool>,
    show_routes: Option<bool>,
    show_lamp: Option<bool>,
    watch_fights: Option<bool>,
    seen_tips: BTreeSet<String>,
    bindings: BTreeMap<OldControl, Keys>,
}

impl Stored for OldSettings {
    const VERSION: u32 = 2;
}

impl OldSettings {
    fn into_profile(self) -> Profile {
        Profile {
            show_losses: self.show_losses.unwrap_or(true),
            show_routes: self.show_routes.unwrap_or(true),
            coach: Coaching::of_switch(self.show_lamp.unwrap_or(true)),
            watch_fights: self.watch_fights.unwrap_or(true),
            seen_tips: self.seen_tips,
            bindings: self.bindings.into_iter().map(|(control, keys)| (control.0, keys)).collect(),
            ..Profile::default()
        }
    }
}

/// A tool's control went by the bare name of the tool.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct OldControl(Control);

impl<'de> Deserialize<'de> for OldControl {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_identifier(OldControlVisitor)
    }
}

struct OldControlVisitor;

impl de::Visitor<'_> for OldControlVisitor {
    type Value = OldControl;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the name of a control")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<OldControl, E> {
        let control = match ron::from_str(name) {
            Ok(tool) => Control::Tool(tool),
            Err(_) => ron::from_str(name).map_err(E::custom)?,
        };
        Ok(OldControl(control))
    }
}
