//! The keys and buttons.

use bevy::input::keyboard::KeyCode;
use gilrs::Button;
use serde::{Deserialize, Serialize};

use crate::app::shell::bindings::{Key, Keys, Scheme};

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
            card => Key::only(
                [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8][card as usize - Self::Card1 as usize],
            ),
        }
    }
}
