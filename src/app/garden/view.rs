//! What every panel may read.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::catalogue::LoadedCatalogue;
use super::controls::Control;
use super::profile::Profile;
use crate::app::shell::input::Inputs;
use crate::app::shell::persisted::Persisted;
use crate::app::shell::settings::Preferences;
use crate::app::shell::widgets::Button;
use crate::garden::{Figures, ItemCatalogue, Run};
use crate::text::Language;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub language: Language,
    pub profile: &'a Profile,
    pub catalogue: &'a ItemCatalogue,
    pub shared_bonuses: Figures,
    /// The keyboard was used last, so the focus shows tooltips in place of the pointer.
    pub by_keyboard: bool,
}

impl View<'_> {
    /// With the key that does the same.
    pub fn button(&self, label: String, control: Control) -> Button {
        Button::new(label).key(self.profile.bindings.label(control))
    }
}

#[derive(SystemParam)]
pub struct ViewSource<'w> {
    pub preferences: Res<'w, Preferences>,
    pub inputs: Res<'w, Inputs>,
    profile: Res<'w, Persisted<Profile>>,
    catalogue: Res<'w, LoadedCatalogue>,
}

impl ViewSource<'_> {
    pub fn view(&self, run: &Run) -> View<'_> {
        View {
            language: self.preferences.language(),
            profile: &self.profile,
            catalogue: &self.catalogue,
            shared_bonuses: run.shared_bonuses(),
            by_keyboard: self.inputs.hover.is_none(),
        }
    }
}
