//! What a key or a gamepad button can mean, and which keys mean it.

use std::collections::BTreeMap;
use std::fmt;

use bevy::input::keyboard::KeyCode;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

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

    fn usual_keys(self) -> Keys {
        use KeyCode::*;
        let plain = |code| Some(Key { code, shift: false });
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

/// A key by its place on the keyboard, whatever the layout or input method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key {
    pub code: KeyCode,
    pub shift: bool,
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let name = format!("{:?}", self.code);
        let name = match self.code {
            KeyCode::ArrowUp => "↑",
            KeyCode::ArrowLeft => "←",
            KeyCode::ArrowDown => "↓",
            KeyCode::ArrowRight => "→",
            KeyCode::PageUp => "PgUp",
            KeyCode::PageDown => "PgDn",
            _ => name.trim_start_matches("Key").trim_start_matches("Digit"),
        };
        write!(formatter, "{}{name}", if self.shift { "Shift+" } else { "" })
    }
}

pub type Keys = [Option<Key>; 2];

/// One of a control's two keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    pub control: Control,
    pub slot: usize,
}

/// The controls whose keys the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<Control, Keys>);

impl Bindings {
    pub fn keys(&self, control: Control) -> Keys {
        // A key that the player gave to something else before this control existed stays his.
        let is_free = |key: &Key| !self.0.values().flatten().any(|held| *held == Some(*key));
        self.0.get(&control).copied().unwrap_or_else(|| control.usual_keys().map(|key| key.filter(is_free)))
    }

    /// The key to print on a button.
    pub fn label(&self, control: Control) -> String {
        self.keys(control).into_iter().flatten().next().map(|key| key.to_string()).unwrap_or_default()
    }

    /// Shift matters only to keys that have a meaning with it.
    pub fn control(&self, key: Key) -> Option<Control> {
        self.holder(key).or_else(|| self.holder(Key { shift: false, ..key })).map(|binding| binding.control)
    }

    /// Whichever control had the key gets this one's old key in exchange.
    pub fn bind(&mut self, binding: Binding, key: Key) {
        let (holder, old) = (self.holder(key), self.keys(binding.control)[binding.slot]);
        self.set(binding, Some(key));
        holder.into_iter().for_each(|holder| self.set(holder, old));
    }

    fn set(&mut self, Binding { control, slot }: Binding, key: Option<Key>) {
        let keys = self.keys(control);
        self.0.entry(control).or_insert(keys)[slot] = key;
    }

    fn holder(&self, key: Key) -> Option<Binding> {
        Control::VARIANTS.iter().find_map(|&control| {
            self.keys(control).iter().position(|&held| held == Some(key)).map(|slot| Binding { control, slot })
        })
    }
}
