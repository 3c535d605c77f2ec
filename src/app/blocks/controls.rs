//! The keys and buttons of play.

use bevy::input::keyboard::KeyCode;
use gilrs::Button;
use serde::{Deserialize, Serialize};

use crate::app::shell::bindings::{Key, Keys, Scheme};
use crate::blocks::Step;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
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
        Some(match self {
            Self::Left => Step::Left,
            Self::Right => Step::Right,
            Self::Rotate => Step::Rotate,
            Self::SoftDrop => Step::SoftDrop,
            Self::HardDrop => Step::HardDrop,
            Self::Hold => Step::Hold,
            Self::Pause | Self::Status | Self::Abandon => return None,
        })
    }
}

impl Scheme for Control {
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
