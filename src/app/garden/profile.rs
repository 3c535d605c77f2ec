//! What lasts from run to run, in `garden/profile.ron`.

use serde::{Deserialize, Serialize};

use super::controls::Control;
use crate::app::shell::bindings::Bindings;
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

impl Stored for Profile {
    const VERSION: u32 = 1;
}
