//! The keys and buttons of play, and those that confirm or go back.

use bevy::input::keyboard::KeyCode;
use gilrs::Button;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::app::shell::bindings::{Bindings, Key, Keys, Scheme, Switch};
use crate::app::shell::input::{Input, Inputs};
use crate::blocks::Step;
use crate::text::Language;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", prefix = "control-blocks-")]
pub enum Control {
    Left,
    Right,
    Rotate,
    SoftDrop,
    HardDrop,
    Hold,
    Pause,
    Status,
    Abandon,
}

impl Control {
    pub fn step(self) -> Option<Step> {
        match self {
            Self::Left => Some(Step::Left),
            Self::Right => Some(Step::Right),
            Self::Rotate => Some(Step::Rotate),
            Self::SoftDrop => Some(Step::SoftDrop),
            Self::HardDrop => Some(Step::HardDrop),
            Self::Hold => Some(Step::Hold),
            Self::Pause | Self::Status | Self::Abandon => None,
        }
    }
}

impl Scheme for Control {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn name(self, language: Language) -> String {
        language.format(self.into(), None)
    }

    fn usual_keys(self) -> Keys {
        match self {
            Self::Left => Key::only(KeyCode::ArrowLeft),
            Self::Right => Key::only(KeyCode::ArrowRight),
            Self::Rotate => Key::only(KeyCode::ArrowUp),
            Self::SoftDrop => Key::only(KeyCode::ArrowDown),
            Self::HardDrop => Key::only(KeyCode::Space),
            Self::Hold => Key::only(KeyCode::KeyC),
            Self::Pause => Key::only(KeyCode::KeyK),
            Self::Status => Key::only(KeyCode::KeyP),
            Self::Abandon => Key::only(KeyCode::KeyR),
        }
    }

    fn pad_buttons(self) -> &'static [Button] {
        match self {
            Self::Left => &[Button::DPadLeft],
            Self::Right => &[Button::DPadRight],
            Self::Rotate => &[Button::South, Button::East],
            Self::SoftDrop => &[Button::DPadDown],
            Self::HardDrop => &[Button::DPadUp],
            Self::Hold => &[Button::West, Button::LeftTrigger, Button::RightTrigger],
            Self::Pause => &[Button::Start],
            Self::Status => &[Button::North],
            Self::Abandon => &[Button::Select],
        }
    }
}

pub fn is_back(switch: Switch) -> bool {
    matches!(switch, Switch::Key(KeyCode::Escape) | Switch::Pad(Button::East))
}

pub fn is_confirm(switch: Switch) -> bool {
    matches!(
        switch,
        Switch::Key(KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space)
            | Switch::Pad(Button::South | Button::Start)
    )
}

/// Whether this is a key that was pressed with Ctrl, Alt or Cmd, and so is not meant for the game.
pub fn is_system_chord(input: &Input, inputs: &Inputs, bindings: &Bindings<Control>) -> bool {
    matches!(input, Input::Down(Switch::Key(_)) | Input::Typed(_)) && inputs.is_chord(bindings)
}
