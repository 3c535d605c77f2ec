//! The keys and buttons.

use bevy::input::keyboard::KeyCode;
use gilrs::Button;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::app::shell::bindings::{Key, Keys, Scheme};
use crate::text::Language;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", prefix = "control-garden-")]
pub enum Control {
    Up,
    Left,
    Down,
    Right,
    Sprint,
    Pause,
    Switch,
    Reroll,
    NextWave,
    Card1,
    Card2,
    Card3,
    Card4,
    Card5,
    Card6,
    Card7,
    Card8,
}

impl Control {
    pub const CARDS: [Self; 8] =
        [Self::Card1, Self::Card2, Self::Card3, Self::Card4, Self::Card5, Self::Card6, Self::Card7, Self::Card8];
}

impl Scheme for Control {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn name(self, language: Language) -> String {
        language.format(self.into(), None)
    }

    fn takes_any_key(self) -> bool {
        !matches!(self, Self::Switch | Self::Reroll | Self::NextWave)
    }

    fn pad_buttons(self) -> &'static [Button] {
        match self {
            Self::Up => &[Button::DPadUp],
            Self::Left => &[Button::DPadLeft],
            Self::Down => &[Button::DPadDown],
            Self::Right => &[Button::DPadRight],
            Self::Sprint => &[Button::South],
            Self::Pause => &[Button::Start, Button::East],
            _ => &[],
        }
    }

    fn usual_keys(self) -> Keys {
        use KeyCode::*;
        match self {
            Self::Up => [KeyW, ArrowUp].map(Key::plain),
            Self::Left => [KeyA, ArrowLeft].map(Key::plain),
            Self::Down => [KeyS, ArrowDown].map(Key::plain),
            Self::Right => [KeyD, ArrowRight].map(Key::plain),
            Self::Sprint => [ShiftLeft, ShiftRight].map(Key::plain),
            Self::Pause => Key::only(Escape),
            Self::Switch => Key::only(KeyG),
            Self::Reroll => Key::only(KeyR),
            Self::NextWave => Key::only(KeyN),
            Self::Card1 => Key::only(Digit1),
            Self::Card2 => Key::only(Digit2),
            Self::Card3 => Key::only(Digit3),
            Self::Card4 => Key::only(Digit4),
            Self::Card5 => Key::only(Digit5),
            Self::Card6 => Key::only(Digit6),
            Self::Card7 => Key::only(Digit7),
            Self::Card8 => Key::only(Digit8),
        }
    }
}
