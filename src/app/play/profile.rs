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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub show_losses: bool,
    pub show_routes: bool,
    pub show_lamp: bool,
    /// Under chance, blow by blow.
    pub watch_fights: bool,
    pub seen_tips: BTreeSet<String>,
    pub bindings: Bindings<Control>,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            show_losses: true,
            show_routes: true,
            show_lamp: true,
            watch_fights: true,
            seen_tips: BTreeSet::new(),
            bindings: Bindings::default(),
        }
    }
}

impl Stored for Profile {
    const VERSION: u32 = 2;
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
            show_lamp: self.show_lamp.unwrap_or(true),
            watch_fights: self.watch_fights.unwrap_or(true),
            seen_tips: self.seen_tips,
            bindings: self.bindings.into_iter().map(|(control, keys)| (control.0, keys)).collect(),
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
