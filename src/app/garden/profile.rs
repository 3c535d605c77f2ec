//! What lasts from run to run, in `garden/profile.ron`.

use bevy::prelude::App;
use serde::{Deserialize, Serialize};

use super::controls::Control;
use crate::app::shell::bindings::{Bindings, Switch};
use crate::app::shell::dialogs::rebinding::{self, HasBindings};
use crate::app::shell::input::{Input, Press};
use crate::app::shell::persisted;
use crate::garden::Progress;
use crate::platform::storage::Stored;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum Music {
    #[default]
    Morning,
    Stampede,
    Moonlight,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub progress: Progress,
    /// The highest that has been cleared.
    pub best_wave: u32,
    pub music: Music,
    pub bindings: Bindings<Control>,
}

impl Profile {
    /// What a key means while a menu is shown.
    pub(super) fn menu_control(&self, input: &Input) -> Option<Control> {
        let Input::Press(Press::Key(key)) = input else { return None };
        self.bindings.meaning(Switch::Key(key.code))
    }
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

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((persisted::plugin::<Profile>, rebinding::plugin::<Profile>));
}
