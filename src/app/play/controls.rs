//! What a key or a gamepad button can mean in the menus and in the tower.

use bevy::input::keyboard::KeyCode;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::bindings::{Key, Keys, Scheme};
use crate::text::{Describe, Language};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", prefix = "control-")]
pub enum Control {
    Up,
    Left,
    Down,
    Right,
    Undo,
    UndoStep,
    Redo,
    RedoStep,
    Collect,
    Pickaxe,
    Bomb,
    HolyWater,
    Hint,
    Rescue,
    Manual,
    Details,
    History,
    Floors,
    FloorAbove,
    FloorBelow,
    Save,
    Load,
    Saves,
    Replay,
    Restart,
    Help,
    FullScreen,
}

impl Control {
    pub const MOVES: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    pub fn repeats(self) -> bool {
        use Control::*;
        matches!(self, Up | Left | Down | Right | Undo | UndoStep | Redo | RedoStep)
    }
}

impl Scheme for Control {
    fn takes_any_key(self) -> bool {
        false
    }

    fn usual_keys(self) -> Keys {
        use KeyCode::*;
        let plain = Key::plain;
        let shifted = |code| Some(Key { code, shift: true });
        match self {
            Self::Up => [plain(KeyW), plain(ArrowUp)],
            Self::Left => [plain(KeyA), plain(ArrowLeft)],
            Self::Down => [plain(KeyS), plain(ArrowDown)],
            Self::Right => [plain(KeyD), plain(ArrowRight)],
            Self::Undo => [plain(KeyZ), None],
            Self::UndoStep => [shifted(KeyZ), None],
            Self::Redo => [plain(KeyY), None],
            Self::RedoStep => [shifted(KeyY), None],
            Self::Collect => [plain(KeyC), None],
            Self::Pickaxe => [plain(Digit1), None],
            Self::Bomb => [plain(Digit2), None],
            Self::HolyWater => [plain(Digit3), None],
            Self::Hint => [plain(KeyH), None],
            Self::Rescue => [plain(KeyB), None],
            Self::Manual => [plain(KeyF), None],
            Self::Details => [plain(KeyM), None],
            Self::History => [plain(KeyT), None],
            Self::Floors => [plain(KeyO), None],
            Self::FloorAbove => [plain(KeyE), plain(PageUp)],
            Self::FloorBelow => [plain(KeyQ), plain(PageDown)],
            Self::Save => [plain(F5), None],
            Self::Load => [plain(F9), None],
            Self::Saves => [plain(KeyL), None],
            Self::Replay => [plain(KeyP), None],
            Self::Restart => [plain(KeyR), None],
            Self::Help => [plain(F1), None],
            Self::FullScreen => [plain(F11), None],
        }
    }
}

impl Describe for Control {
    fn describe(&self, language: Language) -> String {
        language.format(self.into(), None)
    }
}
